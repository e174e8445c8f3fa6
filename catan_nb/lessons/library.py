"""The lessons that come with the package, in the order of the course."""

from functools import cache
from pathlib import Path

from catan_nb.formats.errors import N_
from catan_nb.formats.fields import inside, one_of
from catan_nb.formats.files import FilePath, read_text
from catan_nb.text.catalog import language_or_default, speaking, translate

from .model import Lesson
from .reader import read_lesson
from .verify import verify

COURSE_DIR = Path(__file__).with_name("course")
RULE_CHAPTERS = {
    N_("First steps"): ("beginner-setup", "production", "seven", "trading"),
    N_("Building"): ("building", "turn", "distance", "limits"),
    N_("Ways to win"): ("player-trades", "development-cards", "longest-road", "largest-army", "winning"),
    N_("At a real table"): ("real-box", "variable-setup", "where-to-settle", "editions"),
}
STRATEGY = N_("Play it well")
STRATEGY_LESSONS = ("second-settlement", "plans", "harbors", "robber", "good-deals", "counting")
CHAPTERS = RULE_CHAPTERS | {STRATEGY: STRATEGY_LESSONS}
# Quiz numbers that have been given out rest on this order. A new lesson goes at the end.
LESSON_IDS = tuple(lesson_id for chapter in CHAPTERS.values() for lesson_id in chapter)
GUIDED_GAME, QUIZ = "first-game", "quiz"  # their ids among the lessons
QUICK_PATH = LESSON_IDS[:5]  # a quarter of an hour, for a class that must be playing today


@cache
def built_in(lesson_id: str) -> Lesson:
    return read_lesson(read_text(COURSE_DIR / f"{one_of(lesson_id, LESSON_IDS)}.toml"))


def course(lang: str | None = None) -> list[dict[str, str | int]]:
    """The lessons of the course, in order: a dict with `id`, `title`, `summary` and `minutes` for each.

    >>> first = catan.course()[0]
    >>> widget = catan.lesson(first["id"])
    """
    with speaking(language_or_default(lang)):
        return [
            {
                "id": lesson.id,
                "title": translate(lesson.title),
                "summary": translate(lesson.summary),
                "minutes": lesson.minutes,
            }
            for lesson in map(built_in, LESSON_IDS)
        ]


def step_against(belief: str) -> tuple[str, int]:
    """The first lesson with a challenge for this wrong belief, and the index of that step."""
    steps = ((name, at, step) for name in LESSON_IDS for at, step in enumerate(built_in(name).steps))
    return next((name, at) for name, at, step in steps if belief in step.beliefs)


def load_lesson(path: FilePath) -> Lesson:
    with inside(str(path)):
        return verify(read_lesson(read_text(path)))
