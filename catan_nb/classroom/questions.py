"""A question put to the whole class, and how its answers are spread."""

import json
import time
from collections import Counter
from collections.abc import Iterable
from dataclasses import asdict, dataclass, field
from typing import Literal, Self

from catan_nb.codes import new_secret
from catan_nb.engine import Position, read_move
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.goals import Click, Play, Pointing, SwapTokens
from catan_nb.lessons.model import Step

Answer = tuple[str, ...]  # one pick, or several places

_LONGEST_LIFE = 20 * 60  # seconds, in case the teacher's tab was closed on it


@dataclass(frozen=True)
class Question:
    """A lesson's step, or a `topic` on a position. It is `open`, then `closed`, then its truth is `told`."""

    lesson: str = ""
    step: int = 0
    position: Position | None = None
    topic: str = ""
    state: Literal["open", "closed", "told"] = "open"
    id: str = field(default_factory=lambda: new_secret()[:8])
    asked: float = field(default_factory=time.time)

    def dumps(self) -> str:
        return json.dumps(asdict(self))

    @classmethod
    def loads(cls, stored: str) -> Self | None:
        question = cls(**json.loads(stored))
        return question if time.time() - question.asked < _LONGEST_LIFE else None

    def written(self, answer: Answer) -> str:
        return json.dumps([self.id, *answer])

    def read(self, stored: str | None) -> Answer:
        """Empty, unless it was given to this very question."""
        asked, *answer = json.loads(stored or "[null]")
        return tuple(answer) if asked == self.id else ()


def worth_asking(step: Step) -> bool:
    """Pressing the only button is no question."""
    one_button = isinstance(step.goal, Play) and set(step.goal.kinds) <= {"roll", "end", "buy"}
    return not (step.tells or one_button)


def takes_several(step: Step) -> bool:
    return isinstance(step.goal, SwapTokens) or (isinstance(step.goal, Click) and step.goal.every)


def judged(step: Step, answer: Answer) -> Attempt:
    """The attempt of somebody who gave this answer, up to its first fault."""
    attempt = Attempt(step)
    for part in answer:
        if attempt.answer(part).verdict == "wrong":
            break
    return attempt


def is_right(step: Step, answer: Answer) -> bool:
    """Of a task with several moves, the class is asked only for the first."""
    attempt = judged(step, answer)
    if takes_several(step):
        return attempt.solved and len(attempt.given) == len(answer)
    return attempt.solved or answer == step.solution[:1]


def spread(answers: Iterable[Iterable[str]]) -> Counter[str]:
    """How many gave each answer, or picked each place. Equal counts are in no student's order."""
    return Counter(sorted(part for answer in answers for part in answer))


def place_of(step: Step, part: str) -> str:
    """Where on the board an answer lies, if anywhere."""
    if isinstance(step.goal, Play):
        return read_move(part).place
    return part if isinstance(step.goal, Pointing) else ""
