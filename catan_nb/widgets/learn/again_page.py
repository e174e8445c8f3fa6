"""A second chance: the wrong beliefs that caught a learner, asked again in positions that are new to them."""

from functools import partial

from htpy import Node, div, h3, p, q

from catan_nb.engine import draw, read_seed
from catan_nb.formats.fields import between, one_of
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.lessons.challenges import challenge as challenge_for
from catan_nb.lessons.library import step_against
from catan_nb.lessons.second_chance import fresh_challenge, next_miss
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import _, ngettext

from ..kit.backdrop import backdrop
from ..kit.challenge import Challenge, progress_bar
from ..kit.headings import heading
from ..kit.stops import misses, next_in_course, next_work
from ..screen.page import Bookmark, Frame, Page, State
from ..screen.ui import Ui
from ..session import Navigator
from .marked_rules import marked_rules, rules_marked_in

_SEEDS = 1_000_000


class AgainPage(Page):
    """A belief that the teacher is asking again comes first, and then the one `wanted`."""

    name = "again"

    def __init__(self, navigator: Navigator, wanted: str | None = None) -> None:
        self._navigator, self._session = navigator, navigator.session
        self._next(wanted)

    def greeted(self) -> None:
        if not self._challenge:
            self._next()

    def _next(self, wanted: str | None = None) -> None:
        progress, membership = self._session.progress, self._session.membership
        self._challenge: Challenge | None = None
        self._turn: int | None = None  # of the class's activity, if the teacher asks
        self._taught = self._session.taught_rules
        belief, seed = wanted or next_miss(progress, self._taught), read_seed(None) % _SEEDS
        if membership and (asked := membership.asked_again):
            belief, self._turn = asked.belief, asked.turn
            seed = draw(asked.seed, membership.student.id, 0, _SEEDS)  # a neighbor has another position
        if belief:
            self._belief, self._was_caught = belief, progress.beliefs().get(belief) == "caught"
            self._seed, step = fresh_challenge(progress, belief, seed, self._taught)
            self._challenge = Challenge(step, self._record, self._navigator.show_rule, one_try=True)

    def update(self) -> None:
        unanswered = self._challenge and not self._challenge.attempt.solved
        if unanswered and self._taught != self._session.taught_rules:
            self._next()

    def bookmark(self) -> Bookmark:
        if not self._challenge:
            return Bookmark({"page": self.name}, {})
        state: State = {"belief": self._belief, "seed": self._seed, "was caught": self._was_caught}
        state |= {"turn": self._turn, "deeds": self._challenge.bookmark(), **marked_rules(self._taught)}
        return Bookmark({"page": self.name}, state)

    def resume(self, state: State) -> None:
        """A question that the teacher has sent since comes first, and one that is over is not asked."""
        turn = None if state.get("turn") is None else between(state["turn"], 0, _SEEDS)
        answered = turn is not None and self._session.progress.answer_to_class(turn)
        if not state or not (turn == self._turn or (answered and self._turn is None)):
            return
        belief, seed = one_of(state.get("belief"), BELIEFS), between(state.get("seed"), 0, 2 * _SEEDS)
        rules = rules_marked_in(state)
        step = challenge_for(belief, seed, rules)
        fresh = Challenge(step, self._record, self._navigator.show_rule, one_try=True)
        self._challenge = fresh.resume(state.get("deeds"))
        self._belief, self._seed, self._turn, self._taught = belief, seed, turn, rules
        self._was_caught = state.get("was caught") is True

    def poll(self) -> None:
        """The teacher's question ends when the class moves on. Whoever has answered it may read on."""
        membership, challenge = self._session.membership, self._challenge
        over = membership and self._turn not in (None, membership.record.activity.turn)
        if over and challenge and not challenge.attempt.solved:
            self._navigator.go("student")

    def _record(self, attempt: Attempt) -> None:
        self._session.progress.answer_again(self._belief, self._seed, attempt, self._turn)

    def click(self, point: XY) -> None:
        if self._challenge:
            self._challenge.click(point)

    def _nothing_left(self, ui: Ui) -> Node:
        go, membership = self._navigator, self._session.membership
        mended = list(self._session.progress.beliefs().values()).count("mended")
        return div(".cn-step", data_key="nothing left")[
            div(".cn-result", role="status")[
                h3[_("Nothing to mend just now.")],
                p[
                    ngettext(
                        "You have mended {count} wrong belief.",
                        "You have mended {count} wrong beliefs.",
                        mended,
                    )
                    if mended
                    else _("When a wrong belief catches you, you can try it again here, in a new position.")
                ],
            ],
            next_work(ui, go, membership) if membership else next_in_course(ui, go),
        ]

    def frame(self, ui: Ui) -> Frame:
        if not (challenge := self._challenge):
            return Frame(backdrop(), heading(_("Second chance")), self._nothing_left(ui))
        progress, attempt = self._session.progress, challenge.attempt
        title = _("Second chance") if self._turn is None else _("A question from your teacher")
        where = _("Left to mend: {count}", count=len(misses(self._session)))
        if self._turn is not None:
            where = _("One try. Your teacher will see your answer.")
        news: Node = None
        if self._was_caught and progress.beliefs().get(self._belief) == "mended":
            news = p(".cn-note.cn-right", data_key="mended", role="status")[
                div[_("Mended! This no longer catches you:"), " ", q[_(BELIEFS[self._belief])]]
            ]
        lesson = partial(self._navigator.go, "lesson", *step_against(self._belief))
        tools = attempt.gave_up and ui.button("lesson", lesson, "cn-quiet")[_("Lesson")]
        key = f"{self._belief} {self._seed}"
        head = [progress_bar(title, where, []), challenge.instruction(key)]
        side = [news, challenge.side(ui, key, self._next, tools)]
        return Frame(challenge.scene(), head, side, None, key, story=challenge.story)
