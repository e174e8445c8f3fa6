"""Where the robber goes, and who is robbed."""

from catan_nb.engine import HEXES, Move, Player, corners_of
from catan_nb.odds import ways

from .outlook import Outlook

_CORNERS = {name: frozenset(corners_of(name)) for name in HEXES}


def loss(outlook: Outlook, player: Player, name: str) -> int:
    """The cards in 36 rolls that the robber on this hex keeps from a player."""
    around = _CORNERS[name]
    draws = len(around.intersection(player.settlements)) + 2 * len(around.intersection(player.cities))
    return draws and draws * ways(outlook.view.board.tile(name).number)


def robber_score(outlook: Outlook, move: Move) -> tuple[int, ...]:
    """Spare oneself; then take a card, from whoever leads; then block the most, the leaders above all."""
    victim = outlook.view.players[move.other] if move.other else None
    takes_from = victim.points + 1 if victim and victim.hand_size else 0
    harm = sum(loss(outlook, rival, move.place) * (rival.points + 1) for rival in outlook.rivals)
    return -loss(outlook, outlook.me, move.place), takes_from, harm, victim.hand_size if victim else 0
