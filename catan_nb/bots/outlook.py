"""A player's means: what they earn, how long things take to afford, and what a corner would add."""

from functools import lru_cache

from catan_nb.engine import CORNERS, RESOURCES, Board, Cards, View
from catan_nb.odds import income, rolls_until

# What one more card in 36 rolls is worth. Wheat and ore are needed longest, sheep least.
_WEIGHTS = Cards.of({"brick": 10, "wood": 10, "sheep": 8, "wheat": 11, "ore": 11})
_TRICKLE = 4  # the first few cards of a resource count nearly double: they save trading for it


@lru_cache(maxsize=8)
def _prospects(board: Board) -> dict[str, tuple[Cards, str | None]]:
    harbors = {corner: harbor.kind for corner in CORNERS if (harbor := board.harbor_at(corner))}
    return {corner: (income(board, [corner]), harbors.get(corner)) for corner in CORNERS}


@lru_cache(maxsize=64)
def _earnings(board: Board, settlements: tuple[str, ...], cities: tuple[str, ...]) -> Cards:
    return income(board, settlements, cities)


@lru_cache(maxsize=2048)
def _worth(earnings: Cards) -> int:
    return sum(
        weight * earned + 7 * min(earned, _TRICKLE) for weight, earned in zip(_WEIGHTS, earnings, strict=True)
    )


class Outlook:
    def __init__(self, view: View) -> None:
        if view.color is None:
            raise ValueError("A bot needs a player's view, not an onlooker's.")
        self.view = view
        self.me = view.players[view.color]
        self.rivals = [player for player in view.players.values() if player is not self.me]
        self.earnings = _earnings(view.board, self.me.settlements, self.me.cities)
        self.rates = view.rates(view.color)
        self._prospects = _prospects(view.board)
        self._worth = _worth(self.earnings)

    def wait(self, cost: Cards, hand: Cards) -> int:
        """Rolls until this hand can pay."""
        return rolls_until(cost, hand, self.earnings, self.rates)

    def gain(self, corner: str) -> int:
        """What one more draw from this corner adds: about 100 for an ordinary one."""
        return _worth(self.earnings.plus(self._prospects[corner][0])) - self._worth

    def site_gain(self, corner: str) -> int:
        """Likewise for a new settlement, which may also bring a harbor."""
        drawn, harbor = self._prospects[corner]
        if not harbor:
            return self.gain(corner)
        earnings = self.earnings.plus(drawn)
        if harbor in RESOURCES:
            return self.gain(corner) + 3 * earnings.amount(harbor)
        if max(self.rates.values()) > 3:
            return self.gain(corner) + earnings.total
        return self.gain(corner)
