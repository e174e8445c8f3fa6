"""What is settled before the first entry: the board, the players and the rules."""

from collections import Counter
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Literal

from catan_nb.engine import (
    BEGINNER,
    BEGINNER_PIECES,
    COLORS,
    SPIRAL_STARTS,
    TOKENS,
    Board,
    Color,
    HarborKind,
    Rules,
    Terrain,
    balanced_board,
    read_colors,
    read_place,
    read_seed,
    snake_order,
    spiral,
    variable_board,
)
from catan_nb.engine.lowlevel import State, read_position
from catan_nb.formats.errors import N_, FormatError
from catan_nb.table.player_names import require_distinct
from catan_nb.text.names import bare_name

from .entries import Entry

Layout = Literal["beginner", "shuffled", "copied"]
BoxPart = (
    tuple[Literal["terrain"], Terrain] | tuple[Literal["number"], int] | tuple[Literal["harbor"], HarborKind]
)

_SEED = 0  # real dice and a real deck leave nothing to draw


@dataclass(frozen=True)
class Start:
    layout: Layout = "beginner"
    board: Board = BEGINNER
    colors: tuple[Color, ...] = COLORS  # in turn order
    names: Mapping[Color, str] = field(default_factory=dict)
    rules: Rules = field(default_factory=Rules)

    def laid_out(self, layout: Layout, seed: int | None = None, *, balanced: bool = False) -> "Start":
        """A board to copy begins as the one that is there."""
        if layout == "shuffled" and balanced:
            board = balanced_board(read_seed(seed), "shuffled")
        elif layout == "shuffled":
            clockwise = self.rules.tokens_run_clockwise
            board = variable_board(read_seed(seed), "clockwise" if clockwise else "anticlockwise", "shuffled")
        else:
            board = BEGINNER if layout == "beginner" else self.board
        return replace(self, layout=layout, board=board)

    def toggled(self, color: Color) -> "Start":
        """With this color joining last, or leaving."""
        others = [other for other in self.colors if other != color]
        return replace(self, colors=tuple(read_colors(others if color in self.colors else [*others, color])))

    def moved_up(self, color: Color) -> "Start":
        colors, seat = list(self.colors), self.colors.index(color)
        colors.insert(max(seat - 1, 0), colors.pop(seat))
        return replace(self, colors=tuple(colors))

    def empty_board(self) -> State:
        """The state before the first piece. Any board can be shown."""
        position = {
            "rules": self.rules,
            "board": self.board.as_dict(),
            "robber": self.board.desert or "C3",
            "phase": "setup",
            "players": [{"color": color} for color in self.colors],
        }
        return read_position(position, _SEED)

    def placements(self) -> list[Entry]:
        """The pieces that come with the beginners' map, as if entered, so that each can be corrected."""
        if self.layout != "beginner":
            return []
        placed = []
        for number, seat in enumerate(snake_order(len(self.colors))):
            color, second = self.colors[seat], number >= len(self.colors)
            corner, side = (read_place(pair[second]) for pair in BEGINNER_PIECES[color])
            placed += [Entry(color, "settlement", corner), Entry(color, "road", side)]
        return placed

    def require_playable(self) -> None:
        if not self.board.desert:
            raise FormatError(N_("The board needs a desert, where the robber starts."))
        self.require_distinct_names()

    def require_distinct_names(self) -> None:
        require_distinct(bare_name(color, self.names) for color in self.colors)


def lettered_hexes(board: Board) -> tuple[str, ...] | None:
    """The hexes in the order of their tokens' letters, if the tokens lie in a spiral."""
    for corner in SPIRAL_STARTS:
        for clockwise in (False, True):
            order = tuple(name for name in spiral(corner, clockwise=clockwise) if board.tile(name).number)
            if tuple(board.tile(name).number for name in order) == TOKENS:
                return order
    return None


def _parts(board: Board) -> Counter[BoxPart]:
    parts: list[BoxPart] = [("terrain", tile.terrain) for tile in board.tiles]
    parts += [("number", tile.number) for tile in board.tiles if tile.number]
    parts += [("harbor", harbor.kind) for harbor in board.harbors]
    return Counter(parts)


def against_the_box(board: Board) -> tuple[list[BoxPart], list[BoxPart]]:
    """What a board has too often, and too seldom. Either is likely a slip in copying it."""
    used, boxed = _parts(board), _parts(BEGINNER)
    return list(used - boxed), list(boxed - used)
