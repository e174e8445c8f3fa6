"""Bots that play as `steady` does, but for one habit each."""

from catan_nb.bots.bargaining import Terms, about_to_win, addressed, may_offer, proposer_of
from catan_nb.bots.cards import best_card
from catan_nb.bots.counting import Count
from catan_nb.bots.deals import suits, wishes
from catan_nb.bots.outlook import Outlook
from catan_nb.bots.plan import Plan, plan_for
from catan_nb.bots.robbing import loss
from catan_nb.bots.spending import next_spending
from catan_nb.bots.steady import Steady
from catan_nb.engine import RESOURCES, Cards, Move, Player, View
from catan_nb.odds import income

Score = tuple[float, ...]  # the first number decides, and the next ones settle ties
_LIKED = 3  # times the worth that `steady` gives a goal


def _me(view: View) -> Player:
    return view.players[view.color or view.actor]


def _earnings(view: View) -> Cards:
    """The dots of each resource around a player's buildings."""
    return income(view.board, _me(view).settlements, _me(view).cities)


def _dots(view: View, corner: str) -> int:
    return income(view.board, [corner]).total


def _new_resources(view: View, corner: str) -> int:
    return len(income(view.board, [corner]).as_dict().keys() - _earnings(view).as_dict().keys())


# The second settlement


class FillsGaps(Steady):
    """Of the corners within one dot of the best, takes that with the most resources that it lacks."""

    liking = 1

    def score(self, view: View, corner: str) -> Score:
        dots, most = _dots(view, corner), max(_dots(view, each) for each in view.open_corners())
        return dots >= most - 1, self.liking * _new_resources(view, corner), dots

    def choose(self, view: View) -> Move:
        if view.phase == "setup" and len(_me(view).settlements) == len(_me(view).roads) == 1:
            return self._best(view, lambda move: self.score(view, move.place))
        return super().choose(view)


class TakesMoreOfTheSame(FillsGaps):
    """Of the same corners, takes that with the fewest."""

    liking = -1


class IgnoresDots(FillsGaps):
    """Takes any corner that brings the most new resources."""

    def score(self, view: View, corner: str) -> Score:
        return (_new_resources(view, corner),)


# Harbors


class StartsOnHarbor(FillsGaps):
    """Puts its second settlement on the harbor corner with the most dots."""

    def score(self, view: View, corner: str) -> Score:
        return view.board.harbor_at(corner) is not None, _dots(view, corner), _new_resources(view, corner)


class HarborThatFits(FillsGaps):
    """Starts on a 2:1 harbor, and prefers one whose resource it would collect a lot of."""

    def score(self, view: View, corner: str) -> Score:
        harbor = view.board.harbor_at(corner)
        if harbor is None or harbor.kind not in RESOURCES:
            return (0,)
        supply = _earnings(view).plus(income(view.board, [corner])).amount(harbor.kind)
        return 1, _dots(view, corner) + self.liking * supply / 2


class HarborThatMisfits(HarborThatFits):
    """Starts on a 2:1 harbor, and prefers one whose resource it would hardly collect."""

    liking = -1


# A plan


class PlanThatFits(Steady):
    """Prefers cities and cards if it has more dots of ore and wheat than of wood and brick, or else roads."""

    def wants_cities(self, view: View) -> bool:
        dots = _earnings(view)
        return dots["ore"] + dots["wheat"] > dots["wood"] + dots["brick"]

    def plan(self, view: View) -> Plan:
        plan = Plan(Outlook(view))
        liked = ("city", "buy") if self.wants_cities(view) else ("settlement", "road")
        plan.goals = [
            goal._replace(worth=_LIKED * goal.worth) if goal.steps[-1].kind in liked else goal
            for goal in plan.goals
        ]
        plan.goals.sort(key=lambda goal: -plan.appeal(goal, view.hand))
        return plan

    def choose(self, view: View) -> Move:
        if view.phase not in ("trade", "build"):
            return super().choose(view)
        plan = self.plan(view)
        return best_card(plan, view.legal_moves()) or next_spending(plan) or Move("end")

    def offer(self, view: View) -> list[Move] | None:
        return addressed(view, wishes(self.plan(view))) if may_offer(view) else None

    def respond(self, view: View, offer: Move) -> bool:
        return _can_deal(view, offer) and suits(self.plan(view), Terms(offer.take, offer.give))


class PlanThatMisfits(PlanThatFits):
    """Prefers the plan for which it has fewer dots."""

    def wants_cities(self, view: View) -> bool:
        return not super().wants_cities(view)


