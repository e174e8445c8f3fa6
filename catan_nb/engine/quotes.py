"""What a player can work out about a trade before making it, from their own view."""

from contextlib import suppress

from . import trade, turn
from .errors import IllegalMove
from .moves import Move
from .pieces import ONE, RESOURCES, Cards, pile
from .view import View


def bank_price(view: View, give: Cards, take: Cards) -> Cards:
    """What the bank asks for `take` in the kinds of `give`. Of several kinds, each is rounded up to lots."""
    rates = view.rates(view.color or view.turn)
    if len(give.keys()) == 1:
        return Cards.of({resource: rates[resource] * take.total for resource in give.as_dict()})
    return Cards.of({resource: count + -count % rates[resource] for resource, count in give.items()})


def bank_lots(view: View, give: Cards, take: Cards) -> list[Move]:
    """The `bank` moves that make up this trade at the best rates. It is refused unless all can be made."""
    rates, state = view.rates(view.color or view.turn), view.known_state()
    seat = turn.admit(state, view.color, "bank")
    if any(map(min, give, take)):
        raise IllegalMove("same-resource")
    paid = [pile(kind, rates[kind]) for kind, count in give.items() for _ in range(count // rates[kind])]
    wanted = [ONE[kind] for kind, count in take.items() for _ in range(count)]
    if not paid or len(paid) != len(wanted) or sum(lot.total for lot in paid) != give.total:
        raise IllegalMove("bad-rate", lots=True)
    state.require_held(seat, give)
    state.require_in_bank(take)
    return [Move("bank", give=lot, take=card) for lot, card in zip(paid, wanted, strict=True)]


def in_lots(view: View, move: Move) -> list[Move]:
    """A trade with the bank as its lots. Any other move stays whole, to be played or refused as it is."""
    if move.kind == "bank":
        with suppress(IllegalMove):
            return bank_lots(view, move.give, move.take)
    return [move]


def with_any_card(give: Cards, take: Cards) -> Cards:
    """`take` and one more card, such that the rules allow the deal if they allow it with any."""
    return take.plus(ONE[min(RESOURCES, key=give.amount)])


def offer_refusal(view: View, give: Cards, take: Cards) -> IllegalMove | None:
    """Why the viewer could offer this to nobody. It cannot tell of anybody else's cards."""
    state, color = view.known_state(), view.color or view.turn
    partner = next(other for other in state.colors if other != color)
    try:
        trade.require_offer(state, state.colors.index(color), partner, give, take)
    except IllegalMove as refusal:
        return refusal
    return None
