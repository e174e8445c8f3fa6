"""A table as data: in a saved game's file, and in the store."""

from dataclasses import asdict
from typing import Any

from catan_nb.bots import LEVELS, Bot, bot, level_of
from catan_nb.codes import fingerprint
from catan_nb.engine import COLORS, Color, Game, draw
from catan_nb.engine.lowlevel import points, public_points
from catan_nb.formats.fields import between, entries, fields, flag, inside, one_of, peek
from catan_nb.formats.syntax import parse_json

from .absences import Absences
from .clock import Clock
from .listing import DECK_MARK
from .market import Market
from .offer_limits import OfferLimits
from .player_names import read_name, require_distinct
from .table import Table
from .turn_timer import TurnTimer, read_move_numbers

LONGEST_LIMIT = 24 * 3600  # seconds
_LONGEST_PAUSE = 60_000  # milliseconds
_PLAIN = ("owners", "pause", "guided", "paused", "coached", "title", "runner")


def seat_bot(game: Game, color: Color, level: str) -> Bot:
    """Seeded by the game, so that it plays alike in every kernel."""
    return bot(level, draw(game.state.seed, "bot", COLORS.index(color), 2**32))


def dice_mark(game: Game) -> str:
    """The same for games with the same rolls."""
    return (DECK_MARK if game.state.rules.dice == "deck" else "") + fingerprint(str(game.state.seed))


def _seating(table: Table) -> dict[str, Any]:
    """Somebody's own bot is code, which is never stored: `steady` takes its place."""
    return {
        "names": table.names,
        "bots": {color: level_of(player) or "steady" for color, player in table.bots.items()},
        "open_hands": table.open_hands,
        "seconds": table.clock.limit,
        "seconds_used": round(table.clock.used),
        "out_of_time": table.out_of_time,
    }


def _seat(table: Table, data: object) -> None:
    given, colors = fields(data, _seating(table)), table.game.colors
    with inside("names"):
        table.names = entries(given.get("names", {}), colors, read_name)
    with inside("bots"):
        levels = entries(given.get("bots", {}), colors, lambda level: one_of(level, LEVELS))
    seated = _seating(table)["bots"]
    table.bots = {
        color: table.bots[color] if seated.get(color) == level else seat_bot(table.game, color, level)
        for color, level in levels.items()
    }
    for name in ("open_hands", "out_of_time"):
        with inside(name):
            setattr(table, name, flag(given.get(name, False)))
    with inside("seconds"):
        limit = between(given["seconds"], 0, LONGEST_LIMIT) if "seconds" in given else None
    with inside("seconds_used"):
        table.clock = Clock(limit, between(given.get("seconds_used", 0), 0, 10**9))


def _absences(table: Table) -> dict[str, Any]:
    known = {color: list(map(list, each)) for color, each in table.absences.stretches.items()}
    return {"absences": known} if known else {}


def saved_game(table: Table) -> dict[str, Any]:
    """For a file. It holds every hand, and nothing about anyone's device."""
    record = table.game.as_data()
    seating = _seating(table) | {"bot_pause_ms": round(min(1000 * table.pause, _LONGEST_PAUSE))}
    if table.timer.moves:
        seating["timer_moves"] = list(table.timer.moves)
    return {
        "format": record["format"],
        "version": record["version"],
        "table": seating | _absences(table),
    } | record


def table_in(data: object) -> Table:
    """A saved game or a position at one screen. Unless it names its bots, they play all but the first."""
    table, given = Table(Game.from_data(data), {}), peek(data, "table")
    usual = {"bots": dict.fromkeys(table.game.colors[1:], "steady")}
    with inside("table"):
        known = (*_seating(table), "bot_pause_ms", "timer_moves", "absences")
        seating = usual | fields({} if given is None else given, known)
        with inside("timer_moves"):
            table.timer.moves = read_move_numbers(seating.pop("timer_moves", []), table.game)
        with inside("absences"):
            table.absences = Absences.from_data(seating.pop("absences", {}), table.game)
        with inside("bot_pause_ms"):
            pause = seating.pop("bot_pause_ms", round(1000 * table.pause))
            table.pause = between(pause, 0, _LONGEST_PAUSE) / 1000
        _seat(table, seating)
        with inside("names"):
            require_distinct(table.names.values())
    return table


def read_table(source: str) -> Table:
    return table_in(parse_json(source))


def branch(table: Table, game: Game) -> Table:
    """A new table for `game`, with the same people and bots at one screen, and no time limit or timer."""
    fresh = Table(game, table.bots, table.names)
    fresh.open_hands, fresh.pause = table.open_hands, table.pause
    fresh.timer.moves = [number for number in table.timer.moves if number < game.move_count]
    fresh.absences = table.absences.before(game.move_count)
    return fresh


def stored_state(table: Table) -> dict[str, Any]:
    state, score = table.game.state, points if table.over else public_points
    return {
        "seating": _seating(table),
        "market": table.market.as_data(),
        "manners": asdict(table.offer_limits),  # the key is part of the stored format
        "clock": asdict(table.clock),
        **{name: getattr(table, name) for name in _PLAIN},
        **({"claims": table.claims} if table.claims else {}),
        **({"timer": table.timer.as_data()} if table.timer.seconds or table.timer.moves else {}),
        **_absences(table),
        # For lists of games, which would otherwise have to replay each.
        "points": {color: score(state, seat) for seat, color in enumerate(state.colors)},
        **({"timer_counts": table.timer_counts} if table.timer.moves else {}),
        "dice": dice_mark(table.game),
        "over": table.over,
        "awaited": table.awaited,
        "winners": table.winners,
    }


def restore_state(table: Table, state: dict[str, Any]) -> None:
    _seat(table, state["seating"])
    table.market, table.offer_limits = Market.from_data(state["market"]), OfferLimits(**state["manners"])
    table.clock = Clock(**state["clock"])
    table.claims = state.get("claims", {})
    table.timer = TurnTimer.from_data(state["timer"], table.game) if "timer" in state else TurnTimer()
    with inside("absences"):
        table.absences = Absences.from_data(state.get("absences", {}), table.game)
    for name in _PLAIN:
        setattr(table, name, state[name])


def seat_stand_in(table: Table, color: Color) -> None:
    if not table.over:
        table.stand_in(color, seat_bot(table.game, color, "steady"))
