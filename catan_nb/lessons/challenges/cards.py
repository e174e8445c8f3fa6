"""Beliefs about development cards."""

from functools import partial

from catan_nb.engine import COSTS, NOTHING, Card, Color, Game, Kind, Move, discard_due, pile
from catan_nb.text.catalog import N_, Text, _
from catan_nb.text.names import card_name, color_name
from catan_nb.text.narration import income

from ..goals import PickCards
from ..model import Step
from ..other_rules import even_shift, unprotected
from ..puzzles.games import arranged, roll_of
from ..puzzles.luck import Luck
from ..puzzles.shared_text import paragraph
from .asking import Answers, Makers, Option, Point, number, players, ticks
from .positions import any_cards, edited, hexes_of, holding, played, rivals, with_cities

_NO_DISCARD = Point(
    "knight-discards",
    N_("A Knight moves the robber and steals one card. Nothing else happens."),
    N_("Big hands are halved only when a **7 is rolled**, never by a Knight."),
)
_ONE_OLD = Point(
    "cards-any-time",
    N_("You may play one development card in a turn, and not one that you bought in that turn."),
    N_("The limit is **one** card in a turn, and a **new** card must wait for your next turn."),
)
_EARLY = Point(
    "no-early-knight",
    N_("You may play a Knight before you roll. Trading and building come only after the roll."),
    N_("The Knight need not wait for the dice: you may play it **first**, and then roll."),
)
_FACE_UP = Point(
    "unplayed-knights-count",
    N_("Your army is the Knights that you have played. Largest Army takes at least three, and the most."),
    N_("Knights that are still in your hand count for nothing until you **play** them."),
)
_POINTS = Point(
    "point-card-limit",
    N_("A settlement is 1 point and a city 2. Every Victory Point card adds 1 at once, even a new one."),
    N_("Victory Point cards are never played, so no limit applies: **all** of them count."),
)
_PLAYABLE: tuple[Card, ...] = ("knight", "road-building", "year-of-plenty", "monopoly")
DEEDS: dict[Kind, str] = {
    "roll": N_("Roll the dice"),
    "knight": N_("Play the Knight"),
    "road": N_("Build a road"),
    "buy": N_("Buy a development card"),
    "bank": N_("Trade with the bank"),
    "end": N_("End turn"),
}
_PLAYED_ONE = N_("You have already played a development card in this turn.")
_PLAYED_NONE = N_("You have played no development card in this turn.")


def _kinds(game: Game) -> set[str]:
    return {move.kind for move in game.legal_moves()}


def _hand_after_knight(game: Game, luck: Luck) -> Step | None:
    thief, (victim, onlooker, *_rest) = game.actor, rivals(game, luck)
    learner, rules = luck.variant((victim, thief, onlooker)), game.state.rules
    size = luck.pick((8, 9, 10)) + even_shift(rules)
    hands = {victim: any_cards(3, luck), learner: any_cards(size, luck)}
    game = arranged(unprotected(game), thief, "trade", hands, ("knight",))
    at = luck.pick([name for name in hexes_of(game, victim) if name != game.view(None).robber])
    moves = Move("knight"), Move("robber", at, victim)
    held = played(game, *moves).view(learner).hand.total
    return _NO_DISCARD.ask(
        game,
        lambda: _(
            "**{player}** plays a Knight, moves the robber to the ringed hex and steals from **{victim}**.",
            player=color_name(thief),
            victim=color_name(victim),
        ),
        N_("Count your hand. How many resource cards do you hold when all that is done?"),
        number(held, *(held - discard_due(cards, rules.hand_limit) for cards in (size, held)), luck=luck),
        learner=learner,
        after=moves,
        ringed=[at],
        show=("hand",),
    )


def _which_cards(game: Game, luck: Luck) -> Step | None:
    new, *old = luck.shuffled(_PLAYABLE)[: 2 + luck.below(3)]
    game = holding(game, NOTHING, cards=old, new_cards=[new])
    options = [Option(partial(card_name, card), card in _kinds(game), card == new) for card in (new, *old)]
    options += [Option(partial(card_name, card), False) for card in _PLAYABLE if card not in (new, *old)]
    say = paragraph(
        lambda: _("You bought **{card}** in this turn, and your other cards earlier.", card=card_name(new)),
        _PLAYED_NONE,
    )
    task = N_("Pick every card that you could choose to play now.")
    return _ONE_OLD.ask(game, say, task, ticks(options, luck), show=("hand",))


