"""The one thing that a class is doing. A live question interrupts it, and is not one itself."""

import json
from dataclasses import asdict, dataclass
from typing import Literal, Self

Kind = Literal["lessons", "tables", "quiz", "belief"]


@dataclass(frozen=True)
class Activity:
    kind: Kind = "lessons"
    belief: str = ""  # the one that is asked again, as `challenge(belief, seed)`
    seed: int = 0
    turn: int = 0  # counted by `Room.begin`, so that a page that slept through two changes still follows

    def dumps(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def loads(cls, stored: str | None) -> Self:
        return cls(**json.loads(stored or "{}"))
