"""The steps of the course whose answer or whose words depend on a rule that a teacher can change."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from catan_nb.engine import Cards, Game, Move, Rules, pile, spiral
from catan_nb.text.catalog import N_, Text, _

from ..challenges import challenge
from ..goals import LayTokens, PickOption, PickPlayers, Play
from ..library import built_in
from ..model import Mistake, Step
from ..other_rules import STANDARD, even_shift, played_by
from ..positions import changed
from ..puzzles import discarding
from ..puzzles.luck import Luck
from ..puzzles.shared_text import paragraph
from ..rule_sentences import ANY_ORDER, discard_half

Variant = Callable[[Step, Rules], Step]

CARD_LAST = N_(
    "You may play one card in a turn, as the **last** thing you do, but not in the turn you bought it."
)
_CLOCKWISE_START = "C1"  # from here, too, the desert comes up in the second step


def _edited(step: Step, changes: dict[str, object]) -> Game:
    return changed(step.start.position(), changes)


def _replies(step: Step, kind: str, reply: Text | None) -> tuple[Mistake, ...]:
    """The step's mistakes, with another reply to starting with this `kind` of move. With none, one may."""
    others = tuple(each for each in step.mistakes if kind not in each.also or each.rule)
    [found] = (each for each in step.mistakes if each not in others)
    return (*others, replace(found, reply=reply)) if reply else others


# Trading and building in any order


def _settle_after_trading(step: Step, rules: Rules) -> Step:
    where = N_("A settlement needs your road, and an empty corner between it and any other building.")
    reply = N_("That road would use up the brick and the wood that the settlement needs.")
    return replace(step, say=paragraph(ANY_ORDER, where), mistakes=_replies(step, "road", reply))


def _roll_first(step: Step, rules: Rules) -> Step:
    return replace(step, say=N_("You have cards to trade, and cards for a road."), success=ANY_ORDER)


def _road_and_city(step: Step, rules: Rules) -> Step:
    return replace(
        step,
        hints=(N_("Trade 4 sheep for 1 ore, before or after you build the road."),),
        success=N_("You may trade and build in any order, as often as you can pay."),
        mistakes=_replies(step, "road", None),
    )


def _trade_after_building(step: Step, rules: Rules) -> Step:
    trade = "bank 4 sheep for 1 brick"
    ending = Mistake(("end",), N_("You need not stop. By your class's rules, you may trade after building."))
    return replace(
        step,
        goal=Play(("bank", "road", "end"), (trade,), {}, within=1),
        solution=(trade,),
        hints=(ANY_ORDER,),
        success=N_("Right: by your class's rules, you may **trade after building**. Older boxes forbid it."),
        mistakes=(*step.mistakes, ending),
    )


def _win_in_any_order(step: Step, rules: Rules) -> Step:
    return replace(step, mistakes=_replies(step, "city", None))


# Another hand limit


def _who_discards(step: Step, rules: Rules) -> Step:
    asked = discarding.who(played_by(step.start, rules), Luck(step.id, 0))
    return replace(asked, id=step.id, say=paragraph(asked.say, discard_half(rules.hand_limit)))


def _how_many(step: Step, rules: Rules) -> Step:
    asked = challenge("nine-lose-five", 0, rules)
    return replace(asked, id=step.id, say=paragraph(asked.say, discard_half(rules.hand_limit)))


def _discard(step: Step, rules: Rules) -> Step:
    """With enough cards more to be over the limit, and any half of them will do."""
    held = step.start.view(step.learner).hand
    if held.total > rules.hand_limit:
        return step
    more = even_shift(rules) // 2
    hands: dict[str, object] = {color: {"hand": {}} for color in step.start.colors}
    hands[step.learner] = {"hand": held.plus(pile("wood", more)).plus(pile("ore", more)).as_dict()}
    position = {key: value for key, value in step.start.position().items() if key != "discards"}
    game = changed(position, hands | {"rules": rules, "phase": "roll"})
    game.play(Move("roll", dice=(3, 4)))
    give: Cards = game.legal_moves()[0].give
    return replace(
        step,
        start=game,
        say=paragraph(N_("A **7** has been rolled."), discard_half(rules.hand_limit)),
        task=N_("Discard the right number of cards."),
        goal=Play(("discard",), (), {}, within=1),
        solution=(str(Move("discard", give=give)),),
        opening=(),
        after=(),
        hints=(N_("Discard half of your hand. You choose the cards."),),
        success=N_("Discarded cards go back to the bank. It is wise to spend a big hand in your own turn."),
        otherwise="",
        mistakes=(),
    )


