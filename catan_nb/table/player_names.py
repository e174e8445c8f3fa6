"""People's names."""

import re
import sys
import unicodedata
from collections.abc import Iterable
from itertools import count

from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import text

LONGEST_NAME = 60
_JOINERS = "\u200c\u200d"  # part of the spelling in Persian and in Indic scripts, and of some emoji
# Joiners, fillers, variation selectors and the blank braille pattern.
_UNSEEN = re.compile(
    "[\u200c\u200d\u034f\u115f\u1160\u17b4\u17b5\u180b-\u180f\u2800\ufe00-\ufe0f\U000e0100-\U000e01ef]"
)
_CEDILLA, _COMMA_BELOW = "\u0327", "\u0326"  # older Romanian keyboards have one for the other
_LATIN_ACCENTS = re.compile("(?<=[a-z])[\u0300-\u036f]+")


def read_name(value: object, most: int = LONGEST_NAME) -> str:
    """One line in any script, less the invisible characters that could hide it or turn a sentence around."""
    typed = value if isinstance(value, str) else text(value)  # a blank one has its own message below
    letters = unicodedata.normalize("NFC", " ".join(typed.split()))
    shown = (c for c in letters if c in _JOINERS or unicodedata.category(c) not in ("Cc", "Cf", "Cs"))
    name = " ".join("".join(shown).strip(_JOINERS).split())
    if not name_key(name):
        raise FormatError(N_("Type a name."))
    if len(name) > most:
        raise FormatError(N_("A name can have at most {most} letters."), most=most)
    return name


def name_key(name: str) -> str:
    """Two names with one key would be taken for each other."""
    return " ".join(_UNSEEN.sub("", unicodedata.normalize("NFKC", name).casefold()).split())


def typed_alike(one: str, other: str) -> bool:
    """Whether they may be one name on two keyboards. Two different accents make two names: Hùng, Hưng."""
    keys = (unicodedata.normalize("NFD", name_key(name)) for name in (one, other))
    plainer, fuller = sorted((key.replace(_CEDILLA, _COMMA_BELOW) for key in keys), key=len)
    return plainer in (fuller, _LATIN_ACCENTS.sub("", fuller))


def fitted_names(labels: Iterable[str]) -> list[str]:
    """Names for a table out of any text, such as files' names: cut to length, and numbered where alike."""
    names: dict[str, str] = {}
    for label in labels:
        try:
            whole = read_name(label, most=sys.maxsize)
        except FormatError:  # nothing in it shows
            whole = "?"
        endings = (f" ({number})" if number > 1 else "" for number in count(1))
        tries = (whole[: LONGEST_NAME - len(ending)].rstrip(" " + _JOINERS) + ending for ending in endings)
        name = next(name for name in tries if name_key(name) and name_key(name) not in names)
        names[name_key(name)] = name
    return list(names.values())


def require_distinct(names: Iterable[str]) -> None:
    keys = [name_key(name) for name in names]
    if len(set(keys)) < len(keys):
        raise FormatError(
            N_("Two players have the same name. Change one, so that the log can tell them apart.")
        )
