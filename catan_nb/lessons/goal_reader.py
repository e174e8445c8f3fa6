"""Reading a step's goal, with its right answer worked out by the engine."""

import re
from collections.abc import Callable
from dataclasses import replace
from string import ascii_uppercase

from catan_nb.engine import KINDS, PLACES, SPIRAL_STARTS, TOKENS, read_move, read_place, refusal_of, spiral
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import (
    between,
    entries,
    fields,
    flag,
    fold,
    given_twice,
    inside,
    keyed,
    one_of,
    pairs,
    peek,
    quoted,
)
from catan_nb.text.catalog import _

from .computed_answers import FACTS_OF_A_ROLL, Outcome, work_out
from .goals import Click, Goal, LayTokens, PickCards, PickNumber, PickOption, PickPlayers, Play, SwapTokens
from .positions import matches
from .toml_fields import Fields, icon_name, many, one, pattern, prose, slug, some

_MOST_OPTIONS = 12
_NUMBERS_OFFERED = 6
_LETTERS = tuple(ascii_uppercase[: len(TOKENS)])
_VERDICTS = {"yes": lambda: _("Yes, that is allowed"), "no": lambda: _("No, that is not allowed")}


def _click(given: Fields, outcome: Outcome) -> Goal:
    kind = one(given, "click", lambda value: one_of(value, PLACES))
    if ("any" in given) == ("all" in given):
        raise FormatError(N_("Give either 'any' or 'all', to say which places to click."))
    key = "all" if "all" in given else "any"
    if isinstance(fact := given[key], str) and not re.match(r"\s*[A-Za-z]\d", fact):  # not a lone place
        worked_out = one(given, key, lambda fact: work_out("places", fact, outcome))
        assert isinstance(worked_out, frozenset)
        if not worked_out:
            raise FormatError(N_("In this position, no place fits {fact}."), fact=quoted(fact))
        given = {key: sorted(worked_out)}
    return Click(kind, frozenset(some(given, key, lambda place: read_place(place, kind))), key == "all")


def _players(given: Fields, outcome: Outcome) -> Goal:
    colors = one(given, "players", lambda fact: work_out("players", fact, outcome))
    assert isinstance(colors, frozenset)
    return PickPlayers(PickPlayers.answer_for(colors))


def _cards(given: Fields, outcome: Outcome) -> Goal:
    return PickCards(str(one(given, "cards", lambda fact: work_out("cards", fact, outcome))))


def _number(given: Fields, outcome: Outcome) -> Goal:
    right = one(given, "number", lambda fact: work_out("number", fact, outcome))
    if "from" not in given:  # a fixed run of numbers, so that its middle gives nothing away
        assert isinstance(right, int)
        lowest = right - right % _NUMBERS_OFFERED
        return PickNumber(str(right), tuple(range(lowest, lowest + _NUMBERS_OFFERED)))
    numbers = some(given, "from", lambda number: between(number, 0, 99))
    with inside("from"):
        for number in numbers:
            if numbers.count(number) > 1:
                raise given_twice(number)
    if right not in numbers:
        raise FormatError(N_("The right answer, {right}, is not among the options."), right=right)
    return PickNumber(str(right), numbers)


def _choose(given: Fields, outcome: Outcome) -> Goal:
    options = one(
        given, "from", lambda table: {key: prose(words) for key, words in keyed(table, slug).items()}
    )
    if not 2 <= len(options) <= _MOST_OPTIONS or "nothing" in options:
        raise FormatError(
            N_("Give 2 to {most} options, none of them with the id 'nothing'."), most=_MOST_OPTIONS
        )
    pictures = one(given, "icons", lambda table: entries(table, options, icon_name), {})
    right = some(given, "choose", lambda key: one_of(key, options))
    several = isinstance(given["choose"], list)
    return PickOption(" ".join(key for key in options if key in right), options, pictures, several)


def _allowed(given: Fields, outcome: Outcome) -> Goal:
    move = one(given, "allowed", read_move)
    refusal = refusal_of(outcome.game, replace(move, color=move.color or outcome.learner))
    return PickOption("no" if refusal else "yes", _VERDICTS)


def _play(given: Fields, outcome: Outcome) -> Goal:
    one(given, "reach", lambda part: matches(outcome.game, part), {})
    kinds = some(given, "play", lambda kind: one_of(kind, KINDS))
    accept = many(given, "accept", pattern)
    with inside("accept"):
        for words in accept:
            one_of(words.split()[0], kinds)
    return Play(
        kinds,
        accept,
        one(given, "reach", lambda part: {str(key): item for key, item in pairs(part)}, {}),
        one(given, "within", lambda count: between(count, 1, 50), 1),
        one(given, "bots", flag, False),
    )


def _lay(given: Fields, outcome: Outcome) -> Goal:
    way = one(given, "lay", lambda value: one_of(value, ("anticlockwise", "clockwise")))
    start = one(given, "start", lambda value: one_of(value, SPIRAL_STARTS))
    order = [
        name for name in spiral(start, clockwise=way == "clockwise") if outcome.view.board.tile(name).number
    ]
    if len(order) != len(TOKENS):
        raise FormatError(N_("To lay the tokens, the board needs exactly one desert."))
    first = one(given, "first", lambda letter: _LETTERS.index(one_of(letter, _LETTERS)), "A")
    last = one(given, "last", lambda letter: _LETTERS.index(one_of(letter, _LETTERS[first:])), _LETTERS[-1])
    return LayTokens(tuple(order), first, last)


def _swap(given: Fields, outcome: Outcome) -> Goal:
    one(given, "swap", lambda value: one_of(value, ["reds-apart"]))
    return SwapTokens()


# Each kind of goal: the other keys that it takes, and its reader.
_GOALS: dict[str, tuple[tuple[str, ...], Callable[[Fields, Outcome], Goal]]] = {
    "click": (("any", "all"), _click),
    "players": ((), _players),
    "cards": ((), _cards),
    "number": (("from",), _number),
    "choose": (("from", "icons"), _choose),
    "allowed": ((), _allowed),
    "play": (("accept", "reach", "within", "bots"), _play),
    "lay": (("start", "first", "last"), _lay),
    "swap": ((), _swap),
}


def goal_kind(value: object) -> str:
    names = [name for key, _ in pairs(value) if (name := fold(str(key))) in _GOALS]
    if not names:
        fields(value, [key for kind in _GOALS for key in (kind, *_GOALS[kind][0])])  # a misspelling?
    if len(names) != 1:
        raise FormatError(N_("A goal takes exactly one of these: {options}."), options=", ".join(_GOALS))
    return names[0]


def is_about_a_roll(value: object) -> bool:
    facts = (peek(value, key) for key in ("players", "cards", "number", "any", "all"))
    names = (name for fact in facts if isinstance(fact, str) for name in fact.split()[:1])
    return any(fold(name) in FACTS_OF_A_ROLL for name in names)


def read_goal(value: object, outcome: Outcome, *, brief: bool = False) -> Goal:
    kind = goal_kind(value)
    keys, read = _GOALS[kind]
    required = [] if brief and kind == "number" else [key for key in keys if key in ("from", "start")]
    return read(fields(value, (kind, *keys), required=required), outcome)
