"""Events as cues for acts.js: who, which cards, and where on the board.

They are made from a viewer's own events and the open table, so they hold nothing that is hidden from them.
"""

from collections.abc import Iterable
from itertools import pairwise

from catan_nb.engine import COSTS, Cards, Color, View, corners_of, events
from catan_nb.picture.island import harbor_center
from catan_nb.picture.layout import center, side_angle
from catan_nb.picture.scene import robber_stand
from catan_nb.picture.shapes import XY

Cue = dict[str, object]

_BANK = "bank"  # stands where a color can
_FACE_DOWN, _FACE_DOWN_DEVELOPMENT, _NO_CARD = "back", "buy", "none"


def _point(point: XY) -> list[int]:
    return [round(point[0]), round(point[1])]


def _at(place: str) -> list[int]:
    return _point(center(place))


def _each(cards: Cards) -> list[str]:
    return [resource for resource, count in cards.as_dict().items() for _copy in range(count)]


def _robber(view: View, name: str) -> list[float]:
    x, y, scale = robber_stand(view.board.tile(name).number is None)
    middle = center(name)
    return [*_point((middle[0] + x, middle[1] + y)), scale]


def _route(view: View, color: Color) -> list[list[int]]:
    """The corners along a player's longest road."""
    sides = [set(corners_of(side)) for side in view.longest_route(color)]
    joints = [min(one & other) for one, other in pairwise(sides)]
    ends = min(sides[0] - {joints[0]}), min(sides[-1] - {joints[-1]})
    return [_at(corner) for corner in (ends[0], *joints, ends[1])]


def _pass(left: str, right: str | None, give: list[str], **more: object) -> Cue:
    """Cards that `left` gives to `right`, or with no `right` only shows."""
    return {"kind": "pass", "left": left, "right": right, "give": give, **more}


def _draw(color: Color, resource: str, count: int, name: str, corner: str, *, blocked: bool = False) -> Cue:
    places = {"hex": _at(name), "corner": _at(corner)}
    return {"kind": "draw", "color": color, "cards": [resource] * count, "blocked": blocked, **places}


def _roll(event: events.Rolled, view: View, sums_only: bool) -> Cue:
    total = sum(event.dice)
    names = [view.robber] if total == 7 else [tile.name for tile in view.board.tiles if tile.number == total]
    dice = None if sums_only else list(event.dice)
    return {"kind": "roll", "color": event.color, "dice": dice, "total": total, "hexes": [*map(_at, names)]}


def win_cue(colors: Iterable[Color]) -> Cue:
    return {"kind": "win", "colors": list(colors)}


def _cues(event: events.Event, view: View, sums_only: bool) -> list[Cue]:
    match event:
        case events.Rolled():
            return [_roll(event, view, sums_only)]
        case events.Produced(color, resource, count, name, corner):
            return [_draw(color, resource, count, name, corner)]
        case events.RobberBlocked(color, resource, count, name, corner):
            return [
                _draw(color, resource, count, name, corner, blocked=True) | {"robber": _robber(view, name)}
            ]
        case events.StartingCards(color, corner):
            tiles = view.board.tiles_at(corner)
            return [_draw(color, tile.resource, 1, tile.name, corner) for tile in tiles if tile.resource]
        case events.BankShort(resource, left, claimed):
            return [_pass(_BANK, None, [resource] * claimed, crossed=claimed - left)]
        case events.MustDiscard(color, count, held):
            return [_pass(color, None, [_FACE_DOWN] * held, crossed=count, icon="seven")]
        case events.Discarded(color, cards):
            return [_pass(color, _BANK, _each(cards), icon="seven")]
        case events.RobberMoved(_, name, previous):
            hexes = [_at(previous), _at(name)]
            return [
                {"kind": "robber", "hexes": hexes, "stands": [_robber(view, previous), _robber(view, name)]}
            ]
        case events.Stole(color, victim, stolen):
            return [_pass(victim, color, [stolen or _FACE_DOWN], icon="robber")]
        case events.NothingToSteal(color, victim):
            return [_pass(victim, color, [_NO_CARD], crossed=1, icon="robber")]
        case events.BankTraded(color, give, take, side):
            harbor, rate = side and _point(harbor_center(side)), f"{give.total // take.total}:1"
            return [_pass(color, _BANK, _each(give), take=_each(take), sign=rate, harbor=harbor)]
        case events.Traded(color, partner, give, take):
            return [_pass(color, partner, _each(give), take=_each(take))]
        case events.Built(color, piece, place, paid):
            angle = round(side_angle(place)) if piece == "road" else 0
            site = {"at": _at(place), "angle": (angle + 90) % 180 - 90}
            return [{"kind": "build", "color": color, "piece": piece, "paid": _each(paid), **site}]
        case events.Bought(color, bought):
            return [_pass(color, _BANK, _each(COSTS["buy"]), take=[bought or _FACE_DOWN_DEVELOPMENT])]
        case events.CardPlayed(color, card):
            return [_pass(color, None, [card])]
        case events.TookPlenty(color, cards):
            return [_pass(_BANK, color, _each(cards), icon="year-of-plenty")]
        case events.Monopolized(color, victim, resource, count):
            return [_pass(victim, color, [resource] * (count or 1), crossed=int(not count), icon="monopoly")]
        case events.AwardMoved(award, holder, previous_holder, size):
            still_held = award == "longest-road" and view.longest_road == holder
            route = _route(view, holder) if holder and still_held else None
            sign = str(size) if holder else None
            return [_pass(previous_holder or _BANK, holder or _BANK, [award], sign=sign, route=route)]
        case events.Won(color, points):
            return [win_cue([color]) | {"points": points}]
    return []


def _lots_together(news: Iterable[events.Event]) -> list[events.Event]:
    """Lots that go to the bank in a row, at one rate and place, are seen as one trade."""
    joined: list[events.Event] = []
    for event in news:
        match joined[-1:], event:
            case [events.BankTraded() as last], events.BankTraded(color, give, take, harbor) if (
                last.color == color and last.harbor == harbor
            ):
                joined[-1] = events.BankTraded(color, last.give.plus(give), last.take.plus(take), harbor)
            case _:
                joined.append(event)
    return joined


def cues_for(news: Iterable[events.Event], view: View, *, sums_only: bool = False) -> list[Cue]:
    """`view` is the game after the `news`."""
    cues = (cue for event in _lots_together(news) for cue in _cues(event, view, sums_only))
    return [{name: value for name, value in cue.items() if value} for cue in cues]
