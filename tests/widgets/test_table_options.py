"""The box and the table options: asked for, remembered, and followed by every screen."""

import json
from unittest.mock import ANY

import pytest

import catan_nb as catan
from catan_nb.bots import level_of
from catan_nb.classroom.activity import Activity
from catan_nb.classroom.class_file import read_class_file, save_class
from catan_nb.classroom.dice import pooled_dice
from catan_nb.classroom.seating import end_now
from catan_nb.cli import main
from catan_nb.companion.entries import Entry
from catan_nb.companion.scorebook import Scorebook
from catan_nb.companion.start import Start
from catan_nb.engine import balanced_board, read_rules
from catan_nb.lessons.reader import read_lesson
from catan_nb.table.listing import latest_tables
from catan_nb.table.saved import saved_game
from catan_nb.widgets.companion.player_aid import player_aid
from tests.widgets.classes import seat

FIELDS = {"rules": "2025", "robber": "friendly", "limit": "9", "rolls": "deck"}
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
    host.send("start", rules="family", limit="7")
    assert host.page.game.view.rules == read_rules(CHOSEN | {"preset": "family", "hand_limit": 7})
    assert "Family rules" in visit("page=new-game", host.stored).text


def test_a_class_is_taught_and_quizzed_by_the_rules_of_its_teacher(teacher, join):
    ana = join("Ana")
    teacher.poll().press("tab lessons")
    teacher.send("class rules changed", rules="2025")
    ana.poll().go("lesson", "turn", 3)
    ana.answer(ana.step.goal, "bank 4 sheep for 1 brick")
    assert "you may trade after building" in ana.text
    teacher.send("class rules changed", **FIELDS)
    teacher.room.begin(Activity("quiz"))
    ana.poll().go("class-quiz")
    assert ana.step.start.state.rules == read_rules(CHOSEN | {"dice": "random"})


def test_a_class_file_keeps_the_rules(teacher):
    teacher.room.set_rules(read_rules(CHOSEN))
    assert read_class_file(save_class(teacher.room)).record.rules == read_rules(CHOSEN)


def test_the_players_see_the_options_and_the_reference_follows_them(show):
    screen = show(catan.play(catan.Game.new(seed=1, rules=CHOSEN), bots={}))
    assert "Rules: 2025 box · Friendly robber · Dice deck · Hand limit 9" in screen.text
    assert "trade and build in any order" in show(catan.play(catan.Game.new(rules="2025"))).text
    screen.press("rules in force")
    assert "The rules at this table" in screen.text and "The robber spares an opponent" in screen.text
    screen.press("rule discard")
    assert "more than 9 resource cards" in screen.text and "more than 7" not in screen.text
    screen.press("rule trade-then-build")
    assert "At this table: You may trade again after building" in screen.text
    assert not show(catan.play(catan.Game.new(seed=1))).offers("rules in force")


def test_the_guided_game_explains_the_chosen_rules(visit):
    screen = visit("page=new-game")
    screen.send("start changed", **FIELDS)
    screen.go("first game")
    told = ""
    while screen.offers("got it"):
        told += screen.text
        screen.press("got it")
    assert all(title in told for title in ("The 2025 rules", "The friendly robber", "A deck of dice"))
    assert "more than 9 resource cards" in told and "more than 7" not in told


def test_a_deck_is_not_tested_for_fairness_and_its_rules_are_played_again(show):
    game, steady = catan.Game.new(seed=1, rules=CHOSEN | {"points_to_win": 4}), catan.bot()
    while not game.winner:
        game.play(steady.choose(game.view(game.actor)))
    screen = show(catan.play(game)).greet()
    screen.press("report")
    assert "There are no dice to test." in screen.text
    assert "fair" not in screen.text and "Usual range" not in screen.text
    screen.press("cancel", "new game")
    assert SUMMARY in screen.text


def test_a_round_with_decks_stays_out_of_the_pooled_dice(teacher, join):
    join("Ana")
    room = teacher.poll().room
    for rolls, heading, pooled in (("deck", "no dice to test", 0), ("random", "Were the dice fair?", 1)):
        seat(teacher, rolls=rolls)
        room.change_tables(lambda table: table.game.play("roll"))
        assert heading in teacher.poll().text
        assert pooled_dice(room.id, latest_tables(room.id)).total() == pooled
        room.change_tables(end_now)


def test_the_companion_counts_hands_by_the_limit_and_lets_the_engine_close_trading():
    book = Scorebook(Start(rules=read_rules(CHOSEN)), Start().placements())
    book.roll(7)
    book.set_hand("red", 9)
    assert not book.latest_events
    book.set_hand("red", 10)
    assert [event.count for event in book.latest_events] == [5]
    assert "B2" not in book.robber_places()
    for rules, closed in (("standard", True), ("2025", False)):
        book = Scorebook(Start(rules=read_rules(rules)), Start().placements())
        book.roll(8)
        book.enter(Entry("red", "point"))
        assert not book.is_past_trading
        book.enter(Entry("red", "road", "B2@3"))
        assert book.is_past_trading == closed


def test_the_companion_screen_and_its_player_aid_follow_the_options(visit):
    host = visit("page=companion")
    host.press("layout shuffled", "balance")
    assert "A balanced map ignores the letters." in host.text and not host.offers("letters")
    host.press("layout beginner", "next")
    host.send("start", **FIELDS)
    host.press("roll 7")
    assert "9 or fewer" in host.text and "Hand limit 9" in host.text
    aid = player_aid(read_rules(CHOSEN))
    assert all(words in aid for words in ("more than 9", "spares an opponent", "deck of all", "trade again"))
    assert "more than 7" not in aid and "Trade first" not in aid


def test_the_editor_sets_the_options_and_writes_them_out(visit):
    screen = visit("page=editor")
    screen.press("tab start")
    screen.send("options changed", robber="friendly", limit="9", rolls="deck")
    screen.press("rules 2025", "start balanced")
    edited = screen.page.edited
    assert json.loads(edited.as_json())["rules"] == CHOSEN
    assert read_lesson(edited.as_lesson()).steps[0].start.state.rules == read_rules(CHOSEN)


def test_the_arena_command_takes_the_options(tmp_path, capsys):
    options = "--rules 2025 --robber friendly --hand-limit 9 --dice deck --points 4 --board balanced"
    quick = "arena casual steady --games 1 --jobs 1 --quiet"
    assert main([*quick.split(), *options.split(), "--save", str(tmp_path)]) == 0
    assert "Rules: 2025 box · Friendly robber" in capsys.readouterr().out
    [saved] = tmp_path.rglob("*.json")
    assert catan.Game.load(saved).state.rules == read_rules(CHOSEN | {"points_to_win": 4})


@pytest.mark.parametrize("board", ["beginner", "variable", "balanced"])
def test_play_again_after_a_reload_fills_the_form_in_like_the_last_game(visit, board):
    screen = visit("page=new-game", device="ana")
    fields = {"players": "3", "points": "6", "minutes": "20", "pace": "fast", "seat white": "casual"}
    screen.send("start", board=board, seed="5", **fields)
    screen.page.stored.change(lambda: end_now(screen.table))
    later = visit(f"game={screen.game_code}", device="ana")
    later.press("new game")
    later.send("start", seed="5")
    assert saved_game(later.table) == saved_game(screen.table) | {"table": ANY}
    table = later.table
    assert (table.clock.limit, table.pause, level_of(table.bots["white"])) == (1200, 0.4, "casual")
