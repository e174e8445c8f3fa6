"""A graded pick of the opening trainer: its marks on the board, the places side by side, and the reasons."""

from collections.abc import Mapping

from htpy import Node, div, li, p, span, table, tbody, td, th, thead, tr, ul

from catan_nb.engine import RESOURCES, Board
from catan_nb.odds import income
from catan_nb.openings.grading import Verdict
from catan_nb.openings.words import concession, reasons
from catan_nb.text.catalog import _
from catan_nb.text.names import resource_name
from catan_nb.text.places import place_in_brief

from ..screen.ui import emphasized, icon, unseen


def numbered(verdict: Verdict) -> dict[str, str]:
    return {place: str(number) for number, place in enumerate(verdict.best, start=1)}


def spoken_of(verdict: Verdict) -> tuple[str, ...]:
    """The other corners that the reasons name."""
    named = {"site taken": 2, "site count": None, "harbor": 0}
    return tuple(place for each in verdict.differences for place in each.places[: named.get(each.kind, 1)])


def plate(label: str) -> Node:
    """As on the board."""
    return span(".cn-plate")[label]


def dots_table(board: Board, labels: Mapping[str, Node], own: str = "") -> Node:
    """A row for each corner."""

    def row(corner: str) -> Node:
        drawn = income(board, [corner])
        return tr(class_={"cn-active": corner == own})[
            th(scope="row")[labels[corner], unseen(place_in_brief(board, corner))],
            [td[dots or "·"] for dots in drawn],
            td[drawn.total],
        ]

    columns = [th(scope="col")[icon(kind), unseen(resource_name(kind))] for kind in RESOURCES]
    return table(".cn-players.cn-dots", data_key="dots")[
        thead[tr[th(scope="col")[_("Dots")], columns, th(scope="col")[_("In all")]]],
        tbody[[row(corner) for corner in labels]],
    ]


def why(verdict: Verdict, lead: str) -> Node:
    if not verdict.differences:
        return None
    granted = concession(verdict)
    return div(".cn-say.cn-prose.cn-differences", data_key="why")[
        p[emphasized(lead)],
        ul[[li[emphasized(reason)] for reason in reasons(verdict)]],
        bool(granted) and p[granted],
    ]
