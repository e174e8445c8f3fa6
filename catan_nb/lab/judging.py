"""Kinds of exercise, and the reply to an answer."""

from collections.abc import Callable, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from html import escape
from math import isclose
from typing import Any, Literal, Protocol

from catan_nb.formats.fields import quoted
from catan_nb.text.catalog import N_, _

_SIGNS = {"right": ("✓", "#2e9e57"), "wrong": ("✗", "#d6404a"), "blank": ("✎", "#8d8d8d")}


@dataclass(frozen=True, repr=False)
class Reply:
    """True if the answer was right."""

    state: Literal["right", "wrong", "blank"]
    text: str

    def __bool__(self) -> bool:
        return self.state == "right"

    def __repr__(self) -> str:
        return f"{_SIGNS[self.state][0]} {self.text}"

    def _repr_html_(self) -> str:
        style = f"border-left:.3em solid {_SIGNS[self.state][1]};padding:.4em .7em;margin:0"
        return f'<p style="{style}">{escape(repr(self))}</p>'


class Blank(Exception):
    """The learner has not written this part yet."""


class Wrong(Exception):
    """Its text says what is wrong."""


class Exercise(Protocol):
    def check(self, answer: Any) -> str:
        """What a right answer teaches. Any other raises `Blank` or `Wrong`."""


def judged(exercise: Exercise, answer: object) -> Reply:
    try:
        if answer is None or answer is ...:
            raise Blank
        return Reply("right", _("Right! {lesson}", lesson=exercise.check(answer)))
    except Blank:
        return Reply("blank", _("Your turn: put your answer in place of the ... and run the cell again."))
    except Wrong as wrong:
        return Reply("wrong", _("Not yet. {reason}", reason=wrong))


def called(function: Any, *arguments: object) -> Any:
    """What the learner's function returns."""
    if not callable(function):
        raise Wrong(_("Give the function itself: its name, with no brackets after it."))
    try:
        result = function(*arguments)
    except Exception as error:
        if isinstance(error, TypeError) and "ellipsis" in str(error):  # it tried to calculate with a blank
            raise Blank from error
        words = f"{type(error).__name__}: {error}"
        raise Wrong(_("It raised an error: {error}", error=words)) from error
    if result is ...:
        raise Blank
    if result is None:
        raise Wrong(_("Your function gave nothing back. Is a return missing?"))
    return result


def _number(value: Any) -> float:
    if not isinstance(value, str | bytes):
        with suppress(TypeError, ValueError, OverflowError):
            return float(value)
    raise Wrong(_("Give one number, such as 3 or 0.25 or 1 / 4, not {value}.", value=quoted(value)))


@dataclass(frozen=True)
class Number:
    right: float
    lesson: str
    hint: str
    mistakes: Mapping[float, str] = field(default_factory=dict)
    tolerance: float = 0.02  # enough for rounding to two digits

    def check(self, answer: Any) -> str:
        given = _number(answer)
        if isclose(given, self.right, rel_tol=self.tolerance):
            return _(self.lesson)
        mistakes = dict(self.mistakes)
        if self.right < 1:
            mistakes[100 * self.right] = N_("Give a chance as a share from 0 to 1, not as a percentage.")
        known = (why for value, why in mistakes.items() if isclose(given, value, rel_tol=self.tolerance))
        raise Wrong(_(next(known, self.hint)))


@dataclass(frozen=True)
class Function:
    right: Callable[..., float]
    cases: Callable[[], Sequence[tuple[object, ...]]]  # made anew, as an answer may change its arguments
    lesson: str
    hint: str
    tolerance: float = 0.001

    def check(self, answer: Any) -> str:
        for arguments, untouched in zip(self.cases(), self.cases(), strict=True):
            given, wanted = _number(called(answer, *arguments)), self.right(*untouched)
            if not isclose(given, wanted, rel_tol=self.tolerance, abs_tol=1e-9):
                given_text, wanted_text = f"{given:.4g}", f"{wanted:.4g}"
                raise Wrong(
                    _(
                        "For {arguments} your function gives {given}, but it should give {wanted}. {hint}",
                        arguments=", ".join(map(quoted, untouched)),
                        given=given_text,
                        wanted=wanted_text,
                        hint=_(self.hint),
                    )
                )
        return _(self.lesson)
