"""The box and the table options: asked for, remembered, and followed by every screen."""

import pytest

from catan_nb.engine import balanced_board, read_rules
from tests.widgets.classes import seat

FIELDS = {"rules": "2025", "robber": "friendly", "hand_limit": "9", "rolls": "deck"}
CHOSEN = {"preset": "2025", "robber": "friendly", "hand_limit": 9, "dice": "deck"}
SUMMARY = "Table options: Friendly robber · Dice deck · Hand limit 9"


def test_the_form_starts_a_game_with_the_options_and_remembers_them(visit):
    screen = visit("page=new-game")
    assert "Which box or rules do you use?" in screen.text and "Who is oldest?" in screen.text
    screen.send("start changed", **FIELDS, phases="trade-then-build", points="8")
    assert SUMMARY in screen.text and "Who is oldest?" not in screen.text
    screen.send("start", board="balanced", seed="5")
    view = screen.table.game.view(None)
    assert view.rules == read_rules(CHOSEN | {"points_to_win": 8})
    assert view.board == balanced_board(5, "shuffled")
    next_week = visit(stored=screen.stored)
    next_week.press("play")
    next_week.send("start")
    assert next_week.table.game.view(None).rules == read_rules(CHOSEN)


@pytest.mark.parametrize(("phases", "kept"), [("trade-then-build", False), ("combined", True)])
def test_a_visit_to_the_2025_box_leaves_the_standard_rules_standard(visit, phases, kept):
    screen = visit("page=new-game")
    screen.send("start changed", phases=phases)
    screen.send("start changed", rules="family", phases=phases)
    assert ("Trade after building" in screen.text) == kept
    screen.send("start changed", rules="2025", phases=phases)
    screen.send("start", rules="standard")
    assert screen.table.game.view(None).rules == read_rules("standard")


def test_a_class_keeps_its_rules_before_it_is_seated(teacher, join):
    ana = join("Ana")
    teacher.poll().press("tab tables")
    plan = {"size": "3", "board": "beginner", "points": "6", "minutes": "0", "dice": "own", "hints": "yes"}
    teacher.send("seat changed", **plan | FIELDS)
    assert teacher.room.record.rules == read_rules(CHOSEN)
    seat(teacher, rules="2025", board="balanced")
    assert ana.poll().table.game.view(None).rules == read_rules(CHOSEN | {"points_to_win": 6})


def test_the_companion_begins_with_the_rules_chosen_last_and_its_choice_is_remembered(visit):
    screen = visit("page=new-game")
    screen.send("start changed", **FIELDS)
    host = visit("page=companion", screen.stored)
    host.press("next")
    assert SUMMARY in host.text
    host.send("start", rules="family", hand_limit="7")
    assert host.page.game.view.rules == read_rules(CHOSEN | {"preset": "family", "hand_limit": 7})
    assert "Family rules" in visit("page=new-game", host.stored).text
