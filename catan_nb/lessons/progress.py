"""What a learner has done: stars, first tries at each wrong belief, and recent practice.

It is stored in the learner's browser as flat entries with the time they were written. Two tabs merge by
taking the later of each entry, and entries that this version does not know are kept as they are.
Each number of stars and each result has an entry of its own, so that a later one cannot overwrite it.
"""

import json
import time
from collections.abc import Iterator
from itertools import count, takewhile
from typing import TYPE_CHECKING

from catan_nb.formats.errors import FormatError
from catan_nb.formats.syntax import require_shallow

if TYPE_CHECKING:  # every screen has a progress, and few have a lesson
    from .attempt import Attempt
    from .model import Lesson

VERSION = 1
MOST_STARS = 3
_RECENT = 8  # practice results kept for each theme
_END_OF_TIME = 2**52  # up to here one more second is always a later time, even as a float


def _can_be_written(value: object) -> bool:
    try:
        require_shallow(value)
    except FormatError:
        return False
    return True


class Progress:
    def __init__(self) -> None:
        self._entries: dict[str, tuple[float, object]] = {}
        self._newer = ""  # what a later version has stored, which this one must not write over
        self._dumped = ""  # every paint and poll asks for it, and few change it

    def merge(self, stored: str) -> None:
        """Take in what a browser has kept. Whatever cannot be read is passed over."""
        self._newer = self._dumped = ""
        try:
            data = json.loads(stored)
        except (ValueError, RecursionError):
            return
        match data:
            case {"version": 1, "entries": dict(entries)}:
                for key, entry in entries.items():
                    match entry:
                        case [int() | float() as written, value] if _can_be_written(value):
                            if 0 < written < _END_OF_TIME and self._gives_way(key, written, value):
                                self._entries[key] = written, value
            case {"version": int(version)} if version > VERSION:
                self._newer = stored

    def _gives_way(self, key: str, written: float, value: object) -> bool:
        """A tie is settled alike in every tab, or they would write over each other for ever."""
        if written != self._written(key):
            return written > self._written(key)
        return json.dumps(value, sort_keys=True) > json.dumps(self._get(key), sort_keys=True)

    def dumps(self) -> str:
        self._dumped = self._dumped or json.dumps(
            {"version": VERSION, "entries": self._entries}, sort_keys=True, separators=(",", ":")
        )
        return self._newer or self._dumped

    def _written(self, key: str) -> float:
        return self._entries.get(key, (0, None))[0]

    def _get(self, key: str) -> object:
        return self._entries.get(key, (0, None))[1]

    def _set(self, key: str, value: object) -> None:
        if value != self._get(key):
            # Later than the entry that it replaces, even if that came from a clock that runs ahead.
            self._entries[key] = max(round(time.time()), self._written(key) + 1), value
            self._dumped = ""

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

    @property
    def companion(self) -> object:
        """The table companion's record, as it was kept: the companion checks it."""
        return self._get("companion")

    @companion.setter
    def companion(self, record: object) -> None:
        self._set("companion", record)

    def rule_explained(self, rule: str) -> bool:
        return bool(self._get(f"tip {rule}"))

    def explain_rule(self, rule: str) -> None:
        self._set(f"tip {rule}", True)

    def forget(self) -> None:
        """Start afresh, as the next pupil at a shared computer would want."""
        for key, _ in self._under(""):
            if key not in ("language", "companion"):
                self._set(key, None)

    def _clear(self, prefix: str) -> None:
        for key, _ in self._under(prefix):
            self._set(prefix + key, None)

    def stars(self, lesson_id: str) -> int:
        return next(
            (stars for stars in range(MOST_STARS, 0, -1) if self._get(f"stars {lesson_id} {stars}")), 0
        )

    def award(self, lesson_id: str, stars: int) -> None:
        self._set(f"stars {lesson_id} {stars}", True)

    def steps_done(self, lesson_id: str) -> dict[str, bool]:
        """The steps solved in the run under way, and whether each was right at the first try."""
        return {
            step: not self._get(f"slip {lesson_id} {step}") for step, _ in self._under(f"step {lesson_id} ")
        }

    def record_step(self, lesson_id: str, attempt: "Attempt") -> None:
        """Note a slip at once, so that leaving the step does not wipe it. A solved step is settled."""
        step = attempt.step.id
        if step not in self.steps_done(lesson_id):
            if attempt.misses or attempt.gave_up:
                self._set(f"slip {lesson_id} {step}", max(attempt.misses, self._misses(lesson_id, step), 1))
            if attempt.solved:
                self._set(f"step {lesson_id} {step}", True)

    def record_seen(self, lesson_id: str, step: str) -> None:
        """A step that only tells is done when the learner goes on from it."""
        self._set(f"step {lesson_id} {step}", True)

    def _misses(self, lesson_id: str, step: str) -> int:
        misses = self._get(f"slip {lesson_id} {step}")
        return int(misses) if isinstance(misses, int) else 0

    def misses_now(self, lesson_id: str) -> tuple[int, float]:
        """The wrong answers at a step that is still unsolved, and when the last was given."""
        done = self.steps_done(lesson_id)
        tried = (step for step, _ in self._under(f"slip {lesson_id} ") if step not in done)
        misses = (
            (self._misses(lesson_id, step), self._written(f"slip {lesson_id} {step}")) for step in tried
        )
        return max(misses, default=(0, 0))

    def finish(self, lesson: "Lesson") -> int:
        """End the run: three stars for at most one slip, two for at least half right at the first try."""
        done = self.steps_done(lesson.id)
        clean, steps = sum(done.get(step.id, False) for step in lesson.questions), len(lesson.questions)
        slips_allowed = 1 if steps > 1 else 0
        stars = MOST_STARS if clean >= steps - slips_allowed else 2 if 2 * clean >= steps else 1
        self.award(lesson.id, stars)
        self._clear(f"step {lesson.id} ")
        self._clear(f"slip {lesson.id} ")
        return stars

    def record_beliefs(self, challenge: str, attempt: "Attempt") -> None:
        """Note whether a challenge's wrong beliefs `caught` the learner, were `avoided`, or were `shown`."""
        results = dict.fromkeys(
            attempt.step.beliefs if attempt.solved else (), "shown" if attempt.gave_up else "avoided"
        )
        if attempt.reply and attempt.reply.belief:
            results[attempt.reply.belief] = "caught"
        for belief, result in results.items():
            if not any(self._under(f"belief {belief} {challenge} ")):
                self._set(f"belief {belief} {challenge} {result}", True)

    def beliefs(self) -> dict[str, bool]:
        """For each belief tried so far, whether it caught the learner at the first try of some challenge."""
        first: dict[str, str] = {}
        for key, _ in sorted(self._under("belief "), key=lambda entry: self._written(f"belief {entry[0]}")):
            challenge, _, result = key.rpartition(" ")
            first.setdefault(challenge, result)
        held: dict[str, bool] = {}
        for challenge, result in first.items():
            belief = challenge.partition(" ")[0]
            if result != "shown":
                held[belief] = held.get(belief, False) or result == "caught"
        return held

    def answer_quiz(self, quiz: str, index: int, attempt: "Attempt", *, of: int, theme: str = "") -> None:
        """Note the one try at question `index` of a quiz `of` so many, in any order. The last one scores it.

        `quiz` is any id without a space: `str(number)` for a numbered quiz. It may reach a browser, so a
        class's quiz needs one that opens nothing. `theme` is the practice theme, if the question has one.
        """
        if index in self.quiz_answers(quiz) or not (attempt.solved or attempt.misses):
            return
        self._set(f"quiz {quiz} {index}", attempt.flawless)
        self.record_beliefs(f"puzzle/{theme or attempt.step.id}", attempt)
        if theme:
            self.record_practice(theme, attempt.flawless)
        if len(answers := self.quiz_answers(quiz)) == of and self.quiz_score(quiz) is None:
            self._set(f"score {quiz}", sum(answers.values()))

    def quiz_answers(self, quiz: str) -> dict[int, bool]:
        """Whether each question that has been answered was right, by its index in the quiz."""
        return {int(index): bool(right) for index, right in self._under(f"quiz {quiz} ") if index.isdecimal()}

    def quiz(self, number: int) -> list[bool]:
        """The answers given so far in this quiz."""
        answers = (self._get(f"quiz {number} {question}") for question in count())
        return list(map(bool, takewhile(lambda right: right is not None, answers)))

    def record_quiz(self, number: int, question: int, right: bool) -> None:
        if question == len(self.quiz(number)):
            self._set(f"quiz {number} {question}", right)

    def finish_quiz(self, number: int) -> None:
        if self.quiz_score(number) is None:
            self._set(f"score {number}", sum(self.quiz(number)))

    def quiz_score(self, number: int | str | None = None) -> int | None:
        """The right answers of the first whole run through this quiz, or else the first quiz of all."""
        keys = [f"score {key}" for key, _ in self._under("score ")] if number is None else [f"score {number}"]
        score = self._get(min(keys, key=self._written, default=""))
        return score if isinstance(score, int) else None

    def last_quiz(self) -> int | None:
        """The number of the quiz that was finished last."""
        numbers = (int(key) for key, _ in self._under("score ") if key.isdecimal() and len(key) <= 6)
        return max(numbers, key=lambda number: self._written(f"score {number}"), default=None)

    def restart_quiz(self, number: int) -> None:
        self._clear(f"quiz {number} ")

    def practice(self) -> dict[str, list[bool]]:
        """The latest results in each theme, oldest first."""
        kept = self._under("practice ")
        return {theme: list(map(bool, results)) for theme, results in kept if isinstance(results, list)}

    def record_practice(self, theme: str, right: bool) -> None:
        self._set(f"practice {theme}", [*self.practice().get(theme, []), right][-_RECENT:])
