"""The bot that lives for the moment: every move has a point, but it saves for nothing."""

from collections.abc import Iterator, Sequence

from catan_nb.engine import COSTS, Cards, Move, View, draw
from catan_nb.odds import income

from .bargaining import Terms, about_to_win, addressed, may_offer, payments, proposer_of
from .cards import best_card
from .chooser import Chooser
from .discards import best_discard
from .outlook import Outlook
from .placing import free_road_score, opening_score
from .plan import Plan
from .robbing import loss
from .spending import next_spending

_ROLL, _END = Move("roll"), Move("end")
_DECENT_CORNERS = 12
_BY_APPEAL = ("city", "settlement", "road", "buy")
_SHYNESS = 2  # it asks for a card on one turn in so many


def _next_steps(plan: Plan) -> list[Move]:
    """The first step of each goal, buildings first. It lays no road while it has somewhere to settle."""
    steps = [goal.steps[0] for goal in plan.goals]
    has_room = any(step.kind == "settlement" for step in steps)
    steps = [step for step in steps if not (has_room and step.kind == "road")]
    return sorted(steps, key=lambda step: _BY_APPEAL.index(step.kind))


def _spending(plan: Plan, moves: list[Move]) -> Iterator[Move]:
    """Whatever it can pay for, or one bank trade would pay for. It thinks harder only with a big hand."""
    hand, steps = plan.outlook.view.hand, _next_steps(plan)
    yield from (step for step in steps if step in moves)
    for cost in (COSTS[step.kind] for step in steps):
        for move in moves:
            after = hand.minus(move.give).plus(move.take)
            if move.kind == "bank" and after.covers(cost):
                yield move
    if hand.total > plan.outlook.view.rules.hand_limit and (swap := next_spending(plan)):
        yield swap


def _shortfall(plan: Plan, hand: Cards) -> int:
    return min((hand.lacks(COSTS[step.kind]).total for step in _next_steps(plan)), default=0)


class Casual(Chooser):
    def _decide(self, view: View, moves: list[Move]) -> Move:
        outlook = Outlook(view)
        match view.phase:
            case "setup" if moves[0].kind == "settlement":
                moves.sort(key=lambda move: -income(view.board, [move.place]).total)
                return self._any(view, moves[:_DECENT_CORNERS])
            case "setup":
                return max(moves, key=lambda move: opening_score(outlook, move))
            case "roll":
                return _ROLL
            case "robber":
                harmless = [move for move in moves if not loss(outlook, outlook.me, move.place)] or moves
                paying = [move for move in harmless if move.other and view.players[move.other].hand_size]
                return self._any(view, paying or harmless)
        plan = Plan(outlook)
        match view.phase:
            case "discard":
                return best_discard(plan)
            case "free-roads":
                return max(moves, key=lambda move: free_road_score(plan, move))
        return next(_spending(plan, moves), None) or best_card(plan, moves) or _END

    def offer(self, view: View) -> list[Move] | None:
        """Now and then, a spare card for the one that a building lacks."""
        if not may_offer(view) or draw(self._seed, "offer", len(view.events), _SHYNESS):
            return None
        for step in _next_steps(Plan(Outlook(view)))[:1]:
            missing, spare = view.hand.lacks(COSTS[step.kind]), view.hand.minus(COSTS[step.kind])
            if missing.total == 1:
                return addressed(view, [Terms(lot, missing) for lot in payments(spare, 1)[:1]])
        return None

    def respond(self, view: View, offer: Move) -> bool:
        """It takes an even deal that leaves it no further from building."""
        if not view.hand.covers(offer.take) or about_to_win(view, proposer_of(view, offer)):
            return False
        plan, after = Plan(Outlook(view)), Terms(offer.take, offer.give).applied_to(view.hand)
        return after.total >= view.hand.total and _shortfall(plan, after) <= _shortfall(plan, view.hand)

    def _any(self, view: View, moves: Sequence[Move]) -> Move:
        return moves[draw(self._seed, f"whim {moves}", view.bank.total, len(moves))]

    def __repr__(self) -> str:
        return "<casual bot>"
