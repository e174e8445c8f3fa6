"""A player as `Game.players` shows them, with nothing hidden."""

from dataclasses import dataclass, fields

from .pieces import Card, Cards
from .state import State
from .view import Player, View


@dataclass(frozen=True, slots=True, repr=False)
class OpenPlayer(Player):
    """A player with their cards face up."""

    hand: Cards
    cards: tuple[Card, ...]
    new_cards: tuple[Card, ...]

    def _holdings(self) -> str:
        return f"holding {self.hand}"


def open_player(state: State, seat: int) -> OpenPlayer:
    view = View(state, seat, ())
    player = view.players[state.colors[seat]]
    seen = (getattr(player, field.name) for field in fields(player))
    return OpenPlayer(*seen, hand=view.hand, cards=view.cards, new_cards=view.new_cards)  # type: ignore[misc]
