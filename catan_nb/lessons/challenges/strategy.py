"""Questions for the lessons on playing well. Each has an answer that can be counted, never an opinion."""

from collections.abc import Mapping
from typing import TypeVar

from catan_nb.bots.counting import held_by_others
from catan_nb.engine import COSTS, HEXES, ONE, RESOURCES, Cards, Game, corners_of
from catan_nb.text.catalog import N_, _
from catan_nb.text.names import cards_in_words, color_name

from ..goals import Click, PickCards
from ..model import Step
from ..puzzles.luck import Luck
from ..reckoning import dots_by_resource, kept_from_rivals, lacking, possible_points
from .asking import Answers, Makers, Option, Point, number, ticks
from .positions import any_cards, edited, hexes_of, holding, rivals, with_cities

_Key = TypeVar("_Key")

_GAPS = Point("second-settlement", N_("Your second settlement should bring what your first one lacks."))
_PLAN = Point(
    "plans", N_("With more dots of ore and wheat, go for cities. With more of wood and brick, go for roads.")
)
_HARBOR = Point("harbors", N_("Take the 2:1 harbor of a resource that you collect a lot of."))
_BLOCK = Point("robber", N_("A hex pays its dots once for each settlement on it, and twice for each city."))
_DEAL = Point("good-deals", N_("A good deal brings your next purchase nearer."))
_BANK = Point(
    "counting", N_("Of the 19 cards, the others hold all that are not in the bank or in your hand.")
)
_HIDDEN = Point("counting", N_("Each face-down development card may be a point."))


def _clear_best(scores: Mapping[_Key, int]) -> _Key | None:
    best, second, *_rest = sorted(scores, key=scores.__getitem__, reverse=True)
    return best if scores[best] > scores[second] else None


def _gaps(game: Game, luck: Luck) -> Step | None:
    first = luck.pick(game.view(None).players[game.actor].settlements)
    game = edited(game, {game.actor: {"settlements": [first], "roads": []}})
    answers = Answers(PickCards(str(lacking(game.view(None), game.actor))))
    say = N_("You are choosing a place for your second settlement.")
    task = N_("Pick one card of each resource that your ringed settlement never collects.")
    return _GAPS.ask(game, say, task, answers, ringed=[first])


def _plan_dots(game: Game, luck: Luck) -> Step | None:
    view = game.view(None)
    dots = dots_by_resource(view, game.actor)
    task, count = luck.variant(
        (
            (N_("How many dots do you have for cities, in ore and wheat?"), dots["ore"] + dots["wheat"]),
            (N_("How many dots do you have for roads, in wood and brick?"), dots["wood"] + dots["brick"]),
        )
    )
    if not count:
        return None
    say = N_("You are choosing a plan. A hex counts once for each of your settlements on it.")
    return _PLAN.ask(game, say, task, number(count, luck=luck), ringed=view.players[game.actor].settlements)


def _fitting_harbor(game: Game, luck: Luck) -> Step | None:
    view = game.view(None)
    plenty = _clear_best(dict(zip(RESOURCES, dots_by_resource(view, game.actor), strict=True)))
    piers = frozenset(
        at for each in view.board.harbors if each.kind == plenty for at in corners_of(each.side)
    )
    if not piers:
        return None
    say = N_("You start on the two ringed corners. Never mind how far away a harbor is.")
    task = N_("Click a corner of the 2:1 harbor whose resource you collect most.")
    answers = Answers(Click("corner", piers, every=False))
    return _HARBOR.ask(game, say, task, answers, ringed=view.players[game.actor].settlements)


def _best_block(game: Game, luck: Luck) -> Step | None:
    for color in rivals(game, luck):
        game = with_cities(game, color, 1)
    view, own = game.view(game.actor), hexes_of(game, game.actor)
    best = _clear_best({name: kept_from_rivals(view, name) for name in HEXES})
    if best is None or best in own:
        return None
    say, task = N_("You are about to move the robber."), N_("Click the hex that pays your rivals most.")
    return _BLOCK.ask(game, say, task, Answers(Click("hex", frozenset([best]), every=False)))


def _offer(hand: Cards, give: Cards, take: Cards) -> Option:
    return Option(
        lambda: _("Give {give}, get {take}", give=cards_in_words(give), take=cards_in_words(take)),
        hand.minus(give).plus(take).covers(COSTS["city"]),
    )


def _deals_for_a_city(game: Game, luck: Luck) -> Step | None:
    needed = ONE[luck.pick(("wheat", "ore"))]
    hand = COSTS["city"].minus(needed).plus(any_cards(2, luck))
    gives = [ONE[resource] for resource in hand.as_dict()]
    takes = [needed, *(needed.plus(card) for card in ONE.values()), any_cards(2, luck), any_cards(1, luck)]
    deals = {(give, take): None for give in gives for take in takes if not any(map(min, give, take))}
    options = [_offer(hand, *deal) for deal in luck.shuffled(deals)[:4]]
    if hand.covers(COSTS["city"]) or len({option.right for option in options}) < 2:
        return None
    say = N_("You are saving for a city, and the others make you these offers.")
    task = N_("Pick every deal after which you can pay for the city.")
    return _DEAL.ask(holding(game, hand), say, task, ticks(options, luck), show=("hand",))


def _others_hold(game: Game, luck: Luck) -> Step | None:
    game = edited(
        game, {color: {"hand": any_cards(3 + luck.below(4), luck).as_dict()} for color in game.colors}
    )
    view = game.view(game.actor)
    if not view.hand["wheat"]:
        return None
    say = N_("You are thinking of playing Monopoly.")
    task = N_("How many wheat do the other players hold together?")
    return _BANK.ask(game, say, task, number(held_by_others(view)["wheat"], luck=luck), show=("bank", "hand"))


def _may_have(game: Game, luck: Luck) -> Step | None:
    rival = rivals(game, luck)[0]
    cards = [luck.pick(("knight", "victory-point")) for _card in range(1 + luck.below(3))]
    game = edited(with_cities(game, rival, luck.below(3)), {rival: {"cards": cards}})
    return _HIDDEN.ask(
        game,
        N_("Before a deal, you look at the other player's points and development cards."),
        lambda: _("How many points could {player} have, at most?", player=color_name(rival)),
        number(possible_points(game.view(game.actor), rival), luck=luck),
        show=("players",),
    )


MAKERS: Makers = {
    _GAPS.name: (_gaps,),
    _PLAN.name: (_plan_dots,),
    _HARBOR.name: (_fitting_harbor,),
    _BLOCK.name: (_best_block,),
    _DEAL.name: (_deals_for_a_city,),
    _BANK.name: (_others_hold, _may_have),
}
