"""Slips that are noticed late. The corrected game must be the one that was entered right."""

import pytest

import catan_nb as catan
from catan_nb.companion import corrections
from catan_nb.companion.comparison import consequences, corrected
from catan_nb.companion.entries import Entry, read_entry
from catan_nb.companion.scorebook import InTheWay, Scorebook
from catan_nb.companion.start import Start
from catan_nb.engine import COLORS
from catan_nb.engine.rules import read_rules
from catan_nb.text.narration import income
from tests.companion.test_scorebook import RING, book_of, entered, kept, seen

ROUND = ("red roll 10", "blue roll 10", "white roll 10", "orange roll 10")


def episode(book, entry):
    return next(steps for steps in book.episodes()[::-1] if str(steps[0].entry) == entry)


def report(book):
    return " ".join(consequences(book.before_correction(), book))


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_game_whose_builds_are_all_entered_a_roll_late_ends_the_same(players):
    game, bot = catan.Game.new(players, seed=players), catan.bot("steady", seed=1)
    right, late, missed = Scorebook(Start(colors=game.colors)), Scorebook(Start(colors=game.colors)), []
    while right.tally().total() < 50 and not game.winner:
        actor = game.actor
        move = bot.choose(game.view(actor))
        events = game.play(move)
        if move.kind == "roll":
            assert late.roller == actor
            for book in (right, late):
                book.roll(sum(events[0].dice))
            while missed:
                late.make(corrections.entered_for(late, missed.pop(0)))
            assert (late.view.turn, seen(late.view)) == (actor, seen(right.view))
            assert income(late.events) == income(right.events)
        elif move.kind in ("road", "settlement", "city", "knight", "robber"):
            entry = Entry(actor, move.kind, move.place)
            right.enter(entry)
            if move.kind in ("knight", "robber") or late.roller == actor:
                late.enter(entry)
            else:
                missed.append(entry)
    assert any(change.corrects for change in late.changes) and kept(late).events == late.events


@pytest.mark.parametrize("rolls", [0, 1, 4, 6])
@pytest.mark.parametrize("color", COLORS)
def test_no_late_build_moves_the_turn(rolls, color):
    book = book_of(*(ROUND * 2)[:rolls])
    before = book.view.turn, book.roller
    book.make(corrections.entered_for(book, Entry(color, "city", book.view.players[color].settlements[0])))
    assert (book.view.turn, book.roller, book.points(color)) == (*before, 3)


@pytest.mark.parametrize(
    ("since", "mended"),
    [
        ("white turn, white roll 4, orange turn", "orange turn, orange roll 4, red turn"),
        ("orange turn, orange roll 4, red roll 3", "orange turn, orange roll 4, red roll 3"),
    ],
)
def test_a_missed_roll_moves_the_later_turns_on_unless_the_host_had_put_them_right(since, mended):
    book = book_of("red roll 5", "blue roll 9", *since.split(", "))
    book.make(corrections.missed_roll(book, episode(book, "blue roll 9"), 6))
    assert ", ".join(entered(book)) == f"red roll 5, blue roll 6, white roll 9, {mended}"


def test_a_city_can_go_back_round_by_round():
    book = book_of(*ROUND, *ROUND, "red roll 10", "red city A1@4")
    for _ in range(2):
        book.make(corrections.in_another_turn(book, episode(book, "red city A1@4"), -1))
        assert report(book) == "Red should also have collected 4 ore."
    assert entered(book)[1] == "red city A1@4"
    assert corrections.in_another_turn(book, episode(book, "red city A1@4"), -1) is None


def test_a_late_win_sets_the_later_entries_aside_and_loses_none():
    book = book_of(*ROUND, rules=read_rules({"points_to_win": 3}))
    book.make(corrections.entered_for(book, read_entry("red city A1@4")))
    assert (book.view.winner, book.tally().total(), len(book.doubts())) == ("red", 1, 3)
    book.make(corrections.removed(book, episode(book, "red city A1@4")))
    assert (book.tally().total(), book.doubts()) == (4, []) and "Nobody has won yet." in report(book)


def test_a_seven_goes_with_its_robber_and_a_new_one_may_get_one():
    book = book_of("red roll 7", "blue hand 9", "red robber A1", "blue roll 10")
    book.make(corrections.rolled(episode(book, "red roll 7"), 2))
    assert entered(book) == ["red roll 2", "blue roll 10"]
    assert report(book) == "Red should also have collected 1 sheep and 1 ore."
    book.make(corrections.rolled(episode(book, "red roll 2"), 7))
    book.make(corrections.moved(book, episode(book, "red roll 7"), "A1"))
    assert entered(book) == ["red roll 7", "red robber A1", "blue roll 10"]
    assert report(book) == "Red should not have collected 1 ore."


def test_a_knight_given_to_another_player_moves_the_award_and_not_the_turn():
    knights = [entry for at in ("A1", "A2", "A3") for entry in ("blue knight", f"blue robber {at}")]
    book = book_of("red roll 5", "blue roll 5", *knights)
    book.make(corrections.given_to(book, episode(book, "blue knight"), "red"))
    assert (book.view.turn, book.roller, book.view.players["red"].knights) == ("blue", "white", 1)
    assert book.view.robber == "A3"
    assert report(book) == "Blue's score goes from 4 to 2. Nobody holds Largest Army now."


def test_a_city_moves_or_goes_with_its_settlement():
    book = book_of(*RING, "red settlement A2@12", "red city A2@12")
    book.make(corrections.moved(book, episode(book, "red city A2@12"), "A2@2"))
    assert book.view.players["red"].cities == ("A2@2",)
    book.make(corrections.removed(book, episode(book, "red settlement A2@2")))
    assert entered(book) == list(RING) and len(corrected(book.before_correction(), book)) == 2


def test_a_correction_that_clashes_names_the_later_entry_and_changes_nothing():
    book = book_of(*RING)
    before = book.changes
    with pytest.raises(InTheWay) as clash:
        book.make(corrections.moved(book, episode(book, RING[0]), "A2@3"))
    assert (str(clash.value.step.entry), clash.value.rule, book.changes) == (RING[3], "occupied", before)


def test_the_same_road_from_two_tabs_counts_once():
    one, other = book_of(), book_of()
    for book in (one, other):
        book.enter(book.building_at("A1@3"))
    both = Scorebook(Start(), changes=one.changes + other.changes)
    assert len(both.view.players["red"].roads) == 3 and len(both.doubts()) == 1
