"""Hints in a game: asked for at one decision, and gone with it."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from htpy import Node, div, h3, li, ol, section

from catan_nb.coach.facts import heat
from catan_nb.coach.hints import Hint, answers, answers_to_any_card, hints
from catan_nb.coach.instructions import instruction
from catan_nb.engine import Color, Move, View
from catan_nb.engine.events import Produced, RobberBlocked, StartingCards
from catan_nb.picture.scene import Marks
from catan_nb.table.bot_runner import InBackground
from catan_nb.table.market import Offer
from catan_nb.table.table import Table
from catan_nb.text.catalog import _

from ..kit.advice import advice, excuse, heat_legend, heat_marks, picks
from ..screen.background import BackgroundTask
from ..screen.ui import Ui
from .trade_panel import Act


class Hints:
    def __init__(
        self, table: Table, act: Act, submit: Callable[[Move], None], in_background: InBackground
    ) -> None:
        self._table, self._act, self._submit, self._in_background = table, act, submit, in_background
        self._decision: object = None
        self._offer: Offer | None = None
        self._asked: BackgroundTask[list[Hint]] | None = None
        self._haggled: object = None  # a player who has just made an offer is not told to make another
        self._heat = False

    def follow(self, view: View, *, moving: bool, answering: bool) -> None:
        """The viewer may be `moving` with their controls, or `answering` offers."""
        market, color = self._table.market, view.color
        offer = next(iter(market.asking(color)), None) if answering else None
        no_choice = offer and color and offer.any_card and not self._table.cards_to_name(color, offer)
        self._offer = None if no_choice else offer
        if color in market.offers:
            self._haggled = color, view.events
        decision: object = None
        if self._table.coached and (self._offer or (moving and view.legal_moves())):
            past = None if view.phase == "discard" else view.events  # others discard meanwhile
            decision = color, view.hand, past, self._offer and self._offer.number
        if decision != self._decision:
            self._decision, self._asked = decision, None

    def _toggle(self, view: View) -> None:
        assert view.color
        if self._asked:
            self._asked = None
            return
        fresh = self._haggled != (view.color, view.events)
        offer, question = self._offer, partial(hints, view, offers=fresh)
        if offer and offer.any_card:
            deals = [offer.to(view.color, card) for card in self._table.cards_to_name(view.color, offer)]
            question = partial(answers_to_any_card, view, deals)
        elif offer:
            question = partial(answers, view, offer.to(view.color), counters=fresh and not offer.counter)
        self._heat = view.phase == "setup" and view.legal_moves()[0].kind == "settlement"
        self._asked = BackgroundTask(self._in_background, question)

    def _take(self, color: Color, hint: Hint) -> None:
        table, move, offer = self._table, hint.move, self._offer
        if hint.action == "play":
            self._submit(move)
        elif not offer:
            self._act(color, partial(table.propose, color, move.give, move.take, hint.partners))
        elif hint.action == "name-card":
            [card] = move.give.minus(offer.take).as_dict()
            self._act(color, partial(table.answer, color, offer.number, True, card))
        elif hint.action == "counter":
            self._act(color, partial(table.counter, color, offer.number, move.give, move.take))
        else:
            self._act(color, partial(table.answer, color, offer.number, hint.action == "accept"))

    @property
    def is_open(self) -> bool:
        return self._asked is not None

    def crowds_out_scores(self, view: View) -> bool:
        """Several hints, the controls and the scoreboard do not all fit. Placing needs no controls."""
        several = self._asked is not None and len(self._asked.answer or ()) > 1
        return several and view.phase not in ("setup", "robber", "free-roads")

    def mark(self, view: View, marks: Marks) -> Marks:
        if not self._asked:
            return marks
        hot = heat(view) if self._heat else {}
        unpaid = tuple(e for e in marks.events if not isinstance(e, Produced | RobberBlocked | StartingCards))
        return replace(marks, picks=picks(self._asked.answer or (), hot), heat=heat_marks(hot), events=unpaid)

    def button(self, ui: Ui, view: View) -> Node:
        if self._decision is None:
            return None
        toggle = partial(self._toggle, view)
        return ui.button("hint", toggle, "cn-why cn-ask", expanded=self._asked is not None)[_("Hint")]

    def _row(self, ui: Ui, view: View, hint: Hint, among: list[Hint]) -> Node:
        assert view.color
        names, words = self._table.names, _("Do it")
        label = f"{words}: {instruction(view, hint, names, among)}"
        # It names the move, so that a late press cannot take the next hint.
        action = f"take {hint.action} {hint.move}"
        return li(".cn-advice", data_key=action)[
            advice(view, hint, names, among),
            ui.button(action, partial(self._take, view.color, hint), label=label)[words],
        ]

    def render(self, ui: Ui, view: View) -> Node:
        asked = self._asked
        if not asked:
            return None
        found, toggle_heat = asked.answer, partial(setattr, self, "_heat", not self._heat)
        rows = [self._row(ui, view, hint, found) for hint in found] if found else []
        title = _("Hints, best first")
        return section(".cn-hints", aria_label=title, data_key="hints", data_reveal=f"hints {bool(found)}")[
            div(".cn-row.cn-title-row")[
                h3[title],
                not self._offer
                and ui.button("heat", toggle_heat, "cn-why", pressed=self._heat)[_("Heat map")],
                ui.button("close hints", partial(self._toggle, view), "cn-why")[_("Close")],
            ],
            self._heat and heat_legend(),
            div(aria_live="polite", data_key="said")[ol[rows] if found else excuse(failed=asked.failed)],
        ]
