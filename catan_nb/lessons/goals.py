"""What a step asks the learner to do. Every answer is a short text, whether clicked or typed."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field

from catan_nb.engine import COLORS, Kind, PlaceKind, read_cards, read_move, read_place
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import between, fold, one_of, text
from catan_nb.text.catalog import Text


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
    def answer_for(colors: Iterable[str]) -> str:
        return PickPlayers.read(" ".join(colors) or "nobody")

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

    def read(self, answer: object) -> str:
        return one_of(str(between(answer, 0, 99)), [str(number) for number in self.options])


@dataclass(frozen=True)
class PickOption:
    right: str
    options: Mapping[str, Text]
    icons: Mapping[str, str] = field(default_factory=dict)
    several: bool = False

    def read(self, answer: object) -> str:
        if not self.several:
            return one_of(answer, self.options)
        keys = {one_of(word, [*self.options, "nothing"]) for word in text(answer).replace(",", " ").split()}
        return " ".join(key for key in self.options if key in keys) or "nothing"


class _OnHexes:
    kind: PlaceKind = "hex"

    @staticmethod
    def read(answer: object) -> str:
        return read_place(answer, "hex")


@dataclass(frozen=True)
class LayTokens(_OnHexes):
    """Click the hexes of the spiral in `order`, from the `first` token to the `last`."""

    order: tuple[str, ...]
    first: int
    last: int


@dataclass(frozen=True)
class SwapTokens(_OnHexes):
    """Click two hexes, so that swapping their tokens leaves no red numbers touching."""


@dataclass(frozen=True)
class Play:
    """Make at most `within` moves of these kinds, the last one `accept`ed, so as to `reach` a position."""

    kinds: tuple[Kind, ...]
    accept: tuple[str, ...]
    reach: Mapping[str, object]
    within: int
    bots: bool = False  # whether the others play on between the learner's moves

    @staticmethod
    def read(answer: object) -> str:
        move = read_move(answer)
        if move.fixes_chance or move.color:
            raise FormatError(
                N_(
                    "A learner cannot make '{move}'. Leave out the color and the outcome; set 'you', "
                    "'dice' or the deck instead."
                ),
                move=move,
            )
        return str(move)


@dataclass(frozen=True)
class Tell:
    """Nothing is asked: the learner reads, and watches the step's moves."""

    @staticmethod
    def read(answer: object) -> str:
        raise FormatError(N_("This step asks no question."))


Question = PickPlayers | PickCards | PickNumber | PickOption
Pointing = Click | LayTokens | SwapTokens
Goal = Pointing | Question | Play | Tell


def starts_with(move: str, pattern: str) -> bool:
    """Whether a move begins with the pattern's words, as `robber B2 blue` does with `robber B2`."""
    return f"{move} ".lower().startswith(f"{pattern} ".lower())
