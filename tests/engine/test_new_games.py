"""The beginners' map, and every way to lay out a variable one."""

import math
from collections import Counter
from itertools import combinations

import pytest

import catan_nb as catan
from catan_nb.engine.events import RolledForStart
from tests.engine.helpers import COLORS, RESOURCES, hand, places, player, refusal

ROWS = {
    "A": ["mountains 10", "pasture 2", "forest 9"],
    "B": ["fields 12", "hills 6", "pasture 4", "hills 10"],
    "C": ["fields 9", "forest 11", "desert", "forest 3", "mountains 8"],
    "D": ["forest 8", "mountains 3", "fields 4", "pasture 5"],
    "E": ["hills 5", "fields 6", "pasture 11"],
}
HEXES = {f"{row}{n}": tile for row, tiles in ROWS.items() for n, tile in enumerate(tiles, start=1)}
HARBORS = {
    "A1@11": "any", "A2@1": "wheat", "B4@1": "ore", "C5@3": "any", "D4@5": "sheep",
    "E2@5": "any", "E1@7": "any", "D1@9": "brick", "B1@9": "wood",
}  # fmt: skip
TOKENS = [5, 2, 6, 3, 8, 10, 9, 12, 11, 4, 8, 10, 9, 4, 5, 6, 3, 11]
TERRAINS = {"forest": 4, "pasture": 4, "fields": 4, "hills": 3, "mountains": 3, "desert": 1}
SEEDS = range(40)


def test_the_beginners_island():
    position = catan.Game.new().position()
    assert position["board"] == {"hexes": HEXES, "harbors": HARBORS}
    assert (position["robber"], position["phase"]) == ("C3", "roll")


@pytest.mark.parametrize(
    ("color", "settlements", "roads", "cards"),
    [
        ("red", ["A1@4", "C1@4"], ["A2@7", "C2@7"], "1 wheat 2 wood"),
        ("blue", ["D3@4", "D1@4"], ["D3@3", "D2@7"], "brick wood ore"),
        ("white", ["C4@4", "B1@4"], ["C4@3", "B1@5"], "brick wheat wood"),
        ("orange", ["A3@6", "D2@4"], ["A3@7", "D3@7"], "2 wheat 1 ore"),
    ],
)
def test_the_beginners_pieces(color, settlements, roads, cards):
    seat = player(catan.Game.new(), color)
    assert set(seat["settlements"]) == set(places(*settlements))
    assert set(seat["roads"]) == set(places(*roads))
    assert (seat["hand"], seat["points"]) == (hand(cards), 2)


def test_who_plays_and_in_what_order():
    assert catan.Game.new(3).colors == ("blue", "white", "orange")
    assert catan.Game.new(2).colors == ("blue", "orange")
    game = catan.Game.new(4, first="white")
    assert (game.actor, game.colors) == ("white", ("white", "orange", "red", "blue"))


def test_the_family_preset():
    assert catan.Game.new(rules="family").position()["rules"] == {
        "preset": "family", "phases": "trade-then-build", "card_timing": "last", "player_trades": "free",
        "steal": "may", "win": "at-once", "points_to_win": 10,
    }  # fmt: skip


def center(name):
    """As on a map with north up, in hex widths from the middle."""
    row = "ABCDE".index(name[0])
    return complex(int(name[1]) - 3 + abs(row - 2) / 2, (2 - row) * math.sqrt(3) / 2)


def spiral(corner, direction):
    def place_in_line(name):
        offset = center(name) / center(corner)
        ring = math.ceil(abs(center(name)) - 0.01)
        return -ring, round(direction * math.degrees(math.atan2(offset.imag, offset.real))) % 360

    return sorted(HEXES, key=place_in_line)


def variable(seed, **options):
    return catan.Game.new(board="variable", seed=seed, **options)


def numbers_on(game):
    hexes = game.position()["board"]["hexes"]
    return {name: int(tile.split()[1]) for name, tile in hexes.items() if tile != "desert"}


