"""What a step asks the learner to do. Every answer is a short text, whether clicked or typed."""

from collections.abc import Mapping
from dataclasses import dataclass

from catan_nb.engine.geometry import PlaceKind, read_place
from catan_nb.engine.moves import Kind
from catan_nb.engine.notation import read_cards, read_move
from catan_nb.engine.pieces import COLORS
from catan_nb.engine.reading import between, fold, one_of, text


@dataclass(frozen=True)
class Click:
    """Click one of some places, or all of them."""

    kind: PlaceKind
    places: frozenset[str]
    every: bool

    def read(self, answer: object) -> str:
        return read_place(answer, self.kind)


@dataclass(frozen=True)
class PickPlayers:
    right: str

    @staticmethod
    def read(answer: object) -> str:
        words = text(answer).replace(",", " ").split()
        colors = set() if list(map(fold, words)) == ["nobody"] else {one_of(word, COLORS) for word in words}
        return " ".join(color for color in COLORS if color in colors) or "nobody"


@dataclass(frozen=True)
class PickCards:
    right: str

    @staticmethod
    def read(answer: object) -> str:
        return str(read_cards(answer))


@dataclass(frozen=True)
class PickNumber:
    right: str
    options: tuple[int, ...]

    @staticmethod
    def read(answer: object) -> str:
        return str(between(answer, 0, 99))


@dataclass(frozen=True)
class PickOption:
    right: str
    options: Mapping[str, str]

    def read(self, answer: object) -> str:
        return one_of(answer, self.options)


@dataclass(frozen=True)
class Play:
    """Make at most `within` moves of these kinds, the last one `accept`ed, so as to `reach` a position."""

    kinds: tuple[Kind, ...]
    accept: tuple[str, ...]
    reach: Mapping[str, object]
    within: int

    @staticmethod
    def read(answer: object) -> str:
        return str(read_move(answer))


Question = PickPlayers | PickCards | PickNumber | PickOption
Goal = Click | Question | Play


def starts_with(move: str, pattern: str) -> bool:
    """Whether a move begins with the pattern's words, as `robber B2 blue` does with `robber B2`."""
    return f"{move} ".lower().startswith(f"{pattern} ".lower())
