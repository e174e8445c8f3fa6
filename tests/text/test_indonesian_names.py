"""Indonesian boxes have English cards. Screens use Indonesian names, and at times add the printed one."""

import re

import pytest

from catan_nb.engine import PRESETS, read_move
from catan_nb.lessons.library import built_in
from catan_nb.lessons.reference import rules, search
from catan_nb.text.catalog import DOMAINS, speaking, translate
from catan_nb.widgets.companion.player_aid import player_aid
from tools.catalog import read

NAMES = {
    "Knight": "Kesatria",
    "Road Building": "Bangun Jalan",
    "Year of Plenty": "Panen Raya",
    "Monopoly": "Monopoli",
    "Victory Point": "Poin Kemenangan",
    "Longest Road": "Jalan Terpanjang",
    "Largest Army": "Pasukan Terbesar",
}
ENGLISH = re.compile("|".join(NAMES), re.IGNORECASE)
INTRODUCED = {
    "development-cards": {"Knight", "Road Building", "Year of Plenty", "Monopoly", "Victory Point"},
    "longest-road": {"Longest Road"},
    "largest-army": {"Largest Army"},
    "real-box": set(NAMES),
    "editions": {"Knight"},
}
every_name = pytest.mark.parametrize("printed", NAMES)


def rule_of(printed):
    return next(rule for rule in rules().values() if rule.title.startswith(printed))


@pytest.mark.parametrize("domain", DOMAINS)
def test_an_english_name_stands_only_beside_the_indonesian_in_the_reference_or_an_introduction(domain):
    allowed = {rule.text: set(NAMES) for rule in rules().values()}
    for lesson, names in INTRODUCED.items():
        allowed |= dict.fromkeys(built_in(lesson).texts(), names)
    strays = []
    for message in filter(lambda message: message.id, read("id", domain)):
        text = re.sub(r"`[^`]*`|\{\w+\}|\*\*", "", "".join(message.string))
        for printed in allowed.get(message.id, ()):
            text = text.replace(f"{NAMES[printed]} ({printed})", "")
        if ENGLISH.search(text):
            strays.append(message.string)
    assert strays == []


@pytest.mark.parametrize("lesson_id", INTRODUCED)
def test_a_lesson_gives_a_printed_name_at_most_once_in_its_steps_and_once_in_its_recap(lesson_id):
    lesson = built_in(lesson_id)
    with speaking("id"):
        recap, steps = (
            ENGLISH.findall(" ".join(map(translate, texts)))
            for texts in (lesson.recap, set(lesson.texts()) - set(lesson.recap))
        )
    assert {*recap, *steps} == INTRODUCED[lesson_id]
    assert (len(recap), len(steps)) == (len(set(recap)), len(set(steps)))


@every_name
def test_the_reference_gives_both_names_and_finds_the_rule_by_either(printed):
    rule = rule_of(printed)
    with speaking("id"):
        assert translate(printed) == NAMES[printed]
        assert f"{NAMES[printed]} ({printed})" in translate(rule.text)
        assert search(printed)[0] == search(NAMES[printed])[0] == rule


@pytest.mark.parametrize(("query", "rule_id"), [("ksatria", "knight"), ("jalan", "road")])
def test_the_search_takes_the_other_spelling_and_tells_a_road_from_the_cards(query, rule_id):
    with speaking("id"):
        assert search(query)[0].id == rule_id


@pytest.mark.parametrize("printed", ["Knight", "Road Building", "Year of Plenty", "Monopoly"])
def test_a_printed_name_can_be_typed_in_a_move(printed):
    with speaking("id"):
        assert str(read_move(f"buy {printed}")) == f"buy {rule_of(printed).id}"


@every_name
def test_only_the_indonesian_player_aid_adds_the_printed_name(printed):
    for lang, times in (("id", 1), ("en", 0), ("ro", 0)):
        with speaking(lang):
            assert player_aid(PRESETS["standard"]).count(f"{translate(printed)} ({printed})") == times
