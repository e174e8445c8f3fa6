"""Which of a game's events a browser has yet to see happen."""

from dataclasses import dataclass

from catan_nb.engine import Color, View
from catan_nb.engine.events import Event, Rolled

from .cues import Cue, cues_for, win_cue

_MOST_EVENTS = 24  # in one frame; a roll that pays every corner of two hexes has 13
_CUT: Cue = {"kind": "cut"}  # what is still moving is no longer true, or is not for this viewer


@dataclass(frozen=True)
class Story:
    """The game that a page shows. Events that `view` gains while `subject` stays the same are news."""

    subject: object
    view: View
    winners: tuple[Color, ...] = ()  # when time runs out there are some, and no event says so
    sums_only: bool = False  # the dice's faces are not known


def _same(earlier: tuple[Event, ...], later: tuple[Event, ...]) -> bool:
    """Whether they tell of the same happenings, even to two viewers."""
    return earlier == later or (
        len(earlier) == len(later)
        and all(one.seen_by(None) == other.seen_by(None) for one, other in zip(earlier, later, strict=True))
    )


def _watchable(news: tuple[Event, ...]) -> tuple[Event, ...]:
    """Of many turns at once, the last."""
    rolls = [at for at, event in enumerate(news) if isinstance(event, Rolled)]
    return news[rolls[-1] if len(rolls) > 1 else 0 :][-_MOST_EVENTS:]


def cues_between(before: Story | None, now: Story | None) -> list[Cue]:
    """A game that has just come into sight, or has gone back, has no news."""
    if before is None:
        return []
    told = before.view.events
    if now is None or now.subject is not before.subject or not _same(told, now.view.events[: len(told)]):
        return [_CUT]
    cut = [_CUT] if before.view.color not in (None, now.view.color) else []
    cues = cut + cues_for(_watchable(now.view.events[len(told) :]), now.view, sums_only=now.sums_only)
    won_on_time = now.winners and not (before.winners or now.view.winner)
    return [*cues, win_cue(now.winners)] if won_on_time else cues