# Any trade between players


def _take_the_gift(step: Step, rules: Rules) -> Step:
    gift = "trade orange nothing for 1 wheat"
    return replace(
        step,
        goal=Play(("trade",), (gift,), {}, within=1),
        solution=(gift,),
        hints=(N_("Players may give cards away, or swap like for like."),),
        success=N_("By your class's rules, **gifts are allowed**. In the standard rules they are not."),
        otherwise=N_("You can have the wheat for less than that."),
    )


def _like_for_like(step: Step, rules: Rules) -> Step:
    swap = "trade red 1 wood for 1 wood 1 ore"
    return replace(
        step,
        task=N_("Your class's rules allow both trades. Make the one that costs you less."),
        goal=Play(("trade",), (swap,), {}, within=1),
        solution=(swap,),
        success=N_("The ore was really a gift. The standard rules forbid the same resource on both sides."),
        otherwise=N_("In one of Red's offers, you get back what you give."),
    )


# A development card comes last


def _knight_after_the_roll(step: Step, rules: Rules) -> Step:
    return replace(
        step,
        task=N_("Free your forest as early as your class's rules allow."),
        goal=Play(("roll", "knight", "robber"), ("robber",), {}, within=3),
        solution=("roll", "knight", "robber C5 white"),
        hints=(CARD_LAST,),
        success=N_(
            "Your forest is free from the next roll on. In the standard rules, a Knight may come first."
        ),
        mistakes=(),
    )


def _plenty_last(step: Step, rules: Rules) -> Step:
    return replace(step, success=N_("The card ends your turn, so the city must wait for your next one."))


def _no_second_card(step: Step, rules: Rules) -> Step:
    reply = N_("The Knight was your **one card** for this turn. Year of Plenty must wait in your hand.")
    second = Mistake(("year-of-plenty 2 brick",), reply, rule="wrong-phase", belief="cards-any-time")
    return replace(
        step,
        start=_edited(step, {"rules": rules, "phase": "closing"}),
        say=N_("You have rolled, and played a Knight. You also hold a Year of Plenty from an earlier turn."),
        task=N_("Play that card too, if the rules allow it. If not, end your turn."),
        goal=Play(("year-of-plenty", "end"), ("end",), {}, within=1),
        solution=("end",),
        hints=step.hints[:1],
        success=CARD_LAST,
        otherwise="",
        mistakes=(replace(second, also=("year-of-plenty",)),),
    )


def _army_after_the_roll(step: Step, rules: Rules) -> Step:
    return replace(
        step,
        task=N_("Take Largest Army and free your forest in this turn."),
        goal=Play(("roll", "knight", "robber"), ("robber",), {}, within=3),
        solution=("roll", *step.solution),
        hints=(CARD_LAST,),
        mistakes=(),
    )


# A win on any turn

_AT_ONCE = N_("By your class's rules, 10 points win **at once**, on anyone's turn.")


def _win_off_turn(step: Step, rules: Rules) -> Step:
    """The position keeps the standard rules, by which it is not over before it is asked about."""
    return replace(
        step,
        goal=PickPlayers(step.learner),
        solution=(step.learner,),
        hints=(N_("Must you wait for your own turn, by your class's rules?"),),
        success=_AT_ONCE,
        otherwise=_AT_ONCE,
        mistakes=(),
    )


