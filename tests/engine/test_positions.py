"""Reading positions: the defaults, and errors that say where and why."""

import copy
from collections import Counter

import pytest
from hypothesis import given
from hypothesis import strategies as st

import catan_nb as catan
from tests.engine.helpers import COLORS, fragment, player, ring
from tests.engine.playouts import played, seeded

HEXES = fragment().position()["board"]["hexes"]
CORNERS = ["A1@12", "A2@12", "A3@12", "E1@6", "E2@6", "E3@6"]


def test_defaults():
    position = catan.Game.from_position({"players": [{"color": "white"}, {"color": "red"}]}).position()
    assert (position["turn"], position["phase"], position["robber"]) == ("white", "roll", "C3")
    assert position["rules"]["preset"] == "standard"
    assert (len(position["deck"]), set(position["bank"].values())) == (25, {19})


def test_the_default_deck_lacks_what_is_held_or_played_and_is_shuffled_by_the_seed():
    holdings = {"cards": ["monopoly", "knight"], "new_cards": ["monopoly"], "knights": 3}
    deck, other = (fragment(seed=seed, red=holdings).position()["deck"] for seed in (1, 2))
    assert Counter(deck) == {"knight": 10, "victory-point": 5, "road-building": 2, "year-of-plenty": 2}
    assert deck != other


def test_awards_are_worked_out_and_a_tie_needs_a_name():
    tied = {"red": {"roads": ring("A1", 5), "knights": 3}, "blue": {"roads": ring("E1", 5)}}
    position = fragment(**tied).position()
    assert (position["longest_road"], position["largest_army"]) == (None, "red")
    assert player(fragment(**tied, longest_road="blue"), "blue")["points"] == 2


def test_a_game_shares_nothing_with_the_data_that_it_reads_or_gives():
    position = catan.Game.new(seed=1).position()
    original, game = copy.deepcopy(position), catan.Game.from_position(position)
    assert position == original
    for data in (position, game.position()):
        data["deck"].clear()
        data["board"]["hexes"].clear()
        data["players"][0]["hand"].clear()
    assert game.position() == original


