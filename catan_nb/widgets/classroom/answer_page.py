"""The teacher's question on a student's own device."""

from collections.abc import Callable
from dataclasses import replace

from htpy import Node, div, p, strong

from catan_nb.classroom.membership import Membership
from catan_nb.classroom.questions import Answer, Question, is_right, judged, place_of, takes_several
from catan_nb.lessons.answer_text import answer_in_words
from catan_nb.lessons.goals import Click, Play, Pointing
from catan_nb.lessons.model import Step
from catan_nb.picture.scene import Marks
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import N_, _, listing

from ..kit.challenge import Challenge
from ..kit.headings import heading
from ..kit.notices import class_trouble
from ..kit.question_form import QuestionForm
from ..screen.page import Frame, Page
from ..screen.ui import Ui, paragraphs
from ..session import Navigator


class _Ballot(Challenge):
    """A step whose answers go elsewhere, with no word on whether they are right."""

    def __init__(self, step: Step, cast: Callable[[str], None]) -> None:
        super().__init__(step, lambda attempt: None, lambda rule: None)
        self._cast, self._question = cast, QuestionForm(self._answer, N_("Send my answer"))

    def _answer(self, answer: str) -> None:
        self._astray, self._refused = False, None
        self._controls.reset()
        self._cast(self.attempt.step.goal.read(answer))


class AnswerPage(Page):
    """It interrupts the page `before` it, whose address it keeps."""

    name = "answer"

    def __init__(
        self,
        navigator: Navigator,
        membership: Membership,
        question: Question,
        before: Page,
        address: dict[str, str],
    ) -> None:
        self._navigator, self._membership, self._address = navigator, membership, address
        self.question, self.before, self.of_the_game = question, before, before.of_the_game
        self._step = membership.step_of(question)
        self._ballot = _Ballot(self._step, self._cast)

    @property
    def _given(self) -> Answer:
        return self._membership.given(self.question)

    def _cast(self, part: str) -> None:
        given = self._given
        if takes_several(self._step):
            self._membership.answer(self.question, tuple(sorted(set(given) ^ {part})))
        else:
            self._membership.answer(self.question, (part,))
        self.poll()

    def click(self, point: XY) -> None:
        if self.question.state == "open":
            self._ballot.click(point)

    def poll(self) -> None:
        latest = self._membership.record.question
        if latest and latest.id == self.question.id:
            self.question = latest

    def standing(self) -> object:
        return self.question, self._given, bool(self._membership.trouble)

    def _marks(self) -> Marks:
        """No tick: that would read as "right"."""
        marks, places = self._ballot.marks(), [place_of(self._step, part) for part in self._given]
        picks = tuple((place, _("You")) for place in places if place)
        return replace(marks, picks=picks, legal=marks.legal if self.question.state == "open" else ())

    def _verdict(self) -> Node:
        if is_right(self._step, self._given):
            return p(".cn-note.cn-right", data_key="verdict")[_("You were right.")]
        reply = judged(self._step, self._given).reply
        words, goal = _("Compare it with the big screen."), self._step.goal
        if reply and reply.verdict == "wrong":
            words = reply.text
        elif isinstance(goal, Click) and goal.every:
            missed = (answer_in_words(self._step, place) for place in sorted(goal.places - set(self._given)))
            words = _("You missed: {places}.", places="; ".join(missed))
        return div(".cn-note.cn-wrong", data_key="verdict")[div[paragraphs(words)]]

    def _status(self, ui: Ui) -> Node:
        step, given, state = self._step, self._given, self.question.state
        words = listing(answer_in_words(step, part) for part in given)
        own = bool(given) and p(".cn-note.cn-cast", data_key="given")[strong[_("Your answer:")], " ", words]
        if state == "told" and given:
            return [own, self._verdict()]
        if state != "open":
            return [own, p(".cn-note")[_("The question is closed. Look at the big screen.")]]
        if takes_several(step):
            advice = _("Click every place that you mean. Click one again to take it back.")
        elif given:
            advice = _("It has been sent. You can change it until the teacher closes the question.")
        elif isinstance(step.goal, Play | Pointing) and len(step.solution) > 1:
            advice = _("Give only the first step.")
        else:
            advice = _("Nobody in the class will see whose answer is whose.")
        return [own, self._ballot.notes(ui), p(".cn-small", data_key="advice")[advice]]

    def frame(self, ui: Ui) -> Frame:
        question = self.question
        head = [heading(_("A question from your teacher")), self._ballot.instruction(question.id)]
        side = div(".cn-step", data_key=f"question {question.id}")[
            class_trouble(self._membership.trouble),
            self._ballot.table_top(ui, answerable=question.state == "open"),
            div(".cn-stack", role="status", data_key="status", data_reveal=self._news)[self._status(ui)],
        ]
        return Frame(self._ballot.scene(self._marks()), head, side, None, question.id, self._address)

    @property
    def _news(self) -> str | None:
        """A phone scrolls to it, though not away from a board on which more is to be picked."""
        picking = self.question.state == "open" and (takes_several(self._step) or not self._given)
        return None if picking else f"{self.question.state} {self._given}"
