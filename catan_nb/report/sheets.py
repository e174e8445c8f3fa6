"""A report as tables for a spreadsheet, in the reader's language."""

from catan_nb.text.catalog import _
from catan_nb.text.names import Names, color_name, full_name

from .dice import SUMS, expected_count
from .figures import Report

Sheet = list[list[object]]


def players_sheet(report: Report, names: Names) -> Sheet:
    headings: list[object] = [
        *(_("Player"), _("Color"), _("Points"), _("Expected"), _("Collected"), _("Dice luck")),
        *(_("Unpaid by the bank"), _("Blocked"), _("Stolen"), _("Discarded"), _("Taken from others")),
    ]
    rows: Sheet = [
        [
            *(full_name(color, names), color_name(color), report.points[color][-1]),
            *(round(cards.expected, 2), cards.collected, round(cards.luck, 2), cards.unpaid),
            *(cards.blocked, cards.stolen, cards.discarded, cards.stole),
        ]
        for color, cards in report.accounts.items()
    ]
    return [headings, *rows]


def points_sheet(report: Report, names: Names) -> Sheet:
    headings: list[object] = [_("Turns played"), *(full_name(color, names) for color in report.points)]
    turns = enumerate(zip(*report.points.values(), strict=True))
    return [headings, *([turn, *points] for turn, points in turns)]


def dice_sheet(report: Report) -> Sheet:
    rolls = report.dice.total()
    rows: Sheet = [[number, report.dice[number], round(expected_count(number, rolls), 2)] for number in SUMS]
    return [[_("Sum"), _("Rolled"), _("Expected")], *rows]


def report_sheets(report: Report, names: Names) -> dict[str, Sheet]:
    return {
        _("Players"): players_sheet(report, names),
        _("Points"): points_sheet(report, names),
        _("Dice"): dice_sheet(report),
    }
