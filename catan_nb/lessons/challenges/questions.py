"""Questions by an id that can be stored, such as `belief/nine-lose-five/17`, and a quiz as ten of them."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable
from dataclasses import dataclass
from itertools import cycle, islice

from catan_nb.engine import Rules, draw, shuffled
from catan_nb.formats.errors import FormatError
from catan_nb.formats.fields import between, inside, one_of, quoted, text
from catan_nb.text.catalog import N_, _, translate

from ..beliefs import BELIEFS, is_worth_asking
from ..library import LESSON_IDS, QUICK_PATH, built_in
from ..model import Step
from ..other_rules import STANDARD
from ..puzzles import THEMES, puzzle
from . import topics
from .stock import challenge, lesson_teaching, topic_question

_QUESTIONS = 10
_FIRST_SEEDS = 100_000
_LARGEST_SEED = 2**63
_STAND_INS = {
    "seven-cards-discard": "puzzle/discard",
    "gifts-legal": "belief/waiting-players-trade",
    "no-early-knight": "belief/cards-any-time",
    "win-off-turn": "belief/point-card-limit",
}


@dataclass(frozen=True)
class _Source:
    names: Collection[str]
    make: Callable[[str, int, Rules], Step]
    title: Callable[[str], str]
    lesson: Callable[[str], str]


# The easier kinds come first.
_SOURCES = {
    "belief": _Source(
        BELIEFS, challenge, lambda name: _("Wrong belief: {belief}", belief=_(BELIEFS[name])), lesson_teaching
    ),
    "topic": _Source(topics.MAKERS, topic_question, lambda name: translate(built_in(name).title), str),
    "puzzle": _Source(THEMES, puzzle, lambda name: _(THEMES[name].title), lambda name: THEMES[name].lesson),
}


def _read(question_id: str) -> tuple[_Source, str, int]:
    with inside(quoted(question_id)):
        parts = text(question_id).split("/")
        if len(parts) != 3:
            raise FormatError(N_("Write this like so: {usage}."), usage=quoted("belief/nine-lose-five/17"))
        source = _SOURCES[one_of(parts[0], _SOURCES)]
        return source, one_of(parts[1], source.names), between(parts[2], 0, _LARGEST_SEED)


def step_of(question_id: str, rules: Rules = STANDARD) -> Step:
    source, name, seed = _read(question_id)
    return source.make(name, seed, rules)


def fitted(questions: Iterable[str], rules: Rules) -> tuple[str, ...]:
    """In place of a question that these rules make pointless, another on the same lesson."""

    def fitting(question_id: str) -> str:
        source, name, seed = _read(question_id)
        pointless = source.names is BELIEFS and not is_worth_asking(name, rules)
        return f"{_STAND_INS[name]}/{seed}" if pointless else question_id

    return tuple(map(fitting, questions))


def title_of(question_id: str) -> str:
    """A few words on what is asked, in the language of the moment."""
    source, name, _seed = _read(question_id)
    return source.title(name)


def lesson_of_question(question_id: str) -> str:
    source, name, _seed = _read(question_id)
    return source.lesson(name)


def _subjects(lesson_id: str) -> list[str]:
    """All that can be asked about a lesson, as ids without their seeds."""
    beliefs = dict.fromkeys(belief for step in built_in(lesson_id).steps for belief in step.beliefs)
    return [
        *(f"belief/{belief}" for belief in beliefs),
        *([f"topic/{lesson_id}"] if lesson_id in topics.MAKERS else []),
        *(f"puzzle/{name}" for name, theme in THEMES.items() if theme.lesson == lesson_id),
    ]


def quiz_for(lesson_ids: Iterable[str], seed: int) -> tuple[str, ...]:
    """Ten questions on these lessons, in the order of the course. Any other id is passed over."""
    wanted = set(lesson_ids)
    lessons = [lesson_id for lesson_id in LESSON_IDS if lesson_id in wanted] or list(QUICK_PATH)
    shares = Counter(islice(cycle(shuffled(lessons, seed, "quiz lessons")), _QUESTIONS))
    asked: Counter[str] = Counter()
    questions: list[str] = []
    for lesson_id in lessons:
        subjects, own = shuffled(_subjects(lesson_id), seed, f"quiz {lesson_id}"), []
        for _question in range(shares[lesson_id]):
            subject = min(subjects, key=asked.__getitem__)
            # A subject's second question has the next seed, which makes it another variant.
            own.append(f"{subject}/{draw(seed, subject, 0, _FIRST_SEEDS) + asked[subject]}")
            asked[subject] += 1
        questions += sorted(own, key=lambda question: list(_SOURCES).index(question.partition("/")[0]))
    return tuple(questions)
