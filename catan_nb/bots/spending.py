"""A turn's purchases, and the bank trades that must come before them."""

from collections.abc import Iterator

from catan_nb.engine import NOTHING, ONE, RESOURCES, Cards, Move, Resource

from .plan import Goal, Plan

_TOLERABLE_DELAY = 2  # rolls


def _swap(plan: Plan, hand: Cards, bank: Cards, cost: Cards) -> Move | None:
    """One bank trade toward `cost`, of cards that it does not need, for the card that is slowest to come."""
    outlook = plan.outlook
    spare = hand.minus(cost)
    wanted = [each for each in RESOURCES if spare.amount(each) < 0 and bank.amount(each)]
    offered = [each for each in RESOURCES if spare.amount(each) >= outlook.rates[each]]
    if not (wanted and offered and outlook.view.phase == "trade"):
        return None

    def plenty(resource: Resource) -> tuple[int, int]:
        left = spare.amount(resource) - outlook.rates[resource] - plan.cost.amount(resource)
        return left, outlook.earnings.amount(resource)

    paid = max(offered, key=plenty)
    take = ONE[min(wanted, key=outlook.earnings.amount)]
    return Move("bank", give=Cards.of({paid: outlook.rates[paid]}), take=take)


def _afford(plan: Plan, cost: Cards) -> tuple[list[Move], Cards] | None:
    """The trades that make `cost` payable now, and the cards that are left after paying."""
    hand, bank = plan.outlook.view.hand, plan.outlook.view.bank
    swaps = []
    while not hand.covers(cost):
        swap = _swap(plan, hand, bank, cost)
        if swap is None:
            return None
        swaps.append(swap)
        hand, bank = hand.minus(swap.give).plus(swap.take), bank.plus(swap.give).minus(swap.take)
    return swaps, hand.minus(cost)


def _instalments(goal: Goal) -> Iterator[Goal]:
    """The whole goal, then only its first road."""
    yield goal
    if len(goal.steps) > 1:
        yield goal._replace(steps=goal.steps[:1])


def next_spending(plan: Plan) -> Move | None:
    """The next trade or purchase. The whole turn is budgeted first, since building ends trading."""
    wait, hand = plan.outlook.wait, plan.outlook.view.hand
    moves: list[Move] = []
    purchases: list[Move] = []
    limit = plan.outlook.view.rules.hand_limit
    bill, saving_for, left = NOTHING, NOTHING, hand
    for goal in plan.goals:
        if _competes(goal, purchases):
            continue
        unpaid = goal.cost
        for part in _instalments(goal):
            if (afforded := _afford(plan, bill.plus(part.cost))) is None:
                continue
            swaps, rest = afforded
            if any(saving_for):
                delay = wait(saving_for, rest) - wait(saving_for, left)
            else:
                delay = wait(goal.cost.minus(part.cost), rest) - wait(goal.cost, left)
            if delay <= _TOLERABLE_DELAY or left.total > limit:
                purchases += part.steps
                moves, bill, left = swaps + purchases, bill.plus(part.cost), rest
                unpaid = goal.cost.minus(part.cost)
                break
        if not any(saving_for):
            saving_for = unpaid
    if moves:
        return moves[0]
    # A big hand would be halved by a 7, so even a trade that completes nothing is worth making.
    return _swap(plan, hand, plan.outlook.view.bank, plan.cost) if hand.total > limit else None


def _competes(goal: Goal, purchases: list[Move]) -> bool:
    """Two routes may share roads or crowd each other, so a budget holds only one."""
    lays_out = {"road", "settlement"}
    return goal.steps[0].kind in lays_out and any(move.kind in lays_out for move in purchases)
