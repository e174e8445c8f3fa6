"""One thing that happened at the table, and what the engine makes of it.

People trade and steal without telling us, so every hand is kept empty. A player is lent the cards for a move
just before the engine plays it, and whatever it pays out goes back to the bank.
"""

from typing import Literal, NamedTuple, get_args

from catan_nb.engine import (
    COLORS,
    COSTS,
    FULL_BANK,
    Card,
    Color,
    IllegalMove,
    Move,
    Phase,
    discard_due,
    read_place,
)
from catan_nb.engine.events import Event, MustDiscard, TurnStarted
from catan_nb.engine.lowlevel import State, admit, apply, build, declare_winner
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import between, inside, one_of, quoted, text
from catan_nb.odds import dice_for

EntryKind = Literal["roll", "road", "settlement", "city", "robber", "knight", "point", "hand", "turn"]
Outcome = tuple[State, tuple[Event, ...]]


class Entry(NamedTuple):
    """Each names its player, so that taking one out does not change whose the later ones are."""

    color: Color
    kind: EntryKind
    place: str = ""
    number: int = 0  # a roll's sum, or a hand's size

    def __str__(self) -> str:
        return f"{self.color} {self.kind} {self.place or self.number or ''}".strip()


class Step(NamedTuple):
    """An entry in its place in the game. Only a correction, or a second tab, can give it a `fault`."""

    id: str
    entry: Entry
    before: State
    state: State
    events: tuple[Event, ...] = ()
    fault: IllegalMove | None = None

    @property
    def counts(self) -> bool:
        return not self.fault or bool(self.events)

    @property
    def opens(self) -> bool:
        """Whether it is one of the opening placements, which can move but not go."""
        return self.before.phase == "setup" and self.counts


def read_entry(value: object) -> Entry:
    with inside(quoted(value)):
        match text(value).split():
            case [first, second, *rest]:
                color: Color = one_of(first, COLORS)
                kind: EntryKind = one_of(second, get_args(EntryKind))
                match kind, rest:
                    case "knight" | "point" | "turn", []:
                        return Entry(color, kind)
                    case "roll", [total]:
                        return Entry(color, kind, number=between(total, 2, 12))
                    case "hand", [size]:
                        return Entry(color, kind, number=between(size, 1, FULL_BANK.total))
                    case "road", [place]:
                        return Entry(color, kind, read_place(place, "side"))
                    case "settlement" | "city", [place]:
                        return Entry(color, kind, read_place(place, "corner"))
                    case "robber", [place]:
                        return Entry(color, kind, read_place(place, "hex"))
        raise FormatError(N_("This is not an entry of the table companion."))


def asks_hand_sizes(state: State) -> bool:
    """Whether the robber is about to move for a 7, and not for a Knight."""
    return state.phase == "robber" and not state.card_played


def has_closed_trading(state: State) -> bool:
    try:
        admit(state, None, "bank")
    except IllegalMove as refusal:
        return refusal.rule == "trading-closed"
    return False


def without_hands(state: State) -> State:
    emptied = state.copy()
    for seat in range(len(state.colors)):
        emptied.to_bank(seat, emptied.hands[seat])
    return emptied


def in_phase(state: State, phase: Phase) -> State:
    staged = state.copy()
    staged.phase, staged.card_played = phase, False
    return staged


def _pay_and_play(state: State, move: Move) -> Outcome:
    staged = in_phase(state, "trade")  # whether this ends the trading is for the engine to say
    staged.from_bank(staged.turn, COSTS[move.kind])
    return apply(staged, move)


def _draw(state: State, card: Card) -> Outcome:
    """The card was bought unseen some time ago. Taking it from the deck now keeps to what the box holds."""
    drawn, (_bought, *events) = _pay_and_play(state, Move("buy", card=card))
    return drawn, tuple(events)


def play_knight(state: State, phase: Phase = "build", *, card_played: bool = False) -> Outcome:
    """An entry may be late, so it is taken to come at a moment when a card is allowed."""
    staged = in_phase(_draw(state, "knight")[0], phase)
    seat, staged.card_played = staged.turn, card_played
    staged.cards[seat], staged.new_cards[seat] = staged.cards[seat] + staged.new_cards[seat], ()
    return apply(staged, Move("knight"))


def _own_move(state: State, entry: Entry) -> Outcome:
    match entry.kind:
        case "roll":
            return apply(in_phase(state, "roll"), Move("roll", dice=dice_for(entry.number)))
        case "road" | "settlement" | "city":
            return _pay_and_play(state, Move(entry.kind, entry.place))
        case "robber":  # also at any other time, to mend a slip
            return apply(in_phase(state, "robber"), Move("robber", entry.place))
        case "knight":
            return play_knight(state)
        case "point":
            return _draw(state, "victory-point")
    return state, ()


def _pass_to(state: State, color: Color) -> Outcome:
    if color == state.colors[state.turn]:
        return state, ()
    passed = state.copy()
    events: list[Event] = [TurnStarted(color)]
    passed.turn = state.colors.index(color)
    declare_winner(passed, events)
    return passed, tuple(events)


def enter(before: State, entry: Entry) -> Outcome:
    """The state after an entry, and what happened. `before` is never changed."""
    if entry.color not in before.colors:
        admit(before, entry.color, "end")
    if entry.kind == "hand":
        if not asks_hand_sizes(before):
            raise IllegalMove("wrong-phase", phase=before.phase, kind="discard")
        due = discard_due(entry.number, before.rules.hand_limit)
        return before, (MustDiscard(entry.color, due, entry.number),) if due else ()
    if before.phase == "setup" and (entry.kind == "road" or entry.kind == "settlement"):
        state, events = apply(before, Move(entry.kind, entry.place, color=entry.color))
        return without_hands(state), events
    if before.phase in ("setup", "over") or (before.phase == "robber" and entry.kind != "robber"):
        admit(before, None, "end")  # refuses, and says what must come first
    state, passing = _pass_to(before, entry.color)
    if state.phase == "over":
        return state, passing
    state, events = _own_move(state, entry)
    return without_hands(state), passing + events


def _stand_unconnected(before: State, entry: Entry) -> Outcome:
    state, passing = _pass_to(before, entry.color)
    state, events = in_phase(state, "trade"), list(passing)
    state.from_bank(state.turn, COSTS[entry.kind])
    build(state, state.turn, "road" if entry.kind == "road" else "settlement", entry.place, events, ~0)
    declare_winner(state, events)
    return state, tuple(events)


def replayed(key: str, before: State, entry: Entry) -> Step:
    """An entry after the past has changed under it. It is kept, whatever the engine now says.

    A piece that has lost its road still stands on the table, so it counts. Anything else that is refused
    waits, and counts again when a further correction makes room for it.
    """
    if before.phase == "robber" and entry.kind not in ("robber", "hand"):
        before = in_phase(before, "build")  # nobody has said where the robber went
    try:
        return Step(key, entry, before, *enter(before, entry))
    except IllegalMove as fault:
        if fault.rule in ("not-connected", "blocked") and before.phase != "setup":
            return Step(key, entry, before, *_stand_unconnected(before, entry), fault)
        return Step(key, entry, before, before, fault=fault)