@pytest.mark.parametrize(
    ("keys", "where", "why"),
    [
        ({"robbber": "A1"}, (), "Did you mean 'robber'"),
        ({"players": None}, (), "'players' is missing"),
        ({"players": [{"color": "red"}]}, ("players",), "2 to 4"),
        ({"players": [{"color": "red"}] * 2}, ("players",), "twice"),
        ({"players": [{"color": "red"}, {"color": "green"}]}, ("players",), "green"),
        ({"players": [{"color": "red"}, {}]}, ("players", "2"), "'color' is missing"),
        ({"blue": {"towns": []}}, ("players", "2"), "towns"),
        ({"red": {"roads": "C3@1"}}, ("red", "roads"), "list"),
        ({"red": {"roads": ["C3@2"]}}, ("red", "roads"), "not a side"),
        ({"red": {"roads": ["C3@1"]}, "blue": {"roads": ["B3@7"]}}, ("blue", "roads"), "Two pieces"),
        ({"red": {"settlements": ["C3@12"], "cities": ["B2@4"]}}, ("red", "cities"), "Two pieces"),
        ({"red": {"cities": ["C3@12"]}, "blue": {"cities": ["C3@2"]}}, ("blue", "cities"), "distance"),
        ({"red": {"settlements": CORNERS}}, ("red", "settlements"), "only 5"),
        ({"red": {"cities": CORNERS[:5]}}, ("red", "cities"), "only 4"),
        ({"red": {"roads": ring("A1") + ring("C3") + ring("E3", 4)}}, ("red", "roads"), "only 15"),
        ({"red": {"hand": {"gold": 1}}}, ("red", "hand"), "gold"),
        ({"red": {"hand": {"ore": -1}}}, ("red", "hand", "ore"), "-1"),
        ({"red": {"hand": {"ore": True}}}, ("red", "hand", "ore"), "whole number"),
        ({"red": {"hand": {"wood": 1, "lumber": 1}}}, ("red", "hand"), "twice"),
        ({"red": {"hand": {"ore": 10}}, "blue": {"hand": {"ore": 10}}}, ("blue", "hand", "ore"), "19"),
        ({"red": {"cards": ["wizard"]}}, ("red", "cards"), "wizard"),
        ({"red": {"cards": ["monopoly"]}, "deck": ["monopoly"] * 2}, (), "2 'monopoly'"),
        ({"red": {"knights": 8}, "blue": {"knights": 7}}, (), "14 'knight'"),
        ({"longest_road": "red"}, ("longest_road",), "at least 5"),
        ({"red": {"knights": 3}, "blue": {"knights": 4}, "largest_army": "red"}, ("largest_army",), "more"),
        ({"turn": "orange"}, ("turn",), "orange"),
        ({"phase": "lunch"}, ("phase",), "lunch"),
        ({"phase": "over"}, (), "nobody has won"),
        ({"phase": "setup", "blue": {"settlements": ["C3@12"]}}, (), "setup"),
        ({"phase": "setup", "turn": "blue"}, ("turn",), "'red' is next"),
        ({"discards": {"red": 1}, "red": {"hand": {"ore": 8}}}, ("discards",), "phase 'discard'"),
        ({"phase": "discard", "discards": {"red": 4}}, ("discards", "red"), "found 4"),
        ({"free_roads": 1}, ("free_roads",), "phase 'free-roads'"),
        ({"robber": "C3@12"}, ("robber",), "not a hex"),
        ({"rules": "house"}, ("rules",), "standard, family"),
        ({"rules": {"steal": "never"}}, ("rules", "steal"), "must, may"),
        ({"rules": {"points_to_win": 2}}, ("rules", "points_to_win"), "3 to 20"),
        ({"rules": {"points_to_win": 21}}, ("rules", "points_to_win"), "3 to 20"),
        ({"board": {"hexes": {"A1": "forest 9"}}}, ("board", "hexes"), "missing: A2"),
        ({"board": {"hexes": HEXES | {"A1": "forest 7"}}}, ("board", "hexes", "A1"), "number 7"),
        ({"board": {"hexes": HEXES | {"A1": "forest"}}}, ("board", "hexes", "A1"), "needs a number"),
        ({"board": {"hexes": HEXES | {"C3": "forest 9"}}}, ("robber",), "no desert"),
        ({"board": {"harbors": {"B2@5": "any"}}}, ("board", "harbors", "B2@5"), "coast"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_an_impossible_position_says_where_and_why(keys, where, why):
    with pytest.raises(catan.FormatError) as caught:
        fragment(**keys)
    assert caught.value.where == where
    assert all(part in str(caught.value) for part in (*where, why))


def paths(data):
    yield ()
    if isinstance(data, dict | list):
        for key in data if isinstance(data, dict) else range(len(data)):
            yield from ((key, *rest) for rest in paths(data[key]))


def replaced(data, path, value):
    if not path:
        return value
    data = copy.copy(data)
    data[path[0]] = replaced(data[path[0]], path[1:], value)
    return data


SOUND = played(150, seed=3).position()
WORDS = st.sampled_from([*COLORS, "setup", "discard", "free-roads", "over", "knight", "C3", "C3@1", "C3@2"])
JUNK = st.recursive(
    st.none() | st.booleans() | st.integers(-1, 20) | st.integers() | st.floats() | st.text() | WORDS,
    lambda inner: st.lists(inner, max_size=3) | st.dictionaries(WORDS | st.integers(), inner, max_size=3),
    max_leaves=4,
)


@seeded(600)
@given(st.sampled_from(list(paths(SOUND))) | st.sampled_from([(key,) for key in SOUND]), JUNK)
def test_junk_anywhere_gives_a_format_error_or_a_game_that_plays(path, junk):
    try:
        game = catan.Game.from_position(replaced(SOUND, path, junk), seed=1)
    except catan.FormatError as error:
        assert str(error)
        return
    assert catan.Game.from_position(game.position()).position() == game.position()
    assert game.winner or game.play(game.legal_moves()[0])
