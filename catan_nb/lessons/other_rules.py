"""Carrying a position over to the rules that a class plays by."""

from dataclasses import replace

from catan_nb.engine import PROTECTED_POINTS, SAFE_HAND, Color, Game, Rules
from catan_nb.text.catalog import N_

from .positions import SEED, changed

STANDARD = Rules()
BY_THE_STANDARD_RULES = N_("Your class plays this differently, but here the **standard rules** count.")


def for_questions(rules: Rules) -> Rules:
    """A question names its own roll, and the points that it is about."""
    return replace(rules, dice=STANDARD.dice, points_to_win=STANDARD.points_to_win)


def played_by(game: Game, rules: Rules) -> Game:
    return game if game.state.rules == rules else Game.from_position(game.position() | {"rules": rules}, SEED)


def unprotected(game: Game, but: Color | None = None) -> Game:
    """With a city for each player whom a friendly robber would spare, or would once an award is lost."""
    view = game.view(None)
    if view.rules.robber != "friendly":
        return game
    cities = {
        color: {"settlements": player.settlements[1:], "cities": player.settlements[:1] + player.cities}
        for color, player in view.players.items()
        if color != but and len(player.buildings) <= PROTECTED_POINTS and not player.cities
    }
    return changed(game.position(), cities)


def even_shift(rules: Rules) -> int:
    """Added to a hand that is too big by the standard rules, it makes one that is by these. Odd stays odd."""
    return (rules.hand_limit - SAFE_HAND + 1) // 2 * 2