@pytest.mark.parametrize(
    ("options", "direction"),
    [
        ({}, 1),
        ({"rules": "family"}, -1),
        ({"tokens": "clockwise"}, -1),
        ({"rules": "family", "tokens": "anticlockwise"}, 1),
    ],
)
def test_tokens_spiral_in_from_a_corner_and_skip_the_desert(options, direction):
    starts = set()
    for seed in SEEDS:
        numbers = numbers_on(variable(seed, **options))
        fitting = {
            corner
            for corner in ("A1", "A3", "C1", "C5", "E1", "E3")
            if [numbers[name] for name in spiral(corner, direction) if name in numbers] == TOKENS
        }
        assert fitting
        starts |= fitting
    assert len(starts) > 1


def test_random_tokens_keep_the_red_numbers_apart():
    for seed in SEEDS:
        numbers = numbers_on(variable(seed, tokens="random"))
        assert sorted(numbers.values()) == sorted(TOKENS)
        reds = [center(name) for name, number in numbers.items() if number in (6, 8)]
        assert all(abs(one - other) > 1.1 for one, other in combinations(reds, 2))


def test_hexes_and_harbors_are_shuffled():
    islands, coasts = set(), set()
    for seed in SEEDS:
        position = variable(seed).position()
        hexes, harbors = position["board"]["hexes"], position["board"]["harbors"]
        assert Counter(tile.split()[0] for tile in hexes.values()) == TERRAINS
        assert hexes[position["robber"]] == "desert"
        assert harbors.keys() == HARBORS.keys()
        assert sorted(harbors.values()) == sorted([*RESOURCES, *["any"] * 4])
        islands.add(str(hexes))
        coasts.add(str(harbors))
    assert min(len(islands), len(coasts)) > 35
    assert variable(1, harbors="fixed").position()["board"]["harbors"] == HARBORS


def test_the_highest_roll_starts_and_ties_roll_again():
    ties = 0
    for seed in SEEDS:
        game, contenders = variable(seed), list(COLORS)
        rolls = [event for event in game.view(None).events if isinstance(event, RolledForStart)]
        ties += len(rolls) > 4
        while rolls:
            sums = {roll.color: sum(roll.dice) for roll in rolls[: len(contenders)]}
            assert list(sums) == contenders
            rolls = rolls[len(contenders) :]
            contenders = [color for color in sums if sums[color] == max(sums.values())]
        assert contenders == [game.actor] == [game.colors[0]]
    assert ties


def test_nobody_rolls_when_the_starter_is_known():
    for game, starter in ((variable(1, rules="family"), "red"), (variable(1, first="white"), "white")):
        assert (game.actor, game.view(None).events) == (starter, ())


@pytest.mark.parametrize("players", [2, 3, 4])
def test_the_set_up_snakes(players):
    game, order = variable(5, players=players), []
    while game.phase == "setup":
        order.append((game.actor, game.legal_moves()[0].kind))
        game.play(game.legal_moves()[0])
    assert order == [
        (color, kind) for color in game.colors + game.colors[::-1] for kind in ("settlement", "road")
    ]
    assert (game.phase, game.actor) == ("roll", game.colors[0])


def test_the_second_road_must_touch_the_second_settlement():
    game = variable(1, players=2)
    for move in ("settlement A1@12", "road A1@1", "settlement E1@6", "road E1@5", "settlement C3@12"):
        game.play(move)
    error = refusal(game, "road E1@7")
    assert (error.rule, error.places) == ("not-connected", places("C3@12"))


@pytest.mark.parametrize(
    "options",
    [
        *({"players": players} for players in (1, 5, True, ["red", "red"])),
        {"board": "huge"},
        {"rules": "house"},
        {"seed": "lucky"},
        {"first": "red", "players": 3},
        {"tokens": "zigzag", "board": "variable"},
        {"harbors": "none", "board": "variable"},
    ],
    ids=str,
)
def test_a_bad_option_is_named(options):
    with pytest.raises(catan.FormatError) as caught:
        catan.Game.new(**options)
    assert caught.value.where == (next(iter(options)),)