# The robber


class BlocksMost(Steady):
    """Spares its own hexes and takes a card. Of such hexes it blocks the one that pays its rivals most."""

    def score(self, outlook: Outlook, move: Move) -> Score:
        return (sum(loss(outlook, rival, move.place) for rival in outlook.rivals),)

    def choose(self, view: View) -> Move:
        if view.phase != "robber":
            return super().choose(view)
        outlook = Outlook(view)

        def rank(move: Move) -> Score:
            takes_a_card = bool(move.other and view.players[move.other].hand_size)
            return -loss(outlook, outlook.me, move.place), takes_a_card, *self.score(outlook, move)

        return self._best(view, rank)


class BlocksAnything(BlocksMost):
    """Spares its own hexes and takes a card, on whichever hex."""

    def score(self, outlook: Outlook, move: Move) -> Score:
        return ()


class BlocksItselfToo(BlocksMost):
    """Blocks the hex that pays its rivals most, even if it has a building there."""

    def choose(self, view: View) -> Move:
        if view.phase != "robber":
            return super().choose(view)
        outlook = Outlook(view)
        return self._best(view, lambda move: (move.other is not None, *self.score(outlook, move)))


class RobsTheLeader(BlocksMost):
    """Robs whoever has the most points, on their best hex."""

    liking = 1

    def score(self, outlook: Outlook, move: Move) -> Score:
        if move.other is None:
            return ()
        victim = outlook.view.players[move.other]
        return self.liking * victim.points, loss(outlook, victim, move.place)


class RobsTheLast(RobsTheLeader):
    """Robs whoever has the fewest points, on their best hex."""

    liking = -1


# Deals


def _can_deal(view: View, offer: Move) -> bool:
    return view.hand.covers(offer.take) and not about_to_win(view, proposer_of(view, offer))


def _helps(view: View, offer: Move) -> bool:
    return suits(plan_for(view), Terms(offer.take, offer.give))


class NeverDeals(Steady):
    """Makes no offer to another player, and accepts none."""

    def offer(self, view: View) -> None:
        return None

    def respond(self, view: View, offer: Move) -> bool:
        return False


class AcceptsWhatHelps(Steady):
    """Accepts a deal that brings its next purchases nearer, but not from somebody who shows 8 points."""

    def respond(self, view: View, offer: Move) -> bool:
        return _can_deal(view, offer) and _helps(view, offer)


class AcceptsAnything(Steady):
    """Accepts every deal that it can pay, but not from somebody who shows 8 points."""

    def respond(self, view: View, offer: Move) -> bool:
        return _can_deal(view, offer)


class FeedsTheLeader(Steady):
    """Accepts a deal that helps it, whoever offers it."""

    def respond(self, view: View, offer: Move) -> bool:
        return view.hand.covers(offer.take) and _helps(view, offer)


# Counting


class CountsHiddenPoints(AcceptsWhatHelps):
    """Also refuses anybody who may have 8 points, counting each face-down card as one."""

    def respond(self, view: View, offer: Move) -> bool:
        partner = proposer_of(view, offer)
        safe = not about_to_win(view, partner, hidden=view.players[partner].card_count)
        return safe and super().respond(view, offer)


class WishesForMonopoly(Steady):
    """Plays a Monopoly as soon as it has rolled, for what its next purchase lacks most."""

    def choose(self, view: View) -> Move:
        if view.phase not in ("trade", "build") or all(m.kind != "monopoly" for m in view.legal_moves()):
            return super().choose(view)
        lacking = view.hand.lacks(plan_for(view).cost)
        return self._best(view, lambda move: lacking.amount(move.resource) if move.resource else -1)


class RobsTheBiggestHand(BlocksMost):
    """Robs whoever holds the most cards."""

    def score(self, outlook: Outlook, move: Move) -> Score:
        if move.other is None:
            return ()
        return outlook.view.players[move.other].hand_size, *super().score(outlook, move)


class CountsBeforeStealing(BlocksMost):
    """Robs the hand that is likeliest to give it ore or wheat, by the cards that it saw come and go."""

    def choose(self, view: View) -> Move:
        if view.phase == "robber":
            self._count = Count(view)
        return super().choose(view)

    def score(self, outlook: Outlook, move: Move) -> Score:
        if move.other is None:
            return ()
        likely = self._count.likely(move.other)
        chance = (likely["ore"] + likely["wheat"]) / max(1, outlook.view.players[move.other].hand_size)
        return round(chance, 2), *super().score(outlook, move)
