"""Beliefs about who gets cards: at the start, from a roll, and from a bank that runs short."""

from catan_nb.engine import FULL_BANK, NOTHING, Color, Game, Move, pile, starting_cards
from catan_nb.engine.events import BankShort, Produced
from catan_nb.text.catalog import N_, Text, _
from catan_nb.text.names import cards_in_words, color_name, resource_name
from catan_nb.text.narration import income

from ..goals import PickCards, PickPlayers
from ..model import Step
from ..puzzles.games import arranged, roll_of
from ..puzzles.luck import Luck
from ..puzzles.shared_text import paragraph
from ..rule_sentences import EVERYONE_COLLECTS
from .asking import Answers, Makers, Point, number, players, some_of
from .positions import played, rivals

_EVERYONE = Point(
    "only-roller-collects",
    N_("Each settlement beside the rolled number collects one card, on anyone's turn."),
    EVERYONE_COLLECTS,
)
_START = Point(
    "both-settlements-pay",
    N_("You start with one card for each hex around that one settlement. The desert gives nothing."),
    N_("That counts both settlements, but only the **ringed** one gives starting cards."),
)
_SHORT = Point(
    "short-bank-pays-first",
    N_(
        "If the bank cannot pay a resource to all who should get it, nobody gets it. "
        "Others are paid as usual."
    ),
    N_("Nobody is first in line: with too few cards for all, those cards **stay in the bank**."),
)
_WHO = N_("Pick everyone who collects cards.")
_SECOND = N_(
    "The game begins. The ringed settlement is your second one, which has a star on the beginners' map."
)


def _any_roll(game: Game, luck: Luck) -> tuple[Move, list[Produced]]:
    roll = roll_of(luck.pick((3, 4, 5, 6, 8, 9, 10, 11)), luck)
    return roll, [event for event in game.copy().play(roll) if isinstance(event, Produced)]


def _rolls(roller: Color, roll: Move) -> Text:
    return lambda: _("{player} rolls **{number}**.", player=color_name(roller), number=sum(roll.dice or ()))


def _who_collects(game: Game, luck: Luck) -> Step | None:
    roll, paid = _any_roll(game, luck)
    roller, gains = game.actor, income(paid)
    if not set(gains) - {roller}:
        return None
    answers = players(gains, {roller} & set(gains), [roller])
    corners = dict.fromkeys(claim.corner for claim in paid)
    learner = rivals(game, luck)[0]
    return _EVERYONE.ask(
        game, _rolls(roller, roll), _WHO, answers, learner=learner, after=(roll,), evidence=corners
    )


def _what_you_collect(game: Game, luck: Luck) -> Step | None:
    (roll, paid), learner = _any_roll(game, luck), rivals(game, luck)[0]
    return _EVERYONE.ask(
        game,
        _rolls(game.actor, roll),
        N_("Pick the cards that you collect."),
        Answers(PickCards(str(income(paid).get(learner, NOTHING))), (str(NOTHING),)),
        learner=learner,
        after=(roll,),
        evidence=dict.fromkeys(claim.corner for claim in paid if claim.color == learner),
    )


def _starting_cards(game: Game, luck: Luck) -> Step | None:
    view = game.view(None)
    first, second = luck.shuffled(view.players[game.actor].settlements)
    cards = starting_cards(view.board, second)
    both = cards.plus(starting_cards(view.board, first))
    if luck.variant((True, True, False)):
        task, answers = (
            N_("Pick all the cards that you start with."),
            Answers(PickCards(str(cards)), (str(both),)),
        )
    else:
        task, answers = N_("How many cards do you start with?"), number(cards.total, both.total, luck=luck)
    return _START.ask(game, _SECOND, task, answers, ringed=[second])


def _short_bank(game: Game, luck: Luck) -> Step | None:
    roll, paid = _any_roll(game, luck)
    if not paid:
        return None
    resource = luck.pick(paid).resource
    claims = [claim for claim in paid if claim.resource == resource]
    if len({claim.color for claim in claims}) < 2:
        return None
    left = 1 + luck.below(len(claims) - 1)
    out, seats = FULL_BANK.amount(resource) - left, len(game.colors)
    hands = {color: pile(resource, (out + seat) // seats) for seat, color in enumerate(game.colors)}
    game = arranged(game, game.actor, "roll", hands)
    events = game.copy().play(roll)
    [short] = (event for event in events if isinstance(event, BankShort))
    if luck.variant((True, False)):
        gains = income(events)
        served = sorted((some for some in some_of(short.claimants) if len(some) <= left), key=len)
        believed = tuple(PickPlayers.answer_for([*gains, *some]) for some in served)
        if not set(gains).isdisjoint(short.claimants):  # their other cards would hide the belief
            return None
        answers, asked = Answers(players(gains).goal, believed), paragraph(_WHO)
    else:
        answers = number(played(game, roll).view(None).bank.amount(resource), 0, luck=luck)
        asked = paragraph(
            lambda: _(
                "How many {resource} cards are in the bank after this roll?", resource=resource_name(resource)
            )
        )
    say = paragraph(
        lambda: _("The bank has only **{cards}** left.", cards=cards_in_words(pile(resource, left))),
        _rolls(game.actor, roll),
    )
    return _SHORT.ask(
        game,
        say,
        asked,
        answers,
        learner=rivals(game, luck)[0],
        after=(roll,),
        evidence=dict.fromkeys(claim.corner for claim in claims),
        show=("bank",),
    )


MAKERS: Makers = {
    _EVERYONE.name: (_who_collects, _what_you_collect),
    _START.name: (_starting_cards,),
    _SHORT.name: (_short_bank,),
}
