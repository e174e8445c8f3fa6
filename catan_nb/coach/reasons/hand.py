"""Reasons about the cards in hand: rolling, saving, discarding and trading."""

from itertools import accumulate

from catan_nb.engine import COSTS, Cards, discard_due
from catan_nb.text.catalog import N_, _, listing, ngettext
from catan_nb.text.names import cards_in_words, counted, purchase_name, resource_name

from ..facts import (
    Goal,
    goals,
    nearer_goal,
    new_pair,
    paying_rolls,
    undrawn_dice,
    within_reach,
    working_tiles,
)
from .case import Case, Sentences

_ENOUGH = {
    "city": N_("That leaves you enough for a city."),
    "settlement": N_("That leaves you enough for a settlement."),
    "buy": N_("That leaves you enough for a development card."),
    "road": N_("That leaves you enough for a road."),
}
_ENOUGH_NEXT_TURN = {
    "city": N_("That leaves you enough for a city next turn."),
    "settlement": N_("That leaves you enough for a settlement next turn."),
    "buy": N_("That leaves you enough for a development card next turn."),
    "road": N_("That leaves you enough for a road next turn."),
}
_SHORT = {
    "city": N_("That leaves you {cards} short of a city."),
    "settlement": N_("That leaves you {cards} short of a settlement."),
    "buy": N_("That leaves you {cards} short of a development card."),
    "road": N_("That leaves you {cards} short of a road."),
}


def _standing(case: Case, goal: Goal) -> str:
    if goal.missing.total:
        return _(_SHORT[goal.item], cards=cards_in_words(goal.missing))
    return _((_ENOUGH_NEXT_TURN if case.buys_next_turn else _ENOUGH)[goal.item])


def _swap(case: Case) -> Sentences:
    """What is left to say when no purchase comes nearer."""
    give, take = case.move.give, case.move.take
    easy, hard = ([*map(case.earnings.amount, cards.as_dict())] for cards in (give, take))
    if 0 < give.total < take.total:
        yield _("You give {give} and get {take}.", give=give.total, take=take.total)
    elif easy and min(easy) > max(hard):
        yield _("You swap what comes easily for what is harder for you to get.")


def _paid_for(case: Case, hand: Cards) -> tuple[str, ...]:
    """The coach's next purchases, up to the one that the move makes possible."""
    if case.plan is None:
        return new_pair(case.view, hand) or ()
    for count, cost in enumerate(accumulate((COSTS[item] for item in case.plan), Cards.plus), start=1):
        if not case.view.hand.covers(cost):
            return case.plan[:count] if hand.covers(cost) else ()
    return ()


def _aim(case: Case, hand: Cards) -> Goal | None:
    """It names no purchase as paid for that the coach would then pass over."""
    if case.plan:
        return Goal(case.plan[0], hand.lacks(COSTS[case.plan[0]]))
    goal = nearer_goal(case.view, hand)
    return goal if goal and (case.plan is None or goal.missing.total) else None


def progress(case: Case, hand: Cards) -> Sentences:
    paid_for = _paid_for(case, hand)
    items = listing(map(purchase_name, paid_for))
    if len(paid_for) > 2:
        yield _("That leaves you enough for all of these: {items}.", items=items)
    elif len(paid_for) == 2:
        yield (
            _("That leaves you enough for two purchases next turn: {items}.", items=items)
            if case.buys_next_turn
            else _("That leaves you enough for two purchases: {items}.", items=items)
        )
    elif goal := _aim(case, hand):
        yield _standing(case, goal)
    else:
        yield from _swap(case)


def relief(case: Case, hand: Cards) -> Sentences:
    before, limit = case.view.hand.total, case.view.rules.hand_limit
    if discard_due(before, limit) and not discard_due(hand.total, limit):
        yield _(
            "Your hand shrinks from {before} to {after}: no discard on a 7.", before=before, after=hand.total
        )


def _risk(case: Case) -> Sentences:
    held = case.view.hand.total
    if not (due := discard_due(held, case.view.rules.hand_limit)):
        return
    if deck := undrawn_dice(case.view):
        yield _(
            "Sevens left in the dice deck: {sevens} in {total}. "
            "A 7 would take your hand from {held} to {kept}.",
            sevens=sum(sum(dice) == 7 for dice in deck),
            total=len(deck),
            held=held,
            kept=held - due,
        )
    else:
        yield ngettext(
            "A 7 comes on 6 of 36 rolls, and would cost you {due} of your {count} card.",
            "A 7 comes on 6 of 36 rolls, and would cost you {due} of your {count} cards.",
            held,
            due=due,
        )


