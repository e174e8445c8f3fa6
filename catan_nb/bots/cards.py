"""When to play a development card, and which."""

from catan_nb.engine import AWARD_POINTS, FULL_BANK, Cards, Move
from catan_nb.engine import SMALLEST_LARGEST_ARMY as LEAST
from catan_nb.engine.lowlevel import rightful_holder

from .counting import held_by_others
from .outlook import Outlook
from .plan import Plan
from .robbing import loss

_GOOD_HAUL = 4  # cards


def _takes_army(outlook: Outlook) -> bool:
    armies = [outlook.me.knights + 1, *(rival.knights for rival in outlook.rivals)]
    return outlook.view.largest_army != outlook.me.color and rightful_holder(armies, None, LEAST) == 0


def _knight_wins(outlook: Outlook) -> bool:
    return _takes_army(outlook) and outlook.me.points + AWARD_POINTS >= outlook.view.rules.points_to_win


def knight_is_urgent(outlook: Outlook) -> bool:
    """Whether it wins the game or frees one's own hex, and so should not wait for the roll."""
    return _knight_wins(outlook) or loss(outlook, outlook.me, outlook.view.robber) > 0


def _haul(outlook: Outlook, move: Move) -> Cards:
    if move.resource is None:
        return move.take
    return Cards.of({move.resource: held_by_others(outlook.view).amount(move.resource)})


def _score(plan: Plan, move: Move) -> tuple[int, ...] | None:
    """Roughly the cards that playing it is worth, or `None` if it is better kept."""
    outlook, hand = plan.outlook, plan.outlook.view.hand
    match move.kind:
        case "knight":
            return (FULL_BANK.total if _knight_wins(outlook) else 5 if _takes_army(outlook) else 1,)
        case "road-building":
            return (4,) if any(goal.steps[0].kind == "road" for goal in plan.goals) else None
        case "year-of-plenty":
            return (move.take.total, *plan.promise(hand.plus(move.take)))
        case "monopoly":
            haul = _haul(outlook, move)
            needed = hand.lacks(plan.cost).total - hand.plus(haul).lacks(plan.cost).total
            return (haul.total + needed,) if haul.total + needed >= _GOOD_HAUL else None
    return None


def best_card(plan: Plan, moves: list[Move]) -> Move | None:
    scores = {move: score for move in moves if (score := _score(plan, move))}
    return max(scores, key=scores.__getitem__, default=None)
