"""One answer, and what a row of them says about each wrong belief."""

from collections.abc import Iterable
from typing import Literal, NamedTuple, Self

# `again` is a second chance that the learner took, and `class` one that the teacher sent. `earlier` is
# what format 1 kept about a belief. An answer to a live question is anonymous, and in nobody's record.
Where = Literal["lesson", "practice", "quiz", "again", "class", "earlier"]
# `hinted` is right after a hint. A step that only tells is `seen`.
Result = Literal["right", "hinted", "shown", "wrong", "seen"]
BeliefState = Literal["right", "caught", "mended"]

_WHERE: dict[str, Where] = {"l": "lesson", "p": "practice", "q": "quiz", "a": "again", "c": "class"}
_RESULTS: dict[str, Result] = {"r": "right", "h": "hinted", "s": "shown", "w": "wrong", "t": "seen"}
_RESULT_LETTERS = {result: letter for letter, result in _RESULTS.items()}
LAST_MOMENT = 2**33  # later than this is no date


class Answer(NamedTuple):
    when: float
    key: str  # of its entry; none if it was read from format 1
    where: Where
    result: Result
    work: str = ""  # the id of the lesson or the quiz
    run: int = 0  # which time through it
    of: int = 0  # how many questions that has, where it is known
    question: str = ""  # a step's id, an index in the quiz, or else a seed
    topic: str = ""  # outside a lesson: the theme, belief or lesson that it is on
    tests: tuple[str, ...] = ()  # beliefs
    caught: str = ""  # the one that this answer showed
    position: str = ""  # the start of its `position_key`
    first: bool = False  # whether it was the learner's first try ever at that position
    given: str = ""  # if it was wrong

    @property
    def correct(self) -> bool:
        return self.result in ("right", "hinted")

    def repeats(self, other: "Answer") -> bool:
        """Whether both answer one question. Format 1 knew a lesson's step, and not its position."""
        same_step = self.where == "lesson" and (self.work, self.question) == (other.work, other.question)
        return same_step or self.position == other.position

    def packed(self) -> list[object]:
        """Short, since the record crosses the wire. A `!` marks the belief that caught."""
        kind = self.where[0] + _RESULT_LETTERS[self.result] + "1" * self.first
        beliefs = " ".join("!" * (belief == self.caught) + belief for belief in self.tests)
        return [
            kind,
            self.work,
            self.run,
            self.of,
            self.question,
            self.topic,
            beliefs,
            self.position,
            self.given,
        ]

    @classmethod
    def unpacked(cls, key: str, when: float, value: object) -> Self | None:
        match value:
            case [
                str(kind),
                str(work),
                int(run),
                int(of),
                str(question),
                str(topic),
                str(beliefs),
                str(position),
                str(given),
                *_,
            ]:
                where, result = _WHERE.get(kind[:1]), _RESULTS.get(kind[1:2])
                if where and result and when < LAST_MOMENT:
                    tests = tuple(beliefs.replace("!", "").split())
                    caught = beliefs.partition("!")[2].partition(" ")[0]
                    first = "1" in kind
                    return cls(
                        when,
                        key,
                        where,
                        result,
                        work,
                        run,
                        of,
                        question,
                        topic,
                        tests,
                        caught,
                        position,
                        first,
                        given,
                    )
        return None


class Evidence(NamedTuple):
    """The latest answers of each kind that bear on one belief."""

    caught: Answer | None = None
    right: Answer | None = None
    unaided: Answer | None = None  # right at the first try in a new position, with no hint

    @property
    def state(self) -> BeliefState:
        if not self.caught:
            return "right"
        later = self.unaided and self.unaided > self.caught and not self.unaided.repeats(self.caught)
        return "mended" if later else "caught"


def evidence(answers: Iterable[Answer]) -> dict[str, Evidence]:
    """For each belief on which these answers, oldest first, say anything."""
    found: dict[str, Evidence] = {}
    for answer in answers:
        if answer.caught:
            found[answer.caught] = found.get(answer.caught, Evidence())._replace(caught=answer)
        for belief in answer.tests if answer.correct else ():
            caught, _, unaided = found.get(belief, Evidence())
            found[belief] = Evidence(
                caught, answer, answer if answer.first and answer.result == "right" else unaided
            )
    return found
