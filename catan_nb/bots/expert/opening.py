"""The set-up: each choice is judged by where the whole round of placing would end."""

from catan_nb.engine import CORNERS, Move, snake_order, starting_cards
from catan_nb.engine.lowlevel import INDEX, State, bits, open_corners, piece_of, put

from .appraisal import Appraiser
from .economy import Means

_PARTNERS = 3  # second settlements that are tried in full for a promising first one
_PROMISING = 10
_RIVALS_CHOICE = 4  # a rival is expected to take whichever of the richest few suits them


class Opening:
    def __init__(self, appraiser: Appraiser) -> None:
        self._appraiser = appraiser
        state = appraiser.state
        self._to_come = snake_order(len(state.colors))[state.all_roads.bit_count() + 1 :]
        self._richest = sorted(bits(open_corners(state)), key=lambda corner: -appraiser.gain(Means(), corner))

    def after(self, move: Move) -> float:
        return self._worth(self.ending(move))

    def ending(self, move: Move) -> State:
        """The board that is expected once everybody has placed."""
        appraiser = self._appraiser
        state = appraiser.state.copy()
        if move.kind == "settlement":
            self._settle(state, move.place)
        else:
            put(state, appraiser.seat, piece_of(move), move.place)
        promising = move.kind == "road" or INDEX[move.place] in self._richest[:_PROMISING]
        return self._finish(state, self._to_come, _PARTNERS if promising else 1)

    def rivals_choice(self, state: State, seat: int, richest: list[int]) -> int:
        """Where this seat is expected to settle. `richest` are the open corners."""
        means = self._appraiser.means(state, seat)
        return max(richest[:_RIVALS_CHOICE], key=lambda corner: self._appraiser.gain(means, corner))

    def _settle(self, state: State, corner: str) -> None:
        seat = self._appraiser.seat
        put(state, seat, "settlement", corner)
        if state.settlements[seat].bit_count() == 2:
            state.hands[seat] = state.hands[seat].plus(starting_cards(state.board, corner))

    def _worth(self, state: State) -> float:
        return self._appraiser.estate(state).with_hand(tuple(state.hands[self._appraiser.seat]))

    def _finish(self, state: State, to_come: list[int], partners: int) -> State:
        appraiser = self._appraiser
        for turn, seat in enumerate(to_come):
            free = open_corners(state)
            corners = [corner for corner in self._richest if free >> corner & 1]
            if not corners:
                break
            if seat != appraiser.seat:
                put(state, seat, "settlement", CORNERS[self.rivals_choice(state, seat, corners)])
                continue
            ends, means = [], appraiser.means(state, seat)
            for corner in sorted(corners[: 5 * partners], key=lambda corner: -appraiser.gain(means, corner))[
                :partners
            ]:
                both = state.copy()
                self._settle(both, CORNERS[corner])
                ends.append(self._finish(both, to_come[turn + 1 :], partners))
            return max(ends, key=self._worth)
        return state
