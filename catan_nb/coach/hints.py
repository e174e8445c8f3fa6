"""The best few things to do at a decision, as the expert bot sees them."""

from collections.abc import Hashable
from dataclasses import replace
from typing import Literal, NamedTuple

from catan_nb.bots.expert import Expert, ranked
from catan_nb.bots.expert.appraisal import WIN
from catan_nb.engine import Color, Move, View

from .facts import nearer_goal, new_pair, within_reach
from .next_purchase import imagined, next_purchases

MOST_HINTS = 3
# In points of worth. A move that gives up more is no advice.
_FAR_BEHIND = 0.75
_FAR_BEHIND_FOR_PASSING = 0.1
_PASSING = ("roll", "end")

Ranking = list[tuple[Move, float]]


class Hint(NamedTuple):
    """A deal's `move` is from the advised player's side: they `give`, and they `take`."""

    move: Move
    action: Literal["play", "offer", "accept", "name-card", "decline", "counter", "deal", "no-deal"] = "play"
    partners: tuple[Color, ...] = ()
    wins: bool = False  # whether the turn can go on from it to a certain win
    plan: tuple[str, ...] | None = None  # what the coach would buy next, where it can tell

    @property
    def made(self) -> Move | None:
        """Of a move under review. Passing up a deal is no move."""
        return None if self.action == "no-deal" else self.move


def with_plan(view: View, hint: Hint) -> Hint:
    return hint._replace(plan=next_purchases(view, hint.move))


def hint_for(move: Move, ranking: Ranking) -> Hint:
    passing = next((value for other, value in ranking if other.kind in _PASSING), None)
    return Hint(move, wins=passing is not None and dict(ranking)[move] > passing + WIN / 2)


def _idea(move: Move) -> Hashable:
    """Moves with one idea differ only in a detail, such as what pays for a card, or who is robbed."""
    return (move.kind, move.take) if move.kind == "bank" else move.place or move


def _aimless(view: View, move: Move) -> bool:
    """Such a trade ranks well only for the good move that could still follow it."""
    hand = view.hand.minus(move.give).plus(move.take)
    return move.kind == "bank" and not (nearer_goal(view, hand) or new_pair(view, hand))


def _best_moves(view: View) -> list[Hint]:
    ranking = ranked(view)
    ideas: dict[Hashable, Hint] = {}
    for move, value in ranking:
        passing = move.kind in _PASSING
        if ranking[0][1] - value > (_FAR_BEHIND_FOR_PASSING if passing else _FAR_BEHIND):
            break
        if ideas and _aimless(view, move):
            continue
        hint = ideas.setdefault(_idea(move), hint_for(move, ranking))
        # Nothing is worth naming after a win, or after doing nothing.
        if hint.wins or passing or len(ideas) == MOST_HINTS:
            break
    return list(ideas.values())


def _best_offer(view: View) -> list[Hint]:
    deals = [
        deal for deal in Expert(seed=0).offer(view) or [] if deal.other and not within_reach(view, deal.other)
    ]
    first = [deal for deal in deals if (deal.give, deal.take) == (deals[0].give, deals[0].take)]
    partners = tuple(deal.other for deal in first if deal.other)
    return [Hint(replace(first[0], other=None), "offer", partners)] if first else []


def hints(view: View, *, offers: bool = True) -> list[Hint]:
    """Best first. With `offers`, a deal that is worth asking for leads, as asking costs nothing."""
    moves = _best_moves(view)
    asking = _best_offer(view) if offers and moves and not moves[0].wins else []
    return [with_plan(view, hint) for hint in [*asking, *moves][:MOST_HINTS]]


def answers(view: View, offer: Move, *, counters: bool = True) -> list[Hint]:
    """What to say to an offer in which `offer.color` gives `offer.give` and wants `offer.take`."""
    assert offer.color
    partners = (offer.color,)
    deal = Move("trade", give=offer.take, take=offer.give)
    if view.turn == view.color and view.hand.covers(deal.give):
        ranking = ranked(imagined(view, deal))
        if hint_for(ranking[0][0], ranking).wins:
            return [Hint(deal, "accept", partners, wins=True)]
    reply = not within_reach(view, offer.color) and Expert(seed=0).respond(view, offer)
    if reply is True:
        return [with_plan(view, Hint(deal, "accept", partners))]
    countering = [with_plan(view, Hint(reply, "counter", partners))] if reply and counters else []
    return [*countering, Hint(deal, "decline", partners)]


def answers_to_any_card(view: View, deals: list[Move]) -> list[Hint]:
    """`deals` has one for each card that could be named. Of those worth taking, the commonest card leads."""
    replies = [answers(view, deal, counters=False)[0] for deal in deals]
    replies.sort(
        key=lambda hint: (hint.wins, min(map(view.hand.amount, hint.move.give.as_dict()))), reverse=True
    )
    good = [hint._replace(action="name-card") for hint in replies if hint.action == "accept"]
    return good[:MOST_HINTS] or replies[:1]
