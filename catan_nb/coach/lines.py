"""Where a move leads by the end of the turn, when the coach plays the rest of it."""

from dataclasses import replace
from functools import cached_property
from random import Random

from catan_nb.bots.expert import ranked
from catan_nb.bots.outlook import Outlook
from catan_nb.engine import Move, View
from catan_nb.engine.lowlevel import State, apply

from .facts import distances
from .hints import Hint
from .next_purchase import ANY_CARD
from .sampling import Sampler


def turn_goes_on(view: View) -> bool:
    """Whether the viewer has more to do in this turn that needs no luck."""
    return view.turn == view.color and view.phase in ("trade", "build", "free-roads")


def make_deal(state: State, seat: int, deal: Move) -> None:
    """From this seat's side, and on anybody's turn, which the engine's own move cannot do."""
    assert deal.other
    state.hand_over(seat, state.colors.index(deal.other), deal.give.minus(deal.take))


def _without_luck(state: State, seat: int, move: Move) -> State:
    """The robber takes no card, and after a Knight it stays where it is."""
    if move.kind == "trade":
        make_deal(state, seat, move)
    elif move.kind == "robber":
        state.robber = move.place
    elif move.kind != "roll":
        state = apply(state, replace(move, color=state.colors[seat]))[0]
        if move.kind == "knight" and state.winner is None:
            state.phase = state.resume
    return state


def _ending(view: View, hint: Hint) -> tuple[View, list[Move]]:
    """And the later moves. Only the viewer's own cards mean anything; each one bought stands as a Knight."""
    assert view.color
    seat, move = list(view.players).index(view.color), hint.made
    state = Sampler(view, hint.move).world(Random(0)).state
    state.deck = ANY_CARD * view.deck_size
    later = []
    while not (move and move.kind == "end"):
        if move:
            state = _without_luck(state, seat, move)
        if not turn_goes_on(now := View(state, seat, ())):
            break
        move = ranked(now)[0][0]
        later.append(move)
    return View(state, seat, ()), [each for each in later if each.kind != "end"]


class Line(Outlook):
    """A move, and its player's outlook at the end of that turn."""

    def __init__(self, before: View, hint: Hint) -> None:
        ending, self.later_moves = _ending(before, hint)
        super().__init__(ending)
        self.before, self.hint, self.hand = before, hint, self.view.hand
        was = before.players[self.me.color]
        self.built = {
            "city": len(self.me.cities) - len(was.cities),
            "settlement": len(self.me.buildings) - len(was.buildings),
            "buy": before.deck_size - self.view.deck_size,
        }
        self.knights = self.me.knights - was.knights

    @cached_property
    def sites(self) -> dict[str, int]:
        seat = list(self.view.players).index(self.me.color)
        return distances(self.view.known_state(), seat) if self.me.pieces_left["settlement"] else {}
