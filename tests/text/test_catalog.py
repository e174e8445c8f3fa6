import ast
import gettext
import re
from io import BytesIO
from itertools import combinations

import pytest
from babel.messages.catalog import Catalog

from catan_nb.text.catalog import DOMAINS, preferred_language, speaking
from catan_nb.text.names import counted
from tools.catalog import KEYWORDS, PACKAGE, TRANSLATED, collect, compiled, faults, po_path, read

EVERY_CATALOG = pytest.mark.parametrize(
    ("lang", "domain"), [(lang, domain) for lang in TRANSLATED for domain in DOMAINS]
)


@pytest.fixture(scope="module")
def english():
    return collect()


@EVERY_CATALOG
def test_no_translation_is_missing_stale_or_mismatched(english, lang, domain):
    assert list(faults(read(lang, domain), english[domain])) == [], (
        "run `make catalog`, and translate what it lists"
    )


@EVERY_CATALOG
def test_the_compiled_catalog_is_the_one_that_was_written(lang, domain):
    def sentences(data):
        return {key: text for key, text in gettext.GNUTranslations(BytesIO(data))._catalog.items() if key}

    shipped = po_path(lang, domain).with_suffix(".mo").read_bytes()
    assert sentences(shipped) == sentences(compiled(read(lang, domain))), "run `make catalog`"


@pytest.mark.parametrize(
    ("source", "translation", "flags", "fault"),
    [
        ("Hi {player}", "", (), "missing"),
        ("Hi {player}", "Salut {player}", ("fuzzy",), "stale"),
        ("Hi {player}", "Salut {jucător}", (), "placeholders differ"),
        ("Hi {player}", "Salut", (), "placeholders differ"),
        ("Hi {player}", "Salut {player", (), "placeholders differ"),
        ("**Hi**", "**Salut", (), "bold is not closed"),
        (("{count} card", "{count} cards"), ("o carte", "{count} cărți", ""), (), "missing"),
        (
            ("{count} card", "{count} cards"),
            ("o carte", "cărți", "{count} de cărți"),
            (),
            "placeholders differ",
        ),
    ],
)
def test_the_check_finds_each_kind_of_fault(source, translation, flags, fault):
    template, catalog = Catalog(), Catalog("ro")
    template.add(source)
    catalog.add(source, translation, flags=flags)
    assert [found for found, _ in faults(catalog, template)] == [fault]


def test_a_sentence_that_the_product_no_longer_has_is_stale():
    catalog = Catalog("ro")
    catalog.add("Gone", "Dus")
    assert list(faults(catalog, Catalog())) == [("stale", "Gone")]


def test_romanian_has_three_plural_forms():
    with speaking("ro"):
        assert [counted("brick", count) for count in (1, 2, 19, 20)] == [
            "1 cărămidă",
            "2 cărămizi",
            "19 cărămizi",
            "20 de cărămizi",
        ]


@pytest.mark.parametrize("domain", DOMAINS)
def test_romanian_uses_comma_below(domain):
    assert not set(po_path("ro", domain).read_text(encoding="utf-8")) & set("şţŞŢ")


@pytest.mark.parametrize("domain", DOMAINS)
def test_no_phrase_is_copied_from_another_language(domain):
    def phrases(lang):
        texts = (message.string for message in read(lang, domain) if message.id)
        forms = (form for text in texts for form in ([text] if isinstance(text, str) else text))
        return {form for form in forms if len(re.findall(r"\w{2,}", re.sub(r"{.*?}|`.*?`", "", form))) > 1}

    for one, other in combinations(TRANSLATED, 2):
        assert phrases(one) & phrases(other) == set()


@pytest.mark.parametrize(
    ("tags", "lang"),
    [
        (["hu", "ro-RO", "en"], "ro"),
        (["in_ID"], "id"),
        (["fr;q=0.9", " ID;q=0.8"], "id"),
        (["fr"], "en"),
        ([""], "en"),
    ],
)
def test_the_browsers_first_language_that_we_speak_is_used(tags, lang):
    assert preferred_language(tags) == lang


def test_no_marked_sentence_escapes_the_extraction(english):
    """Babel passes over one that is marked inside another's first argument."""
    trees = (ast.parse(path.read_text(encoding="utf-8")) for path in PACKAGE.rglob("*.py"))
    calls = (node for tree in trees for node in ast.walk(tree) if isinstance(node, ast.Call))
    firsts = [call.args[0] for call in calls if getattr(call.func, "id", "") in KEYWORDS]
    sentences = {first.value for first in firsts if isinstance(first, ast.Constant)}
    assert len(sentences) > 1000
    assert {sentence for sentence in sentences if sentence not in english["messages"]} == set()
