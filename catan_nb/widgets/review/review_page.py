"""After the game, with the coach: one player's biggest chances, and how the chance of winning went."""

from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from htpy import Node, div, h3, p, span

from catan_nb.coach.review import Chance, biggest_chances
from catan_nb.coach.win_chance import chances_over
from catan_nb.engine import Color, Game
from catan_nb.formats.fields import between, one_of
from catan_nb.picture.scene import Marks, scene_of
from catan_nb.table.saved import branch, seat_bot
from catan_nb.table.table import Table
from catan_nb.text.catalog import _
from catan_nb.text.names import player_name

from ..kit.advice import advice, excuse, picks
from ..kit.cards import small_cards, small_development_cards
from ..kit.charts import line_chart
from ..kit.headings import title_row
from ..kit.players import player_tag
from ..screen.background import BackgroundTask
from ..screen.page import Bookmark, Frame, Page, State
from ..screen.ui import Ui
from ..session import Navigator


class _Review(NamedTuple):
    chances: list[Chance]
    winning: list[dict[Color, float]]


def _review(game: Game, color: Color, unchosen: Sequence[int]) -> _Review:
    return _Review(biggest_chances(game, color, unchosen), chances_over(game, color))


class ReviewPage(Page):
    """It shows only what each of the `colors` knew. From a `sealed` game nobody may play on."""

    name = "review"
    of_the_game = True

    def __init__(self, navigator: Navigator, table: Table, colors: Sequence[Color], *, sealed: bool) -> None:
        self._navigator, self._table, self._colors = navigator, table, colors
        self._back = partial(navigator.go, "game")
        self._game, self._sealed = table.game.copy(), sealed
        self._reviews: dict[Color, BackgroundTask[_Review]] = {}
        self._choose(colors[0])

    def _choose(self, color: Color) -> None:
        self._color, self._shown = color, 0
        if color not in self._reviews:
            question = partial(_review, self._game.copy(), color, tuple(self._table.timer.moves))
            self._reviews[color] = BackgroundTask(self._navigator.in_background, question)

    def bookmark(self) -> Bookmark | None:
        game = self._navigator.session.game
        state: State = {"game": game and game.mark, "color": self._color, "chance": self._shown}
        return Bookmark({"page": self.name}, state)

    def resume(self, state: State) -> None:
        if (game := self._navigator.session.game) and state.get("game") == game.mark:
            self._choose(one_of(state.get("color"), self._colors))
            self._shown = between(state.get("chance"), 0, 99)

    def _try_again(self, chance: Chance) -> None:
        """Alone: bots take the other people's seats."""
        table = branch(self._table, self._game.at(chance.at))
        table.bots = {
            color: table.bots.get(color) or seat_bot(table.game, color, "steady")
            for color in table.game.colors
            if color != self._color
        }
        self._navigator.go("play table", table)

    def frame(self, ui: Ui) -> Frame:
        task = self._reviews[self._color]
        review = task.answer
        chance = review.chances[self._shown % len(review.chances)] if review and review.chances else None
        head = [
            title_row(
                _("Your biggest chances"), ui.button("cancel", self._back, "cn-main", focus=True)[_("Back")]
            ),
            len(self._colors) > 1 and self._players(ui),
            review and self._tabs(ui, review.chances),
        ]
        said = (
            self._lesson(ui, chance)
            if chance
            else p(".cn-note.cn-right")[_("The coach finds no move that was clearly better than yours.")]
            if review
            else excuse(failed=task.failed)
        )
        side = [div(".cn-stack", aria_live="polite", data_key="said")[said], review and self._graph(review)]
        if not chance:
            return Frame(scene_of(self._game.view(self._color)), head, side)
        return Frame(scene_of(chance.view, Marks(picks=picks([chance.played, chance.better]))), head, side)

    def _players(self, ui: Ui) -> Node:
        return div(".cn-row.cn-partners", role="group", aria_label=_("Player"), data_key="players")[
            [
                ui.button(f"review {color}", partial(self._choose, color), pressed=color == self._color)[
                    player_tag(color, self._table.names)
                ]
                for color in self._colors
            ]
        ]

    def _tabs(self, ui: Ui, chances: list[Chance]) -> Node:
        def tab(index: int, chance: Chance) -> Node:
            when = (
                _("Set-up")
                if chance.view.phase == "setup"
                else _("Round {number}", number=chance.turn // len(self._game.colors) + 1)
            )
            show = partial(setattr, self, "_shown", index)
            return ui.button(f"chance {index + 1}", show, pressed=index == self._shown)[
                span(".cn-flag")[index + 1], when
            ]

        return div(".cn-row.cn-partners", data_key="chances")[[tab(*each) for each in enumerate(chances)]]

    def _lesson(self, ui: Ui, chance: Chance) -> Node:
        view, names, both = chance.view, self._table.names, [chance.played, chance.better]
        cards = small_development_cards(view)
        return [
            bool(view.hand.total or cards)
            and p(".cn-held")[span(".cn-small")[_("You held")], small_cards(view.hand), cards],
            div(".cn-verdicts")[
                h3[_("You played")],
                div(".cn-advice")[advice(view, chance.played, names, both)],
                h3[_("The coach would play")],
                div(".cn-advice.cn-better")[advice(view, chance.better, names, both)],
            ],
            not self._sealed
            and ui.button("try again", partial(self._try_again, chance), "cn-ready")[_("Try it again")],
        ]

    def _graph(self, review: _Review) -> Node:
        colors, names = self._game.colors, self._table.names
        return line_chart(
            {
                color: [(turn / len(colors), 100 * each[color]) for turn, each in enumerate(review.winning)]
                for color in colors
            },
            names,
            title=_("Chance of winning"),
            x_label=_("Rounds played"),
            top=100,
            unit="%",
            flags=[chance.turn / len(colors) for chance in review.chances],
            note=_(
                "Estimated from bots' games, with only what {player} could see.",
                player=player_name(self._color, names),
            ),
        )
