"""Every legal move, with the worth of the position that it leads to."""

from collections.abc import Callable
from functools import cache
from operator import add, sub

from catan_nb.bots.counting import Count
from catan_nb.engine import ONE, Move, Resource, View
from catan_nb.engine.lowlevel import HEX_CORNERS, INDEX

from .appraisal import WIN, Appraiser
from .opening import Opening
from .robbery import robber_gain
from .search import Search
from .weights import DEFAULT_WEIGHTS, Weights

_DIGITS = 7  # so that the last bits of a float, which differ between machines, settle nothing
_SEARCHED_DISCARDS = 8
_HASTE = 0.01
# Of equal moves, those that bring news come first.
_FIRST = ("knight", "buy")

Values = dict[Move, float]


def ranked(view: View, weights: Weights = DEFAULT_WEIGHTS) -> list[tuple[Move, float]]:
    """Every legal move, best first, from the view alone.

    A value is the worth in victory points, held and promised, of the best turn that goes on with the move.
    A win adds `appraisal.WIN`. Only the values of one decision are on one scale: compare them by difference.
    """
    moves = view.legal_moves()
    if not moves:
        return []
    values = _PHASES.get(view.phase, _spending)(Appraiser(view, weights), moves)
    rounded = [(move, round(value, _DIGITS)) for move, value in values.items()]
    return sorted(rounded, key=lambda entry: (-entry[1], entry[0].kind not in _FIRST))


def _opening(appraiser: Appraiser, moves: list[Move]) -> Values:
    opening = Opening(appraiser)
    return {move: opening.after(move) for move in moves}


def _spending(appraiser: Appraiser, moves: list[Move]) -> Values:
    search, values = Search(appraiser), {}
    for move in moves:
        search.share_effort(len(moves))
        values[move] = search.after(move)
    return values


def _before_the_roll(appraiser: Appraiser, moves: list[Move]) -> Values:
    """A card can as well wait for the roll, unless it wins, or is a knight that frees one's own hex."""
    search = Search(appraiser)
    state, waiting = appraiser.state, search.root.worth
    values = {move: waiting if move.kind == "roll" else search.after(move) for move in moves}
    blocked = state.board.tile(state.robber).number and HEX_CORNERS[INDEX[state.robber]] & state.buildings(
        appraiser.seat
    )
    for move, value in values.items():
        if move.kind != "roll" and value < waiting + WIN / 2 and not (move.kind == "knight" and blocked):
            values[move] = min(value, waiting) - _HASTE
    return values


def _discarding(appraiser: Appraiser, moves: list[Move]) -> Values:
    search = Search(appraiser)
    kept = {move: tuple(map(sub, search.root.hand, move.give)) for move in moves}
    values = {move: search.root.estate.with_hand(hand) for move, hand in kept.items()}
    for move in sorted(moves, key=values.__getitem__)[-_SEARCHED_DISCARDS:]:
        search.share_effort(_SEARCHED_DISCARDS)
        values[move] = search.outcome(search.root._replace(hand=kept[move]))
    return values


def _robbing(appraiser: Appraiser, moves: list[Move]) -> Values:
    search, count, colors = Search(appraiser), Count(appraiser.view), appraiser.state.colors

    @cache
    def with_loot(resource: Resource | None) -> float:
        search.share_effort(len(ONE) + 1)
        hand = tuple(map(add, search.root.hand, ONE[resource])) if resource else search.root.hand
        return search.outcome(search.root._replace(hand=hand))

    @cache
    def after_robbing(victim: int | None) -> float:
        if victim is None or not (size := appraiser.players[victim].hand_size):
            return with_loot(None)
        return (
            sum(held * with_loot(kind) for kind, held in count.likely(colors[victim]).items() if held) / size
        )

    victims = {move: colors.index(move.other) if move.other else None for move in moves}
    return {
        move: after_robbing(seat) + robber_gain(appraiser, move.place, seat) for move, seat in victims.items()
    }


_PHASES: dict[str, Callable[[Appraiser, list[Move]], Values]] = {
    "setup": _opening,
    "roll": _before_the_roll,
    "discard": _discarding,
    "robber": _robbing,
}
