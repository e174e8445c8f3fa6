"""Beliefs about harbors, and about deals between players."""

from functools import partial
from itertools import combinations

from catan_nb.engine import (
    NOTHING,
    ONE,
    RESOURCES,
    Cards,
    Color,
    Game,
    HarborKind,
    IllegalMove,
    Move,
    Resource,
    corners_of,
    pile,
    refusal_of,
    require_offer,
)
from catan_nb.text.catalog import N_, Text, _
from catan_nb.text.names import cards_in_words, color_name, resource_name

from ..model import Step
from ..puzzles.games import arranged
from ..puzzles.luck import Luck
from ..rule_sentences import HARBOR_TAKES
from .asking import Makers, Option, Point, number, players, some_of, ticks
from .positions import holding, rivals, with_building

_ALIKE = Point(
    "harbor-mixed-cards",
    N_("A 3:1 harbor takes three cards of one resource for any one card."),
    N_("The cards that you pay must all be of the **same** resource, even at a harbor."),
)
_PAYS = Point(
    "harbor-sells",
    N_("A 2:1 harbor takes two of the resource that it shows. With any other resource you still pay four."),
    HARBOR_TAKES,
)
_ON_TURN = Point(
    "waiting-players-trade",
    N_("Every trade must include the player whose turn it is."),
    N_("Two players who are both **waiting** may not trade with each other."),
)
_NO_GIFTS = Point(
    "gifts-legal",
    N_("Each side of a trade must give at least one card. The numbers need not be equal."),
    N_("A card for nothing is a **gift**, which is not allowed even if both agree."),
)
ALLOWED = N_("Pick every trade that the rules allow.")
_AT_HARBOR = N_("It is your turn to trade with the bank. Your ringed settlement is on a harbor.")


def _at_harbor(game: Game, kind: HarborKind, hand: Cards, luck: Luck) -> tuple[Game, str] | None:
    harbor = luck.pick([harbor for harbor in game.view(None).board.harbors if harbor.kind == kind])
    corner = luck.pick(corners_of(harbor.side))
    built = with_building(game, corner, luck)
    return (holding(built, hand), corner) if built else None


def _swap(give: Cards, take: Cards) -> str:
    return _("Give {give}, get {take}", give=cards_in_words(give), take=cards_in_words(take))


def swap_option(game: Game, move: Move, *, misjudged: bool = False) -> Option:
    return Option(partial(_swap, move.give, move.take), not refusal_of(game, move), misjudged)


def _bank(game: Game, give: Cards, take: Resource, *, misjudged: bool = False) -> Option:
    return swap_option(game, Move("bank", give=give, take=ONE[take]), misjudged=misjudged)


def _mixed_payments(game: Game, luck: Luck) -> Step | None:
    first, second, third, wanted, _unused = luck.shuffled(RESOURCES)
    if not (port := _at_harbor(game, "any", Cards.of({first: 3, second: 3, third: 2}), luck)):
        return None
    game, corner = port
    mixed = (pile(first, 2).plus(ONE[third]), Cards.tally((first, second, third)))[: 1 + luck.below(2)]
    plain = luck.shuffled((pile(first, 3), pile(second, 3), pile(third, 2)))[: 4 - len(mixed)]
    options = [_bank(game, give, wanted, misjudged=give in mixed) for give in (*mixed, *plain)]
    return _ALIKE.ask(game, _AT_HARBOR, ALLOWED, ticks(options, luck), ringed=[corner], show=("hand",))


