"""The rule reference: its links, its diagrams, its search and its panel."""

import re
from types import SimpleNamespace
from typing import get_args
from xml.etree import ElementTree

import pytest

from catan_nb.engine.errors import IllegalMove, RuleId
from catan_nb.lessons import reference
from catan_nb.lessons.library import CHAPTERS, built_in
from catan_nb.lessons.reference import Rule, reference_texts, rule_for, rules, search, trial
from catan_nb.widgets.kit.rules_page import RulesPage
from catan_nb.widgets.screen.ui import Ui

every_rule = pytest.mark.parametrize("rule", rules().values(), ids=list(rules()))


@pytest.mark.parametrize("refusal_id", get_args(RuleId))
def test_every_refusal_has_a_rule(refusal_id: RuleId) -> None:
    assert rule_for(IllegalMove(refusal_id)).id in rules()


@pytest.mark.parametrize(
    ("change", "move", "rule_id"),
    [
        ({}, "road C3@1", "road"),
        ({}, "settlement C3@12", "settlement"),
        ({"red": {"roads": ["C3@1"]}}, "road C3@1", "road"),
        ({"red": {"settlements": ["C3@12"]}}, "settlement C3@12", "settlement"),
        ({}, "red: trade white 1 wood for 1 ore", "player-trade"),
        ({}, "red: end", "turn"),
        ({}, "roll", "turn"),
        ({}, "robber B2", "robber-move"),
        ({}, "discard 1 ore", "discard"),
        ({"phase": "robber"}, "end", "robber-move"),
        ({}, "knight", "play-card"),
        ({}, "bank 3 wood for 1 ore", "bank-trade"),
        ({"blue": {"settlements": ["D4@4"]}}, "bank 2 wood for 1 ore", "harbors"),
    ],
)
def test_a_refusals_details_choose_the_rule(change: dict[str, object], move: str, rule_id: str) -> None:
    refusal = trial({"change": change, "refused": move}).refusal
    assert refusal and rule_for(refusal).id == rule_id


def test_every_rule_leads_to_a_lesson() -> None:
    lessons = {lesson for chapter in CHAPTERS.values() for lesson in chapter}
    assert {rule.lesson for rule in rules().values()} <= lessons


def test_the_catalog_gets_every_text_and_no_coordinates() -> None:
    texts = set(reference_texts())
    shown = {text for rule in rules().values() for text in (rule.section, rule.title, rule.text, rule.family)}
    assert texts == shown - {""}
    assert not [text for text in texts if re.search(r"[A-E][1-5]|@|\n", text)]


@every_rule
def test_a_diagram_is_small_whole_svg_without_words(rule: Rule) -> None:
    elements = list(ElementTree.fromstring(rule.diagram).iter())
    used = {element.attrib["href"][1:] for element in elements if "href" in element.attrib}
    assert used <= {element.get("id") for element in elements}
    assert not [element.text for element in elements if re.search(r"[A-Za-z]{2}", element.text or "")]
    assert 500 < len(rule.diagram) < 50_000


@every_rule
def test_the_engine_agrees_with_a_diagrams_ticks_and_crosses(rule: Rule) -> None:
    for part in rule.parts:
        refusal = trial(part).refusal
        assert (refusal is not None) == ("refused" in part)
        if refusal and rule.id != "family-rules":
            assert rule_for(refusal) == rule


def test_the_routes_shown_leave_out_the_branch_and_stop_at_the_cut() -> None:
    routes = [trial(rules()[name].parts[0]).marks.route for name in ("longest-road", "road-cut")]
    assert list(map(len, routes)) == [5, 4]


@pytest.mark.parametrize(
    ("query", "best"),
    [
        ("MONOPOLY", "monopoly"),
        ("harb", "harbors"),
        ("port", "harbors"),
        ("2:1", "harbors"),
        ("soldier", "knight"),
        ("hărbör", "harbors"),
        ("road", "road"),
        ("longest road", "longest-road"),
        ("How many cards do I discard?", "discard"),
        ("seven", "discard"),
    ],
)
def test_search_puts_the_best_first(query: str, best: str) -> None:
    assert search(query)[0].id == best


def test_search_finds_all_or_nothing() -> None:
    assert search("  ") == list(rules().values())
    assert search("xylophone") == []


def test_search_reads_the_translation_and_the_english(monkeypatch: pytest.MonkeyPatch) -> None:
    monkeypatch.setattr(reference, "translate", lambda text: {"Moving the robber": "Hoțul"}.get(text, text))
    assert search("hotul")[0].id == search("moving robber")[0].id == "robber-move"


def test_the_panel_opens_at_a_rule_searches_and_leads_to_the_lesson() -> None:
    lessons: list[str] = []
    navigator = SimpleNamespace(go=lambda route, lesson, step: lessons.append(lesson))
    panel, ui = RulesPage(navigator, None, "distance", lambda: None), Ui()

    def listed() -> list[tuple[str, str]]:
        return re.findall(r'data-action="rule (\S+)" aria-expanded="(\w+)"', str(panel.render(ui)))

    assert listed()[:2] == [("distance", "true"), ("goal", "false")]
    assert len(listed()) == len(rules())
    ui.handlers["rule search changed"]({"query": "soldier"})
    assert listed()[0] == ("knight", "true")
    ui.handlers["rule lesson"]({})
    assert lessons == ["development-cards"]
    ui.handlers["rule knight"]({})
    ui.handlers["rule search changed"]({"query": "soldier"})
    assert listed()[0] == ("knight", "false")
    ui.handlers["rule search"]({"query": "xylophone"})
    assert "No rule has those words" in str(panel.render(ui))


@every_rule
def test_a_rules_step_is_in_its_lesson(rule):
    assert rule.step in ("", *(step.id for step in built_in(rule.lesson).steps))


@pytest.mark.parametrize(
    ("query", "rule_id"),
    [("settlment", "settlement"), ("dots", "dots"), ("boat", "harbors"), ("who goes first", "beginner-map")],
)
def test_a_childs_question_finds_its_rule(query, rule_id):
    assert search(query)[0].id == rule_id
