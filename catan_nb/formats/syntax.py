"""From a file's text to data: what JSON and TOML share, and JSON itself."""

import json
import re
from typing import Any

from .errors import N_, FormatError
from .fields import given_twice, quoted

MOST_DEPTH = 20
CURLY_QUOTES = "“”„‘’«»"

# What comes along, unseen, with text that is copied from a web page, a chat or a word processor.
_ODD_SPACES = re.compile("[\xa0\u2000-\u200a\u202f\u205f\u3000]")
_NO_WIDTH = re.compile("[\u200b\u2060\ufeff]")
_FENCED = re.compile(r"(\s*+)```\w* *(\n.*)```", re.DOTALL)
_JSON_TEXT = r'"(?:[^"\\]++|\\.)*+"?'


def tidy(source: str) -> str:
    """With plain line ends and plain spaces, and out of any Markdown fence."""
    source = source.replace("\r\n", "\n").replace("\r", "\n")
    source = source if source.isascii() else _NO_WIDTH.sub("", _ODD_SPACES.sub(" ", source))
    if fenced := _FENCED.fullmatch(source.rstrip()):
        source = fenced[1] + fenced[2]  # its lines keep their numbers
    if not source.strip():
        raise FormatError(N_("The file is empty."))
    return source


def with_small_constants(source: str, left_alone: str) -> str:
    """`True` as `true`, and so on, except in what the pattern `left_alone` matches."""
    if not re.search(r"\b(?!true|false|null)(?i:true|false|null)\b", source):
        return source
    words = re.compile(rf"{left_alone}|\b(?P<constant>(?ai:true|false|null))\b", re.DOTALL)
    return words.sub(lambda found: found[0].lower() if found["constant"] else found[0], source)


def looks_like_json(source: str) -> bool:
    return bool(re.match(r"\s*\{(?!\\)", source))


def looks_like_lesson(source: str) -> bool:
    sign = r"^ *(\[\[ *step *\]\]|(id|title) *=)"
    return not looks_like_json(source) and bool(re.search(sign, source, re.IGNORECASE | re.MULTILINE))


def is_lesson_file(name: str, source: str) -> bool:
    """The contents say what a file is. Its name, which Notepad may end in `.txt`, only settles a doubt."""
    source = tidy(source)
    return looks_like_lesson(source) or (name.lower().endswith(".toml") and not looks_like_json(source))


def too_deep() -> FormatError:
    return FormatError(N_("The file is nested too deeply: the limit is {most} levels."), most=MOST_DEPTH)


def too_many_digits() -> FormatError:
    return FormatError(N_("The file holds a number that is too long."))


def require_shallow(data: object) -> None:
    level = [data]
    for _ in range(MOST_DEPTH + 1):
        nests = [item for item in level if isinstance(item, dict | list)]
        if not nests:
            return
        level = [item for nest in nests for item in (nest.values() if isinstance(nest, dict) else nest)]
    raise too_deep()


class _Repeating(dict[str, Any]):
    """An object in which `key` stands twice, of which JSON would keep only the last."""

    key: str


def _require_single_keys(data: object, where: tuple[str, ...]) -> None:
    if isinstance(data, _Repeating):
        fault = given_twice(data.key)
        fault.where = where
        raise fault
    if isinstance(data, dict | list):
        for key, item in data.items() if isinstance(data, dict) else enumerate(data, start=1):
            _require_single_keys(item, (*where, quoted(key).strip("'")))


def _syntax_fault(error: json.JSONDecodeError) -> str:
    before, rest = error.doc[: error.pos].rstrip(), error.doc[error.pos :].strip()
    if error.msg == "Extra data":
        return N_("There is more text after the end, at line {line}, column {column}. Take it out.")
    unfinished = re.fullmatch(r"[\w.\\-]{0,5}", rest) or error.msg.startswith("Unterminated")
    if before and unfinished:
        return N_("The file is cut short, at line {line}, column {column}.")
    if rest.startswith(("'", *CURLY_QUOTES)):
        return N_('Line {line}, column {column} needs a straight double quote: ".')
    if error.msg.startswith("Invalid control") and error.doc[error.pos] == "\n":
        return N_('A text on line {line} does not end with a straight double quote: ".')
    if rest.startswith(("//", "/*", "#")):
        return N_("Line {line}, column {column} has a comment, which JSON does not allow.")
    if "trailing comma" in error.msg or (before.endswith(",") and rest.startswith(("}", "]"))):
        return N_("There is a comma too many, at or just before line {line}, column {column}.")
    if error.msg.startswith("Expecting ','"):
        return N_("A comma or a closing bracket is missing before line {line}, column {column}.")
    return N_("This is not JSON: see line {line}, column {column}.")


def parse_json(source: str) -> object:
    source, repeats = tidy(source), []

    def note_repeats(pairs: list[tuple[str, object]]) -> dict[str, object]:
        if len(found := dict(pairs)) == len(pairs):
            return found
        repeats.append(marked := _Repeating(pairs))
        marked.key = next(key for key, _ in pairs if found.pop(key, marked) is marked)
        return marked

    try:
        data = json.loads(with_small_constants(source, _JSON_TEXT), object_pairs_hook=note_repeats)
    except json.JSONDecodeError as error:
        if looks_like_lesson(source):
            raise FormatError(N_("This is a lesson, not a position or a saved game.")) from None
        raise FormatError(_syntax_fault(error), line=error.lineno, column=error.colno) from None
    except RecursionError:
        raise too_deep() from None
    except ValueError:
        raise too_many_digits() from None
    require_shallow(data)
    if repeats:
        _require_single_keys(data, ())
    if isinstance(data, dict) and "nbformat" in data:
        raise FormatError(N_("This is a notebook. Open it in JupyterLab."))
    return data
