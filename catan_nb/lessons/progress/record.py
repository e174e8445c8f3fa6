"""A learner's record. Each answer is an entry of its own that never changes, so copies merge whole."""

import json
import secrets
import time
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from typing import TYPE_CHECKING

from catan_nb.engine import Rules, read_rules
from catan_nb.formats.errors import FormatError

from .answers import LAST_MOMENT, Answer, BeliefState, Result, Where
from .bookmarks import PLACE, WORK, Bookmarks
from .companion_game import CompanionGame
from .entries import Entries
from .findings import LATEST_KEPT, Findings
from .format_1 import old_answers
from .runs import END, MOST_STARS, Run, best, first_finished, lesson_stars, quiz_stars

if TYPE_CHECKING:  # every screen has a progress, and few have a lesson
    from ..attempt import Attempt
    from ..model import Lesson, Step

_ANSWER, _UNSENT = "@", "unsent "  # how their entries' keys begin
_FORGOTTEN = "forgotten"  # no answer from before this entry was written counts
_NOT_RESULTS = ("language", "rules", "companion", f"{PLACE}companion/", _FORGOTTEN, _UNSENT, WORK)
_QUIZ = "quiz"  # its id among the lessons
_LONGEST_GIVEN, _POSITION_LETTERS = 60, 8


def _position(step: "Step") -> str:
    from ..challenges.keys import position_key

    return position_key(step)[:_POSITION_LETTERS]


def _result(attempt: "Attempt") -> Result | None:
    if attempt.solved:
        return "shown" if attempt.gave_up else "hinted" if attempt.hints_shown else "right"
    return "wrong" if attempt.reply and attempt.reply.verdict == "wrong" else None