def _saving_for(case: Case, goal: Goal) -> Sentences:
    yield _standing(case, goal)
    if len(wanted := goal.missing.as_dict()) == 1:
        name = resource_name(*wanted)
        rolls = paying_rolls(tile for tile in working_tiles(case.view, case.me) if tile.resource in wanted)
        yield (
            _("You draw {resource} on {rolls} of 36 rolls.", resource=name, rolls=rolls)
            if rolls
            else _("No roll brings you {resource} now, so look for a trade.", resource=name)
        )


def roll(case: Case) -> Sentences:
    yield _("You collect on {rolls} of 36 rolls.", rolls=paying_rolls(working_tiles(case.view, case.me)))
    if len(case.view.legal_moves()) > 1:
        yield _("A development card can still be played after the roll.")
    yield from _risk(case)


def end(case: Case) -> Sentences:
    """Whoever passes up a road or a card, even at the cost of a bank trade, is saving for more."""
    yield from _risk(case)
    hand, swaps = case.view.hand, (move for move in case.view.legal_moves() if move.kind == "bank")
    hands = [hand, *(hand.minus(swap.give).plus(swap.take) for swap in swaps)]
    worth_waiting = (
        goal
        for goal in goals(case.view, hand)
        if goal.item in ("city", "settlement") or not any(each.covers(COSTS[goal.item]) for each in hands)
    )
    if goal := next(worth_waiting, None):
        yield from _saving_for(case, goal)
    else:
        yield _("You keep {cards}.", cards=cards_in_words(case.view.hand))


def discard(case: Case) -> Sentences:
    yield _("You keep {cards}.", cards=cards_in_words(case.traded))
    for goal in goals(case.view, case.traded)[:1]:
        yield from _saving_for(case, goal)


def _scarcity(case: Case, wanted: Cards) -> Sentences:
    """Of the deal's cards the one that is hardest to come by, if it is among the `wanted`."""
    kinds = wanted.as_dict() | case.move.give.as_dict() | case.move.take.as_dict()
    rarest = min(kinds, key=case.earnings.amount)
    if wanted.amount(rarest):
        earned = case.earnings.amount(rarest)
        yield (
            _("In 36 rolls your buildings earn only {cards}.", cards=counted(rarest, earned))
            if earned
            else _("Your buildings earn no {resource}.", resource=resource_name(rarest))
        )


def exchange(case: Case) -> Sentences:
    yield from progress(case, case.traded)
    yield from relief(case, case.traded)
    yield from _scarcity(case, case.move.take)


def decline(case: Case) -> Sentences:
    view, move, partner = case.view, case.move, case.view.players[case.partners[0]]
    score = {"player": case.name(partner.color), "points": partner.points, "target": case.target}
    if not view.hand.covers(move.give):
        yield _("You lack {cards} to pay for it.", cards=cards_in_words(view.hand.lacks(move.give)))
        return
    if partner.card_count and within_reach(view, partner.color):
        yield ngettext(
            "{player} shows {points} of {target} points and holds {count} hidden card.",
            "{player} shows {points} of {target} points and holds {count} hidden cards.",
            partner.card_count,
            **score,
        )
        yield _("A hidden development card may be a point, so this deal could hand them the win.")
        return
    if within_reach(view, partner.color):
        yield _("{player} shows {points} of {target} points: too close to winning to be helped.", **score)
        return
    now, then = goals(view, view.hand), dict(goals(view, case.traded))
    if now and then[now[0].item].total > now[0].missing.total:
        yield _("You keep {cards}.", cards=cards_in_words(move.give))
        yield _standing(case, now[0])
    elif all(then[item].total >= missing.total for item, missing in now):
        yield _("The deal would bring none of your purchases nearer.")
    else:
        yield _("The deal would also help {player}, who shows {points} of {target} points.", **score)
    if move.give.total > move.take.total:
        yield _("You would give {give} and get only {take}.", give=move.give.total, take=move.take.total)
    yield from _scarcity(case, move.give)
