"""What every built-in bot does before it thinks."""

from abc import ABC, abstractmethod

from catan_nb.engine import Move, View, read_seed


class Chooser(ABC):
    def __init__(self, seed: int | None = None) -> None:
        self._seed = read_seed(seed)

    def choose(self, view: View) -> Move:
        moves = view.legal_moves()
        if not moves:
            raise ValueError("This player has no move to make now.")
        return moves[0] if len(moves) == 1 else self._decide(view, moves)

    @abstractmethod
    def _decide(self, view: View, moves: list[Move]) -> Move:
        """One of several legal moves."""
