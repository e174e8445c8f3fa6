"""After the game, with the coach: one player's biggest chances, and how the chance of winning went."""

from collections.abc import Sequence
from functools import partial
from weakref import WeakKeyDictionary

from htpy import Node, div, h3, label, p, progress, span

from catan_nb.coach.lines import turn_goes_on
from catan_nb.coach.review import Chance, Review, reviewing
from catan_nb.coach.win_chance import chances_over
from catan_nb.coach.worker import Job
from catan_nb.engine import Color, Game
from catan_nb.formats.fields import between, one_of
from catan_nb.picture.scene import Marks, scene_of
from catan_nb.table.saved import branch, seat_bot
from catan_nb.table.table import Table
from catan_nb.text.catalog import _
from catan_nb.text.names import player_name

from ..kit.advice import advice, comparison, excuse, going_on, picks
from ..kit.cards import small_cards, small_development_cards
from ..kit.charts import line_chart
from ..kit.headings import title_row
from ..kit.players import player_tag
from ..screen.background import BackgroundTask
from ..screen.page import Bookmark, Frame, Page, State
from ..screen.ui import Ui
from ..session import Navigator

_REPAINT_AFTER = 0.5  # seconds, while the coach works


class _Reviewer:
    """One player's review. The graph is quick, and so does not wait in line with the play-outs."""

    def __init__(self, navigator: Navigator, game: Game, color: Color, unchosen: set[int]) -> None:
        self.last_step = game.last_step
        self.job = Job(partial(reviewing, game.copy(), color, unchosen), "review")
        self.winning = BackgroundTask(navigator.in_background, partial(chances_over, game.copy(), color))
        self.running = BackgroundTask(navigator.in_background, self.job.run)

    @property
    def so_far(self) -> Review:
        return self.job.news or Review()

    @property
    def at_work(self) -> bool:
        return not (self.job.done or self.running.failed)


# Whoever comes back from the charts or from trying a move again should not have to wait a second time.
_FINISHED: WeakKeyDictionary[Table, dict[Color, _Reviewer]] = WeakKeyDictionary()


