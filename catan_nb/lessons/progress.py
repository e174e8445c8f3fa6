"""What a learner has done: stars, first tries at each wrong belief, and recent practice.

It is stored in the learner's browser as flat entries with the time they were written. Two tabs merge by
taking the later of each entry, and entries that this version does not know are kept as they are.
"""

import json
import time
from collections.abc import Iterator

from .model import Lesson

VERSION = 1
MOST_STARS = 3
_RECENT = 8  # practice results kept for each theme


class Progress:
    def __init__(self) -> None:
        self._entries: dict[str, tuple[float, object]] = {}

    def merge(self, stored: str) -> None:
        """Take in what a browser has kept. Whatever cannot be read is passed over."""
        try:
            data = json.loads(stored)
        except (ValueError, RecursionError):
            return
        match data:
            case {"version": 1, "entries": dict(entries)}:
                for key, entry in entries.items():
                    match entry:
                        case [int() | float() as written, value] if written > self._written(key):
                            self._entries[key] = written, value

    def dumps(self) -> str:
        return json.dumps(
            {"version": VERSION, "entries": self._entries}, sort_keys=True, separators=(",", ":")
        )

    def _written(self, key: str) -> float:
        return self._entries.get(key, (0, None))[0]

    def _get(self, key: str) -> object:
        return self._entries.get(key, (0, None))[1]

    def _set(self, key: str, value: object) -> None:
        if value != self._get(key):
            # Later than the entry that it replaces, even if that came from a clock that runs ahead.
            self._entries[key] = max(round(time.time()), self._written(key) + 1), value

    def _under(self, prefix: str) -> Iterator[tuple[str, object]]:
        for key, (_, value) in list(self._entries.items()):
            if key.startswith(prefix) and value is not None:
                yield key.removeprefix(prefix), value

    @property
    def language(self) -> str | None:
        chosen = self._get("language")
        return chosen if isinstance(chosen, str) else None

    @language.setter
    def language(self, lang: str) -> None:
        self._set("language", lang)

    def forget(self) -> None:
        """Start afresh, as the next pupil at a shared computer would want."""
        for key, _ in self._under(""):
            if key != "language":
                self._set(key, None)

    def stars(self, lesson_id: str) -> int:
        stars = self._get(f"stars {lesson_id}")
        return stars if isinstance(stars, int) and 0 <= stars <= MOST_STARS else 0

    def award(self, lesson_id: str, stars: int) -> None:
        self._set(f"stars {lesson_id}", max(stars, self.stars(lesson_id)))

    def steps_done(self, lesson_id: str) -> dict[str, bool]:
        """The steps solved in the run under way, and whether each was right at the first try."""
        return {step_id: bool(clean) for step_id, clean in self._under(f"step {lesson_id} ")}

    def record_step(self, lesson_id: str, step_id: str, clean: bool) -> None:
        if step_id not in self.steps_done(lesson_id):
            self._set(f"step {lesson_id} {step_id}", clean)

    def finish(self, lesson: Lesson) -> int:
        """End the run: three stars for at most one slip, two for at least half right at the first try."""
        done = self.steps_done(lesson.id)
        clean, count = sum(done.get(step.id, False) for step in lesson.steps), len(lesson.steps)
        stars = MOST_STARS if clean >= max(count - 1, 1) else 2 if 2 * clean >= count else 1
        self.award(lesson.id, stars)
        for step_id in done:
            self._set(f"step {lesson.id} {step_id}", None)
        return stars

    def record_belief(self, belief: str, challenge: str, held: bool) -> None:
        """Only the first result at each challenge is kept."""
        if self._get(f"belief {belief} {challenge}") is None:
            self._set(f"belief {belief} {challenge}", held)

    def beliefs(self) -> dict[str, bool]:
        """For each belief met so far, whether it caught the learner on some first try."""
        held: dict[str, bool] = {}
        for key, caught in self._under("belief "):
            belief = key.partition(" ")[0]
            held[belief] = held.get(belief, False) or bool(caught)
        return held

    def practice(self) -> dict[str, list[bool]]:
        """The latest results in each theme, oldest first."""
        kept = self._under("practice ")
        return {theme: list(map(bool, results)) for theme, results in kept if isinstance(results, list)}

    def record_practice(self, theme: str, right: bool) -> None:
        self._set(f"practice {theme}", [*self.practice().get(theme, []), right][-_RECENT:])
