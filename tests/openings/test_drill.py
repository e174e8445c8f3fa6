"""One number gives one opening, and every reason for a grade can be counted on its board."""

from collections import Counter
from itertools import pairwise
from zlib import crc32

import pytest

import catan_nb as catan
from benchmarks.openings import opening_graded
from catan_nb.engine import draw, snake_order
from catan_nb.openings.differences import as_the_coach_sees
from catan_nb.openings.drill import LEARNER, Drill
from catan_nb.openings.grading import PICK_GRADES
from catan_nb.openings.ranking import learner_ranking
from catan_nb.openings.words import concession, reasons
from catan_nb.text.catalog import LANGUAGES, speaking

BY_SEAT = {Drill(number).seat: number for number in range(30)}


def played(number, choose):
    drill = Drill(number)
    while drill.task:
        drill = drill.then(choose(drill))
    return drill


def plausible(drill):
    rich = sorted(drill.open_places, key=lambda place: -drill.view.board.dots(place))[:12]
    return rich[draw(drill.number, "test", len(drill.picks), len(rich))]


@pytest.fixture(scope="module")
def verdicts():
    drills = [played(number, plausible) for number in range(40)]
    return [(task, d.at(n + 1).verdict) for d in drills for n, task in enumerate(d.tasks)]


@pytest.mark.parametrize("seat", range(4))
def test_each_seat_places_in_snake_order_and_guesses_whoever_is_next(seat):
    drill = played(BY_SEAT[seat], plausible)
    game = drill.game()
    settled = [move for move in game.moves if move.kind == "settlement"]
    assert [move.color for move in settled] == [game.colors[each] for each in snake_order(4)]
    assert (game.phase, game.colors[seat]) == ("roll", LEARNER)
    assert {drill.picks[at - 1] for at in drill.settlements} == set(game.players[LEARNER].settlements)
    guessed = [drill.at(n + 1).verdict.best[0] for n, task in enumerate(drill.tasks) if task == "guess"]
    after = [b.place for a, b in pairwise(settled) if a.color == LEARNER != b.color]
    assert guessed == after and len(guessed) == (1 if seat in (0, 3) else 2)


def test_a_guess_changes_nothing_and_a_bot_goes_elsewhere_only_if_its_corner_is_gone():
    start, moved = Drill(BY_SEAT[0]), Counter()

    def next_corner(first):
        placed = start.then(first)
        asked = placed.then(placed.open_places[0])
        one, other = (asked.then(place) for place in asked.open_places[:2])
        assert one.game().moves == other.game().moves
        return one.verdict.best[0], asked.open_places

    usual, _free = next_corner(start.open_places[0])
    for first in start.open_places[1:]:
        corner, free = next_corner(first)
        assert (corner == usual) == (usual in free)
        moved[corner != usual] += 1
    assert moved[True] and moved[False]


def test_the_best_few_are_the_coachs(verdicts):
    for task, verdict in verdicts[:20]:
        if task != "guess":
            order = [move.place for move, _worth in learner_ranking(verdict.view)]
            assert verdict.best == tuple(order[:3]) and verdict.rank <= order.index(verdict.place) + 1


@pytest.mark.parametrize("grade", PICK_GRADES)
def test_every_grade_can_be_earned(grade):
    drill = opening_graded(7, grade)
    assert [drill.at(count).verdict.grade for count in drill.settlements] == [grade, grade]


def test_no_pick_is_marked_down_without_a_reason(verdicts):
    for _task, verdict in verdicts:
        assert bool(verdict.differences) == bool(verdict.better)
        assert verdict.differences or verdict.grade not in ("fair", "poor", "missed")
        assert not (verdict.differences and verdict.grade in ("best", "right"))


def counted(view, difference, place, other):
    """As a person would, from the tokens. `other` is the corner that the reason names for this place."""
    kind, held = difference.kind, view.players[view.color].settlements
    corners = {"lacking": (place, *held), "joint rolls": (place, *held)}.get(kind, (place,))
    corners = (other,) if kind.startswith("site") else (place, other) if kind.startswith("pair") else corners
    tiles = [tile for corner in corners if corner for tile in view.board.tiles_at(corner) if tile.number]
    if kind in ("kinds", "lacking", "pair kinds"):
        return len({tile.resource for tile in tiles})
    if kind.endswith("rolls"):
        numbers = {tile.number for tile in tiles}
        return sum(a + b in numbers for a in range(1, 7) for b in range(1, 7))
    if kind == "cards":
        return len(tiles)
    wanted = [
        tile for tile in tiles if not kind.endswith("resource") or tile.resource in difference.resources
    ]
    return sum(6 - abs(7 - tile.number) for tile in wanted)


def test_each_reason_is_a_true_count_in_favor_of_the_better_place(verdicts):
    kinds = Counter()
    for _task, verdict in verdicts:
        view = verdict.view
        for each in verdict.differences:
            kinds[each.kind] += 1
            assert each.better > each.picked
            first, second, *_rest = (*each.places, "", "")
            if each.kind == "harbor":
                assert view.board.harbor_at(verdict.better)
            elif each.kind == "site count":
                assert len(each.places) == each.better and set(each.places) <= set(view.open_corners())
            elif each.kind == "site taken":
                assert {first, second} <= set(view.open_corners()) and first != second
            else:
                assert counted(view, each, verdict.better, first) == each.better
                assert counted(view, each, verdict.place, second) == each.picked
    assert len(kinds) >= 12, kinds


def test_a_pick_with_more_dots_hears_that_they_were_counted(verdicts):
    faulted = [verdict for task, verdict in verdicts if verdict.better and task != "road"]
    richer = [v for v in faulted if v.view.board.dots(v.place) > v.view.board.dots(v.better)]
    assert richer and richer == [verdict for _task, verdict in verdicts if concession(verdict)]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_sentences_give_the_counts(verdicts, lang):
    with speaking(lang):
        for _task, verdict in verdicts:
            for each, sentence in zip(verdict.differences, reasons(verdict), strict=True):
                assert each.kind == "site taken" or str(each.better) in sentence


@pytest.mark.parametrize(
    ("number", "picks"), [("x", []), (-1, []), (1, "C3@12"), (1, [7]), (1, ["C3"]), (1, ["C3@12", "A1@1"])]
)
def test_what_is_no_opening_is_refused(number, picks):
    with pytest.raises((catan.FormatError, catan.IllegalMove)):
        Drill.read(number, picks)


@pytest.mark.parametrize("number", range(405, 415))
def test_the_corners_that_a_reason_counts_on_are_left_by_the_bots(number):
    start = Drill(number)
    best = learner_ranking(start.view)[0][0]
    expected, drill = as_the_coach_sees(start.view, best), start.then(best.place)
    while drill.task:
        drill = drill.then(expected.partner if drill.task == "settlement" else drill.open_places[0])
    assert set(expected.sites) <= set(drill.view.open_corners())


def test_the_bots_place_as_they_did_in_the_release_whose_picks_classes_have_stored():
    drills = (played(number, lambda drill: min(drill.open_places)) for number in range(20))
    assert crc32(" ".join(str(move) for drill in drills for move in drill.game().moves).encode()) == 971555346
