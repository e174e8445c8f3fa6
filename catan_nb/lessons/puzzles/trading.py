"""What is the cheapest way to trade for a build?"""

from collections.abc import Iterator
from functools import partial

from catan_nb.engine import (
    ANY_HARBOR_RATE,
    BANK_RATE,
    COSTS,
    ONE,
    OWN_HARBOR_RATE,
    PIECES,
    RESOURCES,
    Cards,
    Color,
    Game,
    Move,
    View,
    refusal_of,
)
from catan_nb.engine.events import BankTraded
from catan_nb.engine.lowlevel import selections
from catan_nb.text.catalog import N_, _, ngettext
from catan_nb.text.errors import explain
from catan_nb.text.names import cards_in_words

from ..goals import Play
from ..model import Mistake, Step
from ..rule_sentences import HARBOR_TAKES
from .games import arranged
from .luck import Luck
from .shared_text import paragraph, you_are

Line = tuple[Move, ...]

_WANTS = {
    "road": N_("You want a **road**, which costs {cost}."),
    "settlement": N_("You want a **settlement**, which costs {cost}."),
    "city": N_("You want a **city**, which costs {cost}."),
    "buy": N_("You want a **development card**, which costs {cost}."),
}
_HANDS_TRIED = 12
_BIGGEST_HAND = 14


def make(game: Game, luck: Luck) -> Step | None:
    trades, best_rate = luck.variant(((1, OWN_HARBOR_RATE), (2, ANY_HARBOR_RATE), (1, ANY_HARBOR_RATE)))
    view = game.view(None)
    for learner in luck.shuffled(game.colors):
        if min(view.rates(learner).values()) > best_rate:
            continue
        for _try in range(_HANDS_TRIED):
            item = luck.pick(_buildable(view, learner))
            hand = _hand(COSTS[item], trades, luck)
            if hand.total <= _BIGGEST_HAND and (
                step := _step(arranged(game, learner, "trade", {learner: hand}), learner, item)
            ):
                return step
    return None


def _buildable(view: View, color: Color) -> list[str]:
    left = view.players[color].pieces_left
    return [*(piece for piece in PIECES if left[piece] and view.places_for(color, piece)), "buy"]


def _hand(cost: Cards, trades: int, luck: Luck) -> Cards:
    """Short of the cost by a card for each trade, with piles of other cards to pay from."""
    needed = [resource for resource, count in cost.as_dict().items() for _card in range(count)]
    missing = Cards.tally(luck.shuffled(needed)[:trades])
    others = luck.shuffled(resource for resource in RESOURCES if not missing.amount(resource))
    piles = (luck.pick((2, 3, 4)), luck.pick((3, 4, 4, 5)), luck.pick((0, 1, 2)))
    return cost.minus(missing).plus(Cards.of(dict(zip(others, piles, strict=False))))


def _ways(game: Game, hand: Cards, cost: Cards) -> Iterator[tuple[Line, Cards]]:
    """Each way to afford the cost, with the hand that it leaves. A detour could only cost more."""
    if hand.covers(cost):
        yield (), hand
        return
    for move in game.legal_moves():
        after = hand.minus(move.give).plus(move.take)
        if move.kind == "bank" and after.lacks(cost).total < hand.lacks(cost).total:
            later = game.copy()
            later.play(move)
            yield from (((move, *rest), end) for rest, end in _ways(later, after, cost))


