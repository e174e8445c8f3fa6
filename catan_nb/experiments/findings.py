"""What came of an experiment, in figures and in words."""

from collections.abc import Sequence
from html import escape
from math import sqrt
from statistics import NormalDist, fmean, stdev
from typing import Literal, NamedTuple

from catan_nb.text.catalog import N_, _, speaking

from .advice import Advice
from .measures import WINS, Measure
from .trial import GAMES_A_BOARD, Means

Verdict = Literal["too-few", "supported", "unclear", "contradicted"]
FEWEST_BOARDS = 30  # with fewer, the interval would be too narrow to trust

_Z = NormalDist().inv_cdf(0.975)
_VERDICTS: dict[Verdict, str] = {
    "too-few": N_(
        "So few games show nothing: luck is bigger than the advice. Play at least {boards} boards."
    ),
    "supported": N_("These games support the advice: in the first row, the whole interval is on its side."),
    "unclear": N_("These games cannot tell: in the first row, the interval includes 0."),
    "contradicted": N_("These games speak against the advice."),
}


class Row(NamedTuple):
    """Means for one bot in one game, and the 95% interval of their difference, if there are enough games."""

    followed: float
    ignored: float
    interval: tuple[float, float] | None


def _row(boards: Sequence[tuple[float, float]]) -> Row:
    """A board's two games are not independent, so the interval is worked out over boards."""
    followed, ignored = map(fmean, zip(*boards, strict=True))
    if len(boards) < FEWEST_BOARDS:
        return Row(followed, ignored, None)
    reach = _Z * stdev(one - other for one, other in boards) / sqrt(len(boards))
    return Row(followed, ignored, (followed - ignored - reach, followed - ignored + reach))


def figures(measure: Measure, row: Row) -> list[str]:
    form = ".1%" if measure is WINS else ".2f"
    interval = " … ".join(format(end, f"+{form}") for end in row.interval or ()) or "?"
    difference = format(row.followed - row.ignored, f"+{form}")
    return [format(row.followed, form), format(row.ignored, form), difference, interval]


class Findings:
    """As a cell's value or when printed, a table and what it shows."""

    def __init__(self, advice: Advice, boards: Sequence[Means], lang: str) -> None:
        self._advice, self._lang = advice, lang
        self._measures = list(boards[0])
        self.games = GAMES_A_BOARD * len(boards)
        self.rows = {measure.name: _row([board[measure] for board in boards]) for measure in self._measures}

    def _sign(self, measure: Measure) -> int:
        """1 if the followers surely did better, and -1 if they surely did worse."""
        low, high = self.rows[measure.name].interval or (0, 0)
        return (low > 0) - (high < 0)

    @property
    def verdict(self) -> Verdict:
        """Advice that keeps its promise but loses games is bad advice."""
        if self.rows[WINS.name].interval is None:
            return "too-few"
        if min(self._sign(self._advice.measure), self._sign(WINS)) < 0:
            return "contradicted"
        return "supported" if self._sign(self._advice.measure) else "unclear"

    def _parts(self) -> tuple[str, list[list[str]], str]:
        with speaking(self._lang):
            headings = [
                _("For one bot. Games: {games}", games=self.games),
                *(_("Follows it"), _("Ignores it"), _("Difference"), _("95% interval")),
            ]
            rows = [
                [_(measure.label), *figures(measure, self.rows[measure.name])] for measure in self._measures
            ]
            advice = f"{_(self._advice.words)} {_(self._advice.instead)}"
            return advice, [headings, *rows], _(_VERDICTS[self.verdict], boards=FEWEST_BOARDS)

    def __repr__(self) -> str:
        advice, cells, verdict = self._parts()
        first, *widths = (max(map(len, column)) for column in zip(*cells, strict=True))
        lines = ["  ".join([name.ljust(first), *map(str.rjust, rest, widths)]) for name, *rest in cells]
        return "\n".join([advice, *lines, verdict])

    def _repr_html_(self) -> str:
        advice, (headings, *rows), verdict = self._parts()
        head = "".join(f'<th scope="col">{escape(heading)}</th>' for heading in headings)
        body = "".join(
            f'<tr><th scope="row">{escape(name)}</th>{"".join(f"<td>{cell}</td>" for cell in rest)}</tr>'
            for name, *rest in rows
        )
        table = f"<table><thead><tr>{head}</tr></thead><tbody>{body}</tbody></table>"
        return f"<p>{escape(advice)}</p>{table}<p>{escape(verdict)}</p>"
