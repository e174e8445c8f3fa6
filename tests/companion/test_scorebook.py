"""The companion, told only what an onlooker sees, against whole games of the engine and edge cases."""

import json
from dataclasses import replace

import pytest

import catan_nb as catan
from catan_nb.companion.changes import new_id
from catan_nb.companion.entries import Entry, read_entry
from catan_nb.companion.record import read_record, write_beginning, write_change, write_record
from catan_nb.companion.scorebook import Scorebook
from catan_nb.companion.start import Start, against_the_box, lettered_hexes
from catan_nb.engine import events as e
from catan_nb.engine.board import BEGINNER
from catan_nb.engine.rules import read_rules
from catan_nb.engine.variable import TOKENS

RING = ("red road A1@3", "red road A2@11", "red road A2@1", "red road A2@3")


def book_of(*entries, **start):
    return Scorebook(Start(**start), map(read_entry, entries))


def kept(book):
    written = {change.id: write_change(change) for change in book.changes}
    written[new_id()] = write_beginning(book.begun)
    return read_record(*json.loads(json.dumps([write_record(Start()), written], sort_keys=True)))


def entered(book):
    return [str(step.entry) for step in book.steps if not step.opens]


def of_kind(events, *kinds):
    return [event for event in events if isinstance(event, kinds)]


def seen(view):
    pieces = [(p.settlements, p.cities, p.roads, p.knights, p.road_length) for p in view.players.values()]
    return pieces, view.robber, view.longest_road, view.largest_army


@pytest.mark.parametrize(
    ("players", "board", "rules", "seed"),
    [
        (4, "beginner", "standard", 1),
        (3, "variable", "standard", 2),
        (4, "variable", "family", 3),
        (2, "variable", "standard", 4),
    ],
)
def test_it_follows_a_whole_game_without_knowing_a_hand(players, board, rules, seed):
    game, bot = catan.Game.new(players, board, rules, seed), catan.bot("steady", seed=seed)
    layout = "beginner" if board == "beginner" else "copied"
    book = Scorebook(Start(layout, game.view(None).board, game.colors, rules=read_rules(rules)))
    while not game.winner:
        actor, hands = game.actor, {color: game.view(color).hand.total for color in game.colors}
        move = bot.choose(game.view(actor))
        events = game.play(move)
        if move.kind == "roll":
            assert book.roller == actor
            book.roll(sum(events[0].dice))
            if not of_kind(events, e.BankShort):
                paid = (e.Produced, e.RobberBlocked)
                assert of_kind(book.payout(), *paid) == of_kind(events, *paid)
            if book.asks_hand_sizes:
                for color, size in hands.items():
                    book.set_hand(color, max(size, 1))
                told = [event for step in book.since_roll() for event in step.events]
                assert set(of_kind(told, e.MustDiscard)) == set(of_kind(events, e.MustDiscard))
        elif move.kind in ("road", "settlement", "city"):
            if book.view.turn != actor:
                book.enter(Entry(actor, "turn"))
            assert move.place in book.building_places()
            book.enter(book.building_at(move.place))
        elif move.kind in ("knight", "robber"):
            book.enter(Entry(actor, move.kind, move.place))
            assert not move.other or move.other in book.victims()
        assert seen(book.view) == seen(game.view(None))
        assert not any(player.hand_size for player in book.view.players.values())
    winner = game.view(None).players[game.winner]
    for _ in range(winner.point_cards):
        if not book.view.winner:
            book.enter(Entry(game.winner, "point"))
    if not book.view.winner:
        book.enter(Entry(game.winner, "turn"))
    assert (book.view.winner, book.points(game.winner)) == (game.winner, winner.points)
    assert book.tally().total() == len(of_kind(game.view(None).events, e.Rolled))
    again = kept(book)
    assert (write_record(again.start), again.events) == (write_record(book.start), book.events)


@pytest.mark.parametrize(
    ("entries", "rule"),
    [
        (["red settlement A1@2"], "distance"),
        (["red road E3@5"], "not-connected"),
        (["blue road A2@7"], "occupied"),
        (["blue city A1@4"], "no-settlement"),
        (["red roll 7", "blue roll 5"], "wrong-phase"),
        (["red roll 7", "red road A1@3"], "wrong-phase"),
        (["red roll 7", "red robber C3"], "robber-stays"),
        (["red knight", "red hand 9"], "wrong-phase"),
        (["red point"] * 6, "impossible-outcome"),
        (
            [
                *(entry for n in range(14) for entry in ("red knight", f"red robber A{1 + n % 2}")),
                "blue knight",
            ],
            "impossible-outcome",
        ),
    ],
)
def test_the_engine_refuses_and_nothing_changes(entries, rule):
    book = book_of(*entries[:-1])
    before = book.changes, book.view.position()
    with pytest.raises(catan.IllegalMove) as refusal:
        book.enter(read_entry(entries[-1]))
    assert refusal.value.rule == rule
    assert (book.changes, book.view.position()) == before


