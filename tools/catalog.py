"""Collect every sentence of the product, bring each language's catalogs in line, and compile them.

    python -m tools.catalog [LANG]

It then lists what a translator still has to do. The tests fail until that list is empty.
"""

import re
import sys
from collections.abc import Iterator
from datetime import UTC, datetime
from io import BytesIO
from pathlib import Path
from string import Formatter

from babel.messages.catalog import Catalog, Message
from babel.messages.extract import extract_from_file
from babel.messages.mofile import write_mo
from babel.messages.pofile import read_po, write_po

import catan_nb
from catan_nb.handouts.copies import notebook_texts
from catan_nb.lessons.library import LESSON_IDS, built_in
from catan_nb.lessons.reference import reference_texts
from catan_nb.text.catalog import DOMAINS, LANGUAGES, LOCALE_DIR

PACKAGE = Path(catan_nb.__file__).parent
TRANSLATED = [lang for lang in LANGUAGES if lang != "en"]
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}
NOTEBOOK_TEXT = "notebook-text"
# Code, a link's address and an f-string's field. A link within the page follows its heading's translation.
_VERBATIM = re.compile(r"`[^`]+`|\]\([^#)][^)]*\)|\{[^{}]*\}")
_DATE = datetime(2026, 1, 1, tzinfo=UTC)  # fixed, so that a run with nothing new changes no file
_HEADER = "# Model-written translations of catan_nb. docs/languages.md says how to correct one."


def _new_catalog(lang: str | None = None) -> Catalog:
    return Catalog(
        lang,
        header_comment=_HEADER,
        project="catan_nb",
        version="1",
        msgid_bugs_address=" ",
        last_translator="model-written",
        language_team=lang or "none",
        creation_date=_DATE,
        revision_date=_DATE,
        fuzzy=False,
    )


def collect() -> dict[str, Catalog]:
    """The English of each domain. A lesson's sentence that the app has too stands in `messages` alone."""
    messages, course, notebooks = _new_catalog(), _new_catalog(), _new_catalog()
    for path in sorted(PACKAGE.rglob("*.py")):
        where = [(path.relative_to(PACKAGE).as_posix(), None)]
        for _, message, comments, _ in extract_from_file("python", path, KEYWORDS, ["Translators:"]):
            messages.add(message, locations=where, auto_comments=comments)
    for text in reference_texts():
        messages.add(text, locations=[("lessons/reference.toml", None)])
    for lesson_id in LESSON_IDS:
        for text in built_in(lesson_id).texts():
            if text not in messages:
                course.add(text, locations=[(f"lessons/course/{lesson_id}.toml", None)])
    for place, text in notebook_texts():
        notebooks.add(text, locations=[(place, None)], flags=[NOTEBOOK_TEXT])
    return dict(zip(DOMAINS, (messages, course, notebooks), strict=True))


def po_path(lang: str, domain: str) -> Path:
    return LOCALE_DIR / lang / "LC_MESSAGES" / f"{domain}.po"


def read(lang: str, domain: str) -> Catalog:
    if not po_path(lang, domain).exists():
        return _new_catalog(lang)
    with po_path(lang, domain).open("rb") as file:
        return read_po(file, locale=lang, abort_invalid=True)


def _forms(text: str | tuple[str, ...] | None) -> tuple[str, ...]:
    return tuple(text) if isinstance(text, tuple | list) else (text or "",)


def _placeholders(text: str) -> set[str]:
    return {name for _, name, _, _ in Formatter().parse(text) if name is not None}


def _verbatim_parts(text: str) -> list[str]:
    return sorted(_VERBATIM.findall(re.sub(r"\$+[^$]+\$+", "", text)))


def _fault(message: Message, english: Message, plurals: int) -> str | None:
    sources, forms = _forms(english.id), _forms(message.string)
    if message.fuzzy or _forms(message.id) != sources:
        return "stale"
    if not all(forms) or len(forms) != (plurals if english.pluralizable else 1):
        return "missing"
    if any(form.count("**") % 2 != sources[0].count("**") % 2 for form in forms):
        return "bold is not closed"
    if NOTEBOOK_TEXT in english.flags:
        same = _verbatim_parts(forms[0]) == _verbatim_parts(sources[0])
        return None if same else "code, links or fields differ"
    wanted = _placeholders(sources[-1])
    for index, form in enumerate(forms):
        spelled_out = {"count"} if index == 0 and len(forms) > 1 else set()  # the form for one may say "one"
        try:
            if not wanted - spelled_out <= _placeholders(form) <= wanted:
                return "placeholders differ"
        except ValueError:
            return "placeholders differ"
    return None


def faults(catalog: Catalog, template: Catalog) -> Iterator[tuple[str, str]]:
    """What is wrong with a translation, and the English sentence that it concerns."""
    for english in filter(lambda message: message.id, template):
        message = catalog.get(english.id)
        if fault := "missing" if message is None else _fault(message, english, catalog.num_plurals):
            yield fault, _forms(english.id)[0]
    yield from (
        ("stale", _forms(message.id)[0]) for message in catalog if message.id and message.id not in template
    )


def compiled(catalog: Catalog) -> bytes:
    written = BytesIO()
    write_mo(written, catalog, use_fuzzy=False)
    return written.getvalue()


def write(catalog: Catalog, path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    with path.open("wb") as file:
        write_po(file, catalog, width=0, include_lineno=False, ignore_obsolete=True)
    path.with_suffix(".mo").write_bytes(compiled(catalog))


if __name__ == "__main__":
    for domain, template in collect().items():
        for lang in sys.argv[1:] or TRANSLATED:
            catalog = read(lang, domain)
            catalog.update(template)  # a reworded sentence keeps its old translation, marked fuzzy
            write(catalog, po_path(lang, domain))
            for fault, sentence in faults(catalog, template):
                print(f"{lang}/{domain}: {fault}: {sentence}")
