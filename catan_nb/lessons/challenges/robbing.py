"""Beliefs about the 7: discarding, moving the robber and stealing."""

from dataclasses import replace
from functools import partial

from catan_nb.engine import (
    HEXES,
    ONE,
    RESOURCES,
    SAFE_HAND,
    Color,
    Game,
    Move,
    Resource,
    discard_due,
    pile,
    refusal_of,
)
from catan_nb.odds import ways
from catan_nb.text.catalog import N_, _
from catan_nb.text.names import cards_in_words, color_name, resource_name
from catan_nb.text.places import place_in_brief

from ..goals import Click
from ..model import Step
from ..other_rules import even_shift, unprotected
from ..puzzles import discarding
from ..puzzles.games import arranged, roll_of
from ..puzzles.luck import Luck
from ..puzzles.shared_text import paragraph
from ..rule_sentences import discard_half, limit_is_safe
from .asking import Answers, Makers, Option, Point, number, players, ticks
from .positions import any_cards, edited, hexes_of, rivals

_SEVEN = Point("seven-cards-discard", discard_half(SAFE_HAND), limit_is_safe(SAFE_HAND))
_ODD = Point(
    "nine-lose-five",
    discard_half(SAFE_HAND),
    N_("The half that you lose is rounded **down**, so you keep the odd card."),
)
_MOVES_ON = Point(
    "robber-may-stay",
    N_("After a 7 the robber must move to another hex. You steal from a player with a building there."),
    N_("The robber already stands there, and he may **not stay**, however well it suits you."),
)
_BLIND = Point(
    "choose-stolen-card",
    N_("You draw the stolen card without looking, so it can be any card in that hand."),
    N_("You choose the player, but **not the card**: asking for one does not help."),
)
_ROLLED = N_("You roll a **7**.")
_ODD_HANDS = (9, 11, 13)


def _kept(point: Point, sizes: tuple[int, ...], game: Game, luck: Luck) -> Step | None:
    size, limit = luck.pick(sizes) + even_shift(game.state.rules), game.state.rules.hand_limit
    game = arranged(game, game.actor, "roll", {game.actor: any_cards(size, luck)})
    believed = (size // 2,) if point is _ODD else (size - size // 2, size // 2)
    task = N_("Count your hand. How many cards do you **keep**?")
    answers = number(size - discard_due(size, limit), *believed, luck=luck)
    point = replace(point, rule=discard_half(limit))
    return point.ask(game, _ROLLED, task, answers, after=(roll_of(7, luck),), show=("hand",))


def _lost(sizes: tuple[int, ...], game: Game, luck: Luck) -> Step:
    return discarding.how_many(game, luck, luck.pick(sizes) + even_shift(game.state.rules))


def _robbing(game: Game, victim: Color, at: str, luck: Luck) -> Game:
    return edited(
        unprotected(game), {"phase": "robber", "robber": at, victim: {"hand": any_cards(3, luck).as_dict()}}
    )


def _best_hex(game: Game, luck: Luck) -> Step | None:
    victim, board = rivals(game, luck)[0], game.view(None).board
    dots = {name: ways(board.tile(name).number) for name in hexes_of(game, victim)}
    best = max(dots, key=dots.__getitem__)
    game = _robbing(game, victim, best, luck)
    allowed = [name for name in dots if not refusal_of(game, Move("robber", name, victim))]
    most = max(dots[name] for name in allowed)
    places = frozenset(name for name in allowed if dots[name] == most)
    if most == dots[best] or not places.isdisjoint(hexes_of(game, game.actor)):
        return None
    say = paragraph(
        _ROLLED,
        lambda: _(
            "You want the robber to block **{player}**, whose hexes are ringed.", player=color_name(victim)
        ),
    )
    task = N_("Where should the robber end up? Click the ringed hex with the most dots that the rules allow.")
    return _MOVES_ON.ask(game, say, task, Answers(Click("hex", places, every=False), (best,)), ringed=dots)


def _which_hexes(game: Game, luck: Luck) -> Step | None:
    victim, board = rivals(game, luck)[0], game.view(None).board
    theirs, count = luck.shuffled(hexes_of(game, victim)), luck.pick((2, 3))
    names = [*theirs[:count], *luck.shuffled(name for name in HEXES if name not in theirs)[: 4 - count]]
    tiles = [(tile.terrain, tile.number) for tile in map(board.tile, names)]
    if len(set(tiles)) < len(names) or board.desert in names:
        return None
    game = _robbing(game, victim, names[0], luck)
    options = [
        Option(
            partial(place_in_brief, board, name),
            not refusal_of(game, Move("robber", name, victim)),
            misjudged=name == names[0],
        )
        for name in names
    ]
    say = paragraph(_ROLLED, lambda: _("You want to steal from **{player}**.", player=color_name(victim)))
    task = N_("Pick every ringed hex where the robber may stand when you steal.")
    return _MOVES_ON.ask(game, say, task, ticks(options, luck), ringed=names, evidence=names[:1])


def _loot(game: Game, victim: Color) -> list[Resource]:
    at = next(name for name in hexes_of(game, victim) if name != game.view(None).robber)
    return [kind for kind in RESOURCES if not refusal_of(game, Move("robber", at, victim, resource=kind))]


def _sure_theft(game: Game, luck: Luck) -> Step | None:
    wanted, other, third, *_rest = luck.shuffled(RESOURCES)
    only, mixed = pile(wanted, 1 + luck.below(3)), pile(wanted, 1 + luck.below(3)).plus(pile(other, 2))
    more = luck.shuffled((only, only, ONE[wanted].plus(ONE[third]), pile(third, 3)))
    hands = dict(zip(rivals(game, luck), (mixed, *more), strict=False))
    game = arranged(unprotected(game), game.actor, "robber", hands)
    loot = {victim: _loot(game, victim) for victim in hands}
    answers = players(
        (victim for victim in loot if loot[victim] == [wanted]),
        (victim for victim in loot if wanted in loot[victim]),
    )
    return _BLIND.ask(
        game,
        paragraph(
            _ROLLED, N_("You can move the robber beside any player. For this question, the hands lie open.")
        ),
        lambda: _(
            "Pick everyone from whom you would be **sure** to steal {cards}.",
            cards=cards_in_words(ONE[wanted]),
        ),
        answers,
        show=("hands",),
    )


def _possible_loot(game: Game, luck: Luck) -> Step | None:
    victim = rivals(game, luck)[0]
    game = arranged(unprotected(game), game.actor, "robber", {victim: any_cards(3 + luck.below(3), luck)})
    loot = _loot(game, victim)
    wanted = luck.pick(loot)
    options = [
        Option(partial(resource_name, kind), kind in loot, misjudged=kind in loot and kind != wanted)
        for kind in RESOURCES
    ]
    answers = ticks(options, luck)
    return _BLIND.ask(
        game,
        lambda: _(
            "You steal from **{player}**, and ask for {cards}. For this question, the hands lie open.",
            player=color_name(victim),
            cards=cards_in_words(ONE[wanted]),
        ),
        N_("Pick every card that you might end up with."),
        Answers(answers.goal, answers.believed[:1]),
        show=("hands",),
    )


MAKERS: Makers = {
    _SEVEN.name: (
        discarding.who,
        partial(_lost, (SAFE_HAND,)),
        discarding.who,
        partial(_kept, _SEVEN, (SAFE_HAND,)),
    ),
    _ODD.name: (partial(_lost, _ODD_HANDS), partial(_kept, _ODD, _ODD_HANDS)),
    _MOVES_ON.name: (_best_hex, _which_hexes),
    _BLIND.name: (_sure_theft, _possible_loot),
}
