"""A 7 is rolled: who discards, and how many?"""

from functools import partial

from catan_nb.engine import SAFE_HAND, Cards, Color, Game, Move
from catan_nb.engine.events import MustDiscard
from catan_nb.text.catalog import N_, Text, _, ngettext
from catan_nb.text.names import color_name

from ..goals import PickNumber, PickPlayers
from ..model import Mistake, Step
from ..rule_sentences import DISCARD_HALF, SEVEN_IS_SAFE
from .games import arranged, roll_of
from .luck import Luck
from .shared_text import distinct, paragraph, you_are


def make(game: Game, luck: Luck) -> Step | None:
    if sizes := luck.variant(((9, 9, 11, 13), (), (7, 7, 8, 8, 9, 10))):
        return how_many(game, luck, luck.pick(sizes))
    return who(game, luck)


def collected_hand(game: Game, color: Color, size: int, luck: Luck) -> Cards:
    """Cards that this player's buildings could have collected."""
    view = game.view(None)
    tiles = [tile for corner in view.players[color].buildings for tile in view.board.tiles_at(corner)]
    resources = [tile.resource for tile in tiles if tile.resource]
    return Cards.tally(luck.pick(resources) for _card in range(size))


def _owed(game: Game, roll: Move) -> dict[Color, MustDiscard]:
    return {event.color: event for event in game.copy().play(roll) if isinstance(event, MustDiscard)}


def _say(roller: Color, learner: Color) -> Text:
    if roller == learner:
        return paragraph(you_are(learner), N_("You roll a **7**."))
    return paragraph(you_are(learner), lambda: _("{player} rolls a **7**.", player=color_name(roller)))


def how_many(game: Game, luck: Luck, size: int) -> Step:
    learner, roll = luck.pick(game.colors), roll_of(7, luck)
    game = arranged(game, game.actor, "roll", {learner: collected_hand(game, learner, size, luck)})
    owed = _owed(game, roll)
    due = owed[learner].count if learner in owed else 0
    down, up = size // 2, (size + 1) // 2
    if due:
        mistakes = [
            Mistake(
                (str(up),),
                lambda: _("Half of {held} is not a whole number. Round down, not up.", held=size),
                belief="nine-lose-five",
            ),
            Mistake((str(size - SAFE_HAND),), N_("You do not go down to 7 cards. You discard half.")),
            Mistake(("0",), N_("Count again: you hold more than 7 cards. It does not matter who rolled.")),
        ]
    else:
        mistakes = [Mistake((str(down),), SEVEN_IS_SAFE, also=(str(up),), belief="seven-cards-discard")]
    return Step(
        id="discard",
        say=_say(game.actor, learner),
        task=N_("Count your hand. How many cards must you discard?"),
        learner=learner,
        start=game,
        goal=PickNumber(str(due), tuple(range(8))),
        solution=(str(due),),
        after=(roll,),
        show=("hand",),
        hints=(N_("Add up your resource cards. Are there more than 7?"),),
        mistakes=distinct(str(due), mistakes),
        otherwise=DISCARD_HALF,
        success=partial(_your_loss, size, due),
    )


def _your_loss(held: int, due: int) -> str:
    if not due:
        return _("You hold exactly 7 cards, so you keep them all. Only a hand of 8 or more is halved.")
    return ngettext(
        "You hold {count} card. Half, rounded down, is {due}, so you keep {kept}.",
        "You hold {count} cards. Half, rounded down, is {due}, so you keep {kept}.",
        held,
        due=due,
        kept=held - due,
    )


def who(game: Game, luck: Luck) -> Step:
    sizes = [SAFE_HAND, luck.pick((8, 8, 9)), luck.pick((5, 6, 8, 9, 11)), luck.pick((4, 6, 7, 10))]
    seats = zip(luck.shuffled(game.colors), sizes, strict=False)
    game = arranged(
        game, game.actor, "roll", {color: collected_hand(game, color, size, luck) for color, size in seats}
    )
    learner, roll = luck.pick(game.colors), roll_of(7, luck)
    owed = _owed(game, roll)
    sevens = [color for color, player in game.view(None).players.items() if player.hand_size == SAFE_HAND]
    right = PickPlayers.answer_for(owed)
    mistakes = [
        Mistake((PickPlayers.answer_for([*owed, *sevens]),), SEVEN_IS_SAFE, belief="seven-cards-discard"),
        Mistake(
            (PickPlayers.answer_for(color for color in owed if color != game.actor),),
            N_("Rolling the 7 does not protect you. The roller discards like everyone else."),
        ),
    ]
    return Step(
        id="discard",
        say=_say(game.actor, learner),
        task=N_("Pick everyone who must discard."),
        learner=learner,
        start=game,
        goal=PickPlayers(right),
        solution=(right,),
        after=(roll,),
        show=("hands",),
        hints=(N_("Add up each player's resource cards. Who has more than 7?"),),
        mistakes=distinct(right, mistakes),
        otherwise=DISCARD_HALF,
        success=paragraph(*(partial(_their_loss, event) for event in owed.values()), SEVEN_IS_SAFE),
    )


def _their_loss(owed: MustDiscard) -> str:
    return ngettext(
        "{player} holds {count} card and discards {due}.",
        "{player} holds {count} cards and discards {due}.",
        owed.held,
        player=color_name(owed.color),
        due=owed.count,
    )
