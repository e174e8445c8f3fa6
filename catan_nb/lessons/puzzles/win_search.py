"""Every way to win in this turn that needs no luck and no other player."""

from collections.abc import Iterator

from catan_nb.engine import Game, Kind, Move

Line = tuple[Move, ...]

KINDS: tuple[Kind, ...] = ("bank", "road", "settlement", "city", "knight", "robber")
_MOST_POSITIONS = 400


class TooWide(Exception):
    """There is too much to try, for the search and for a learner."""


def _sure_moves(game: Game) -> list[Move]:
    moves = [move for move in game.legal_moves() if move.kind in KINDS]
    # A theft is luck, and where the robber stands changes nothing in this turn.
    return [move for move in moves if not move.other][:1] if game.phase == "robber" else moves


class WinSearch:
    def __init__(self, game: Game) -> None:
        self._start = game
        self._known: dict[tuple[str, ...], Line | None] = {}
        self.shortest = self._finish(game.copy(), ())

    @staticmethod
    def _key(made: Line) -> tuple[str, ...]:
        return tuple(sorted(map(str, made)))  # the same moves in any order make the same position

    def _finish(self, game: Game, made: Line) -> Line | None:
        if len(self._known) > _MOST_POSITIONS:
            raise TooWide
        wins: list[Line] = [()] if game.winner else []
        for move in _sure_moves(game):
            key = self._key((*made, move))
            if key not in self._known:
                game.play(move)
                self._known[key] = self._finish(game, (*made, move))
                game.undo()
            if (rest := self._known[key]) is not None:
                wins.append((move, *rest))
        return min(wins, key=len, default=None)

    def dead_ends(self, made: Line = ()) -> Iterator[tuple[Line, list[Move], list[Move]]]:
        """Each way that can still win, with the next moves that keep the win and those that lose it."""
        game = self._start.copy()
        for move in made:
            game.play(move)
        if game.winner or game.phase == "robber":
            return
        moves = _sure_moves(game)
        losing = [move for move in moves if self._known[self._key((*made, move))] is None]
        keeping = [move for move in moves if move not in losing]
        yield made, keeping, losing
        for move in keeping:
            yield from self.dead_ends((*made, move))
