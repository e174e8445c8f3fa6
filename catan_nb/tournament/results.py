"""What came of a tournament: standings, plain records, and every game."""

from collections import defaultdict
from collections.abc import Sequence
from math import sqrt
from pathlib import Path
from statistics import NormalDist, fmean
from typing import Any

from catan_nb.engine import Game, read_rules
from catan_nb.formats.fields import between, inside
from catan_nb.formats.files import FilePath, write_json
from catan_nb.formats.spreadsheet import to_csv
from catan_nb.formats.workbook import to_xlsx
from catan_nb.table.player_names import fitted_names
from catan_nb.table.saved import saved_game
from catan_nb.table.table import Table
from catan_nb.text.catalog import _, ngettext, speaking
from catan_nb.text.table_rules import in_brief

from .display import Record, as_html, as_text
from .match import Outcome
from .schedule import Plan

_Z = NormalDist().inv_cdf(0.975)


def wilson(wins: int, games: int) -> tuple[float, float]:
    """The 95% interval for a win rate. Unlike the textbook one, it holds up near 0% and with few games."""
    middle = wins + _Z**2 / 2
    reach = _Z * sqrt(wins * (games - wins) / max(games, 1) + _Z**2 / 4)
    return max(0, (middle - reach) / (games + _Z**2)), min(1, (middle + reach) / (games + _Z**2))


def forfeit_notice(name: str, game: int, move: int, reason: str) -> str:
    return _(
        "{bot} forfeits game {game} at move {move}. {reason}",
        bot=name,
        game=game,
        move=move + 1,
        reason=reason,
    )


def _rows(records: Sequence[Record]) -> list[list[object]]:
    return [list(records[0]), *(list(record.values()) for record in records)]


def _write_csv(path: FilePath, records: Sequence[Record]) -> None:
    Path(path).write_text(to_csv(_rows(records)), encoding="utf-8", errors="replace", newline="")


class Results:
    """As a cell's value or when printed, the standings."""

    def __init__(self, plan: Plan, outcomes: Sequence[Outcome]) -> None:
        self._plan = plan
        self._played = list(zip(plan.fixtures, outcomes, strict=True))

    @property
    def records(self) -> list[dict[str, Any]]:
        """A dict for each seat of each game."""
        return [
            {
                "game": fixture.number,
                "seed": fixture.seed,
                "seat": seat + 1,
                "color": outcome.colors[seat],
                "bot": entrant.name,
                "won": outcome.winner == seat,
                "points": outcome.points[seat],
                "turns": outcome.turns,
                "forfeit": next((reason for who, _move, reason in outcome.forfeits if who == seat), ""),
            }
            for fixture, outcome in self._played
            for seat, entrant in enumerate(fixture.seats)
        ]

    @property
    def standings(self) -> list[dict[str, Any]]:
        """A dict for each bot, best first. `low` and `high` bound its win rate, with 95% confidence."""
        seats: dict[str, list[Record]] = {entrant.name: [] for entrant in self._plan.entrants}
        for record in self.records:
            seats[record["bot"]].append(record)
        rows: list[Record] = []
        for name, played in seats.items():
            wins = sum(record["won"] for record in played)
            low, high = wilson(wins, len(played))
            rows.append(
                {
                    "bot": name,
                    "games": len(played),
                    "wins": wins,
                    "win_rate": round(wins / max(len(played), 1), 4),
                    "low": round(low, 4),
                    "high": round(high, 4),
                    "points": round(fmean([record["points"] for record in played] or [0]), 2),
                    "forfeits": sum(bool(record["forfeit"]) for record in played),
                }
            )
        return sorted(rows, key=lambda row: (-row["win_rate"], -row["points"]))

    def game(self, number: int) -> Game:
        """The game with this number, from 1, with all its moves."""
        with inside("game"):
            fixture, outcome = self._played[between(number, 1, len(self._played)) - 1]
        game = fixture.new_game()
        for move in outcome.moves.splitlines():
            game.play(move)
        return game

    def to_csv(self, path: FilePath) -> None:
        """Write the standings for a spreadsheet."""
        _write_csv(path, self.standings)

    def to_xlsx(self, path: FilePath) -> None:
        """Write a workbook, with the standings on one sheet and the records on another."""
        Path(path).write_bytes(to_xlsx({"standings": _rows(self.standings), "records": _rows(self.records)}))

    def save(self, folder: FilePath) -> None:
        """Write `results.xlsx`, `standings.csv`, `records.csv`, and each game with the bots' names."""
        Path(folder).mkdir(parents=True, exist_ok=True)
        self.to_csv(Path(folder, "standings.csv"))
        _write_csv(Path(folder, "records.csv"), self.records)
        self.to_xlsx(Path(folder, "results.xlsx"))
        digits = len(str(len(self._played)))
        entered = [entrant.name for entrant in self._plan.entrants]
        fitted = dict(zip(entered, fitted_names(entered), strict=True))
        for fixture in self._plan.fixtures:
            game = self.game(fixture.number)
            names = {color: fitted[bot.name] for color, bot in zip(game.colors, fixture.seats, strict=True)}
            # No seat is marked as a bot's: a file can name only built-in ones, which would take the credit.
            saved = saved_game(Table(game, {}, names))
            write_json(Path(folder, f"game-{fixture.number:0{digits}}.json"), saved)

    def _notes(self) -> list[str]:
        share = f"{1 / len(self._plan.fixtures[0].seats):.0%}"
        notes = [
            ngettext(
                "{count} game, seed {seed}. Equal bots would each win {share} of their games.",
                "{count} games, seed {seed}. Equal bots would each win {share} of their games.",
                len(self._played),
                seed=self._plan.seed,
                share=share,
            )
        ]
        rules = read_rules(self._plan.fixtures[0].rules)
        if brief := in_brief(rules):
            notes.append(_("Rules: {rules}", rules=brief))
        if unwon := sum(outcome.winner is None for _fixture, outcome in self._played):
            notes.append(ngettext("{count} game had no winner.", "{count} games had no winner.", unwon))
        notices = defaultdict(list)
        for fixture, outcome in self._played:
            for seat, move, reason in outcome.forfeits:
                name = fixture.seats[seat].name
                notices[name].append(forfeit_notice(name, fixture.number, move, reason))
        return notes + [first for first, *_later in notices.values()]

    def __repr__(self) -> str:
        with speaking(self._plan.lang):
            return as_text(self.standings, self._notes())

    def _repr_html_(self) -> str:
        with speaking(self._plan.lang):
            return as_html(self.standings, self._notes())
