"""Computer players. Each sees only its own view of the game."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from catan_nb.engine import Move, View
from catan_nb.formats.fields import inside, one_of

from .casual import Casual
from .expert import Expert
from .steady import Steady

__all__ = ["LEVELS", "Bot", "bot", "level_of"]


@runtime_checkable
class Bot(Protocol):
    """Anything that picks a move. To deal with other players it may have two more methods.

    `offer(view)` returns `None`, a `trade` move that names a partner, or a list of them, best first.
    `respond(view, offer)` says whether to hand `offer.take` to `offer.color` for `offer.give`: `True`,
    `False`, or a counter-offer, which is a `trade` move from the bot's own side.
    """

    def choose(self, view: View) -> Move | str: ...


_BOTS: dict[str, Callable[[int | None], Bot]] = {"casual": Casual, "steady": Steady, "expert": Expert}
LEVELS = tuple(_BOTS)  # weakest first


def bot(name: str = "steady", seed: int | None = None) -> Bot:
    """A bot by name. With one seed it always makes the same choice from the same view."""
    with inside("bot"):
        make = _BOTS[one_of(name, _BOTS)]
    return make(seed)


def level_of(player: Bot) -> str | None:
    """A built-in bot's name."""
    return next((name for name, kind in _BOTS.items() if type(player) is kind), None)