def test_the_bank_never_runs_dry_since_cards_go_back_unseen():
    book = book_of(*["red roll 8"] * 30)
    assert len(of_kind(book.payout(), e.Produced)) == 3


def test_a_detour_to_another_player_does_not_give_anyone_two_rolls():
    book = book_of("red roll 5", "blue roll 6", "red turn", "red road A1@3", "blue turn")
    assert book.roller == "white"
    book.enter(Entry("white", "turn"))
    book.enter(Entry("white", "knight"))
    book.enter(Entry("white", "robber", "A1"))
    assert book.roller == "white"


@pytest.mark.parametrize(("preset", "at_once"), [("standard", False), ("family", True)])
def test_points_gained_on_anothers_turn_win_as_the_rules_say(preset, at_once):
    # Blue's settlement cuts White's route, which leaves the award to Red.
    white = [f"white road {side}" for side in ("C4@5", "C4@7", "C3@3", "C3@1", "C3@11", "C3@9")]
    blue = ["blue road D2@9", "blue road D2@11", "blue road D2@1", "blue road C3@5"]
    rules = read_rules({"preset": preset, "points_to_win": 5})
    book = book_of(*white, *RING, "red road A2@5", "red point", *blue, "blue settlement C3@4", rules=rules)
    assert (book.points("red"), book.view.winner) == (5, "red" if at_once else None)
    if not at_once:
        book.enter(Entry("red", "roll", number=8))
        assert (book.view.winner, book.tally().total()) == ("red", 0)


@pytest.mark.parametrize("preset", ["standard", "family"])
@pytest.mark.parametrize("seed", range(4))
def test_a_shuffled_board_comes_from_the_box_and_can_be_laid_by_its_letters(preset, seed):
    board = Start(rules=read_rules(preset)).laid_out("shuffled", seed).board
    assert against_the_box(board) == ([], [])
    assert tuple(board.tile(name).number for name in lettered_hexes(board)) == TOKENS


def test_a_slip_in_copying_shows_against_the_box():
    assert against_the_box(BEGINNER.with_numbers({"A1": 9})) == ([("number", 9)], [("number", 10)])


def test_a_game_being_set_up_is_kept_too():
    start = replace(Start().laid_out("shuffled", 1).toggled("red").moved_up("white"), names={"blue": "Ana"})
    assert read_record(json.loads(json.dumps(write_record(start)))) == start
    assert start.colors == ("white", "blue", "orange")


GOOD = write_record(Start(colors=("red", "blue")))


@pytest.mark.parametrize(
    ("record", "told"),
    [
        ("text", "Expected names with values"),
        ({}, "version"),
        (GOOD | {"version": 3, "more": 1}, "newer catan_nb"),
        ({"version": 1}, "'start' is missing"),
        (GOOD | {"start": GOOD["start"] | {"colors": ["red"]}}, "2 to 4 players"),
        (GOOD | {"start": GOOD["start"] | {"names": {"red": 5}}}, "Expected some text"),
        (GOOD | {"entries": 5}, "Expected a list"),
        (GOOD | {"entries": ["red roll 13"]}, "from 2 to 12"),
        (GOOD | {"entries": ["red road"]}, "not an entry"),
        (GOOD | {"entries": ["red roll 5", "red road C3"]}, "entries > 2"),
        (GOOD | {"entries": ["red roll 5"] * 10_001}, "entries: This list is too long"),
        (
            GOOD | {"start": GOOD["start"] | {"names": {"red": "A", "Red": "B"}}},
            "names: 'Red' is given twice",
        ),
    ],
)
def test_an_unreadable_record_names_its_fault(record, told):
    with pytest.raises(catan.FormatError, match=told):
        read_record(record)


@pytest.mark.parametrize(
    "written",
    [{"soon": {}}, {"0" * 13: 5}, {"0" * 13: {"added": ["red"]}}, {"0" * 13: {"board": {"A1": "lava 3"}}}],
)
def test_an_unreadable_change_is_a_format_error(written):
    with pytest.raises(catan.FormatError):
        read_record(GOOD | {"entries": []}, written)
