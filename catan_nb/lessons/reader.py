"""Reading a lesson from TOML. A fault names its step and field. Nothing in a lesson runs as code."""

import re
import tomllib
from collections.abc import Callable, Iterable
from typing import TypeVar, get_args

from catan_nb.engine.errors import N_, FormatError, IllegalMove, RuleId
from catan_nb.engine.events import Event
from catan_nb.engine.game import Game
from catan_nb.engine.geometry import PLACES, read_place
from catan_nb.engine.moves import KINDS, Move
from catan_nb.engine.notation import read_move
from catan_nb.engine.pieces import Dice
from catan_nb.engine.position_writer import Position
from catan_nb.engine.reading import between, fields, fold, given_twice, inside, one_of, pairs, quoted, text
from catan_nb.engine.record import require_version, unplayable

from .facts import Outcome, work_out
from .goals import Click, Goal, PickCards, PickNumber, PickOption, PickPlayers, Play
from .model import Extra, Lesson, Mistake, Step
from .positions import changed, matches, read_base

Item = TypeVar("Item")
Fields = dict[str, object]

VERSION = 1
_LESSON_KEYS = ("version", "id", "title", "summary", "minutes", "you", "position", "recap", "step")
_STEP_KEYS = (
    *("id", "say", "task", "you", "position", "change", "before", "dice", "after", "goal", "solution"),
    *("highlight", "show", "hints", "mistake", "otherwise", "success"),
)
_GOAL_KEYS = {
    "click": ("any", "all"),
    "players": (),
    "cards": (),
    "number": ("from",),
    "choose": ("from",),
    "play": ("accept", "reach", "within"),
}


def _one(given: Fields, key: str, read: Callable[[object], Item], default: object = None) -> Item:
    with inside(key):
        return read(given.get(key, default))


def _many(given: Fields, key: str, read: Callable[[object], Item]) -> tuple[Item, ...]:
    """A list, or a single item standing for a list of one."""
    value = given.get(key, [])
    with inside(key):
        return tuple(map(read, value if isinstance(value, list) else [value]))


def _prose(value: object) -> str:
    return "" if value is None else " ".join(text(value).split())


def _slug(value: object) -> str:
    if not re.fullmatch(r"[a-z0-9-]{1,40}", slug := fold(text(value))):
        raise FormatError(
            N_("{value} is not an id. Use up to 40 letters, digits and hyphens."), value=quoted(value)
        )
    return slug


def _dice(value: object) -> Dice:
    dice = read_move(f"roll {text(value)}").dice
    assert dice
    return dice


def _pattern(value: object) -> str:
    """The first words of a move, spelled as `str(move)` spells them."""
    kind, *words = text(value).split()
    return " ".join(
        [one_of(kind, KINDS), *(read_place(word) if "@" in word else fold(word) for word in words)]
    )


def play_script(game: Game, moves: Iterable[Move]) -> list[tuple[Event, ...]]:
    happened = []
    for move in moves:
        try:
            happened.append(game.play(move))
        except IllegalMove as refusal:
            raise unplayable(move, refusal) from refusal
    return happened


def _read_click(given: Fields, outcome: Outcome) -> Click:
    kind = _one(given, "click", lambda value: one_of(value, PLACES))
    if ("any" in given) == ("all" in given):
        raise FormatError(N_("Give either 'any' or 'all', to say which places to click."))
    key = "all" if "all" in given else "any"
    if isinstance(given[key], str):
        worked_out = _one(given, key, lambda fact: work_out("places", fact, outcome))
        assert isinstance(worked_out, frozenset)
        given = {key: sorted(worked_out)}
    return Click(kind, frozenset(_many(given, key, lambda place: read_place(place, kind))), key == "all")


