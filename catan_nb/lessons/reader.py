"""Reading a lesson from TOML. A fault names its step and field. Nothing in a lesson runs as code."""

from typing import get_args

from catan_nb.engine import COLORS, Dice, Position, RuleId, read_move, read_place
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import (
    between,
    fields,
    flag,
    given_twice,
    inside,
    one_of,
    pairs,
    peek,
    quoted,
    require_version,
    text,
)

from .beliefs import BELIEFS
from .computed_answers import Outcome
from .goal_reader import goal_kind, read_goal
from .goals import Goal, Play
from .model import Extra, Lesson, Mistake, Step
from .positions import changed, read_base
from .toml_fields import (
    Fields,
    icon_name,
    many,
    one,
    optional,
    pattern,
    play_script,
    prose,
    read_toml,
    slug,
    some,
)

VERSION = 1
_LESSON_KEYS = ("version", "id", "title", "label", "summary", "minutes", "you", "position", "recap", "step")
_STEP_KEYS = (
    *("id", "say", "task", "you", "position", "change", "before", "dice", "after", "goal", "solution"),
    *("highlight", "show", "exhibit", "route", "unaided", "hints", "mistake", "otherwise", "success"),
)
_MISTAKE_KEYS = ("answer", "also", "rule", "always", "belief", "reply", "highlight")


def _useless(key: str, needed: str) -> FormatError:
    return FormatError(N_("{key} does nothing without {needed}."), key=quoted(key), needed=quoted(needed))


def _dice(value: object) -> Dice:
    dice = read_move(f"roll {text(value)}").dice
    assert dice
    return dice


def _exhibit(value: object) -> tuple[str, str]:
    given = fields(value, ("icon", "label"), required=("icon", "label"))
    return one(given, "icon", icon_name), one(given, "label", prose)


def _read_mistake(value: object, goal: Goal) -> Mistake:
    given = fields(value, _MISTAKE_KEYS, required=("answer", "reply"))
    if one(given, "always", flag, False) and "rule" not in given:
        raise _useless("always", "rule")
    return Mistake(
        answer=some(given, "answer", goal.read),
        reply=one(given, "reply", prose),
        also=many(given, "also", pattern if isinstance(goal, Play) else goal.read),
        rule=optional(given, "rule", lambda rule: one_of(rule, get_args(RuleId))),
        always=one(given, "always", flag, False),
        belief=optional(given, "belief", lambda belief: one_of(belief, BELIEFS)),
        highlight=many(given, "highlight", read_place),
    )


def _read_mistakes(given: Fields, goal: Goal) -> tuple[Mistake, ...]:
    mistakes = []
    for number, table in enumerate(many(given, "mistake", lambda table: table), start=1):
        with inside(f"mistake {number}"):
            mistakes.append(_read_mistake(table, goal))
    return tuple(mistakes)


def _read_step(value: object, base: Position, you: str | None) -> Step:
    given = fields(value, _STEP_KEYS, required=("id", "task", "goal", "solution", "success"))
    base = optional(given, "position", read_base) or base
    game = one(given, "change", lambda changes: changed(base, changes), {})
    learner = one(given, "you", lambda color: one_of(color, game.colors), you or game.actor)
    before, after = many(given, "before", read_move), many(given, "after", read_move)
    with inside("before"):
        opening = play_script(game, before)
    final, learner_moves = game.copy(), one(given, "goal", goal_kind) == "play"
    if "dice" in given and not learner_moves:
        raise _useless("dice", "play")
    with inside("after"):
        foreseen = [] if learner_moves else play_script(final, after)
    goal = one(
        given, "goal", lambda table: read_goal(table, Outcome(game, learner, sum(foreseen, ()), final))
    )
    return Step(
        id=one(given, "id", slug),
        task=one(given, "task", prose),
        learner=learner,
        start=game,
        goal=goal,
        solution=some(given, "solution", goal.read),
        success=one(given, "success", prose),
        say=one(given, "say", prose),
        opening=opening[-1] if opening else (),
        dice=many(given, "dice", _dice),
        after=after,
        highlight=many(given, "highlight", read_place),
        show=many(given, "show", lambda extra: one_of(extra, get_args(Extra))),
        exhibit=many(given, "exhibit", _exhibit),
        route=optional(given, "route", lambda color: one_of(color, game.colors)),
        unaided=one(given, "unaided", flag, False),
        hints=many(given, "hints", prose),
        mistakes=_read_mistakes(given, goal),
        otherwise=one(given, "otherwise", prose),
    )


def _read_steps(given: Fields) -> tuple[Step, ...]:
    base = one(given, "position", read_base, "beginner")
    you = optional(given, "you", lambda color: one_of(color, COLORS))
    tables = some(given, "step", lambda table: dict(pairs(table)))
    steps: dict[str, Step] = {}
    for number, table in enumerate(tables, start=1):
        name = peek(table, "id")
        with inside(f"step {number} ({name.strip()[:40]})" if isinstance(name, str) else f"step {number}"):
            step = _read_step(table, base, you)
            if step.id in steps:
                raise given_twice(step.id)
            steps[step.id] = step
    return tuple(steps.values())


def read_lesson(source: str) -> Lesson:
    data = read_toml(source)
    require_version(data, VERSION)
    given = fields(data, _LESSON_KEYS, required=("id", "title", "step"))
    return Lesson(
        id=one(given, "id", slug),
        title=one(given, "title", prose),
        label=one(given, "label", prose, given["title"]),
        summary=one(given, "summary", prose),
        minutes=one(given, "minutes", lambda count: between(count, 1, 120), 3),
        steps=_read_steps(given),
        recap=many(given, "recap", prose),
    )
