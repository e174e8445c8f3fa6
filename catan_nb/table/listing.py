"""Stored games in brief, without replaying them."""

import json
from dataclasses import dataclass

from catan_nb.engine import Color
from catan_nb.store.database import Row, database
from catan_nb.store.games import devices_at, find_game, forget_game, games_of_class, games_of_device
from catan_nb.visitor import Visitor

from .clock import Clock


@dataclass(frozen=True)
class Listed:
    code: str
    title: str
    names: dict[Color, str]
    points: dict[Color, int]  # in turn order, with hidden ones only once it is over
    owners: dict[Color, str]
    bots: list[Color]
    move_count: int
    changed: float
    over: bool
    paused: bool
    guided: bool
    minutes_left: int | None
    awaited: list[Color]
    winners: list[Color]
    dice: str  # the same for games with the same dice

    @property
    def in_play(self) -> bool:
        return not (self.over or self.paused)


def _listed(row: Row) -> Listed:
    state = json.loads(row["seating"])
    return Listed(
        code=row["code"],
        move_count=row["move_count"],
        changed=row["changed"],
        names=state["seating"]["names"],
        bots=list(state["seating"]["bots"]),
        minutes_left=Clock(**state["clock"]).minutes_left,
        **{
            key: state[key]
            for key in ("title", "points", "owners", "over", "paused", "guided", "awaited", "winners", "dice")
        },
    )


def games_of(visitor: Visitor) -> list[Listed]:
    """Less the tables of a class at which this browser no longer has a seat."""
    rows = games_of_device(database(), visitor.device) if visitor.known else []
    games = ((_listed(row), row["class_id"]) for row in rows)
    return [game for game, class_id in games if not class_id or visitor.device in game.owners.values()]


def listed_game(code: str) -> Listed | None:
    row = find_game(database(), code)
    return _listed(row) if row else None


def tables_of(class_id: str) -> list[Listed]:
    return list(map(_listed, games_of_class(database(), class_id)))


def devices_showing(code: str) -> frozenset[str]:
    return devices_at(database(), code)


def take_off_list(visitor: Visitor, code: str) -> None:
    forget_game(database(), visitor.device, code)
