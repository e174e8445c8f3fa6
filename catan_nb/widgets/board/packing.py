"""Canvas commands in few bytes: a drawing goes to a page once, and after that only its number does."""

import json
from collections.abc import Iterable, Iterator
from typing import Any

_MOST_KNOWN = 3000


class Recording:
    """A drawing's commands, with a recording for each drawing in it. Recordings compare by identity."""

    __slots__ = ("parts",)

    def __init__(self, parts: list[Any]) -> None:
        self.parts = parts


def spelled_out(parts: Iterable[Any]) -> Iterator[Any]:
    for part in parts:
        if isinstance(part, Recording):
            yield from spelled_out(part.parts)
        else:
            yield part


def _brief(value: object) -> object:
    if not isinstance(value, float):
        return value
    return int(value) if value.is_integer() else round(value, 4)


class Packer:
    """Knows which drawings one page has. screen/frames.js unpacks."""

    def __init__(self) -> None:
        self._numbers: dict[Recording, int] = {}

    def pack(self, batch: list[Any]) -> str:
        if len(self._numbers) > _MOST_KNOWN:
            self._numbers.clear()
        fresh = not self._numbers
        drawings: dict[int, list[object]] = {}

        def packed(part: Any) -> object:
            if not isinstance(part, Recording):
                code, arguments, *_buffers = part  # we draw nothing that needs one
                return [code, [_brief(value) for value in arguments]] if arguments else [code]
            if part not in self._numbers:
                number = self._numbers[part] = len(self._numbers)
                drawings[number] = [packed(inner) for inner in part.parts]
            return self._numbers[part]

        message = {"commands": [packed(part) for part in batch], "drawings": drawings, "fresh": fresh}
        return json.dumps({name: value for name, value in message.items() if value}, separators=(",", ":"))