def _most_bought(game: Game, luck: Luck) -> Step | None:
    wanted, *others = luck.shuffled(RESOURCES)
    hand = Cards.of({resource: luck.pick((1, 2, 2, 3, 4)) for resource in others})
    if not (port := _at_harbor(game, "any", hand, luck)):
        return None
    game, corner = port
    rates = game.view(None).rates(game.actor)
    bought = sum(hand.amount(resource) // rates[resource] for resource in others)
    return _ALIKE.ask(
        game,
        _AT_HARBOR,
        lambda: _(
            "How many {resource} cards can you get for your hand, at most?", resource=resource_name(wanted)
        ),
        number(bought, hand.total // rates[wanted], luck=luck),
        ringed=[corner],
        show=("hand",),
    )


def _special_payments(game: Game, luck: Luck) -> Step | None:
    shown, first, second, wanted, _unused = luck.shuffled(RESOURCES)
    if not (port := _at_harbor(game, shown, Cards.of({shown: 2, first: 4, second: 3}), luck)):
        return None
    game, corner = port
    fair = [(pile(shown, 2), wanted), (pile(first, 4), shown), (pile(shown, 2), second)]
    options = [
        _bank(game, pile(first, 2), shown, misjudged=True),
        _bank(game, pile(second, 3), wanted, misjudged=True),
        *(_bank(game, give, take) for give, take in luck.shuffled(fair)[: 2 + luck.below(2)]),
    ]
    return _PAYS.ask(game, _AT_HARBOR, ALLOWED, ticks(options, luck), ringed=[corner], show=("hand",))


def _special_price(game: Game, luck: Luck) -> Step | None:
    shown, paid, *_rest = luck.shuffled(RESOURCES)
    if not (port := _at_harbor(game, shown, pile(paid, 5 + luck.below(3)), luck)):
        return None
    game, corner = port
    rate, count = game.view(None).rates(game.actor)[paid], 1 + luck.below(2)
    return _PAYS.ask(
        holding(game, pile(paid, rate * count + 1 + luck.below(2))),
        _AT_HARBOR,
        lambda: _(
            "How many {resource} cards must you pay for {cards}?",
            resource=resource_name(paid),
            cards=cards_in_words(pile(shown, count)),
        ),
        number(rate * count, 2 * count, 3 * count, luck=luck),
        ringed=[corner],
        show=("hand",),
    )


def _stocked(game: Game, luck: Luck) -> tuple[Game, dict[Color, Resource]]:
    """Each player holds a resource that the others lack."""
    goods = dict(zip(game.colors, luck.shuffled(RESOURCES), strict=False))
    hands = {color: pile(resource, 3 + luck.below(2)) for color, resource in goods.items()}
    return arranged(game, game.actor, "trade", hands), goods


def _may_deal(game: Game, goods: dict[Color, Resource], one: Color, other: Color) -> bool:
    try:
        require_offer(
            game, Move("trade", other=other, give=ONE[goods[one]], take=ONE[goods[other]], color=one)
        )
    except IllegalMove:
        return False
    return True


def _whose_turn(game: Game) -> Text:
    return lambda: _(
        "**{player}** has rolled and is trading. Everyone has cards to offer.", player=color_name(game.actor)
    )


def _your_partners(game: Game, luck: Luck) -> Step | None:
    game, goods = _stocked(game, luck)
    learner, *waiting = rivals(game, luck)
    right = [color for color in game.colors if color != learner and _may_deal(game, goods, learner, color)]
    believed = [[*right, *some] for some in some_of(waiting)]
    task = N_("Pick everyone with whom you may trade now.")
    return _ON_TURN.ask(game, _whose_turn(game), task, players(right, *believed), learner=learner)


def _pair(one: Color, other: Color) -> str:
    return _("{player} with {partner}", player=color_name(one), partner=color_name(other))


def _pairs(game: Game, luck: Luck) -> Step | None:
    game, goods = _stocked(game, luck)
    pairs = luck.shuffled(combinations(luck.shuffled(game.colors), 2))[:4]
    options = [
        Option(partial(_pair, *pair), _may_deal(game, goods, *pair), misjudged=game.actor not in pair)
        for pair in pairs
    ]
    return _ON_TURN.ask(game, _whose_turn(game), ALLOWED, ticks(options, luck), learner=rivals(game, luck)[0])


def deals(game: Game, luck: Luck) -> tuple[Game, Text, list[Option]]:
    """Four deals with one willing player, of which one or two are gifts."""
    game, goods = _stocked(game, luck)
    partner = rivals(game, luck)[0]
    mine, theirs = partial(pile, goods[game.actor]), partial(pile, goods[partner])
    gifts = [(mine(1 + luck.below(2)), NOTHING), (NOTHING, theirs(1))]
    gifts = luck.shuffled(gifts)[: 1 + luck.below(2)]
    fair = luck.shuffled(
        [(mine(1), theirs(1)), (mine(2), theirs(1)), (mine(3), theirs(1)), (mine(1), theirs(2))]
    )
    options = [
        swap_option(game, Move("trade", other=partner, give=give, take=take), misjudged=(give, take) in gifts)
        for give, take in [*gifts, *fair][:4]
    ]
    return (
        game,
        lambda: _(
            "It is your turn to trade. **{player}** has the cards, and agrees to anything.",
            player=color_name(partner),
        ),
        options,
    )


def _gifts(game: Game, luck: Luck) -> Step | None:
    game, say, options = deals(game, luck)
    return _NO_GIFTS.ask(game, say, ALLOWED, ticks(options, luck), show=("hand",))


MAKERS: Makers = {
    _ALIKE.name: (_mixed_payments, _most_bought),
    _PAYS.name: (_special_payments, _special_price),
    _ON_TURN.name: (_your_partners, _pairs),
    _NO_GIFTS.name: (_gifts,),
}
