"""Computer players. Each sees only its own view of the game."""

from importlib import import_module
from typing import Protocol, runtime_checkable

from catan_nb.engine import Move, View
from catan_nb.formats.fields import inside, one_of

LEVELS = ("casual", "steady", "expert")  # weakest first; each is a module, loaded when it is asked for


@runtime_checkable
class Bot(Protocol):
    """Anything that picks a move. To deal with other players it may have two more methods.

    `offer(view)` returns `None`, a `trade` move that names a partner, or a list of them, best first.
    `respond(view, offer)` says whether to hand `offer.take` to `offer.color` for `offer.give`: `True`,
    `False`, or a counter-offer, which is a `trade` move from the bot's own side.
    """

    def choose(self, view: View) -> Move | str: ...


def bot(name: str = "steady", seed: int | None = None) -> Bot:
    """A built-in bot: `"casual"`, `"steady"` or `"expert"`.

    With one seed it always makes the same choice from the same view.

    >>> game = catan.Game.new(seed=1)
    >>> catan.bot("steady", seed=1).choose(game.view(game.actor))
    <roll>
    """
    with inside("bot"):
        level = one_of(name, LEVELS)
    made: Bot = getattr(import_module(f"{__name__}.{level}"), level.title())(seed)
    return made


def level_of(player: Bot) -> str | None:
    """A built-in bot's name."""
    return next((level for level in LEVELS if type(player).__module__ == f"{__name__}.{level}"), None)
