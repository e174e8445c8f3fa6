"""What a move made happen, and why. The log, the lessons and the board's highlights all read these."""

import re
from collections.abc import Callable
from dataclasses import dataclass
from functools import cache, lru_cache
from typing import Literal, ParamSpec, cast

from .pieces import Card, Cards, Color, Dice, Piece, Resource

Award = Literal["longest-road", "largest-army"]
Fields = ParamSpec("Fields")


@cache
def _hyphenated(name: str) -> str:
    return re.sub(r"\B(?=[A-Z])", "-", name).lower()


@dataclass(frozen=True, slots=True)
class Event:
    """Something that a move made happen."""

    @property
    def kind(self) -> str:
        """What happened, as the `event` column of `Game.records` has it: `"robber-blocked"`, for one."""
        return _hyphenated(type(self).__name__)

    def seen_by(self, viewer: Color | None) -> "Event":
        """This event, less what `viewer` may not know. `None` is an onlooker."""
        return self


def reused(kind: Callable[Fields, Event]) -> Callable[Fields, Event]:
    """A maker for a common kind of event. Events cannot change, and finding one is quicker than making it."""
    return cast(Callable[Fields, Event], lru_cache(maxsize=2048)(kind))


@dataclass(frozen=True, slots=True)
class RolledForStart(Event):
    """A roll to decide who starts."""

    color: Color
    dice: Dice


@dataclass(frozen=True, slots=True)
class StartingCards(Event):
    """The cards for the settlement on `corner`, at the end of the set-up."""

    color: Color
    corner: str
    cards: Cards


@dataclass(frozen=True, slots=True)
class TurnStarted(Event):
    """It is now this player's turn."""

    color: Color


@dataclass(frozen=True, slots=True)
class Rolled(Event):
    """The turn's roll."""

    color: Color
    dice: Dice


@dataclass(frozen=True, slots=True)
class Produced(Event):
    """The building on `corner` drew from `hex`."""

    color: Color
    resource: Resource
    count: int
    hex: str
    corner: str


@dataclass(frozen=True, slots=True)
class RobberBlocked(Event):
    """The building on `corner` would have drawn from `hex`, but for the robber."""

    color: Color
    resource: Resource
    count: int
    hex: str
    corner: str


@dataclass(frozen=True, slots=True)
class BankShort(Event):
    """More was `claimed` than the bank had `left`. A sole claimant gets the rest, and several get none."""

    resource: Resource
    left: int
    claimed: int
    claimants: tuple[Color, ...]


@dataclass(frozen=True, slots=True)
class MustDiscard(Event):
    """After a 7, a player owes `count` of the `held` cards."""

    color: Color
    count: int
    held: int


@dataclass(frozen=True, slots=True)
class Discarded(Event):
    """The `cards` went back to the bank after a 7."""

    color: Color
    cards: Cards


@dataclass(frozen=True, slots=True)
class RobberMoved(Event):
    """The robber went from `previous` to `hex`."""

    color: Color
    hex: str
    previous: str


@dataclass(frozen=True, slots=True)
class Stole(Event):
    """`resource` is `None` for everyone but the thief and the victim."""

    color: Color
    victim: Color
    resource: Resource | None

    def seen_by(self, viewer: Color | None) -> Event:
        return self if viewer in (self.color, self.victim) else Stole(self.color, self.victim, None)


@dataclass(frozen=True, slots=True)
class NothingToSteal(Event):
    """The `victim` had no resource cards."""

    color: Color
    victim: Color


@dataclass(frozen=True, slots=True)
class BankTraded(Event):
    """`harbor` is the side whose harbor gave the rate, if one did."""

    color: Color
    give: Cards
    take: Cards
    harbor: str | None


@dataclass(frozen=True, slots=True)
class Traded(Event):
    """`color` gave `give` to the `partner`, for `take`."""

    color: Color
    partner: Color
    give: Cards
    take: Cards


@dataclass(frozen=True, slots=True)
class Built(Event):
    """`paid` is empty for a piece of the set-up or a free road."""

    color: Color
    piece: Piece
    place: str
    paid: Cards


@dataclass(frozen=True, slots=True)
class Bought(Event):
    """`card` is `None` for everyone but the buyer."""

    color: Color
    card: Card | None

    def seen_by(self, viewer: Color | None) -> Event:
        return self if viewer == self.color else Bought(self.color, None)


@dataclass(frozen=True, slots=True)
class CardPlayed(Event):
    """What the development card does follows in events of its own."""

    color: Color
    card: Card


@dataclass(frozen=True, slots=True)
class TookPlenty(Event):
    """The `cards` came from the bank, by a year of plenty."""

    color: Color
    cards: Cards


@dataclass(frozen=True, slots=True)
class Monopolized(Event):
    """What a monopoly took from one `victim`."""

    color: Color
    victim: Color
    resource: Resource
    count: int


@dataclass(frozen=True, slots=True)
class AwardMoved(Event):
    """`size` is the new holder's roads or knights. With no `color`, the award is set aside."""

    award: Award
    color: Color | None
    previous: Color | None
    size: int


@dataclass(frozen=True, slots=True)
class Won(Event):
    """`point_cards` of the `points` are from victory point cards.

    At a `dead_end` nobody could score any more, so the most points won, though they were short of the target.
    """

    color: Color
    points: int
    point_cards: int
    dead_end: bool = False
