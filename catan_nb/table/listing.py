"""Stored games in brief, without replaying them."""

from dataclasses import dataclass

from catan_nb.engine import Color
from catan_nb.store.database import Row, database
from catan_nb.store.games import (
    devices_at,
    find_game,
    games_of_device,
    last_games_of_students,
    latest_games_of_class,
)
from catan_nb.store.seats import State, states_of
from catan_nb.visitor import Visitor

from .clock import Clock

PAGE = 6  # games in a list at a time
DECK_MARK = "deck "  # how `Listed.dice` begins if the rolls are drawn from a deck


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
    timer_counts: dict[Color, int]

    @property
    def has_dice_deck(self) -> bool:
        return self.dice.startswith(DECK_MARK)

    @property
    def in_play(self) -> bool:
        return not (self.over or self.paused)


def _listed(row: Row, state: State) -> Listed:
    return Listed(
        code=row["code"],
        move_count=row["move_count"],
        changed=row["changed"],
        names=state["seating"]["names"],
        bots=list(state["seating"]["bots"]),
        minutes_left=Clock(**state["clock"]).minutes_left,
        timer_counts=state.get("timer_counts", {}),
        **{
            key: state[key]
            for key in ("title", "points", "owners", "over", "paused", "guided", "awaited", "winners", "dice")
        },
    )


def _all_listed(rows: list[Row]) -> list[Listed]:
    return list(map(_listed, rows, states_of(database(), rows)))


def games_of(
    visitor: Visitor, most: int = PAGE, *, older_than: Listed | None = None, going: bool = False
) -> list[Listed]:
    """This browser's own and its student's, the latest first. With `going`, only those that are not over."""
    if not visitor.known:
        return []
    before = (older_than.changed, older_than.code) if older_than else None
    return _all_listed(games_of_device(database(), visitor.device, most, before, going=going))


def listed_game(code: str) -> Listed | None:
    row = find_game(database(), code)
    return _all_listed([row])[0] if row else None


def last_games(class_id: str) -> list[Listed]:
    """The last that each student had a seat at, in whichever round."""
    return _all_listed(last_games_of_students(database(), class_id))


def latest_tables(class_id: str) -> list[Listed]:
    """Those since the class was last seated. All others are over."""
    return _all_listed(latest_games_of_class(database(), class_id))


def devices_showing(code: str) -> frozenset[str]:
    return devices_at(database(), code)
