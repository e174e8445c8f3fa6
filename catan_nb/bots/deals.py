"""The deals that bring a plan nearer."""

from collections.abc import Iterator

from catan_nb.engine import Cards, Move

from .bargaining import Terms, about_to_win, counter, near_deals, payments, proposer_of
from .plan import Plan


def _real_step(before: int, after: int) -> bool:
    return 4 * after > 5 * before


def _beats_the_bank(plan: Plan, terms: Terms) -> bool:
    rate = min(plan.outlook.rates[resource] for resource in terms.give.as_dict())
    return terms.give.total < rate * terms.take.total


def suits(plan: Plan, terms: Terms) -> bool:
    hand = plan.outlook.view.hand
    extra = terms.take.total - terms.give.total
    before, after = plan.promise(hand), plan.promise(terms.applied_to(hand))
    if extra > 0:
        return after[0] >= before[0]
    if extra == 0:
        return after > before
    return extra == -1 and _beats_the_bank(plan, terms) and _real_step(before[0], after[0])


def accepts(plan: Plan, offer: Move) -> bool:
    view = plan.outlook.view
    if not view.hand.covers(offer.take) or about_to_win(view, proposer_of(view, offer)):
        return False
    return suits(plan, Terms(offer.take, offer.give))


def counter_offer(plan: Plan, offer: Move) -> Move | None:
    """The nearest deal that would be a real step forward."""
    view = plan.outlook.view
    before = plan.promise(view.hand)[0]
    for terms in near_deals(view, offer):
        if suits(plan, terms) and _real_step(before, plan.promise(terms.applied_to(view.hand))[0]):
            return counter(view, offer, terms)
    return None


def wishes(plan: Plan) -> Iterator[Terms]:
    """When one card is all that the first goal lacks: one spare card for it, and failing that two."""
    hand, earnings = plan.outlook.view.hand, plan.outlook.earnings
    missing, spare = hand.lacks(plan.cost), hand.minus(plan.cost)

    def dispensability(lot: Cards) -> tuple[object, ...]:
        return plan.promise(hand.minus(lot).plus(missing)), sum(map(earnings.amount, lot.as_dict()))

    for size in (1, 2) if missing.total == 1 else ():
        deals = [Terms(lot, missing) for lot in sorted(payments(spare, size), key=dispensability)]
        yield from [terms for terms in deals if suits(plan, terms)][-1:]
