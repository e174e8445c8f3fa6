"""A 7 is rolled: who discards, and how many?"""

from functools import partial

from catan_nb.engine import Cards, Color, Game, Move
from catan_nb.engine.events import MustDiscard
from catan_nb.text.catalog import N_, Text, _, ngettext
from catan_nb.text.names import color_name

from ..beliefs import is_worth_asking
from ..goals import PickNumber, PickPlayers
from ..model import Mistake, Step
from ..other_rules import even_shift
from ..rule_sentences import discard_half, limit_is_safe
from .games import arranged, roll_of
from .luck import Luck
from .shared_text import distinct, paragraph, you_are


def make(game: Game, luck: Luck) -> Step | None:
    rules = game.state.rules
    odd = tuple(size + even_shift(rules) for size in (9, 9, 11, 13))
    near = tuple(rules.hand_limit + more for more in (0, 0, 1, 1, 2, 3))
    if sizes := luck.variant((odd, (), near)):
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


def _at_the_limit(answer: str, game: Game, *also: str) -> Mistake:
    rules, belief = game.state.rules, "seven-cards-discard"
    reply = limit_is_safe(rules.hand_limit)
    return Mistake((answer,), reply, also, belief=belief if is_worth_asking(belief, rules) else None)


def _say(roller: Color, learner: Color) -> Text:
    if roller == learner:
        return paragraph(you_are(learner), N_("You roll a **7**."))
    return paragraph(you_are(learner), lambda: _("{player} rolls a **7**.", player=color_name(roller)))


def how_many(game: Game, luck: Luck, size: int) -> Step:
    learner, roll = luck.pick(game.colors), roll_of(7, luck)
    game = arranged(game, game.actor, "roll", {learner: collected_hand(game, learner, size, luck)})
    owed = _owed(game, roll)
    size, limit = game.view(learner).hand.total, game.state.rules.hand_limit  # the bank may have run short
    due = owed[learner].count if learner in owed else 0
    down, up = size // 2, (size + 1) // 2
    if due:
        mistakes = [
            Mistake(
                (str(up),),
                lambda: _("Half of {held} is not a whole number. Round down, not up.", held=size),
                belief="nine-lose-five",
            ),
            Mistake(
                (str(size - limit),),
                lambda: _("You do not go down to {limit} cards. You discard half.", limit=limit),
            ),
            Mistake(
                ("0",),
                lambda: _(
                    "Count again: you hold more than {limit} cards. It does not matter who rolled.",
                    limit=limit,
                ),
            ),
        ]
    else:
        mistakes = [_at_the_limit(str(down), game, str(up))]
    return Step(
        id="discard",
        say=_say(game.actor, learner),
        task=N_("Count your hand. How many cards must you discard?"),
        learner=learner,
        start=game,
        goal=PickNumber(str(due), tuple(range(max(8, up + 1)))),
        solution=(str(due),),
        after=(roll,),
        show=("hand",),
        hints=(lambda: _("Add up your resource cards. Are there more than {limit}?", limit=limit),),
        mistakes=distinct(str(due), mistakes),
        otherwise=discard_half(limit),
        success=partial(_your_loss, size, due)
        if due
        else paragraph(N_("You keep all your cards."), limit_is_safe(limit)),
    )


def _your_loss(held: int, due: int) -> str:
    return ngettext(
        "You hold {count} card. Half, rounded down, is {due}, so you keep {kept}.",
        "You hold {count} cards. Half, rounded down, is {due}, so you keep {kept}.",
        held,
        due=due,
        kept=held - due,
    )


def who(game: Game, luck: Luck) -> Step:
    limit = game.state.rules.hand_limit
    sizes = [limit, *(limit + luck.pick(more) for more in ((1, 1, 2), (-2, -1, 1, 2, 4), (-3, -1, 0, 3)))]
    seats = zip(luck.shuffled(game.colors), sizes, strict=False)
    game = arranged(
        game, game.actor, "roll", {color: collected_hand(game, color, size, luck) for color, size in seats}
    )
    learner, roll = luck.pick(game.colors), roll_of(7, luck)
    owed = _owed(game, roll)
    just_safe = [color for color, player in game.view(None).players.items() if player.hand_size == limit]
    right = PickPlayers.answer_for(owed)
    mistakes = [
        _at_the_limit(PickPlayers.answer_for([*owed, *just_safe]), game),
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
        hints=(lambda: _("Add up each player's resource cards. Who has more than {limit}?", limit=limit),),
        mistakes=distinct(right, mistakes),
        otherwise=discard_half(limit),
        success=paragraph(*(partial(_their_loss, event) for event in owed.values()), limit_is_safe(limit)),
    )


def _their_loss(owed: MustDiscard) -> str:
    return ngettext(
        "{player} holds {count} card and discards {due}.",
        "{player} holds {count} cards and discards {due}.",
        owed.held,
        player=color_name(owed.color),
        due=owed.count,
    )
