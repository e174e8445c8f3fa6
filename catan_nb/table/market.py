"""Offers between players, up to the moment at which both sides have said yes."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import Any, Self

from catan_nb.engine import ONE, Cards, Color, Game, IllegalMove, Move, Resource, require_offer, with_any_card


@dataclass
class Offer:
    """`color` would hand over `give` in return for `take`, and with `any_card`, one of the taker's choice."""

    number: int  # so that a yes cannot be taken for the answer to a later offer
    color: Color
    give: Cards
    take: Cards
    answers: dict[Color, bool | None]  # of everyone who is asked
    counter: bool = False
    any_card: bool = False
    named: dict[Color, Resource] = field(default_factory=dict)  # that card, by each who has said yes

    def to(self, partner: Color, card: Resource | None = None) -> Move:
        """The deal with this partner, who pays with `card` or with the one that they have named."""
        card = card or self.named.get(partner)
        take = self.take.plus(ONE[card]) if card else self.take
        return Move("trade", other=partner, give=self.give, take=take, color=self.color)

    @property
    def refused(self) -> bool:
        return all(said is False for said in self.answers.values())

    def who_said(self, answer: bool | None) -> list[Color]:
        return [color for color, said in self.answers.items() if said is answer]


@dataclass
class Market:
    """Each player has at most one offer open. Every offer is from the active player, or to them."""

    offers: dict[Color, Offer] = field(default_factory=dict)
    preparing: list[Color] = field(default_factory=list)  # waiting people who have asked to make one
    made: int = 0
    lots: int = 1  # how many of the last moves were one trade with the bank, and are undone together

    def find(self, number: int) -> Offer | None:
        return next((offer for offer in self.offers.values() if offer.number == number), None)

    def asking(self, color: Color | None) -> list[Offer]:
        return [offer for offer in self.offers.values() if color in offer.who_said(None)]

    def propose(
        self, game: Game, color: Color, give: Cards, take: Cards, asked: Iterable[Color], any_card: bool
    ) -> Offer:
        offer = Offer(self.made + 1, color, give, take, dict.fromkeys(asked), any_card=any_card)
        if not offer.answers:
            raise IllegalMove("bad-partner")
        for partner in offer.answers:
            require_offer(
                game, replace(offer.to(partner), take=with_any_card(give, take) if any_card else take)
            )
        self.withdraw(color)
        self.made += 1
        self.offers[color] = offer
        return offer

    def withdraw(self, color: Color) -> None:
        self.offers.pop(color, None)
        if color in self.preparing:
            self.preparing.remove(color)

    def as_data(self) -> dict[str, Any]:
        offers = [vars(offer) for offer in self.offers.values()]
        return {"offers": offers, "preparing": self.preparing, "made": self.made, "lots": self.lots}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        offers = (Offer(**o | {"give": Cards(o["give"]), "take": Cards(o["take"])}) for o in data["offers"])
        return cls(
            {offer.color: offer for offer in offers}, data["preparing"], data["made"], data.get("lots", 1)
        )
