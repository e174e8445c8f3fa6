"""After the game: points over time, the dice, income, and what the robber cost."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial

from htpy import Node, div, p, span, table, tbody, td, th, thead, tr

from catan_nb.engine import Color, Game
from catan_nb.formats.spreadsheet import CSV_TYPE, to_csv
from catan_nb.formats.workbook import XLSX_TYPE, to_xlsx
from catan_nb.picture.scene import scene_of
from catan_nb.report.figures import Account, report_of
from catan_nb.report.sheets import Sheet, dice_sheet, players_sheet, points_sheet, report_sheets
from catan_nb.text.catalog import _
from catan_nb.text.names import Names

from ..kit.charts import chart, dice_chart, key_entry, line_chart
from ..kit.headings import title_row
from ..kit.players import player_tag
from ..screen.page import Frame, Page
from ..screen.ui import Ui
from ..session import Navigator


def _signed(number: int) -> str:
    return f"{number:+}".replace("-", "−") if number else "0"


def _income_bar(cards: Account, longest: float) -> Node:
    def share(amount: float) -> str:
        return f"{100 * amount / longest:.1f}%"

    return span(".cn-income", aria_hidden="true")[
        span(".cn-column", style=f"width:{share(cards.collected)}"),
        span(".cn-hatched", style=f"width:{share(cards.blocked)}"),
        span(".cn-mean", style=f"left:{share(cards.expected)}"),
    ]


class ReportPage(Page):
    """It counts every point card, so it is for a game that has ended, with or without a winner."""

    name = "report"
    of_the_game = True

    def __init__(self, navigator: Navigator, game: Game, names: Names) -> None:
        self._navigator, self._names, self._back = navigator, names, partial(navigator.go, "game")
        self._report, self._view = report_of(game), game.view(None)

    def frame(self, ui: Ui) -> Frame:
        head = title_row(
            _("The game in figures"), ui.button("cancel", self._back, "cn-main", focus=True)[_("Back")]
        )
        stage = div(".cn-charts")[
            self._points(), dice_chart(self._report.dice, deck=self._view.rules.dice == "deck")
        ]
        side = [self._income(), self._robber(), self._downloads(ui)]
        return Frame(scene_of(self._view), head, side, stage=stage)

    def _points(self) -> Node:
        points = self._report.points
        return line_chart(
            {
                color: [(turn / len(points), score) for turn, score in enumerate(scores)]
                for color, scores in points.items()
            },
            self._names,
            title=_("Points, hidden cards included"),
            x_label=_("Rounds played"),
            top=self._view.rules.points_to_win,
            stepped=True,
        )

    def _table(self, headings: Sequence[str], cells: Callable[[Color, Account], Iterable[Node]]) -> Node:
        return table(".cn-players.cn-ledger")[
            thead[tr[[th(scope="col")[heading] for heading in (_("Player"), *headings)]]],
            tbody[[tr[list(cells(color, cards))] for color, cards in self._report.accounts.items()]],
        ]

    def _income(self) -> Node:
        accounts = self._report.accounts.values()
        longest = max(1, *(max(cards.expected, cards.due) for cards in accounts))

        def cells(color: Color, cards: Account) -> Iterable[Node]:
            yield th(".cn-wide", scope="row")[player_tag(color, self._names), _income_bar(cards, longest)]
            yield td[round(cards.expected)]
            yield td[cards.collected]
            yield td[cards.blocked]
            yield td(".cn-upshot")[_signed(cards.due - round(cards.expected))]

        unpaid = sum(cards.unpaid for cards in accounts)
        return chart(
            _("Cards from the dice"),
            [
                key_entry("cn-column", _("Collected")),
                key_entry("cn-hatched", _("Blocked")),
                key_entry("cn-mean cn-upright", _("Expected")),
            ],
            self._table((_("Expected"), _("Collected"), _("Blocked"), _("Dice luck")), cells),
            p(".cn-small")[
                _("Dice luck is what was collected or blocked, less what the buildings earn on average."),
                " ",
                unpaid > 0
                and _("It also counts the cards that the bank could not pay: {cards}.", cards=unpaid),
            ],
        )

    def _robber(self) -> Node:
        def cells(color: Color, cards: Account) -> Iterable[Node]:
            yield th(scope="row")[player_tag(color, self._names)]
            yield from (td[lost] for lost in (cards.blocked, cards.stolen, cards.discarded))
            yield td(".cn-upshot")[cards.robber_cost]

        headings = (_("Blocked"), _("Stolen"), _("Discarded"), _("Total"))
        return chart(_("Cards lost to the robber"), None, self._table(headings, cells))

    def _download_workbook(self) -> None:
        self._navigator.download(
            "catan-game.xlsx", XLSX_TYPE, to_xlsx(report_sheets(self._report, self._names))
        )

    def _downloads(self, ui: Ui) -> Node:
        def save(name: str, sheet: Callable[[], Sheet]) -> None:
            self._navigator.download(f"catan-{name}.csv", CSV_TYPE, to_csv(sheet()))

        sheets: dict[str, tuple[str, Callable[[], Sheet]]] = {
            "players": (_("Players"), partial(players_sheet, self._report, self._names)),
            "points": (_("Points"), partial(points_sheet, self._report, self._names)),
            "dice": (_("Dice"), partial(dice_sheet, self._report)),
        }
        title = _("Download all three tables as a workbook, or one as CSV")
        return div(".cn-sheets", role="group", aria_label=title)[
            p(".cn-small", aria_hidden="true")[title],
            div(".cn-row")[
                ui.button("xlsx", self._download_workbook)[_("Workbook")],
                [
                    ui.button(f"csv {name}", partial(save, name, sheet))[words]
                    for name, (words, sheet) in sheets.items()
                ],
            ],
        ]
