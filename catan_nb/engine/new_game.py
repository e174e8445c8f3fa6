"""The state in which a new game begins."""

from typing import get_args

from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import between, inside, one_of

from .board import BEGINNER, Board
from .events import Event, StartingCards, TurnStarted
from .geometry import read_place
from .pieces import COLORS, Color
from .position_reader import read_colors, read_position
from .position_writer import Position
from .rules import read_rules
from .setup import roll_for_start, starting_cards
from .state import State
from .variable import HarborLayout, TokenLayout, balanced_board, is_balanced, variable_board

BOARDS = ("beginner", "variable", "balanced")
SEATS: dict[int, tuple[Color, ...]] = {2: ("blue", "orange"), 3: ("blue", "white", "orange"), 4: COLORS}

# On the beginners' map: each color's settlements, the starred one last, and its roads.
BEGINNER_PIECES: dict[Color, tuple[tuple[str, str], tuple[str, str]]] = {
    "red": (("A1@4", "C1@4"), ("A2@7", "C2@7")),
    "blue": (("D3@4", "D1@4"), ("D3@3", "D2@7")),
    "white": (("C4@4", "B1@4"), ("C4@3", "B1@5")),
    "orange": (("A3@6", "D2@4"), ("A3@7", "D3@7")),
}


def kind_of_board(board: Board) -> str:
    """Which of the `BOARDS` gives another like it."""
    return "beginner" if board == BEGINNER else "balanced" if is_balanced(board) else "variable"


def starred_corner(color: Color) -> str:
    return read_place(BEGINNER_PIECES[color][0][1])


def _beginner_position(colors: list[Color], events: list[Event]) -> Position:
    players = []
    for color in colors:
        settlements, roads = BEGINNER_PIECES[color]
        hand = starting_cards(BEGINNER, starred_corner(color))
        events.append(StartingCards(color, starred_corner(color), hand))
        players.append({"color": color, "settlements": settlements, "roads": roads, "hand": hand.as_dict()})
    events.append(TurnStarted(colors[0]))
    return {"players": players}


def new_state(
    players: object, board: object, rules: object, seed: int, tokens: object, harbors: object, first: object
) -> tuple[State, tuple[Event, ...]]:
    with inside("players"):
        colors = read_colors(players if isinstance(players, list | tuple) else SEATS[between(players, 2, 4)])
    with inside("board"):
        kind = one_of(board, BOARDS)
    variable, balanced = kind != "beginner", kind == "balanced"
    with inside("rules"):
        rule_set = read_rules(rules)
    events: list[Event] = []
    with inside("first"):
        if first is not None:
            starter = one_of(first, colors)
        elif not rule_set.oldest_starts(shuffled=variable):
            starter = roll_for_start(colors, seed, events)
        else:
            starter = colors[0]
    colors = colors[colors.index(starter) :] + colors[: colors.index(starter)]
    with inside("tokens"):
        usual = "random" if balanced else "clockwise" if rule_set.tokens_run_clockwise else "anticlockwise"
        token_layout = one_of(usual if tokens is None else tokens, get_args(TokenLayout))
        if balanced and token_layout != "random":
            raise FormatError(N_("The tokens of a balanced board lie at random, not in a spiral."))
    with inside("harbors"):
        harbor_layout = one_of("shuffled" if harbors is None else harbors, get_args(HarborLayout))
    if variable:
        island = (
            balanced_board(seed, harbor_layout)
            if balanced
            else variable_board(seed, token_layout, harbor_layout)
        )
        position: Position = {
            "board": island,
            "phase": "setup",
            "players": [{"color": color} for color in colors],
        }
    else:
        position = _beginner_position(colors, events)
    return read_position(position | {"rules": rule_set}, seed), tuple(events)
