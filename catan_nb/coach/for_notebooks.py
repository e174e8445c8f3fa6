"""The coach's two public functions, which check their arguments and answer in plain data."""

from typing import Any

from catan_nb.bots import bot
from catan_nb.engine import Color, Game, View
from catan_nb.engine.events import StartingCards
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import quoted
from catan_nb.text.catalog import language_or_default, speaking

from . import win_chance
from .hints import hints as best_hints
from .instructions import instruction
from .reasons import reasons


def _require_view(value: object) -> None:
    if not isinstance(value, View):
        raise FormatError(
            N_("The coach needs a view, such as game.view(game.actor), but got {value}."), value=quoted(value)
        )


def hints(view: View, lang: str | None = None) -> list[dict[str, Any]]:
    """The coach's best moves for the viewer, up to three and best first.

    Each is a dict with the `move`, its `advice` in words, and the `reason` for it. Deals are left out.
    The list is empty for an onlooker, for a player who waits, and after the game.

    >>> game = catan.Game.new(seed=1)
    >>> best = catan.hints(game.view("red"))[0]
    >>> best["move"], best["advice"]
    (<roll>, 'Roll the dice')
    >>> events = game.play(best["move"])
    """
    _require_view(view)
    with speaking(language_or_default(lang)):
        found = best_hints(view, offers=False)
        return [
            {
                "move": hint.move,
                "advice": instruction(view, hint, among=found),
                "reason": " ".join(reasons(view, hint)),
            }
            for hint in found
        ]


def _after_setup(view: View) -> View:
    """Halfway through the set-up, the model would take whoever has placed more for the leader."""
    state, placer = view.known_state(), bot("steady", seed=0)
    for event in view.events:
        if isinstance(event, StartingCards):  # everyone saw these
            state.hands[state.colors.index(event.color)] = event.cards
    game = Game(state)
    while game.phase == "setup" and game.legal_moves():
        game.play(placer.choose(game.view(game.actor)))
    return game.view(view.color)


def win_chances(view: View) -> dict[Color, float]:
    """Each player's chance of winning, as far as the viewer can tell. The chances add up to 1.

    They are estimates for players of equal skill. During the set-up, a bot first places the missing pieces.

    >>> chances = catan.win_chances(catan.Game.new(seed=1).view(None))
    >>> list(chances), round(sum(chances.values()), 6)
    (['red', 'blue', 'white', 'orange'], 1.0)
    """
    _require_view(view)
    return win_chance.win_chances(_after_setup(view) if view.phase == "setup" else view)
