"""Looking sentences up in the reader's language.

The language belongs to the context, not the process: two widgets in one kernel may differ.
"""

import gettext
from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import cache
from io import BytesIO
from pathlib import Path

from catan_nb.engine.errors import N_ as N_
from catan_nb.engine.reading import inside, one_of

LANGUAGES = ("en", "id", "ro")
LOCALE_DIR = Path(__file__).with_name("locale")

_language: ContextVar[str] = ContextVar("language", default="en")


def read_language(lang: str | None) -> str:
    with inside("lang"):
        return "en" if lang is None else one_of(lang, LANGUAGES)


@contextmanager
def speaking(lang: str) -> Iterator[None]:
    token = _language.set(lang)
    try:
        yield
    finally:
        _language.reset(token)


@cache
def _catalog(lang: str) -> gettext.NullTranslations:
    """Compiled on first use, so that a corrected `.po` file needs no build step."""
    source = LOCALE_DIR / f"{lang}.po"
    if not source.exists():
        return gettext.NullTranslations()
    from babel.messages.mofile import write_mo
    from babel.messages.pofile import read_po

    compiled = BytesIO()
    with source.open("rb") as file:
        write_mo(compiled, read_po(file), use_fuzzy=False)
    compiled.seek(0)
    return gettext.GNUTranslations(compiled)


def spoken_language() -> str:
    """The language that sentences come out in: English where the chosen one has no catalog."""
    return _language.get() if _catalog(_language.get()).info() else "en"


def translate(message: str) -> str:
    """For text that is not a template, such as a lesson's."""
    return _catalog(_language.get()).gettext(message) if message else ""


def _(message: str, /, **values: object) -> str:
    return translate(message).format(**values)


def ngettext(singular: str, plural: str, count: int, /, **values: object) -> str:
    """The form for `count`, which the sentence may name as `{count}`."""
    return _catalog(_language.get()).ngettext(singular, plural, count).format(count=count, **values)


def listing(things: Iterable[str]) -> str:
    """`a, b and c`."""
    *most, last = list(things) or [""]
    return _("{most} and {last}", most=", ".join(most), last=last) if most else last
