"""The standings, for a terminal and for a notebook."""

from collections.abc import Sequence
from html import escape
from typing import Any

from catan_nb.text.catalog import _

Record = dict[str, Any]


def _cells(standings: Sequence[Record]) -> list[list[str]]:
    headings = [_("Bot"), _("Games"), _("Wins"), _("Win rate"), _("95% interval"), _("Points"), _("Forfeits")]
    pattern = (
        "{bot}",
        "{games}",
        "{wins}",
        "{win_rate:.1%}",
        "{low:.1%} - {high:.1%}",
        "{points:.1f}",
        "{forfeits}",
    )
    return [headings, *([cell.format(**row) for cell in pattern] for row in standings)]


def as_text(standings: Sequence[Record], notes: Sequence[str]) -> str:
    cells = _cells(standings)
    first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
    lines = ["  ".join([name.ljust(first), *map(str.rjust, rest, widths)]) for name, *rest in cells]
    return "\n".join([*lines, "", *notes])


def _error_bar(row: Record) -> str:
    return (
        '<svg width="160" height="14" aria-hidden="true" stroke="currentColor" fill="currentColor"'
        ' style="overflow:visible;max-width:none"><line x2="100%" y1="7" y2="7" opacity=".2"/>'
        f'<line x1="{row["low"]:.1%}" x2="{row["high"]:.1%}" y1="7" y2="7" stroke-width="3"/>'
        f'<circle cx="{row["win_rate"]:.1%}" cy="7" r="4"/></svg>'
    )


def as_html(standings: Sequence[Record], notes: Sequence[str]) -> str:
    headings, *rows = ([escape(cell) for cell in line] for line in _cells(standings))
    head = "".join(f'<th scope="col">{heading}</th>' for heading in headings)
    body = "".join(
        f'<tr><th scope="row">{name}</th>{"".join(f"<td>{cell}</td>" for cell in rest)}'
        f"<td>{_error_bar(row)}</td></tr>"
        for (name, *rest), row in zip(rows, standings, strict=True)
    )
    below = "".join(f"<p>{escape(note)}</p>" for note in notes)
    # The classes keep a dollar sign in a name or an error from being typeset as mathematics.
    return (
        '<div class="tex2jax_ignore mathjax_ignore">'
        f"<table><thead><tr>{head}<td></td></tr></thead><tbody>{body}</tbody></table>{below}</div>"
    )