def _how_many_cards(game: Game, luck: Luck) -> Step | None:
    cards, spent = luck.shuffled(_PLAYABLE)[: 2 + luck.below(3)], luck.pick((True, False))
    game = edited(holding(game, NOTHING, cards=cards), {"card_played": spent})
    later, count = game.copy(), 0
    while later.phase != "roll":
        moves = later.legal_moves()
        move = min(moves, key=lambda move: (move.kind not in cards, move.kind != "end"))
        later.play(move)
        count += move.kind in cards
    say = paragraph(
        N_("You bought all these cards in earlier turns."), _PLAYED_ONE if spent else _PLAYED_NONE
    )
    task = N_("How many of them may you still play in this turn?")
    answers = number(count, *range(len(cards), count, -1), luck=luck)
    return _ONE_OLD.ask(game, say, task, answers, show=("hand",))


def _before_the_roll(game: Game, luck: Luck) -> Step | None:
    hand = COSTS["road"].plus(COSTS["buy"]).plus(pile(luck.pick(("wood", "sheep", "ore")), 3))
    game = arranged(game, game.actor, "roll", {game.actor: hand}, ("knight",))
    later: tuple[Kind, ...] = ("road", "buy", "bank")
    kinds: list[Kind] = ["roll", "knight", *luck.shuffled(later)[:2]]
    options = [Option(DEEDS[kind], kind in _kinds(game), kind == "knight") for kind in kinds]
    say = N_("Your turn begins. You bought your Knight in an earlier turn.")
    return _EARLY.ask(
        game, say, N_("Pick everything that you may do **first**."), ticks(options, luck), show=("hand",)
    )


def _freed_hex(game: Game, luck: Luck) -> Step | None:
    learner, board = game.actor, game.view(None).board
    at = luck.pick(hexes_of(game, learner))
    if not (rolled := board.tile(at).number):
        return None
    game = edited(with_cities(game, learner, luck.below(3)), {"robber": at})
    game, roll = arranged(game, learner, "roll", cards=("knight",)), roll_of(rolled, luck)
    moves = Move("knight"), Move("robber", board.desert or "")
    freed, blocked = (
        income(start.copy().play(roll)).get(learner, NOTHING) for start in (played(game, *moves), game)
    )
    return _EARLY.ask(
        game,
        lambda: _(
            "Your turn begins. You use your Knight **as early as the rules allow**, to send the robber "
            "to the desert. Your roll in this turn is **{number}**.",
            number=rolled,
        ),
        N_("Pick the cards that you collect."),
        Answers(PickCards(str(freed)), (str(blocked),)),
        after=(*moves, roll),
        ringed=[at],
        show=("hand",),
    )


def _armies(knights: dict[Color, int]) -> Text:
    return lambda: _(
        "Knights played so far: {armies}.",
        armies=", ".join(f"{color_name(color)} **{count}**" for color, count in knights.items()),
    )


def _army(game: Game, luck: Luck) -> Step | None:
    learner, rival = game.actor, rivals(game, luck)[0]
    knights, hidden = {learner: 1 + luck.below(3), rival: 1 + luck.below(4)}, 1 + luck.below(3)
    if knights[learner] == knights[rival]:  # a tie would need to say who was first
        return None
    game = edited(game, {color: {"knights": count} for color, count in knights.items()})
    game = holding(game, NOTHING, cards=["knight"] * hidden)
    view, imagined = game.view(None), knights[learner] + hidden
    if luck.variant((True, False)):
        task, answers = (
            N_("How big is your army now?"),
            number(view.players[learner].knights, imagined, luck=luck),
        )
    else:
        dreamed = edited(game, {learner: {"knights": imagined, "cards": []}, "largest_army": None}).view(None)
        if dreamed.largest_army != learner:
            return None
        task = N_("Who holds Largest Army now?")
        answers = players(filter(None, [view.largest_army]), [learner])
    say = paragraph(_armies(knights), N_("The cards shown are still in your hand."))
    return _FACE_UP.ask(game, say, task, answers, show=("hand",))


def _points(game: Game, luck: Luck) -> Step | None:
    learner, spent = game.actor, luck.variant((False, True))
    old, new = 2 + luck.below(2), luck.below(2)
    cards = {"cards": ["victory-point"] * old, "new_cards": ["victory-point"] * new}
    game = holding(with_cities(game, learner, luck.below(3)), NOTHING, knights=int(spent), **cards)
    game = edited(game, {"card_played": spent})
    shown, total = (game.view(viewer).players[learner].points for viewer in (None, learner))
    believed = (shown, shown + 1) if spent else (shown + 1,)
    say = paragraph(N_("It is your turn. You hold no award."), _PLAYED_ONE if spent else _PLAYED_NONE)
    task = N_("Look at your buildings and cards. How many points can you count toward winning in this turn?")
    ringed = game.view(None).players[learner].buildings
    return _POINTS.ask(game, say, task, number(total, *believed, luck=luck), ringed=ringed, show=("hand",))


MAKERS: Makers = {
    _NO_DISCARD.name: (_hand_after_knight,),
    _ONE_OLD.name: (_which_cards, _how_many_cards),
    _EARLY.name: (_before_the_roll, _freed_hex),
    _FACE_UP.name: (_army,),
    _POINTS.name: (_points,),
}
