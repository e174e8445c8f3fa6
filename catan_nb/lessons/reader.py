"""Reading a lesson from TOML or a dict. A fault names its step and field. Nothing in a lesson runs as code.

A dict is read `brief`ly: what can be made up or worked out may be left out.
"""

from dataclasses import replace
from typing import get_args

from catan_nb.engine import COLORS, Dice, Move, Position, RuleId, read_move, read_place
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
from catan_nb.picture.annotations import read_annotations

from .beliefs import BELIEFS
from .computed_answers import Outcome, discards_owed
from .goal_reader import goal_kind, is_about_a_roll, read_goal
from .goals import Goal, Play, Tell
from .model import Extra, Lesson, Mistake, Step
from .positions import changed, read_base
from .python_values import plain
from .solver import solution_of
from .toml_fields import (
    Fields,
    icon_name,
    many,
    one,
    optional,
    passage,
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
    *("arrows", "heat", "labels", "names"),
)
_QUESTION_KEYS = ("task", "solution", "success", "hints", "mistake", "otherwise", "unaided")
_MISTAKE_KEYS = ("answer", "also", "rule", "always", "belief", "reply", "highlight")


def _useless(key: str, needed: str) -> FormatError:
    return FormatError(N_("{key} does nothing without {needed}."), key=quoted(key), needed=quoted(needed))


def _dice(value: object) -> Dice:
    faces = " ".join(map(quoted, value)) if isinstance(value, list) and value else text(value)
    dice = read_move(f"roll {faces}").dice
    assert dice
    return dice


def _read_rolls(given: Fields) -> tuple[Dice, ...]:
    match given.get("dice"):
        case [int(), int()]:  # the faces of one roll
            return (one(given, "dice", _dice),)
    return many(given, "dice", _dice)


def _exhibit(value: object) -> tuple[str, str]:
    given = fields(value, ("icon", "label"), required=("icon", "label"))
    return one(given, "icon", icon_name), one(given, "label", prose)


def _read_mistake(value: object, goal: Goal) -> Mistake:
    given = fields(value, _MISTAKE_KEYS, required=("answer", "reply"))
    if one(given, "always", flag, False) and "rule" not in given:
        raise _useless("always", "rule")
    return Mistake(
        answer=some(given, "answer", goal.read),
        reply=one(given, "reply", passage),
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


def _step_fields(value: object, *, brief: bool) -> Fields:
    given = fields(value, _STEP_KEYS, required=() if brief else ("id",))
    if "goal" not in given:
        if "say" not in given or any(key in given for key in _QUESTION_KEYS):
            raise FormatError(
                N_("'goal' is missing. A step that only tells has 'say', and none of these: {keys}."),
                keys=", ".join(_QUESTION_KEYS),
            )
        return given
    if brief and "task" not in given:
        given["task"] = given.pop("say", None)
    return fields(given, _STEP_KEYS, required=("task",) if brief else ("task", "solution", "success"))


def _with_dice(after: tuple[Move, ...], played: list[Move]) -> tuple[Move, ...]:
    """For a question about a roll. With no move the answer is always "nobody", and with no dice a guess."""
    if not after:
        raise FormatError(N_("This goal is about a roll. Give the roll in 'after', like 'roll 3 5'."))
    return tuple(replace(move, dice=made.dice) for move, made in zip(after, played, strict=True))


def read_step(value: object, base: Position, you: str | None, *, default_id: str | None = None) -> Step:
    """With a `default_id`, the step may be brief."""
    brief = default_id is not None
    given = _step_fields(value, brief=brief)
    base = optional(given, "position", read_base) or base
    game = one(given, "change", lambda changes: changed(base, changes), {})
    learner = one(given, "you", lambda color: one_of(color, game.colors), you or game.actor)
    before, after = many(given, "before", read_move), many(given, "after", read_move)
    with inside("before"):
        opening = play_script(game, before)
    final, learner_moves = game.copy(), optional(given, "goal", goal_kind) == "play"
    if "dice" in given and not learner_moves:
        raise _useless("dice", "play")
    with inside("after"):
        foreseen = [] if learner_moves else play_script(final, after)
    owed = discards_owed(game) if brief and not after else ()
    outcome = Outcome(game, learner, sum(foreseen, owed), final)
    goal = optional(given, "goal", lambda table: read_goal(table, outcome, brief=brief)) or Tell()
    if brief and not owed and "goal" in given and is_about_a_roll(given["goal"]):
        with inside("goal"):
            after = _with_dice(after, final.moves[game.move_count :])
    drawn = read_annotations(**{key: given.get(key) for key in ("arrows", "heat", "labels", "names")})
    step = Step(
        id=one(given, "id", slug, default_id),
        task=one(given, "task", prose),
        learner=learner,
        start=game,
        goal=goal,
        solution=some(given, "solution", goal.read) if "solution" in given else (),
        success=one(given, "success", passage),
        say=one(given, "say", passage),
        opening=opening[-1] if opening else (),
        dice=_read_rolls(given),
        after=after,
        highlight=many(given, "highlight", read_place),
        show=many(given, "show", lambda extra: one_of(extra, get_args(Extra))),
        exhibit=many(given, "exhibit", _exhibit),
        route=optional(given, "route", lambda color: one_of(color, game.colors)),
        unaided=one(given, "unaided", flag, False),
        hints=many(given, "hints", passage),
        mistakes=_read_mistakes(given, goal),
        otherwise=one(given, "otherwise", passage),
        drawn=replace(drawn, labels=()),
        labels=drawn.labels,
    )
    with inside("goal"):
        return step if step.solution else replace(step, solution=solution_of(step))


def _read_steps(given: Fields, *, brief: bool) -> tuple[Step, ...]:
    base = one(given, "position", read_base, "beginner")
    you = optional(given, "you", lambda color: one_of(color, COLORS))
    tables = some(given, "step", lambda table: dict(pairs(table)))
    steps: dict[str, Step] = {}
    for number, table in enumerate(tables, start=1):
        name = peek(table, "id")
        with inside(f"step {number} ({name.strip()[:40]})" if isinstance(name, str) else f"step {number}"):
            step = read_step(table, base, you, default_id=f"step-{number}" if brief else None)
            if step.id in steps:
                raise given_twice(step.id)
            steps[step.id] = step
    return tuple(steps.values())


def _read(data: object, *, brief: bool) -> Lesson:
    require_version(data, VERSION)
    given = fields(data, _LESSON_KEYS, required=("step",) if brief else ("id", "title", "step"))
    return Lesson(
        id=one(given, "id", slug, "my-lesson"),
        title=one(given, "title", prose),
        label=one(given, "label", prose, given.get("title")),
        summary=one(given, "summary", prose),
        minutes=one(given, "minutes", lambda count: between(count, 1, 120), 3),
        steps=_read_steps(given, brief=brief),
        recap=many(given, "recap", prose),
    )


def read_lesson(source: str) -> Lesson:
    return _read(read_toml(source), brief=False)


def read_lesson_dict(data: object) -> Lesson:
    return _read(plain(data), brief=True)
