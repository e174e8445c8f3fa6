"""Which cards to give up to a 7."""

from catan_nb.engine import ONE, Cards, Move, Resource

from .plan import Plan


def _least_needed(plan: Plan, hand: Cards) -> Resource:
    def dispensability(resource: Resource) -> tuple[object, ...]:
        spare = hand.amount(resource) > plan.cost.amount(resource)
        _, use = plan.promise(hand.minus(ONE[resource]))
        return spare, use, hand.amount(resource), plan.outlook.earnings.amount(resource)

    return max(hand.as_dict(), key=dispensability)


def best_discard(plan: Plan) -> Move:
    """Card by card, since a big hand has thousands of halves."""
    view = plan.outlook.view
    kept = view.hand
    for _ in range(plan.outlook.me.discards):
        kept = kept.minus(ONE[_least_needed(plan, kept)])
    given = view.hand.minus(kept)
    return next(move for move in view.legal_moves() if move.give == given)
