"""From a closed box to the beginners' map, one kind of part at a time."""

from collections.abc import Callable
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from htpy import Node, li, ol, span, ul

from catan_nb.companion.scorebook import Scorebook
from catan_nb.companion.start import Start
from catan_nb.engine import HEXES, Board, Color, Tile, View
from catan_nb.engine.events import StartingCards
from catan_nb.picture.scene import Marks, Scene, frame_scene, scene_of
from catan_nb.text.catalog import _
from catan_nb.text.names import cards_in_words, player_name, purchase_name, terrain_name
from catan_nb.text.narration import income
from catan_nb.text.places import harbor_in_words, place_in_brief

from ..kit.cards import small_cards
from ..kit.players import player_tag
from ..screen.ui import icon
from .board_sheet import starred
from .copier import SPOTS

PLAYERS_STEP = 5


class Stage(NamedTuple):
    task: str
    how: str
    scene: Scene
    details: Node = None
    color: Color | None = None


def _rows(board: Board, show: Callable[[Tile], Node]) -> Node:
    rows = groupby(board.tiles, lambda tile: tile.name[0])
    return ol(".cn-host-rows", data_key="rows")[
        [li[[span[show(tile)] for tile in row]] for _row, row in rows]
    ]


def _list(lines: list[Node]) -> Node:
    return ul(".cn-host-parts", data_key="parts")[[li[line] for line in lines]]


def _island(start: Start) -> list[Stage]:
    board = start.board
    numbered = Board(board.tiles, ())
    bare = numbered.with_numbers(dict.fromkeys(HEXES))
    empty = Scorebook(replace(start, layout="copied")).view
    harbors: list[Node] = [
        [icon("harbor" if kind == "any" else kind), f"{harbor_in_words(kind)}: {place_in_brief(board, side)}"]
        for side, kind in sorted(board.harbors, key=lambda harbor: SPOTS.index(harbor.side))
    ]
    return [
        Stage(
            _("Join the sea frame."),
            _(
                "Find the six long pieces of sea, and join the ends that have **the same small number**. "
                "If your box has no frame, go on."
            ),
            frame_scene(),
        ),
        Stage(
            _("Lay the 19 hexes inside it."),
            _("Begin at the top, and lay each row from left to right."),
            Scene(bare, []),
            _rows(board, lambda tile: [icon(tile.terrain), terrain_name(tile.terrain)]),
        ),
        Stage(
            _("Put a number token on each hex."),
            _("The numbers face up. **The desert gets none.**"),
            Scene(numbered, []),
            _rows(board, lambda tile: [icon(tile.terrain), tile.number or "–"]),
        ),
        Stage(
            _("Put the 9 harbors around the coast."),
            _("Go clockwise from the top left. If they are printed on your frame, check that they match."),
            Scene(board, []),
            _list(harbors),
        ),
        Stage(
            _("Put out the robber and the cards."),
            _(
                "- The **robber** stands on the desert.\n"
                "- Sort the resource cards into five stacks, face up. They are the **bank**.\n"
                "- Shuffle the **development cards**, and stack them face down.\n"
                "- Put the two large award cards and the dice beside the board."
            ),
            scene_of(empty, Marks(focus=(empty.robber,))),
        ),
        Stage(
            _("Who is playing? List them clockwise, from the one who starts."),
            _("The oldest starts. Three players leave out Red, and two play Blue and Orange.")
            if start.rules.oldest_starts(shuffled=False)
            else _("The highest roll starts. Three players leave out Red, and two play Blue and Orange."),
            scene_of(Scorebook(start).view),
        ),
    ]


def _pieces(start: Start, view: View, color: Color) -> Stage:
    own = [entry for entry in start.placements() if entry.color == color]
    lines: list[Node] = [
        [icon(f"{kind}-{color}"), f"{purchase_name(kind)}: {place_in_brief(view.board, place)}"]
        for _color, kind, place, _number in own
    ]
    return Stage(
        _("{player}, place your 2 settlements and 2 roads.", player=player_name(color, start.names)),
        _(
            "Take all the pieces of your color, and a cost card. The **settlements**, the small houses, go "
            "on the marked corners, and the **roads** on the marked sides."
        ),
        scene_of(view, Marks(focus=tuple(entry.place for entry in own))),
        _list(lines),
        color,
    )


def stages(start: Start) -> list[Stage]:
    view = Scorebook(start).view
    dealt = tuple(event for event in view.events if isinstance(event, StartingCards))
    hands: list[Node] = [
        [player_tag(color, start.names), small_cards(cards), span(aria_hidden="true")[cards_in_words(cards)]]
        for color in start.colors
        for cards in [income(dealt)[color]]
    ]
    cards = Stage(
        _("Everyone takes their starting cards."),
        _("Take **one card for each hex** at your starred settlement. Keep your cards hidden."),
        scene_of(view, Marks(stars=starred(view))),
        _list(hands),
    )
    return [*_island(start), *(_pieces(start, view, color) for color in start.colors), cards]
