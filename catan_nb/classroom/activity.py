"""The one thing that a class is doing. A live question interrupts it, and is not one itself."""

import json
from dataclasses import asdict, dataclass
from typing import Literal, Self

Kind = Literal["lessons", "tables", "quiz", "belief", "opening"]


@dataclass(frozen=True)
class Activity:
    kind: Kind = "lessons"
    belief: str = ""  # the one that is asked again, as `challenge(belief, seed)`
    seed: int = 0  # or the number of an opening
    turn: int = 0  # counted by `Room.begin`, so that a page that slept through two changes still follows

    @property
    def opening(self) -> int | None:
        return self.seed if self.kind == "opening" else None

    def dumps(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def loads(cls, stored: str | None) -> Self:
        return cls(**json.loads(stored or "{}"))
