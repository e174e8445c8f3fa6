"""What keeps bots from pestering: whom they may ask for what."""

from collections.abc import Collection
from dataclasses import dataclass, field

from catan_nb.engine import Color, Move

_OFFERS_A_TURN = 2


@dataclass
class OfferLimits:
    muted: list[Color] = field(default_factory=list)  # people who want no offers from bots
    declined: list[str] = field(default_factory=list)  # by a person, and so never offered to them again
    this_turn: list[list[str]] = field(default_factory=list)  # each offer's deals, one for each player asked
    bothered: list[Color] = field(default_factory=list)  # people whom the active bot has asked this turn

    @property
    def has_offered_enough(self) -> bool:
        return len(self.this_turn) >= _OFFERS_A_TURN

    def allows(self, deal: Move, *, counter: bool) -> bool:
        if deal.other in self.muted or str(deal) in self.declined:
            return False
        return counter or not (deal.other in self.bothered or any(str(deal) in o for o in self.this_turn))

    def note_offer(self, deals: list[Move], people: Collection[Color]) -> None:
        self.this_turn.append([str(deal) for deal in deals])
        self.bothered += [deal.other for deal in deals if deal.other and deal.other in people]

    def start_turn(self) -> None:
        self.this_turn, self.bothered = [], []
