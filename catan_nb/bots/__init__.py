"""Computer players. Each sees only its own view of the game."""

from collections.abc import Callable
from typing import Protocol, runtime_checkable

from catan_nb.engine.moves import Move
from catan_nb.engine.reading import inside, one_of
from catan_nb.engine.view import View

from .steady import Steady

__all__ = ["Bot", "bot"]


@runtime_checkable
class Bot(Protocol):
    """Anything that picks a move. To take deals it may also have `respond(view, offer) -> bool`."""

    def choose(self, view: View) -> Move | str: ...


_BOTS: dict[str, Callable[[int | None], Bot]] = {"steady": Steady}


def bot(name: str = "steady", seed: int | None = None) -> Bot:
    """A bot by name. With one seed it always makes the same choice from the same view."""
    with inside("bot"):
        make = _BOTS[one_of(name, _BOTS)]
    return make(seed)
