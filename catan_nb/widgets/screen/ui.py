"""Buttons and forms that know their handlers. Only what the current markup offers can be pressed."""

import re
from base64 import b64decode
from collections.abc import Callable, Mapping
from functools import lru_cache, wraps
from typing import Any, ParamSpec

from htpy import Element, Node, button, div, form, fragment, input, li, ol, p, span, strong, ul
from htpy import label as html_label
from markupsafe import Markup

from catan_nb.formats.files import MOST_BYTES, decode, require_size
from catan_nb.text.catalog import spoken_language

Arguments = ParamSpec("Arguments")
Fields = Mapping[str, str]
Handler = Callable[[Fields], object]

BOARD = "click board"
DIMMED = "dimmed"
_UNSEEN = span(".cn-unseen")


@lru_cache(maxsize=512)
def _button(
    action: str,
    style: str,
    focus: bool,
    dimmed: bool,
    pressed: bool | None,
    expanded: bool | None,
    label: str | None,
) -> Element:
    return button(
        type="button",
        class_=["cn-button", style],
        data_action=action,
        data_autofocus=focus,
        aria_disabled="true" if dimmed else None,
        aria_pressed=None if pressed is None else str(pressed).lower(),
        aria_expanded=None if expanded is None else str(expanded).lower(),
        aria_label=label,
    )


@lru_cache(maxsize=64)
def _unchanged(key: str) -> Markup:
    return Markup(div(data_key=key, data_unchanged=True))


class Ui:
    def __init__(self, previous: "Ui | None" = None) -> None:
        self.handlers: dict[str, Handler] = {}
        self.meanings: dict[str, object] = {}  # a press is dropped if its action's has changed since
        self._blocks: dict[str, object] = {}
        self._blocks_in_page = previous._blocks if previous else {}

    def block(self, key: str, source: object, make: Callable[[], Node]) -> Node:
        """Markup that depends on `source` alone. While that stays the same, the page keeps its own copy."""
        self._blocks[key] = source
        if self._blocks_in_page.get(key) == source:
            return _unchanged(key)
        return div(data_key=key)[make()]

    def forget_page(self) -> None:
        """A new page has no copy of any block."""
        self._blocks = {}

    def button(
        self,
        action: str,
        on_press: Callable[[], object],
        style: str = "",
        *,
        focus: bool = False,
        dimmed: bool = False,
        pressed: bool | None = None,
        expanded: bool | None = None,
        label: str | None = None,
    ) -> Element:
        """A `dimmed` button looks unavailable but still answers, so that pressing it can teach why."""
        self.handlers[action] = lambda fields: on_press()
        self.meanings[action] = DIMMED if dimmed else None
        return _button(action, style, focus, dimmed, pressed, expanded, label)

    def form(self, name: str, style: str, on_submit: Handler, on_change: Handler | None = None) -> Element:
        self.handlers[name] = on_submit
        if on_change:
            self.handlers[f"{name} changed"] = on_change
        change = f"{name} changed" if on_change else None
        return form(class_=style, data_key=name, data_submit=name, data_change=change, novalidate=True)

    def upload(
        self, action: str, on_file: Callable[[str, Callable[[], str]], object], words: str, accept: str
    ) -> Node:
        """`on_file` gets the file's name, and a function that gives its text or raises `FormatError`."""
        return self.upload_bytes(
            action, lambda name, read: on_file(name, lambda: decode(read())), words, accept
        )

    def upload_bytes(
        self, action: str, on_file: Callable[[str, Callable[[], bytes]], object], words: str, accept: str
    ) -> Node:
        def receive(fields: Fields) -> None:
            def read() -> bytes:
                require_size(int(fields["size"]))
                return b64decode(fields["data"])

            on_file(fields["name"], read)

        self.handlers[action] = receive
        kinds = f"{accept},.txt"  # which Notepad adds to a name, unseen
        chooser = input(".cn-unseen", type="file", accept=kinds, data_upload=action, data_most=MOST_BYTES)
        return html_label(".cn-button.cn-upload", data_key=action)[chooser, words]


def remembered(part: Callable[Arguments, Node]) -> Callable[Arguments, Markup]:
    """For a part that depends only on its arguments and the language: building markup is most of a click."""

    def write(lang: str, *args: Any, **kwargs: Any) -> Markup:
        return Markup(fragment[part(*args, **kwargs)])

    written: Callable[..., Markup] = lru_cache(maxsize=256)(write)

    @wraps(part)
    def in_this_language(*args: Arguments.args, **kwargs: Arguments.kwargs) -> Markup:
        return written(spoken_language(), *args, **kwargs)

    return in_this_language


@remembered
def icon(name: str) -> Node:
    return span(class_=f"cn-icon cn-i-{name}", aria_hidden="true")


def unseen(text: str) -> Element:
    """Words for screen readers, where the eye gets a picture."""
    return _UNSEEN[text]


def emphasized(text: str) -> Node:
    """Text in which `**this**` is bold. Nothing else in it is markup."""
    parts = re.split(r"\*\*(.+?)\*\*", text)
    return [strong[part] if index % 2 else part for index, part in enumerate(parts)]


def _blocks(text: str) -> list[tuple[Element, list[str]]]:
    """A numbered list starts with 1, so that a sentence may still wrap just before "8." """
    blocks: list[tuple[Element, list[str]]] = []
    after_blank = True
    for line in text.split("\n"):
        last = blocks[-1][0] if blocks else None
        marker, _, words = line.partition(" ")
        numbered = marker == "1." or (last is ol and re.fullmatch(r"[0-9]+\.", marker))
        if words and (marker == "-" or numbered):
            kind = ol if numbered else ul
            if kind is not last:
                blocks.append((kind, []))
            blocks[-1][1].append(words)
        elif line and after_blank:
            blocks.append((p, [line]))
        elif line:
            blocks[-1][1][-1] += f" {line}"
        after_blank = not line
    return blocks


def paragraphs(text: str) -> Node:
    """Like `emphasized`, with paragraphs at blank lines, and lists of lines that begin `- ` or `1. `."""
    blocks = _blocks(text)
    if len(blocks) < 2 and all(kind is p for kind, _ in blocks):
        return emphasized(text.replace("\n", " "))
    return div(".cn-prose")[
        [
            p[emphasized(parts[0])] if kind is p else kind[[li[emphasized(part)] for part in parts]]
            for kind, parts in blocks
        ]
    ]