class Progress:
    def __init__(self, stored: str = "") -> None:
        self._entries = Entries()
        self._worked_out: Findings | None = None
        self.let_go: dict[str, str] = {}  # the entries of old answers, until a class has put them away
        self.merge(stored)

    # Storing

    def merge(self, stored: str) -> None:
        """Take in another copy: a browser's, another tab's or the class's."""
        self._entries.merge(stored)
        self.bookmarks.prune()
        self.companion_game.drop_others()
        self._changed()

    def unite(self, stored: str) -> None:
        """Take in a record with a past of its own. Neither loses by the other's slips or fresh starts."""
        other = Progress(stored)
        both = [*self._entries.all.items(), *other._entries.all.items()]
        works = {*self._findings.lessons, *other._findings.lessons, _QUIZ}
        earned = {work: max(self.stars(work), other.stars(work)) for work in works}
        self.merge(stored)
        for key, (_, value) in sorted(both, key=lambda item: item[1][0]):
            lost = value is not None and self._entries.get(key) is None and not key.startswith(_UNSENT)
            if lost and not key.startswith(_ANSWER):
                self._entries.set(key, value)
        forgotten = self._entries.written(_FORGOTTEN)
        answers = {key: entry for key, entry in both if key.startswith(_ANSWER)}
        if any(when <= forgotten for when, _ in answers.values()):  # all move up, to keep their order
            for key, (_, value) in sorted(answers.items(), key=lambda item: item[1][0]):
                self._entries.take(key, (self._next_moment(), value))
        self._changed()
        for work, stars in earned.items():
            if self.stars(work) < stars:
                self.award(work, stars)

    def own_part(self) -> str:
        """As `dumps`, without what this browser holds for students."""
        own = Entries()
        own.all = {key: entry for key, entry in self._entries.all.items() if not key.startswith(_UNSENT)}
        return own.dumps()

    def dumps(self) -> str:
        return self._entries.dumps()

    def _changed(self, findings: Findings | None = None) -> None:
        """Let go of what has been forgotten, and of old answers on which nothing rests."""
        entries, self._worked_out = self._entries, findings
        keys, forgotten = [key for key in entries.all if key.startswith(_ANSWER)], entries.written(_FORGOTTEN)
        for key in keys:
            if entries.written(key) <= forgotten:
                entries.drop(key)
        if len(keys) > LATEST_KEPT and (spare := self._findings.spare()):
            for quiz in {answer.work for answer in spare if answer.where == "quiz"}:
                run = first_finished(self._findings.quizzes[quiz])
                if run and entries.get(f"score {quiz}") is None:  # the score outlives its answers
                    entries.take(f"score {quiz}", (run.ended, run.score))
            for answer in spare:
                self.let_go[answer.key] = json.dumps(entries.all[answer.key], separators=(",", ":"))
                entries.drop(answer.key)
            self._worked_out = Findings([a for a in self.answers if not a.key or a.key in entries.all])

    @property
    def _findings(self) -> Findings:
        if self._worked_out is None:
            stored = (item for item in self._entries.all.items() if item[0].startswith(_ANSWER))
            read = (Answer.unpacked(key, *entry) for key, entry in stored)
            self._worked_out = Findings([*old_answers(self._entries), *filter(None, read)])
        return self._worked_out

    def _next_moment(self) -> float:
        """After all that is known, even if that came from a clock that runs ahead."""
        known = (when for when, _ in self._entries.all.values() if when < LAST_MOMENT - 1)
        return round(max(time.time(), max(known, default=0) + 0.002), 3)

    def forget(self) -> None:
        """Start afresh, as the next pupil at a shared computer would want."""
        for key, _ in self._entries.under(""):
            if not key.startswith((*_NOT_RESULTS, _ANSWER)):
                self._entries.set(key, None)
        self._entries.take(_FORGOTTEN, (self._next_moment(), True))
        self._changed()

    # What a browser holds for a student until the class's store has it

    def hold(self, owner: str, progress: "Progress", stored: str) -> int:
        """Hold the results that `progress` has beyond what is `stored`. Returns how many entries that is."""
        known = Entries()
        known.merge(stored)
        unsent = {key: entry for key, entry in progress._entries.all.items() if known.all.get(key) != entry}
        unsent = {key: entry for key, entry in unsent.items() if not key.startswith(PLACE)}
        for key, entry in unsent.items():
            self._entries.set(f"{_UNSENT}{owner} {key}", list(entry))
        return len(unsent)

    def hand_over(self, owner: str, progress: "Progress") -> None:
        held = self._entries.under(f"{_UNSENT}{owner} ")
        if sum(progress._entries.take(key, entry) for key, entry in held):
            progress._changed()

    def release(self, owner: str) -> None:
        for key, _ in self._entries.under(f"{_UNSENT}{owner} "):
            self._entries.set(f"{_UNSENT}{owner} {key}", None)

    # What is kept beside the answers

    @property
    def language(self) -> str | None:
        chosen = self._entries.get("language")
        return chosen if isinstance(chosen, str) else None

    @language.setter
    def language(self, lang: str) -> None:
        self._entries.set("language", lang)

    @property
    def rules(self) -> Rules:
        """The box and the table options that were chosen last. The points to win are a single game's."""
        with suppress(FormatError):
            return read_rules(self._entries.get("rules") or "standard")
        return Rules()

    @rules.setter
    def rules(self, rules: Rules) -> None:
        if (kept := replace(rules, points_to_win=Rules().points_to_win)) != self.rules:
            self._entries.set("rules", kept.as_dict())

    @property
    def has_chosen_rules(self) -> bool:
        return self._entries.get("rules") is not None

    @property
    def wants_grades(self) -> bool:
        """For each move in games against bots."""
        return self._entries.get("grades") is True

    @wants_grades.setter
    def wants_grades(self, wanted: bool) -> None:
        self._entries.set("grades", wanted)

    @property
    def companion(self) -> object:
        """The table companion's record, as it was kept: the companion checks it."""
        return self._entries.get("companion")

    @companion.setter
    def companion(self, record: object) -> None:
        self._entries.set("companion", record)

    @property
    def bookmarks(self) -> Bookmarks:
        return Bookmarks(self._entries, self._next_moment)

    @property
    def companion_screen(self) -> object:
        return self._entries.get("companion screen")

    @companion_screen.setter
    def companion_screen(self, screen: object) -> None:
        self._entries.set("companion screen", screen)

    @property
    def companion_game(self) -> CompanionGame:
        return CompanionGame(self._entries)

    def rule_explained(self, rule: str) -> bool:
        return bool(self._entries.get(f"tip {rule}"))

    def explain_rule(self, rule: str, game: str = "") -> None:
        self._entries.set(f"tip {rule}", game or True)

    def explained_in(self, game: str, rule: str) -> bool:
        """The first release noted neither a tip's game nor which game was begun."""
        noted = self._entries.get(f"tip {rule}")
        return noted == game or (noted is True and self._entries.get("guided game") is None)

    def begin_guided_game(self, game: str) -> None:
        self._entries.set("guided game", game)

    def began_guided_game(self, game: str) -> bool:
        """Whether it is this learner's, and not that of whoever had the browser before."""
        return self._entries.get("guided game") == game or self.explained_in(game, "goal")

    def award(self, lesson_id: str, stars: int) -> None:
        """For work that asks no questions, such as the guided game."""
        self._entries.set(f"stars {lesson_id} {stars}", True)

    # Answers

    @property
    def answers(self) -> list[Answer]:
        """Oldest first: the latest hundred, and all on which a result rests."""
        return self._findings.answers

    def with_older(self, older: Mapping[str, str]) -> list[Answer]:
        """Its answers, and those that it has `let_go` of before."""
        entries = Entries()
        for key, entry in {**older, **self.let_go}.items():
            with suppress(ValueError, RecursionError):
                entries.take(key, json.loads(entry))
        read = (Answer.unpacked(key, *e) for key, e in entries.all.items() if key not in self._entries.all)
        return sorted([*self.answers, *filter(None, read)])

    def has_met(self, step: "Step") -> bool:
        position = _position(step)
        return any(answer.position == position for answer in self.answers)

    def _add(self, answer: Answer) -> None:
        answer = answer._replace(when=self._next_moment(), key=_ANSWER + secrets.token_urlsafe(6))
        known = self.answers
        self._entries.take(answer.key, (answer.when, answer.packed()))
        self._changed(Findings([*known, answer]))

    def _record(self, attempt: "Attempt", about: Answer) -> None:
        """The attempt's latest reply, unless that is only part of an answer."""
        if not (attempt.reply and (result := _result(attempt))):
            return
        about = about._replace(position=_position(attempt.step))
        met = any(map(about.repeats, self.answers))
        wrong = result == "wrong"
        self._add(
            about._replace(
                result=result,
                tests=attempt.step.beliefs,
                caught=attempt.reply.belief or "",
                first=not met and attempt.misses == wrong,
                given=attempt.reply.answer if wrong and len(attempt.reply.answer) <= _LONGEST_GIVEN else "",
            )
        )

    def answer_puzzle(self, theme: str, seed: int, attempt: "Attempt") -> None:
        self._record(attempt, Answer(0, "", "practice", "seen", question=str(seed), topic=theme))

    def answer_again(self, belief: str, seed: int, attempt: "Attempt", turn: int | None = None) -> None:
        """To a second chance. If the teacher sent it, `turn` says which of the class's activities it is."""
        where: Where = "again" if turn is None else "class"
        self._record(attempt, Answer(0, "", where, "seen", run=turn or 0, question=str(seed), topic=belief))

    def answer_to_class(self, turn: int) -> Answer | None:
        return next(
            (answer for answer in self.answers if (answer.where, answer.run) == ("class", turn)), None
        )

    def misses(self) -> list[str]:
        return [belief for belief, state in self.beliefs().items() if state == "caught"]

    def beliefs(self) -> dict[str, BeliefState]:
        """A belief that is missing has not been asked yet."""
        return {belief: found.state for belief, found in self._findings.beliefs.items()}

    def right_unaided(self) -> dict[str, float]:
        """When each belief was last answered in a way that would mend it."""
        return {name: found.unaided.when for name, found in self._findings.beliefs.items() if found.unaided}

    def practice(self) -> dict[str, list[bool]]:
        """The latest first tries in each theme, oldest first."""
        return {topic: [answer.correct for answer in tries] for topic, tries in self._findings.topics.items()}

    # Lessons

    def open_run(self, lesson_id: str) -> int:
        """The number of the run through a lesson that is under way, or else of the next."""
        runs = self._findings.lessons.get(lesson_id)
        return max(runs) + runs[max(runs)].finished if runs else 0

    def run(self, lesson_id: str, number: int | None = None) -> Run:
        runs = self._findings.lessons.get(lesson_id, {})
        return runs.get(self.open_run(lesson_id) if number is None else number) or Run()

    def answer_step(self, lesson: "Lesson", run: int, attempt: "Attempt") -> None:
        """A step that only tells is seen when the learner goes on from it. A solved step is settled."""
        step = attempt.step
        if step.id not in self.run(lesson.id, run).settled:
            about = Answer(0, "", "lesson", "seen", lesson.id, run, len(lesson.questions), step.id)
            if step.tells:
                self._add(about)
            else:
                self._record(attempt, about)

    def finish(self, lesson: "Lesson", number: int) -> int:
        """The stars of a run whose every step is done."""
        run = self.run(lesson.id, number)
        stars = lesson_stars(run.score, len(lesson.questions))
        if not run.finished:  # it asks nothing, or format 1 did not say how much
            self._add(Answer(0, "", "lesson", "seen", lesson.id, number, len(lesson.questions), END))
        return stars

    def stars(self, lesson_id: str) -> int:
        """Of the best run."""
        if lesson_id == _QUIZ:
            run = self._findings.best_quiz
            earned = quiz_stars(run.score) if run else 0
        else:
            run = best(self._findings.lessons.get(lesson_id, {}).values())
            earned = lesson_stars(run.score, run.of) if run else 0
        awarded = (n for n in range(1, MOST_STARS + 1) if self._entries.get(f"stars {lesson_id} {n}"))
        return max([earned, *awarded])

    # Quizzes

    def _take(self, quiz: int | str) -> int:
        number = self._entries.get(f"retake {quiz}")
        return number if isinstance(number, int) else 0

    def restart_quiz(self, quiz: int | str) -> None:
        self._entries.set(f"retake {quiz}", self._take(quiz) + 1)

    def answer_quiz(self, quiz: str, index: int, attempt: "Attempt", *, of: int, theme: str = "") -> None:
        """Note the one try at question `index` of a quiz `of` so many, in any order.

        `quiz` is any id without a space: `str(number)` for a numbered quiz. It may reach a browser, so a
        class's quiz needs one that opens nothing. `theme` is the practice theme, if the question has one.
        """
        if index not in self.quiz_answers(quiz):
            topic = theme or attempt.step.id
            self._record(
                attempt, Answer(0, "", "quiz", "seen", quiz, self._take(quiz), of, str(index), topic)
            )

    def quiz_run(self, quiz: int | str) -> Run:
        return self._findings.quizzes.get(str(quiz), {}).get(self._take(quiz)) or Run()

    def quiz_answers(self, quiz: int | str) -> dict[int, bool]:
        """Whether each question that has been answered was right, by its index in the quiz."""
        return {int(index): right for index, right in self.quiz_run(quiz).done.items() if _is_number(index)}

    def _scores(self) -> dict[str, tuple[float, int]]:
        """When each quiz was first finished, and with how many right."""
        firsts = ((quiz, first_finished(runs)) for quiz, runs in self._findings.quizzes.items())
        return {quiz: (run.ended, run.score) for quiz, run in firsts if run} | {
            quiz: (self._entries.written(f"score {quiz}"), score)
            for quiz, score in self._entries.under("score ")
            if isinstance(score, int)
        }

    def quiz_score(self, quiz: int | str) -> int | None:
        """The right answers of the first whole run through this quiz."""
        return self._scores().get(str(quiz), (0, None))[1]

    def unfinished_quiz(self) -> int | None:
        """The number of the numbered quiz that was answered last, unless it is finished."""
        quiz = next((a.work for a in reversed(self.answers) if a.where == "quiz" and _is_number(a.work)), "")
        run = self._findings.quizzes.get(quiz, {}).get(self._take(quiz))
        return int(quiz) if run and not run.finished else None

    def last_quiz(self) -> int | None:
        """The number of the numbered quiz that was finished last."""
        finished = ((when, int(quiz)) for quiz, (when, _) in self._scores().items() if _is_number(quiz))
        return max(finished, default=(0, None))[1]


def _is_number(text: str) -> bool:
    return text.isdecimal() and len(text) <= 9
