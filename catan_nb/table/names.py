"""People's names."""

import unicodedata
from collections.abc import Iterable

from catan_nb.engine.errors import N_, FormatError
from catan_nb.engine.reading import text

LONGEST_NAME = 16
_JOINERS = "\u200c\u200d"  # part of the spelling in Persian and in Indic scripts, and of some emoji


def read_name(value: object, most: int = LONGEST_NAME) -> str:
    """One line in any script, less the invisible characters that could hide it or turn a sentence around."""
    letters = unicodedata.normalize("NFC", " ".join(text(value).split()))
    shown = (c for c in letters if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    name = " ".join("".join(shown).strip(_JOINERS).split())
    if not name:
        raise FormatError(N_("Type a name."))
    if len(name) > most:
        raise FormatError(N_("A name can have at most {most} letters."), most=most)
    return name


def name_key(name: str) -> str:
    """Two names with one key would be taken for each other."""
    return "".join(c for c in unicodedata.normalize("NFKC", name).casefold() if c not in _JOINERS)


def require_distinct(names: Iterable[str]) -> None:
    keys = [name_key(name) for name in names]
    if len(set(keys)) < len(keys):
        raise FormatError(
            N_("Two players have the same name. Change one, so that the log can tell them apart.")
        )
