"""A game at a real table: its start, the host's changes so far, and what follows from them."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from itertools import takewhile

from catan_nb.engine import PIECES, Color, IllegalMove, View, corners_of, kind_of
from catan_nb.engine.events import CardPlayed, Event, Rolled, StartingCards
from catan_nb.engine.lowlevel import legal_moves, point_cards, points

from .changes import Change, new_id, one_by_one, summed
from .entries import Entry, Step, asks_hand_sizes, enter, has_closed_trading, in_phase, play_knight, replayed
from .start import Start

Episode = tuple[Step, ...]  # what stands or falls together: one entry, or a 7 or a Knight with its robber

_NO_CLASH = ("game-over", "robber-stays")  # a true correction can do this to a true entry


class InTheWay(IllegalMove):
    """A correction that would make a later entry, the `step`, break a rule."""

    def __init__(self, step: Step, fault: IllegalMove) -> None:
        super().__init__(fault.rule, filter(None, [step.entry.place]), **fault.details)
        self.step = step


class Scorebook:
    """A change that the engine refuses raises its `IllegalMove`, and changes nothing."""

    def __init__(self, start: Start, entries: Iterable[Entry] = (), changes: Iterable[Change] = ()) -> None:
        self.begun = self.start = start  # as it was set up, and as corrected
        self.steps: tuple[Step, ...] = ()
        self.take_up((*one_by_one(entries), *changes))

    def _played(self, changes: tuple[Change, ...]) -> tuple[Start, tuple[Step, ...]]:
        start, entries = summed(self.begun, changes)
        pairs = zip(self.steps if start == self.start else (), entries.items(), strict=False)
        steps = [step for step, _ in takewhile(lambda pair: pair[0][:2] == pair[1], pairs)]
        for key, entry in list(entries.items())[len(steps) :]:
            steps.append(replayed(key, steps[-1].state if steps else start.empty_board(), entry))
        return start, tuple(steps)

    def _show(self, changes: tuple[Change, ...], start: Start, steps: tuple[Step, ...]) -> None:
        self.changes, self.start, self.steps = changes, start, steps
        self._state = steps[-1].state if steps else start.empty_board()
        self.events = tuple(event for step in steps for event in step.events)
        self.view = View(self._state, None, self.events)

    def take_up(self, changes: tuple[Change, ...]) -> None:
        self._show(changes, *self._played(changes))

    # Changing

    def _tried(self, change: Change) -> tuple[tuple[Change, ...], Start, tuple[Step, ...]]:
        change = replace(change, id=new_id(self.changes[-1].id if self.changes else ""))
        if not change.corrects:
            enter(self._state, change.added[0])  # a replay would forgive a robber that has yet to move
        changes = (*self.changes, change)
        start, steps = self._played(changes)
        counted = {step.id for step in self.steps if step.counts}
        for step in steps:
            if not step.fault:
                continue
            brand_new = step.id in change.added_ids and not change.edited
            if brand_new or (
                not step.counts and step.id in (*change.added_ids[:1], *list(change.edited)[:1])
            ):
                raise step.fault
            if not step.counts and step.id in counted and step.fault.rule not in _NO_CLASH:
                raise InTheWay(step, step.fault)
        return changes, start, steps

    def make(self, change: Change) -> None:
        self._show(*self._tried(change))

    def refusal_of(self, change: Change) -> IllegalMove | None:
        try:
            self._tried(change)
        except IllegalMove as refusal:
            return refusal
        return None

    def enter(self, entry: Entry) -> None:
        self.make(Change(added=(entry,)))

    def roll(self, total: int) -> None:
        self.enter(Entry(self.roller, "roll", number=total))

    def set_hand(self, color: Color, size: int) -> None:
        self.enter(Entry(color, "hand", number=size))

    def undo(self) -> None:
        """Take back the last change, which may be a correction."""
        if not self.changes:
            raise IllegalMove("wrong-phase", phase=self.view.phase, kind="undo")
        self.take_up(self.changes[:-1])

    # The entries

    def episodes(self) -> list[Episode]:
        episodes: list[Episode] = []
        for step in self.steps:
            if step.before.phase == "robber" or (episodes and step.entry.kind == "hand"):
                episodes[-1] += (step,)
            else:
                episodes.append((step,))
        return episodes

    def episode(self, key: str) -> Episode:
        """The one with this entry in it. It is empty if the entry has gone."""
        return next((steps for steps in self.episodes() if any(step.id == key for step in steps)), ())

    def piece_at(self, place: str) -> Step | None:
        """The entry that put the piece there."""
        return next((step for step in self.steps[::-1] if step.counts and step.entry.place == place), None)

    def doubts(self) -> list[Step]:
        """The entries that do not count, and the pieces that no road leads to."""
        faulty = [step for step in self.steps if step.fault]
        return [step for step in faulty if not (step.counts and self._is_reached(step.entry))]

    def _is_reached(self, piece: Entry) -> bool:
        reached = {step.entry.place for step in self.steps if step.opens and step.entry.color == piece.color}
        roads = [{side, *corners_of(side)} for side in self.view.players[piece.color].roads]
        for _ in roads:
            reached = reached.union(*(road for road in roads if road & reached))
        return piece.place in reached

    @property
    def latest(self) -> Step | None:
        """What the last change added, or else edited."""
        keys = [*self.changes[-1].added_ids, *self.changes[-1].edited] if self.changes else []
        return next((step for key in keys for step in self.steps if step.id == key), None)

    @property
    def latest_events(self) -> tuple[Event, ...]:
        """What has just happened at the table. A correction is no such thing."""
        if not self.changes:
            return self.payout()[::-1]  # the starting cards, in the order of play
        return self.latest.events if self.latest and not self.changes[-1].corrects else ()

    def before_correction(self) -> "Scorebook | None":
        """The game as it stood before, if the last change is a correction."""
        if not (self.changes and self.changes[-1].corrects):
            return None
        first = max((at for at, change in enumerate(self.changes) if not change.continues), default=0)
        return Scorebook(self.begun, changes=self.changes[:first])

    # What follows

    @property
    def roller(self) -> Color:
        """Who the next roll belongs to: the turn passes on by itself once its player has rolled."""
        last = next((event.color for event in reversed(self.events) if isinstance(event, Rolled)), None)
        colors = self._state.colors
        return colors[(self._state.turn + (last == self.view.turn)) % len(colors)]

    @property
    def has_rolled(self) -> bool:
        return self.roller != self.view.turn

    @property
    def is_past_trading(self) -> bool:
        builds = (step for step in self.since_roll() if step.entry.kind in PIECES and step.counts)
        return self.has_rolled and any(has_closed_trading(step.state) for step in builds)

    @property
    def asks_hand_sizes(self) -> bool:
        return asks_hand_sizes(self._state)

    def require_time_for_knight(self) -> None:
        """For a Knight that is played this moment, by the player whose turn it is."""
        if self.view.phase in ("setup", "robber", "over"):
            return  # entering it is refused anyway
        own = takewhile(lambda step: step.state.turn == self._state.turn, reversed(self.steps))
        events = [type(event) for step in own for event in step.events]
        play_knight(self._state, "build" if Rolled in events else "roll", card_played=CardPlayed in events)

    def building_at(self, place: str, color: Color | None = None) -> Entry:
        """What a tap on a side or a corner means."""
        color = color or self.view.turn
        if kind_of(place) == "side":
            return Entry(color, "road", place)
        own = self.view.phase != "setup" and place in self.view.players[color].buildings
        return Entry(color, "city" if own else "settlement", place)

    def building_places(self, color: Color | None = None) -> tuple[str, ...]:
        view, color = self.view, color or self.view.turn
        if view.phase == "setup":
            return tuple(move.place for move in legal_moves(self._state, self._state.turn))
        left = view.players[color].pieces_left
        return tuple(place for piece in PIECES if left[piece] for place in view.places_for(color, piece))

    def robber_places(self) -> tuple[str, ...]:
        moves = legal_moves(in_phase(self._state, "robber"), self._state.turn)
        return tuple(dict.fromkeys(move.place for move in moves))

    def victims(self) -> list[Color]:
        """Who may be robbed where the robber has just arrived."""
        if not self.steps or self.steps[-1].entry.kind != "robber":
            return []
        before = in_phase(self.steps[-1].before, "robber")
        moves = legal_moves(before, before.turn)
        return [move.other for move in moves if move.place == self.view.robber and move.other]

    def points(self, color: Color) -> int:
        """Point cards count once they are revealed, since only those are entered."""
        return points(self._state, self._state.colors.index(color))

    def point_cards(self, color: Color) -> int:
        return point_cards(self._state, self._state.colors.index(color))

    def since_roll(self) -> tuple[Step, ...]:
        rolls = [at for at, step in enumerate(self.steps) if step.entry.kind == "roll" and step.counts]
        return self.steps[rolls[-1] :] if rolls else ()

    def payout(self) -> tuple[Event, ...]:
        """The last roll's events, or the starting cards until there is one."""
        steps = self.since_roll()
        return steps[0].events if steps else tuple(e for e in self.events if isinstance(e, StartingCards))

    def hand_sizes(self) -> dict[Color, int]:
        """As told since the last roll."""
        told = (step.entry for step in self.since_roll() if step.counts)
        return {entry.color: entry.number for entry in told if entry.kind == "hand"}

    def tally(self) -> Counter[int]:
        return Counter(sum(event.dice) for event in self.events if isinstance(event, Rolled))
