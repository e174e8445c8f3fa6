"""A game's past, move by move."""

from functools import partial

from htpy import Node, div, input, label, p, span

from catan_nb.engine import Color, Rules
from catan_nb.formats.fields import between, integer
from catan_nb.picture.scene import Marks, scene_of
from catan_nb.table.saved import branch
from catan_nb.table.table import Table
from catan_nb.table.timer_moves import timer_moves
from catan_nb.text.catalog import _
from catan_nb.text.narration import headline

from ..kit.cards import development_hand, resource_hand, supply
from ..kit.headings import title_row
from ..kit.log import dice, game_log
from ..kit.player_cards import player_cards
from ..kit.players import all_cards
from ..kit.rules_in_force import rules_in_force
from ..motion.story import Story
from ..screen.page import Bookmark, Frame, Page, State
from ..screen.ui import Fields, Ui, icon
from ..session import Navigator

_SECONDS_A_MOVE = 0.9


class ReplayPage(Page):
    """It shows `all_hands`, or only the `viewer`'s. From a `sealed` game nobody may play on."""

    name = "replay"
    of_the_game = True

    def __init__(
        self,
        navigator: Navigator,
        table: Table,
        *,
        viewer: Color | None,
        all_hands: bool,
        sealed: bool,
        at: int | None = None,
    ) -> None:
        self._navigator, self._table, self._viewer = navigator, table, viewer
        self._all_hands, self._sealed = all_hands, sealed
        self.game = table.game.copy()
        self._steps = self.game.steps
        self._turns = [
            0,
            *(at + 1 for at, step in enumerate(self._steps) if step.move.kind == "end"),
            len(self._steps),
        ]
        self.at = at if at is not None else 0 if table.over else len(self._steps)
        self._playing = False

    def go_to(self, move: int) -> None:
        self.at, self._playing = min(max(move, 0), len(self._steps)), False

    def bookmark(self) -> Bookmark | None:
        game = self._navigator.session.game
        if not (game and game.stored.table is self._table):
            return None
        return Bookmark({"page": self.name}, {"game": game.mark, "move": self.at})

    def resume(self, state: State) -> None:
        if (game := self._navigator.session.game) and state.get("game") == game.mark:
            self.go_to(integer(state.get("move")))

    def _scrub(self, fields: Fields) -> None:
        self.go_to(between(fields.get("move", self.at), 0, len(self._steps)))

    def _play(self) -> None:
        self._playing = not self._playing
        if self.at == len(self._steps):
            self.at = 0

    def _play_on(self) -> None:
        self._navigator.go("play table", branch(self._table, self.game.at(self.at)))

    def delay(self) -> float | None:
        return _SECONDS_A_MOVE if self._playing else None

    def tick(self) -> None:
        self.at = min(self.at + 1, len(self._steps))
        self._playing = self.at < len(self._steps)

    def _transport(self, ui: Ui) -> Node:
        at, last = self.at, len(self._steps)
        earlier = max((start for start in self._turns if start < at), default=0)
        later = min((start for start in self._turns if start > at), default=last)

        def jump(action: str, to: int, arrow: str, words: str, spoken: str) -> Node:
            stuck = not 0 <= to <= last or to == at
            return ui.button(action, partial(self.go_to, to), "cn-tall", dimmed=stuck, label=spoken)[
                arrow, span[words]
            ]

        where = _("Move {move} of {moves}", move=at, moves=last)
        return [
            ui.form("scrub", "cn-scrub", self._scrub, self._scrub)[
                label(".cn-field")[
                    span[where],
                    input(type="range", name="move", min=0, max=last, value=str(at), data_live=True),
                ]
            ],
            div(".cn-row.cn-transport", data_key="transport", data_repeats=True)[
                jump("turn back", earlier, "«", _("Turn"), _("One turn back")),
                jump("move back", at - 1, "‹", _("Move"), _("One move back")),
                ui.button("run", self._play, "cn-main", focus=True)[
                    _("Stop") if self._playing else _("Watch")
                ],
                jump("move on", at + 1, "›", _("Move"), _("One move on")),
                jump("turn on", later, "»", _("Turn"), _("One turn on")),
            ],
        ]

    @property
    def rules(self) -> Rules:
        return self.game.state.rules

    def frame(self, ui: Ui) -> Frame:
        game, names = self.game.at(self.at), self._table.names
        view = game.view(self._viewer)
        news = view.events[-len(self._steps[self.at - 1].events) :] if self.at else ()
        story = headline(news, names, self._viewer) or _("The game begins.")
        mover = getattr(news[0], "color", None) or view.turn if news else view.turn
        head = [
            title_row(
                _("Replay"),
                not (self._sealed or game.winner)
                and ui.button("play on", self._play_on)[_("Play on from here")],
            ),
            div(class_=f"cn-prompt cn-story cn-{mover}", data_key="prompt", data_moves=str(self.at))[
                icon(f"settlement-{mover}"),
                p(aria_live="off" if self._playing else "polite")[story],
                dice(view.dice_this_turn, view.turn),
            ],
        ]
        own = (
            view.color
            and div(".cn-hand")[resource_hand(view.hand, view.color), development_hand(ui, view, None)]
        )
        side = [
            self._transport(ui),
            all_cards(game, names) if self._all_hands else own,
            div(".cn-table", data_key="table")[
                player_cards(view, names, ()), supply(view.bank, view.deck_size, view.rules.points_to_win)
            ],
            rules_in_force(ui, view.rules, self._navigator.show_rule),
            game_log(ui, view, names, [made for made in timer_moves(self._table) if made.number < self.at]),
        ]
        resume = partial(self._navigator.go, "game")
        in_a_game = self._navigator.session.game is not None
        back = in_a_game and ui.button("back", resume, "cn-quiet cn-ready")[_("Back to the game")]
        return Frame(scene_of(view, Marks(events=news)), head, side, back, story=Story(self, view))
