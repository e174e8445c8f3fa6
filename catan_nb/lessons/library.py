"""The lessons that come with the package, in the order of the course."""

from functools import cache
from itertools import pairwise
from pathlib import Path

from catan_nb.engine.files import FilePath, read_text
from catan_nb.engine.reading import inside, one_of

from .model import Lesson
from .reader import read_lesson
from .verify import verify

COURSE_DIR = Path(__file__).with_name("course")
LESSON_IDS = ("beginner-setup", "production", "seven", "trading")


@cache
def built_in(lesson_id: str) -> Lesson:
    return read_lesson(read_text(COURSE_DIR / f"{one_of(lesson_id, LESSON_IDS)}.toml"))


def following(lesson_id: str) -> str | None:
    return dict(pairwise(LESSON_IDS)).get(lesson_id)


def load_lesson(path: FilePath) -> Lesson:
    with inside(str(path)):
        return verify(read_lesson(read_text(path)))