def _read_goal(value: object, outcome: Outcome) -> Goal:
    names = [name for key, _ in pairs(value) if (name := fold(str(key))) in _GOAL_KEYS]
    if len(names) != 1:
        raise FormatError(N_("A goal takes exactly one of these: {options}."), options=", ".join(_GOAL_KEYS))
    [name] = names
    given = fields(value, (name, *_GOAL_KEYS[name]), required=["from"] if "from" in _GOAL_KEYS[name] else [])
    if name == "click":
        return _read_click(given, outcome)
    if name == "play":
        _one(given, "reach", lambda part: matches(outcome.game, part), {})
        return Play(
            _many(given, "play", lambda kind: one_of(kind, KINDS)),
            _many(given, "accept", _pattern),
            _one(given, "reach", lambda part: {str(key): item for key, item in pairs(part)}, {}),
            _one(given, "within", lambda count: between(count, 1, 50), 1),
        )
    if name == "choose":
        options = _one(
            given, "from", lambda table: {_slug(key): _prose(label) for key, label in pairs(table)}
        )
        return PickOption(_one(given, name, lambda right: one_of(right, options)), options)
    if name == "players":
        colors = _one(given, name, lambda fact: work_out("players", fact, outcome))
        assert isinstance(colors, frozenset)
        return PickPlayers(PickPlayers.read(" ".join(colors) or "nobody"))
    if name == "cards":
        return PickCards(str(_one(given, name, lambda fact: work_out("cards", fact, outcome))))
    right = _one(given, name, lambda fact: work_out("number", fact, outcome))
    numbers = _many(given, "from", lambda number: between(number, 0, 99))
    if right not in numbers:
        raise FormatError(N_("The right answer, {right}, is not among the options."), right=right)
    return PickNumber(str(right), numbers)


def _read_mistake(value: object, goal: Goal) -> Mistake:
    given = fields(value, ("answer", "also", "rule", "reply", "highlight"), required=("answer", "reply"))
    return Mistake(
        _answers(given, "answer", goal),
        _many(given, "also", _pattern if isinstance(goal, Play) else goal.read),
        _one(given, "rule", lambda rule: None if rule is None else one_of(rule, get_args(RuleId))),
        _one(given, "reply", _prose),
        _many(given, "highlight", read_place),
    )


def _answers(given: Fields, key: str, goal: Goal) -> tuple[str, ...]:
    if not (answers := _many(given, key, goal.read)):
        raise FormatError(N_("{name} is missing."), name=quoted(key))
    return answers


def _read_step(value: object, base: Position, you: object) -> Step:
    given = fields(value, _STEP_KEYS, required=("id", "task", "goal", "solution", "success"))
    if "position" in given:
        base = _one(given, "position", read_base)
    game = _one(given, "change", lambda changes: changed(base, changes), {})
    learner = _one(given, "you", lambda color: one_of(color, game.colors), you or game.actor)
    before, after = _many(given, "before", read_move), _many(given, "after", read_move)
    with inside("before"):
        opening = play_script(game, before)
    with inside("goal"):
        learner_moves = any(fold(str(key)) == "play" for key, _ in pairs(given["goal"]))
    with inside("after"):
        foreseen = [] if learner_moves else play_script(game.copy(), after)
    goal = _one(given, "goal", lambda table: _read_goal(table, Outcome(game, learner, sum(foreseen, ()))))
    return Step(
        id=_one(given, "id", _slug),
        say=_one(given, "say", _prose),
        task=_one(given, "task", _prose),
        learner=learner,
        start=game,
        opening=opening[-1] if opening else (),
        dice=_many(given, "dice", _dice),
        after=after,
        goal=goal,
        solution=_answers(given, "solution", goal),
        highlight=_many(given, "highlight", read_place),
        show=_many(given, "show", lambda extra: one_of(extra, get_args(Extra))),
        hints=_many(given, "hints", _prose),
        mistakes=_many(given, "mistake", lambda table: _read_mistake(table, goal)),
        otherwise=_one(given, "otherwise", _prose),
        success=_one(given, "success", _prose),
    )


def _read_steps(given: Fields) -> tuple[Step, ...]:
    base = _one(given, "position", read_base, "beginner")
    steps: dict[str, Step] = {}
    for number, table in enumerate(_many(given, "step", lambda table: dict(pairs(table))), start=1):
        with inside(
            f"step {number} ({table['id']})" if isinstance(table.get("id"), str) else f"step {number}"
        ):
            step = _read_step(table, base, given.get("you"))
            if step.id in steps:
                raise given_twice(step.id)
            steps[step.id] = step
    if not steps:
        raise FormatError(N_("{name} is missing."), name=quoted("step"))
    return tuple(steps.values())


def read_lesson(source: str) -> Lesson:
    try:
        data = tomllib.loads(source)
    except (ValueError, RecursionError) as error:
        raise FormatError(N_("This is not valid TOML: {reason}."), reason=error) from None
    require_version(data, VERSION)
    given = fields(data, _LESSON_KEYS, required=("id", "title", "step"))
    return Lesson(
        id=_one(given, "id", _slug),
        title=_one(given, "title", _prose),
        summary=_one(given, "summary", _prose),
        minutes=_one(given, "minutes", lambda count: between(count, 1, 120), 3),
        steps=_read_steps(given),
        recap=_many(given, "recap", _prose),
    )