def _no_waiting(step: Step, rules: Rules) -> Step:
    assert isinstance(step.goal, PickOption)
    options = {"now": N_("At once"), "start": step.goal.options["start"], "roll": step.goal.options["roll"]}
    return replace(
        _win_off_turn(step, rules),
        say=N_("In the middle of Red's turn, you find that you have 10 points. You are next."),
        goal=PickOption("now", options),
        solution=("now",),
        after=(),
    )


# Setting up


def _clockwise(step: Step, rules: Rules) -> Step:
    assert isinstance(step.goal, LayTokens)
    desert, first, last = step.start.view(None).board.desert, step.goal.first, step.goal.last
    order = tuple(name for name in spiral(_CLOCKWISE_START, clockwise=True) if name != desert)
    letters = {"first": chr(ord("A") + first), "last": chr(ord("A") + last)}
    way = N_("Follow the coast **clockwise**, skip the desert, and then spiral inward the same way.")
    return replace(
        step,
        say=paragraph(N_("On a shuffled island, the tokens are laid in letter order."), way),
        task=partial(_tokens_to_lay, letters),
        goal=LayTokens(order, first, last),
        solution=order[first : last + 1],
        highlight=(order[first],),
        hints=(way,),
        otherwise=way,
        mistakes=(),
    )


def _tokens_to_lay(letters: dict[str, str]) -> str:
    return _("Lay tokens {first} to {last}. Start on the ringed hex.", **letters)


def _starter_as_in(lesson_id: str, step: Step) -> Step:
    """Blue starts in both lessons on setting up: in one as the oldest, in the other by the highest roll."""
    [other] = (each for each in built_in(lesson_id).steps if each.id == step.id)
    return replace(step, hints=other.hints, otherwise=other.otherwise, mistakes=other.mistakes, say=other.say)


def _highest_roll(step: Step, rules: Rules) -> Step:
    return _starter_as_in("variable-setup", step)


def _oldest(step: Step, rules: Rules) -> Step:
    say = N_(
        "By your class's rules the **oldest** player starts. "
        "At this table Red is 11 years old, Blue is 14, White is 12 and Orange is 9."
    )
    return replace(_starter_as_in("beginner-setup", step), say=say)


# By what sets a class's rules apart from the standard ones, and by lesson and step.
VARIANTS: dict[str, dict[str, Variant]] = {
    "phases": {
        "trading/trade-then-build": _settle_after_trading,
        "turn/roll-first": _roll_first,
        "turn/trade-first": _road_and_city,
        "turn/too-late": _trade_after_building,
        "winning/puzzle": _win_in_any_order,
    },
    "hand_limit": {
        "seven/who-discards": _who_discards,
        "seven/how-many": _how_many,
        "seven/discard": _discard,
        "turn/seven": _discard,
    },
    "player_trades": {"player-trades/gift": _take_the_gift, "player-trades/same-resource": _like_for_like},
    "card_timing": {
        "development-cards/early-knight": _knight_after_the_roll,
        "development-cards/year-of-plenty": _plenty_last,
        "development-cards/one-card": _no_second_card,
        "largest-army/take-over": _army_after_the_roll,
    },
    "win": {"winning/not-your-turn": _win_off_turn, "winning/start-of-turn": _no_waiting},
    "clockwise": dict.fromkeys(
        ("variable-setup/spiral", "variable-setup/skip-desert", "variable-setup/inward"), _clockwise
    ),
    "highest roll": {"beginner-setup/who-starts": _highest_roll},
    "oldest": {"variable-setup/who-starts": _oldest},
}


def variant_of(lesson_id: str, step: Step, rules: Rules) -> Step:
    set_up = {
        "clockwise": rules.tokens_run_clockwise,
        "highest roll": not rules.oldest_starts(shuffled=False),
        "oldest": rules.oldest_starts(shuffled=True),
    }
    for difference in (*rules.differences(STANDARD), *(name for name in set_up if set_up[name])):
        if variant := VARIANTS.get(difference, {}).get(f"{lesson_id}/{step.id}"):
            step = variant(step, rules)
    return step
