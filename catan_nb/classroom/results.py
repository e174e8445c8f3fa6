"""How one student is doing, from their stored progress or from the code that they handed in."""

import time
from dataclasses import dataclass, field, replace
from functools import lru_cache

from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.lessons.library import GUIDED_GAME, LESSON_IDS
from catan_nb.lessons.progress import Progress

_STUCK_AFTER = 2  # wrong answers at one step
_STUCK_SECONDS = 240  # after which the student has evidently turned to something else


@dataclass(frozen=True)
class Results:
    stars: dict[str, int] = field(default_factory=dict)  # of the finished lessons
    caught: frozenset[str] = frozenset()  # wrong beliefs that ever caught them, mended or not
    score: int | None = None  # in the quiz, once it is finished
    answers: tuple[bool, ...] = ()  # to the quiz so far, and whether each was right
    steps: dict[str, int] = field(default_factory=dict)  # solved so far, in the lessons under way
    stuck: dict[str, float] = field(default_factory=dict)  # since when, by lesson
    mended: frozenset[str] = frozenset()  # those of `caught` that they have since got right
    right: frozenset[str] = frozenset()  # beliefs that were asked, and never caught them
    quiz: int | None = None  # the number of the quiz that `score` is from, where that is known

    @property
    def stuck_now(self) -> bool:
        return any(time.time() - since < _STUCK_SECONDS for since in self.stuck.values())

    def plus(self, other: "Results") -> "Results":
        stars = {
            key: max(self.stars.get(key, 0), other.stars.get(key, 0)) for key in self.stars | other.stars
        }
        scored, caught = other if self.score is None else self, self.caught | other.caught
        return replace(
            self,
            stars=stars,
            caught=caught,
            mended=self.mended | other.mended,
            right=(self.right | other.right) - caught,
            score=scored.score,
            quiz=scored.quiz,
        )


def results_of(progress: Progress, more_lessons: tuple[str, ...] = (), quiz: int | None = None) -> Results:
    """With no `quiz` number, the first quiz that was finished counts."""
    lessons = dict.fromkeys((*LESSON_IDS, GUIDED_GAME, *more_lessons))
    misses = {lesson: progress.misses_now(lesson) for lesson in lessons}
    steps = {lesson: len(progress.steps_done(lesson)) for lesson in lessons}
    return Results(
        stars={lesson: stars for lesson in lessons if (stars := progress.stars(lesson))},
        caught=frozenset(belief for belief, held in progress.beliefs().items() if held and belief in BELIEFS),
        score=progress.quiz_score(quiz),
        quiz=None if progress.quiz_score(quiz) is None else quiz,
        answers=() if quiz is None else tuple(progress.quiz(quiz)),
        steps={lesson: count for lesson, count in steps.items() if count or misses[lesson][0]},
        stuck={lesson: since for lesson, (count, since) in misses.items() if count >= _STUCK_AFTER},
    )


@lru_cache(maxsize=512)
def stored_results(stored: str, more_lessons: tuple[str, ...], quiz: int) -> Results:
    progress = Progress()
    progress.merge(stored)
    return results_of(progress, more_lessons, quiz)
