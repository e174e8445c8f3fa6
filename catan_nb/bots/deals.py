"""Whether to take another player's offer."""

from catan_nb.engine.moves import Move

from .plan import Plan

_ABOUT_TO_WIN = 2  # points short; an award or a hidden card closes this gap at a stroke


def _about_to_win(points: int, target: int) -> bool:
    # In a very short game everyone starts that close, and nobody would ever trade.
    return target - points <= (_ABOUT_TO_WIN if target > 5 else 1)


def accepts(plan: Plan, offer: Move) -> bool:
    view = plan.outlook.view
    proposer = view.players[offer.color or view.turn]
    if not view.hand.covers(offer.take) or _about_to_win(proposer.points, view.rules.points_to_win):
        return False
    extra = offer.give.total - offer.take.total
    before = plan.promise(view.hand)
    after = plan.promise(view.hand.minus(offer.take).plus(offer.give))
    if extra > 0:
        return after[0] >= before[0]
    if extra == 0:
        return after > before
    # Paying over the odds takes a real step forward, and a better price than the bank's.
    bank_rate = min(plan.outlook.rates[resource] for resource in offer.take.as_dict())
    return extra == -1 and offer.take.total < bank_rate * offer.give.total and 4 * after[0] > 5 * before[0]
