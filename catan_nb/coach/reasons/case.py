"""One move to explain, to the player who faces it."""

from collections.abc import Iterator
from functools import cached_property

from catan_nb.bots.outlook import Outlook
from catan_nb.engine import Color, View
from catan_nb.engine.lowlevel import State, points
from catan_nb.text.catalog import _
from catan_nb.text.names import Names, player_name

from ..facts import after
from ..hints import Hint

Sentences = Iterator[str]  # the weightiest first


class Case(Outlook):
    def __init__(self, view: View, hint: Hint, names: Names | None) -> None:
        super().__init__(view)
        self.move, self.partners, self._names = hint.move, hint.partners, names
        self.plan = hint.plan
        self.seat, self.target = list(view.players).index(self.me.color), view.rules.points_to_win
        self.traded = view.hand.minus(self.move.give).plus(self.move.take)

    @property
    def buys_next_turn(self) -> bool:
        """Whether the chance to spend comes only then."""
        view, kind = self.view, self.move.kind
        last_card = kind in ("year-of-plenty", "monopoly") and view.rules.card_timing == "last"
        return last_card or kind == "end" or view.turn != self.me.color

    @cached_property
    def then(self) -> State:
        return after(self.view, self.move)

    def name(self, color: Color) -> str:
        return player_name(color, self._names)

    def new_score(self) -> str:
        score = points(self.then, self.seat)
        return _("It brings your points to {points} of {target}.", points=score, target=self.target)
