"""Reading and printing moves and places."""

from contextlib import suppress

import pytest
from hypothesis import given
from hypothesis import strategies as st

import catan_nb as catan
from catan_nb.engine.geometry import corners_of, read_place
from catan_nb.engine.moves import KINDS
from catan_nb.engine.notation import read_move
from catan_nb.engine.pieces import Cards
from tests.engine.helpers import COLORS, RESOURCES, fragment, hand, places, player
from tests.engine.playouts import seeded


@pytest.mark.parametrize(
    "text",
    [
        *("roll", "roll 3 4", "road A1@1", "settlement B2@4", "city B2@4", "buy", "buy victory-point"),
        *("discard 2 sheep 2 ore", "robber B2", "robber B2 blue", "robber B2 blue ore", "knight"),
        *("road-building", "year-of-plenty 1 wheat 1 ore", "monopoly sheep", "bank 4 sheep for 1 ore"),
        *("trade blue 1 sheep for 2 ore", "trade blue nothing for 1 ore", "end", "blue: discard 4 ore"),
    ],
)
def test_notation_prints_as_it_was_read(text):
    assert str(read_move(text)) == text


@pytest.mark.parametrize(
    ("written", "printed"),
    [
        ("  Settlement   c3@12 ", "settlement B2@4"),
        ("settlement B3@8", "settlement B2@4"),
        ("BLUE :ROLL", "blue: roll"),
        ("road\tc3 @ 1", "road B3@7"),
        ("bank 4 lumber for 1 wool", "bank 4 wood for 1 sheep"),
        ("monopoly Grain", "monopoly wheat"),
        ("soldier", "knight"),
        ("buy soldier", "buy knight"),
        ("Year of Plenty ore ore", "year-of-plenty 2 ore"),
        ("discard 1 ore, 2 brick, 1 ore", "discard 2 brick 2 ore"),
    ],
)
def test_other_spellings(written, printed):
    assert str(read_move(written)) == printed


def test_places_have_one_printed_name_each():
    hexes = [
        f"{row}{n + 1}" for row, width in zip("ABCDE", (3, 4, 5, 4, 3), strict=True) for n in range(width)
    ]
    for first_hour, count in ((2, 54), (1, 72)):
        names = [f"{name}@{hour}" for name in hexes for hour in range(first_hour, 13, 2)]
        assert len(set(places(*names))) == count
        assert all(read_place(name)[:2] <= name[:2] for name in names)
    assert corners_of("C3@1") == places("C3@12", "C3@2")


@pytest.mark.parametrize(
    "text",
    [
        *("", " ", "red:", "green: roll", "red: blue: roll", "fly", "roll 3", "roll 0 7", "roll 1 2 3"),
        *(
            "road",
            "road C3",
            "road C3@12",
            "city C3@1",
            "city C3@14",
            "city F1@2",
            "robber A4",
            "robber C3@2",
        ),
        *("robber B2 ore", "buy gold", "discard", "discard 2", "discard -1 ore", "discard 1.5 ore"),
        *("discard ² ore", "monopoly", "bank 4 sheep", "bank for 1 ore", "trade 1 ore for 1 wood"),
        *("victory-point", "end now", "roll" + " " * 10_000 + "x", None, 7, b"roll", ["roll"]),
    ],
    ids=lambda text: repr(text)[:30],
)
def test_unreadable_moves_say_which_text_is_at_fault(text):
    with pytest.raises(catan.FormatError) as caught:
        fragment().play(text)
    assert repr(text)[:20] in str(caught.value)


def test_a_move_made_by_hand_may_use_any_name_of_its_place():
    game = fragment(red={"settlements": ["C3@12"], "hand": hand("3 ore 2 wheat")})
    game.play(catan.Move("city", "C3@12"))
    assert player(game, "red")["cities"] == ["B2@4"]


@pytest.mark.parametrize(
    "move",
    [
        catan.Move("road", "A1@12"),
        catan.Move("road"),
        catan.Move("monopoly"),
        catan.Move("roll", dice=(9, 9)),
        catan.Move("year-of-plenty", take=Cards([3, -1, 0, 0, 0])),
    ],
    ids=str,
)
def test_a_move_made_by_hand_is_checked_like_text(move):
    game = fragment(red={"settlements": ["A1@2"], "hand": hand("brick wood"), "cards": ["year-of-plenty"]})
    with pytest.raises(catan.FormatError):
        game.play(move)


WORDS = st.sampled_from(
    [*COLORS, *RESOURCES, "for", "nothing", ":", ",", "@", "C3", "C3@1", "C3@2", *"01246"]
)
NEAR_MOVES = st.builds(
    lambda kind, words: " ".join([kind, *words]),
    st.sampled_from(KINDS),
    st.lists(WORDS | st.text(max_size=3), max_size=7),
)


@seeded(600)
@given(NEAR_MOVES | st.text())
def test_any_text_is_a_move_or_a_format_error(text):
    try:
        move = read_move(text)
    except catan.FormatError as error:
        assert str(error)
        return
    assert read_move(str(move)) == move
    with suppress(catan.IllegalMove):
        fragment().play(move)
