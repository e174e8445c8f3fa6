"""What a move of the robber is worth, the stolen card aside."""

from catan_nb.engine import HEXES
from catan_nb.engine.lowlevel import HEX_CORNERS, INDEX, closed_hexes, protected_seats
from catan_nb.odds import ways

from .appraisal import Appraiser


def _blockade(appraiser: Appraiser, name: str) -> float:
    state, weights = appraiser.state, appraiser.weights
    corners = HEX_CORNERS[INDEX[name]]

    def draws(seat: int) -> int:
        return (corners & state.settlements[seat]).bit_count() + 2 * (
            corners & state.cities[seat]
        ).bit_count()

    harm = sum(threat * draws(seat) for seat, threat in appraiser.threats.items())
    balance = weights.blocking * harm - weights.blocked * draws(appraiser.seat)
    return appraiser.card * ways(state.board.tile(name).number) * balance


def robber_gain(appraiser: Appraiser, name: str, victim: int | None) -> float:
    gain = _blockade(appraiser, name) - _blockade(appraiser, appraiser.state.robber)
    if victim is not None and appraiser.players[victim].hand_size:
        gain += appraiser.card * appraiser.weights.robbing * appraiser.threats[victim]
    return gain


def knight_gain(appraiser: Appraiser) -> float:
    """The best move of the robber, with an ordinary card for loot."""
    state, loot = appraiser.state, appraiser.card * appraiser.weights.loot
    protected = protected_seats(state, appraiser.seat)
    closed = closed_hexes(state, protected)
    victims = [
        seat for seat in appraiser.rivals if appraiser.players[seat].hand_size and seat not in protected
    ]

    def best_on(name: str) -> float:
        there = [seat for seat in victims if HEX_CORNERS[INDEX[name]] & state.buildings(seat)]
        victim = max(there, key=appraiser.threats.__getitem__, default=None)
        return robber_gain(appraiser, name, victim) + loot * bool(there)

    return max(best_on(name) for name in HEXES if name not in closed)
