"""The sums that a good player does from what everybody can see. Lessons and quizzes ask for them."""

from catan_nb.bots.outlook import Outlook
from catan_nb.bots.robbing import loss
from catan_nb.engine import RESOURCES, Cards, Color, View
from catan_nb.odds import income


def dots_by_resource(view: View, color: Color) -> Cards:
    player = view.players[color]
    return income(view.board, player.settlements, player.cities)


def lacking(view: View, color: Color) -> Cards:
    """One card of each resource that a player's buildings never collect."""
    dots = dots_by_resource(view, color)
    return Cards.tally(resource for resource in RESOURCES if not dots.amount(resource))


def kept_from_rivals(view: View, name: str) -> int:
    """The cards in 36 rolls that the robber on this hex keeps from the viewer's rivals."""
    outlook = Outlook(view)
    return sum(loss(outlook, rival, name) for rival in outlook.rivals)


def possible_points(view: View, color: Color) -> int:
    """If every card that the viewer cannot see were a point."""
    player = view.players[color]
    return player.points + (0 if color == view.color else player.card_count - player.point_cards)
