"""The one sentence that says whose move it is and what to do."""

from catan_nb.engine import View

from .catalog import N_, _, listing, ngettext
from .names import Names, player_name

_YOUR_MOVE = {
    "roll": N_("{player}, it is your turn. Roll the dice."),
    "robber": N_("{player}, move the robber: pick a glowing hex."),
    "trade": N_("{player}, trade or build, then end your turn."),
    "build": N_("{player}, build some more, or end your turn."),
    "closing": N_("{player}, your card was the last step. End your turn."),
}
_PLAYING = N_("{player} is playing…")
_THEIR_MOVE = {
    "setup": N_("{player} is choosing a place…"),
    "discard": N_("{player} is discarding…"),
    "robber": N_("{player} is moving the robber…"),
}


def prompt(view: View, names: Names | None = None) -> str:
    if view.winner:
        return _("{player} wins the game!", player=player_name(view.winner, names))
    mover = view.color if view.color and view.players[view.color].discards else view.actor
    player = player_name(mover, names)
    owing = [player_name(color, names) for color, other in view.players.items() if other.discards]
    if mover != view.color and len(owing) > 1:
        return _("{players} are discarding…", players=listing(owing))
    if mover != view.color:
        return _(_THEIR_MOVE.get(view.phase, _PLAYING), player=player)
    kinds = {move.kind for move in view.legal_moves()}
    if view.phase == "setup":
        if "road" in kinds:
            return _("{player}, place a road beside your new settlement.", player=player)
        if view.players[view.actor].settlements:
            return _("{player}, place your second settlement. This one gives you cards.", player=player)
        return _("{player}, place your first settlement on a glowing corner.", player=player)
    if view.phase == "discard":
        return ngettext(
            "{player}, a 7 was rolled. Pick {count} card to discard.",
            "{player}, a 7 was rolled. Pick {count} cards to discard.",
            view.players[mover].discards,
            player=player,
        )
    if view.phase == "free-roads":
        return ngettext(
            "{player}, place {count} free road on a glowing side.",
            "{player}, place {count} free roads on glowing sides.",
            view.free_roads,
            player=player,
        )
    if kinds == {"end"} and view.phase == "trade":
        return _("{player}, you cannot build yet. Offer a trade, or end your turn.", player=player)
    if kinds == {"end"} and view.phase == "build":
        return _("{player}, there is nothing more to build. End your turn.", player=player)
    return _(_YOUR_MOVE[view.phase], player=player)
