"""How one student is doing, from their stored progress or from the code that they handed in."""

import time
from dataclasses import dataclass, field, replace
from functools import lru_cache

from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.lessons.library import GUIDED_GAME, LESSON_IDS
from catan_nb.lessons.progress import BeliefState, Progress, Run

_STUCK_AFTER = 2  # wrong answers at one step
_STUCK_SECONDS = 240  # after which the student has evidently turned to something else


@dataclass(frozen=True)
class Results:
    stars: dict[str, int] = field(default_factory=dict)  # of the finished lessons
    caught: frozenset[str] = frozenset()  # wrong beliefs that ever caught them, mended or not
    score: int | None = None  # in the quiz, once it is finished
    answers: tuple[bool, ...] = ()  # to the quiz so far, and whether each was right
    steps: dict[str, Run] = field(default_factory=dict)  # of the lessons under way
    stuck: dict[str, float] = field(default_factory=dict)  # since when, by lesson
    mended: frozenset[str] = frozenset()  # those of `caught` that they have since got right
    right: frozenset[str] = frozenset()  # beliefs that were asked, and never caught them
    quiz: int | None = None  # the number of the quiz that `score` is from, where that is known
    unaided: dict[str, float] = field(default_factory=dict, compare=False)  # by belief: when last right so

    @property
    def stuck_now(self) -> bool:
        return any(time.time() - since < _STUCK_SECONDS for since in self.stuck.values())

    def state_of(self, belief: str) -> BeliefState | None:
        """None if it has not been asked yet."""
        if belief in self.caught:
            return "mended" if belief in self.mended else "caught"
        return "right" if belief in self.right else None

    def plus(self, other: "Results", known_since: float = 0) -> "Results":
        """With those of a code. What catches the student in class, or mends them later, has the last word."""
        stars = {
            key: max(self.stars.get(key, 0), other.stars.get(key, 0)) for key in self.stars | other.stars
        }
        scored, caught = other if self.score is None else self, self.caught | other.caught
        lately = {belief for belief, when in self.unaided.items() if when > known_since}
        return replace(
            self,
            stars=stars,
            caught=caught,
            mended=(self.mended | other.mended | (other.caught & lately)) - (self.caught - self.mended),
            right=(self.right | other.right) - caught,
            score=scored.score,
            quiz=scored.quiz,
        )


def results_of(progress: Progress, more_lessons: tuple[str, ...] = (), quiz: int | None = None) -> Results:
    """The score and the answers are those of the `quiz` with this id."""
    lessons = dict.fromkeys((*LESSON_IDS, GUIDED_GAME, *more_lessons))
    runs, states = {lesson: progress.run(lesson) for lesson in lessons}, progress.beliefs()
    score = None if quiz is None else progress.quiz_score(quiz)

    def beliefs(*wanted: BeliefState) -> frozenset[str]:
        return frozenset(belief for belief in BELIEFS if states.get(belief) in wanted)

    misses = {lesson: run.misses_now for lesson, run in runs.items()}
    return Results(
        stars={lesson: stars for lesson in lessons if (stars := progress.stars(lesson))},
        caught=beliefs("caught", "mended"),
        mended=beliefs("mended"),
        right=beliefs("right"),
        unaided=progress.right_unaided(),
        score=score,
        quiz=None if score is None else quiz,
        answers=() if quiz is None else tuple(progress.quiz_answers(quiz).values()),
        steps={lesson: run for lesson, run in runs.items() if run.settled or run.misses},
        stuck={lesson: since for lesson, (count, since) in misses.items() if count >= _STUCK_AFTER},
    )


@lru_cache(maxsize=256)  # a class has up to 200 students
def stored_progress(stored: str) -> Progress:
    """To be read, and never changed."""
    return Progress(stored)


@lru_cache(maxsize=512)
def stored_results(stored: str, more_lessons: tuple[str, ...], quiz: int) -> Results:
    return results_of(stored_progress(stored), more_lessons, quiz)