def _step(game: Game, learner: Color, item: str) -> Step | None:
    hand, cost = game.view(learner).hand, COSTS[item]
    ways = dict(_ways(game, hand, cost))
    most_kept = max((end.total for end in ways.values()), default=0)
    cheapest = [line for line, end in ways.items() if end.total == most_kept]
    # A goal names one hand to reach, so all of the cheapest ways must end in the same one.
    if len({ways[line] for line in cheapest}) != 1 or len(cheapest) == len(ways):
        return None
    line, played = cheapest[0], game.copy()
    trades = [event for move in line for event in played.play(move) if isinstance(event, BankTraded)]
    paid = sum(move.give.total for move in line)
    return Step(
        id="cheapest-trade",
        say=paragraph(you_are(learner), lambda: _(_WANTS[item], cost=cards_in_words(cost))),
        task=N_("Trade with the bank until you can afford it. Pay as **few** cards as you can."),
        learner=learner,
        start=game,
        goal=Play(("bank",), (), {learner: {"hand": ways[line].as_dict()}}, within=len(line)),
        solution=tuple(map(str, line)),
        hints=(
            lambda: _("You still need {cards}.", cards=cards_in_words(hand.lacks(cost))),
            N_("Look along the coast. Which harbors have one of your buildings on them?"),
        ),
        mistakes=(*_wasteful(game, hand, cost, cheapest), *_refused(game, learner)),
        otherwise=N_("Take only what you are missing, keep what you need, and use your best harbor."),
        success=paragraph(
            *(partial(trade_in_words, trade) for trade in trades),
            lambda: ngettext(
                "That is {count} card in all, and no way is cheaper.",
                "That is {count} cards in all, and no way is cheaper.",
                paid,
            ),
        ),
    )


def trade_in_words(trade: BankTraded) -> str:
    give, take = cards_in_words(trade.give), cards_in_words(trade.take)
    if trade.harbor:
        return _("You pay {give} at your harbor and get {take}.", give=give, take=take)
    return _("You pay {give} to the bank and get {take}.", give=give, take=take)


def _harbors(view: View, color: Color) -> tuple[str, ...]:
    return tuple(corner for corner in view.players[color].buildings if view.board.harbor_at(corner))


def _wasteful(game: Game, hand: Cards, cost: Cards, cheapest: list[Line]) -> Iterator[Mistake]:
    """Every first trade that begins no cheapest way, so that nobody is left with no trade to make."""
    harbors, missing = _harbors(game.view(None), game.actor), hand.lacks(cost)
    for move in game.legal_moves():
        if move.kind != "bank" or any(move == line[0] for line in cheapest):
            continue
        if not missing.covers(move.take):
            yield Mistake((str(move),), N_("You do not need that card. Compare your hand with the cost."))
        elif hand.minus(move.give).lacks(cost) != missing:
            yield Mistake((str(move),), N_("That pays with cards that you need for the cost itself."))
        else:
            reply = N_("That trade is allowed, but a harbor of yours makes it cheaper.")
            yield Mistake((str(move),), reply, highlight=harbors)


def _refused(game: Game, learner: Color) -> Iterator[Mistake]:
    """The trades that a wrong idea of harbors would allow."""
    view = game.view(learner)
    rates = view.rates(learner)
    special = [ONE[resource] for resource, rate in rates.items() if rate == OWN_HARBOR_RATE]
    tries: dict[str, list[Move]] = {"harbor-mixed-cards": [], "harbor-sells": []}
    for size in (OWN_HARBOR_RATE, ANY_HARBOR_RATE):
        for give in map(Cards, selections(view.hand, size)):
            takes = [ONE[resource] for resource in RESOURCES if not give.amount(resource)]
            if len(give.as_dict()) > 1:
                tries["harbor-mixed-cards"] += [Move("bank", give=give, take=take) for take in takes]
            elif special and size < (rate := rates[next(iter(give.as_dict()))]):
                sold = takes if (size, rate) == (ANY_HARBOR_RATE, BANK_RATE) else special
                tries["harbor-sells"] += [Move("bank", give=give, take=take) for take in sold]
    for belief, moves in tries.items():
        if moves and (refusal := refusal_of(game, moves[0])):
            yield Mistake(
                (str(moves[0]),),
                partial(explain, refusal) if belief == "harbor-mixed-cards" else HARBOR_TAKES,
                also=tuple(map(str, moves[1:])),
                rule=refusal.rule,
                belief=belief,
                highlight=_harbors(view, learner),
            )
