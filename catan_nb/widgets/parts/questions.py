"""The controls for a lesson's questions: which players, which cards, how many, or which option."""

from collections.abc import Callable, Iterable
from functools import partial

from htpy import Node, div

from catan_nb.engine.pieces import Color
from catan_nb.lessons.goals import PickCards, PickNumber, PickOption, PickPlayers, Question
from catan_nb.text.catalog import _, translate

from ..ui import Ui
from .cards import Picker
from .players import player_tag


class QuestionForm:
    def __init__(self, answer: Callable[[str], object]) -> None:
        self._answer = answer
        self._players: set[Color] = set()
        self._pile = Picker("pick")

    def render(self, ui: Ui, goal: Question, colors: Iterable[Color]) -> Node:
        match goal:
            case PickPlayers():
                body = [self._toggles(ui, colors), self._check(ui, " ".join(self._players) or "nobody")]
            case PickCards():
                body = [
                    self._pile.render(ui, _("Your pick"), focus=True),
                    self._check(ui, str(self._pile.cards)),
                ]
            case PickNumber():
                body = [
                    self._options(
                        ui, {str(number): str(number) for number in goal.options}, "cn-row", "cn-big"
                    )
                ]
            case PickOption():
                body = [
                    self._options(
                        ui, {key: translate(words) for key, words in goal.options.items()}, "cn-stack"
                    )
                ]
        return div(".cn-dialog", data_key="question")[body]

    def _toggles(self, ui: Ui, colors: Iterable[Color]) -> Node:
        return div(".cn-row.cn-toggles")[
            [
                ui.button(
                    f"pick {color}",
                    partial(self._players.symmetric_difference_update, {color}),
                    pressed=color in self._players,
                    focus=True,
                )[player_tag(color)]
                for color in colors
            ]
        ]

    def _check(self, ui: Ui, answer: str) -> Node:
        return div(".cn-row")[
            ui.button("check", partial(self._answer, answer), "cn-main")[_("Check my answer")]
        ]

    def _options(self, ui: Ui, options: dict[str, str], layout: str, style: str = "") -> Node:
        return div(class_=layout)[
            [
                ui.button(f"answer {key}", partial(self._answer, key), style, focus=True)[words]
                for key, words in options.items()
            ]
        ]
