"""Offers between players, up to the moment at which both sides have said yes."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Any, Self

from catan_nb.engine import Cards, Color, Game, IllegalMove, Move, require_offer


@dataclass
class Offer:
    """`color` would hand over `give` in return for `take`."""

    number: int  # so that a yes cannot be taken for the answer to a later offer
    color: Color
    give: Cards
    take: Cards
    answers: dict[Color, bool | None]  # of everyone who is asked
    counter: bool = False

    def to(self, partner: Color) -> Move:
        return Move("trade", other=partner, give=self.give, take=self.take, color=self.color)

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

    def find(self, number: int) -> Offer | None:
        return next((offer for offer in self.offers.values() if offer.number == number), None)

    def asking(self, color: Color | None) -> list[Offer]:
        return [offer for offer in self.offers.values() if color in offer.who_said(None)]

    def propose(self, game: Game, color: Color, give: Cards, take: Cards, asked: Iterable[Color]) -> Offer:
        offer = Offer(self.made + 1, color, give, take, dict.fromkeys(asked))
        if not offer.answers:
            raise IllegalMove("bad-partner")
        for partner in offer.answers:
            require_offer(game, offer.to(partner))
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
        return {"offers": offers, "preparing": self.preparing, "made": self.made}

    @classmethod
    def from_data(cls, data: dict[str, Any]) -> Self:
        offers = (Offer(**o | {"give": Cards(o["give"]), "take": Cards(o["take"])}) for o in data["offers"])
        return cls({offer.color: offer for offer in offers}, data["preparing"], data["made"])