class ReviewPage(Page):
    """It shows only what each of the `colors` knew. From a `sealed` game nobody may play on."""

    name = "review"
    of_the_game = True

    def __init__(self, navigator: Navigator, table: Table, colors: Sequence[Color], *, sealed: bool) -> None:
        self._navigator, self._table, self._colors = navigator, table, colors
        self._back = partial(navigator.go, "game")
        self._game, self._sealed = table.game.copy(), sealed
        self._color, self._shown = colors[0], 0
        self._reviewer: _Reviewer | None = None

    def _choose(self, color: Color) -> None:
        if color != self._color:
            self.left()
        self._color, self._shown = color, 0

    def update(self) -> None:
        if not self._reviewer:
            kept = _FINISHED.get(self._table, {}).get(self._color)
            if kept and kept.last_step == self._game.last_step:
                self._reviewer = kept
            else:
                unchosen = self._table.unchosen(self._color)
                self._reviewer = _Reviewer(self._navigator, self._game, self._color, unchosen)

    def left(self) -> None:
        reviewer, self._reviewer = self._reviewer, None
        if reviewer and reviewer.job.done:
            _FINISHED.setdefault(self._table, {})[self._color] = reviewer
        elif reviewer:
            reviewer.job.stop()

    def delay(self) -> float | None:
        return _REPAINT_AFTER if self._reviewer and self._reviewer.at_work else None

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
        reviewer = self._reviewer
        assert reviewer
        done, chances = reviewer.job.done, reviewer.so_far.chances
        chance = chances[min(self._shown, len(chances) - 1)] if chances else None
        head = [
            title_row(
                _("Your biggest chances"), ui.button("cancel", self._back, "cn-main", focus=True)[_("Back")]
            ),
            len(self._colors) > 1 and self._players(ui),
            bool(chances) and self._tabs(ui, chances, chance),
        ]
        said = [
            chance and self._lesson(ui, chance),
            done
            and not chance
            and p(".cn-note.cn-right")[_("The coach finds no move that was clearly better than yours.")],
            reviewer.running.failed and excuse(failed=True),
        ]
        side = [
            reviewer.at_work and self._progress(reviewer),
            div(".cn-stack", aria_live="polite", data_key="said")[said],
            self._graph(reviewer.winning.answer, chances) if reviewer.winning.answer else None,
        ]
        if not chance:
            return Frame(scene_of(self._game.view(self._color)), head, side)
        marks = Marks(picks=picks([chance.doubt.played.hint, chance.doubt.better.hint]))
        return Frame(scene_of(chance.doubt.view, marks), head, side)

    def _progress(self, reviewer: _Reviewer) -> Node:
        _chances, tried, to_try = reviewer.so_far
        words = (
            _("The coach is busy with another review. Yours starts by itself.")
            if reviewer.job.waiting
            else _("Playing out doubtful moves: {tried} of {total}", tried=tried, total=to_try)
            if to_try
            else _("The coach is thinking…")
        )
        return label(".cn-working", data_key="working")[words, progress(value=tried, max=to_try or 1)]

    def _players(self, ui: Ui) -> Node:
        return div(".cn-row.cn-partners", role="group", aria_label=_("Player"), data_key="players")[
            [
                ui.button(f"review {color}", partial(self._choose, color), pressed=color == self._color)[
                    player_tag(color, self._table.names)
                ]
                for color in self._colors
            ]
        ]

    def _tabs(self, ui: Ui, chances: Sequence[Chance], shown: Chance | None) -> Node:
        def tab(index: int, chance: Chance) -> Node:
            when = (
                _("Set-up")
                if chance.doubt.view.phase == "setup"
                else _("Round {number}", number=chance.turn // len(self._game.colors) + 1)
            )
            show = partial(setattr, self, "_shown", index)
            return ui.button(f"chance {index + 1}", show, pressed=chance is shown)[
                span(".cn-flag")[index + 1], when
            ]

        return div(".cn-row.cn-partners", data_key="chances")[[tab(*each) for each in enumerate(chances)]]

    def _lesson(self, ui: Ui, chance: Chance) -> Node:
        doubt, names = chance.doubt, self._table.names
        view, both = doubt.view, [doubt.played.hint, doubt.better.hint]
        cards = small_development_cards(view)
        why = [going_on(doubt.better, names), p[comparison(doubt, names)]]
        return [
            bool(view.hand.total or cards)
            and p(".cn-held")[span(".cn-small")[_("You held")], small_cards(view.hand), cards],
            div(".cn-both-moves")[
                h3[_("You played")],
                div(".cn-advice")[advice(view, both[0], names, both, [going_on(doubt.played, names)])],
                h3[_("The coach would play")],
                div(".cn-advice.cn-better")[advice(view, both[1], names, both, why)],
            ],
            self._evidence(chance),
            not self._sealed
            and ui.button("try again", partial(self._try_again, chance), "cn-ready")[_("Try it again")],
        ]

    def _evidence(self, chance: Chance) -> Node:
        trial, view = chance.trial, chance.doubt.view
        if not trial or chance.doubt.better.hint.wins:
            return None
        return p(".cn-small", data_key="evidence")[
            turn_goes_on(view) and [_("The counts are for the end of that turn."), " "],
            _(
                "Bots played on from both moves, in {count} trials. "
                "Your chance of winning was about {better}% after B, and {played}% after A.",
                count=trial.pairs,
                better=round(100 * trial.better),
                played=round(100 * trial.played),
            ),
        ]

    def _graph(self, winning: list[dict[Color, float]], chances: Sequence[Chance]) -> Node:
        colors, names = self._game.colors, self._table.names
        return line_chart(
            {
                color: [(turn / len(colors), 100 * each[color]) for turn, each in enumerate(winning)]
                for color in colors
            },
            names,
            title=_("Chance of winning"),
            x_label=_("Rounds played"),
            top=100,
            unit="%",
            flags=[chance.turn / len(colors) for chance in chances],
            note=_(
                "Estimated from bots' games, with only what {player} could see.",
                player=player_name(self._color, names),
            ),
        )
