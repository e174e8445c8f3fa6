"""What must hold at every moment of every game."""

import json
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import combinations_with_replacement, product

from hypothesis import given

import catan_nb as catan
from catan_nb.engine.geometry import CORNERS, HEXES, SIDES
from catan_nb.engine.notation import read_move
from tests.engine.helpers import COLORS, RESOURCES
from tests.engine.playouts import playout, samples, seeded, setups

PHASES = {"setup", "roll", "discard", "robber", "trade", "build", "free-roads", "closing", "over"}
DECK = {"knight": 14, "victory-point": 5, "road-building": 2, "year-of-plenty": 2, "monopoly": 2}


def points_of(position, player):
    awards = [position["longest_road"], position["largest_army"]].count(player["color"])
    hidden = (player["cards"] + player["new_cards"]).count("victory-point")
    return len(player["settlements"]) + 2 * len(player["cities"]) + 2 * awards + hidden


def check_the_box(position):
    players = position["players"]
    for resource in RESOURCES:
        piles = [position["bank"][resource], *(player["hand"].get(resource, 0) for player in players)]
        assert sum(piles) == 19
        assert min(piles) >= 0
    cards = Counter(position["deck"] + position["played_cards"])
    for player in players:
        cards.update(player["cards"] + player["new_cards"] + ["knight"] * player["knights"])
        assert len(player["roads"]) <= 15
        assert len(player["settlements"]) <= 5
        assert len(player["cities"]) <= 4
    assert cards == DECK


def check_the_score(position):
    rules, reached = position["rules"], set()
    for player in position["players"]:
        assert player["points"] == points_of(position, player)
        may_win = rules["win"] == "at-once" or player["color"] == position["turn"]
        if may_win and player["points"] >= rules["points_to_win"]:
            reached.add(player["color"])
    assert position["winner"] in (reached or {None})
    assert (position["phase"] == "over") == bool(reached)


@seeded(40)
@given(setups())
def test_nothing_is_lost_the_score_is_right_and_nobody_is_stuck(setup):
    for game in playout(setup):
        position = game.position()
        check_the_box(position)
        check_the_score(position)
        assert bool(game.legal_moves()) == (game.winner is None)


def picks(size):
    return [" ".join(pick) or "nothing" for pick in combinations_with_replacement(RESOURCES, size)]


@cache
def universe(color, discard_size):
    """Every move but deals, with discards of one size."""
    texts = [
        *("roll", "buy", "knight", "road-building", "end"),
        *(f"road {side}" for side in SIDES),
        *(f"{piece} {corner}" for piece, corner in product(("settlement", "city"), CORNERS)),
        *(f"robber {name} {victim}" for name, victim in product(HEXES, ("", *COLORS))),
        *(f"monopoly {resource}" for resource in RESOURCES),
        *(f"year-of-plenty {pick}" for size in range(4) for pick in picks(size)),
        *(f"discard {pick}" for size in sorted({0, 1, 3, discard_size}) for pick in picks(size)),
        *(f"bank {n} {give} for 1 {take}" for n, give, take in product(range(1, 6), RESOURCES, RESOURCES)),
    ]
    return [read_move(f"{color}: {text}") for text in texts]


def accepted_moves(game, candidates):
    accepted = set()
    for move in candidates:
        try:
            trial = game.play(move)
        except catan.IllegalMove:
            continue
        assert trial, f"{move} told of nothing"
        accepted.add(game.undo())
    return accepted


def test_exactly_the_listed_moves_play():
    phases = set()

    @seeded(14)
    @given(setups())
    def check(setup):
        for game in samples(setup, every=89):
            phases.add(game.phase)
            before = game.position()
            for color in COLORS:
                listed = game.view(color).legal_moves() if color in game.colors else []
                assert len(set(listed)) == len(listed)
                assert color != game.actor or listed == game.legal_moves()
                candidates = universe(color, before["discards"].get(color, 4))
                assert accepted_moves(game, candidates) == {replace(move, color=color) for move in listed}
                assert game.position() == before

    check()
    assert phases == PHASES


def test_a_position_round_trips_in_every_phase():
    phases = set()

    @seeded(30)
    @given(setups())
    def check(setup):
        for game in samples(setup, every=13):
            phases.add(game.phase)
            position = game.position()
            assert json.loads(json.dumps(position)) == position
            twin = catan.Game.from_position(json.loads(json.dumps(position)))
            assert twin.position() == position
            assert (twin.actor, twin.legal_moves()) == (game.actor, game.legal_moves())
            if game.phase not in ("roll", "robber", "over"):  # no chance ahead, so they must also go on alike
                ahead = game.copy()
                assert twin.play(game.legal_moves()[0]) == ahead.play(game.legal_moves()[0])
                assert twin.position() == ahead.position()

    check()
    assert phases == PHASES


@seeded(10)
@given(setups())
def test_every_listed_move_reads_back_from_its_notation(setup):
    for game in samples(setup, every=7):
        for move in game.legal_moves():
            assert not move.fixes_chance
            assert read_move(str(move)) == move
