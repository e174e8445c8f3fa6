"""What the coach would go on to buy with the cards that a move brings."""

from catan_nb.bots.counting import held_by_others
from catan_nb.bots.expert import ranked
from catan_nb.engine import COSTS, Card, Move, View, pile

from .facts import after

_FOR_CARDS = ("bank", "trade", "year-of-plenty", "monopoly")
_MOST_PURCHASES = 4
ANY_CARD: tuple[Card, ...] = ("knight",)


def imagined(view: View, move: Move) -> View:
    """The view after a move. Of what is hidden only the counts matter, so any cards stand in for it."""
    state = view.known_state() if move.kind == "trade" else after(view, move)
    for seat, player in enumerate(view.players.values()):
        if player.color != view.color:
            state.hands[seat] = pile("brick", player.hand_size)
            state.cards[seat] = ANY_CARD * player.card_count
        elif move.kind == "trade":
            state.hands[seat] = view.hand.minus(move.give).plus(move.take)
        elif move.resource:
            state.hands[seat] = view.hand.plus(
                pile(move.resource, held_by_others(view).amount(move.resource))
            )
    state.deck = ANY_CARD * view.deck_size
    return View(state, state.turn, ())


def next_purchases(view: View, move: Move) -> tuple[str, ...] | None:
    """The first few of this turn, in order, as keys of `COSTS`. None where that cannot be foreseen."""
    if move.kind not in _FOR_CARDS or view.turn != view.color:
        return None
    bought: list[str] = []
    while len(bought) < _MOST_PURCHASES and move.kind != "buy":
        view = imagined(view, move)
        if view.winner:
            break
        if view.phase not in ("trade", "build"):
            return None
        move = ranked(view)[0][0]
        if move.kind in COSTS:
            bought.append(move.kind)
        elif move.kind == "end":
            break
        elif move.kind != "bank":
            return tuple(bought) or None
    return tuple(bought)
