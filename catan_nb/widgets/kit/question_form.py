"""The controls for a lesson's questions: which players, which cards, how many, or which option."""

from collections.abc import Callable, Iterable, Mapping
from functools import partial

from htpy import Node, div

from catan_nb.engine import Color
from catan_nb.lessons.goals import PickCards, PickNumber, PickOption, PickPlayers, Question
from catan_nb.text.catalog import N_, _, translate

from ..screen.ui import Ui, icon
from .cards import Picker
from .players import player_tag


class QuestionForm:
    def __init__(self, answer: Callable[[str], object], words: str = N_("Check my answer")) -> None:
        self._answer, self._words = answer, words
        self._ticked: set[str] = set()
        self._pile = Picker("pick")

    def toggle(self, key: str) -> None:
        self._ticked ^= {key}

    def render(self, ui: Ui, goal: Question, colors: Iterable[Color]) -> Node:
        match goal:
            case PickPlayers():
                players: dict[str, Node] = {color: player_tag(color) for color in colors}
                body = self._toggles(ui, players, "cn-row cn-toggles", "nobody", _("Nobody"))
            case PickCards():
                picker = self._pile.render(ui, _("Your pick"), focus=True)
                body = [picker, self._check(ui, str(self._pile.cards), any(self._pile.cards), _("No cards"))]
            case PickNumber():
                body = self._options(ui, {str(number): number for number in goal.options}, "cn-row", "cn-big")
            case PickOption():
                options: dict[str, Node] = {
                    key: [key in goal.icons and icon(goal.icons[key]), translate(words)]
                    for key, words in goal.options.items()
                }
                layout = "cn-choices" if goal.icons else "cn-stack"
                body = (
                    self._toggles(ui, options, layout, "nothing", _("None of these"))
                    if goal.several
                    else self._options(ui, options, layout)
                )
        return div(".cn-dialog", data_key="question")[body]

    def _toggles(
        self, ui: Ui, options: Mapping[str, Node], layout: str, none: str, none_in_words: str
    ) -> Node:
        toggles = [
            ui.button(
                f"pick {key}",
                partial(self.toggle, key),
                pressed=key in self._ticked,
                focus=True,
            )[words]
            for key, words in options.items()
        ]
        answer = " ".join(sorted(self._ticked)) or none
        return [div(class_=layout)[toggles], self._check(ui, answer, bool(self._ticked), none_in_words)]

    def _check(self, ui: Ui, answer: str, picked: bool, none_in_words: str) -> Node:
        """With nothing picked, the button says so: that too is an answer, but not one to give by accident."""
        check = ui.button("check", partial(self._answer, answer), "cn-main" if picked else "")
        return div(".cn-row")[check[_(self._words) if picked else none_in_words]]

    def _options(self, ui: Ui, options: Mapping[str, Node], layout: str, style: str = "") -> Node:
        return div(class_=layout)[
            [
                ui.button(f"answer {key}", partial(self._answer, key), style, focus=True)[words]
                for key, words in options.items()
            ]
        ]
