"""Counts that a learner can check on the board."""

from collections.abc import Iterable
from itertools import combinations
from typing import NamedTuple

from catan_nb.bots.bargaining import about_to_win
from catan_nb.bots.expert.appraisal import sites_by_distance
from catan_nb.bots.outlook import Outlook
from catan_nb.engine import COSTS, DECK, PIECES, Card, Cards, Color, Dice, Move, Player, Tile, View
from catan_nb.engine.events import Rolled
from catan_nb.engine.lowlevel import State, apply, names_in, undrawn_dice_cards
from catan_nb.odds import income, ways

_FURTHEST = 2  # more roads, after the one in question
_SHORT_GAME = 5  # points to win


class Goal(NamedTuple):
    item: str  # a key of `COSTS`
    missing: Cards


def after(view: View, move: Move) -> State:
    """What the engine makes of a move that meets no chance and no hidden card."""
    return apply(view.known_state(), move)[0]


def paying_rolls(tiles: Iterable[Tile]) -> int:
    """Of the 36. A number that two hexes share counts once."""
    return sum(map(ways, {tile.number for tile in tiles}))


def working_tiles(view: View, player: Player) -> list[Tile]:
    tiles = (tile for corner in player.buildings for tile in view.board.tiles_at(corner))
    return [tile for tile in tiles if tile.number and tile.name != view.robber]


def heat(view: View) -> dict[str, int]:
    """The cards in 36 rolls that a settlement would draw on each free corner, the robber aside."""
    return {corner: income(view.board, [corner]).total for corner in view.open_corners()}


def unseen_cards(view: View) -> dict[Card, int]:
    """The development cards that are in the deck or in other hands."""
    known = view.known_state()
    seen = view.cards + view.new_cards + known.played_cards + ("knight",) * sum(known.knights)
    return {card: max(0, count - seen.count(card)) for card, count in DECK.items()}


def undrawn_dice(view: View) -> list[Dice]:
    """The cards of a dice deck that have not come since it was shuffled. Without a deck there are none."""
    if view.rules.dice != "deck":
        return []
    rolled = (event.dice for event in reversed(view.events) if isinstance(event, Rolled))
    return undrawn_dice_cards(rolled, view.known_state().rolls)


def within_reach(view: View, color: Color) -> bool:
    """Whether a rival may win at a stroke, if their hidden cards are points."""
    rival, target = view.players[color], view.rules.points_to_win
    hidden = min(rival.card_count, unseen_cards(view)["victory-point"])
    stroke = 2 if target > _SHORT_GAME else 1  # an award, or a building
    return about_to_win(view, color) or rival.points + hidden + stroke >= target


def goals(view: View, hand: Cards) -> list[Goal]:
    """The purchases for which there is stock and room: nearest first, and points before the rest."""
    assert view.color
    stock = view.players[view.color].pieces_left
    possible = {piece for piece in PIECES if stock[piece] and view.places_for(view.color, piece)}
    detours = {"city": 0, "settlement": 0, "buy": 1, "road": 2 if "settlement" in possible else 1}
    found = [
        Goal(item, hand.lacks(COSTS[item]))
        for item in detours
        if (view.deck_size if item == "buy" else item in possible)
    ]
    return sorted(found, key=lambda goal: goal.missing.total + detours[goal.item])


def nearer_goal(view: View, hand: Cards) -> Goal | None:
    """The purchase that a change to this hand does most for."""
    before = dict(goals(view, view.hand))
    nearer = [goal for goal in goals(view, hand) if goal.missing.total < before[goal.item].total]
    return min(nearer, key=lambda goal: bool(goal.missing.total), default=None)


def new_pair(view: View, hand: Cards) -> tuple[str, str] | None:
    """Two different purchases that this hand pays for together, and the present one does not."""
    for (first, _), (second, _) in combinations(goals(view, hand), 2):
        cost = COSTS[first].plus(COSTS[second])
        if hand.covers(cost) and not view.hand.covers(cost):
            return first, second
    return None


def distances(state: State, seat: int) -> dict[str, int]:
    """The roads that it takes to reach each free corner nearby."""
    rings = enumerate(sites_by_distance(state, seat, _FURTHEST + 1))
    return {corner: roads for roads, ring in rings for corner in names_in(ring, "corner")}


def destination(view: View, road: Move) -> tuple[str, int] | None:
    """The best corner that a road brings nearer, and the roads that are then still to build."""
    outlook, before = Outlook(view), view.known_state()
    if not outlook.me.pieces_left["settlement"]:
        return None
    seat = before.colors.index(outlook.me.color)
    old, new = distances(before, seat), distances(after(view, road), seat)
    nearer = [(c, roads) for c, roads in new.items() if roads < old.get(c, _FURTHEST + 1)]
    return max(nearer, key=lambda site: outlook.site_gain(site[0]) / (1 + site[1]), default=None)
