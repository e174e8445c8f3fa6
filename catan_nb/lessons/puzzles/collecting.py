"""Who collects on this roll, and what?"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import partial

from catan_nb.engine import NOTHING, Cards, Color, Game, Move
from catan_nb.engine.events import BankShort, Produced, RobberBlocked
from catan_nb.text.catalog import N_, Text, _
from catan_nb.text.names import cards_in_words, color_name
from catan_nb.text.narration import income

from ..goals import PickCards, PickPlayers
from ..model import Mistake, Step
from ..rule_sentences import EVERYONE_COLLECTS
from .games import arranged, roll_of
from .luck import Luck
from .shared_text import distinct, paragraph, you_are

_ROBBED = N_("Look at the robber. The hex that he stands on pays nothing.")


@dataclass(frozen=True)
class _Roll:
    game: Game
    move: Move
    number: int
    paid: list[Produced]
    blocked: list[RobberBlocked]

    def say(self, learner: Color) -> Text:
        roller = self.game.actor
        if roller == learner:
            return paragraph(you_are(learner), lambda: _("You roll **{number}**.", number=self.number))
        return paragraph(
            you_are(learner),
            lambda: _("{player} rolls **{number}**.", player=color_name(roller), number=self.number),
        )

    def hint(self) -> str:
        return _("Find every hex with the number {number}. Then look at its six corners.", number=self.number)


def make(game: Game, luck: Luck) -> Step | None:
    ask, with_robber = luck.variant(((_who, True), (_what, False), (_who, False), (_what, True)))
    game = arranged(game, game.actor, "roll")
    for number in luck.shuffled(number for number in range(2, 13) if number != 7):
        move = roll_of(number, luck)
        events = game.copy().play(move)
        paid = [event for event in events if isinstance(event, Produced)]
        blocked = [event for event in events if isinstance(event, RobberBlocked)]
        if bool(blocked) != with_robber or any(isinstance(event, BankShort) for event in events):
            continue
        if step := ask(_Roll(game, move, number, paid, blocked), luck):
            return step
    return None


def _who(roll: _Roll, luck: Luck) -> Step | None:
    gains, roller = income(roll.paid), roll.game.actor
    robbed = [claim.color for claim in roll.blocked if claim.color not in gains]
    if not (gains and robbed if roll.blocked else 2 <= len(gains) < len(roll.game.colors)):
        return None
    right, learner = PickPlayers.answer_for(gains), luck.pick(roll.game.colors)
    hexes = tuple(dict.fromkeys(claim.hex for claim in roll.paid))
    mistakes = [
        Mistake(
            (PickPlayers.answer_for([*gains, *robbed]),),
            _ROBBED,
            highlight=tuple({c.hex for c in roll.blocked}),
        ),
        Mistake((roller,), EVERYONE_COLLECTS, belief="only-roller-collects", highlight=hexes),
        Mistake(
            (PickPlayers.answer_for([*gains, roller]),),
            N_("Rolling the dice earns nothing by itself. Only buildings on that number collect."),
            highlight=hexes,
        ),
    ]
    return Step(
        id="who-collects",
        say=roll.say(learner),
        task=N_("Pick everyone who collects cards."),
        learner=learner,
        start=roll.game,
        goal=PickPlayers(right),
        solution=(right,),
        after=(roll.move,),
        hints=(roll.hint,),
        mistakes=distinct(right, mistakes),
        otherwise=paragraph(EVERYONE_COLLECTS, N_("Roads collect nothing, and the robber stops his hex.")),
        success=paragraph(
            *(partial(_collects, color, cards) for color, cards in gains.items()),
            *(partial(_robbed, color) for color in dict.fromkeys(robbed)),
        ),
    )


def _collects(color: Color, cards: Cards) -> str:
    return _("{player} collects {cards}.", player=color_name(color), cards=cards_in_words(cards))


def _robbed(color: Color) -> str:
    return _("{player} gets nothing, because of the robber.", player=color_name(color))


def _what(roll: _Roll, luck: Luck) -> Step | None:
    for learner in luck.shuffled(roll.game.colors):
        paid = [claim for claim in roll.paid if claim.color == learner]
        blocked = [claim for claim in roll.blocked if claim.color == learner]
        if (paid and blocked) if roll.blocked else (len(paid) > 1 and _sum(paid).total > len(paid)):
            return _what_step(roll, learner, paid, blocked)
    return None


def _sum(claims: Sequence[Produced | RobberBlocked]) -> Cards:
    return Cards.tally(claim.resource for claim in claims for _card in range(claim.count))


def _what_step(roll: _Roll, learner: Color, paid: list[Produced], blocked: list[RobberBlocked]) -> Step:
    gain, cities = _sum(paid), roll.game.view(None).players[learner].cities
    corners = tuple(dict.fromkeys(claim.corner for claim in paid))
    mistakes = [
        Mistake((str(gain.plus(_sum(blocked))),), _ROBBED, highlight=tuple({c.hex for c in blocked})),
        Mistake(
            (str(Cards.tally(claim.resource for claim in paid)),),
            N_("A settlement collects one card, but a city collects two."),
            highlight=tuple(corner for corner in corners if corner in cities),
        ),
    ]
    if roll.game.actor != learner and not blocked:  # with the robber about, "nothing" may have another cause
        mistakes.append(
            Mistake((str(NOTHING),), EVERYONE_COLLECTS, belief="only-roller-collects", highlight=corners)
        )
    return Step(
        id="who-collects",
        say=roll.say(learner),
        task=N_("Pick the cards that you collect."),
        learner=learner,
        start=roll.game,
        goal=PickCards(str(gain)),
        solution=(str(gain),),
        after=(roll.move,),
        hints=(roll.hint,),
        mistakes=distinct(str(gain), mistakes),
        otherwise=N_(
            "Check each hex with that number. Each of your settlements there collects one card, and each "
            "city two. Only the robber's own hex pays nothing."
        ),
        success=paragraph(
            lambda: _("You collect {cards}.", cards=cards_in_words(gain)),
            *(partial(_share, paid, corner, corner in cities) for corner in corners),
            (lambda: _("The robber costs you {cards}.", cards=cards_in_words(_sum(blocked))))
            if blocked
            else "",
        ),
    )


def _share(paid: list[Produced], corner: str, is_city: bool) -> str:
    cards = cards_in_words(_sum([claim for claim in paid if claim.corner == corner]))
    if is_city:
        return _("One city brings {cards}.", cards=cards)
    return _("One settlement brings {cards}.", cards=cards)
