"""Looking sentences up in the reader's language.

Two widgets in one kernel may differ, so `speaking` holds for one context. Outside it the process's default
holds, which is no context variable: ipykernel runs each cell in a context of its own.
"""

import gettext
import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from pathlib import Path

from catan_nb.formats.errors import N_ as N_
from catan_nb.formats.fields import inside, one_of

Text = str | Callable[[], str]  # an English sentence, or a way to make one in the language of the moment

LANGUAGES = {"en": "English", "id": "Indonesia", "ro": "Română"}
DOMAINS = ("messages", "course", "notebooks")
LOCALE_DIR = Path(__file__).with_name("locale")

_RIGHT_TO_LEFT = re.compile(
    "[\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc\U00010800-\U00010fff\U0001e800-\U0001efff]"
)
_language: ContextVar[str | None] = ContextVar("language", default=None)
_default: str | None = None


class Verbatim(str):
    """Somebody's own words, which stay as they are even where they match a sentence of ours."""

    __slots__ = ()


def _base(tag: str) -> str:
    """`ro` for `ro-RO;q=0.9`. Older devices call Indonesian `in`."""
    base = re.split(r"[-_;]", tag.strip().lower())[0]
    return "id" if base == "in" else base


def read_language(lang: str) -> str:
    with inside("lang"):
        return one_of(_base(lang) if isinstance(lang, str) else lang, LANGUAGES)


def preferred_language(tags: Iterable[str]) -> str:
    """The first of a reader's languages that we speak."""
    return next((base for base in map(_base, tags) if base in LANGUAGES), "en")


def set_language(lang: str | None) -> None:
    """Make `lang` ("en", "id" or "ro") the language of every later call that names none.

    That covers widgets, pictures, self-checks, the arena and error messages, in all cells and threads.
    With `None`, widgets follow the browser again and the rest is in English.

    >>> import catan_nb as catan
    >>> catan.set_language("ro")
    >>> catan.check_answer("chance-of-8", 5 / 36).text.split()[0]
    'Corect!'
    >>> catan.set_language(None)
    """
    global _default
    _default = None if lang is None else read_language(lang)


def default_language() -> str | None:
    return _default


def language_or_default(lang: str | None) -> str:
    """What a `lang` argument asks for."""
    return spoken_language() if lang is None else read_language(lang)


@contextmanager
def speaking(lang: str) -> Iterator[None]:
    token = _language.set(lang)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def _catalog(lang: str, domains: tuple[str, ...] = ("messages", "course")) -> gettext.NullTranslations:
    first, *others = (gettext.translation(domain, LOCALE_DIR, [lang], fallback=True) for domain in domains)
    for other in others:
        first.add_fallback(other)
    return first


def spoken_language() -> str:
    return _language.get() or _default or "en"


def translate(message: Text) -> str:
    """For text that is not a template, such as a lesson's."""
    if callable(message):
        return message()
    if isinstance(message, Verbatim):
        return message
    return _catalog(spoken_language()).gettext(message) if message else ""


def translate_notebook_text(text: str) -> str:
    return _catalog(spoken_language(), ("notebooks",)).gettext(text)


def _isolated(value: object) -> object:
    """A name in Arabic or Hebrew would otherwise pull the number beside it over to its other side."""
    return f"\u2066{value}\u2069" if isinstance(value, str) and _RIGHT_TO_LEFT.search(value) else value


def _filled(template: str, values: dict[str, object]) -> str:
    sentence = template.format(**values)
    if sentence.isascii() or not _RIGHT_TO_LEFT.search(sentence):
        return sentence
    return template.format(**{name: _isolated(value) for name, value in values.items()})


def _(message: str, /, **values: object) -> str:
    return _filled(translate(message), values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form for `count`, which the sentence may name as `{count}`."""
    return _filled(_catalog(spoken_language()).ngettext(singular, plural, count), values | {"count": count})


def listing(things: Iterable[str]) -> str:
    """`a, b and c`."""
    *most, last = list(things) or [""]
    before = ", ".join(str(_isolated(thing)) for thing in most)
    return _("{most} and {last}", most=before, last=last) if most else last
