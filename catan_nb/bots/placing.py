"""Pieces that cost nothing: those of the set-up, and the roads of a road building card."""

from catan_nb.engine import Move, corners_of, sides_at

from .outlook import Outlook
from .plan import Plan


def _beyond(corner: str) -> set[str]:
    return {end for side in sides_at(corner) for end in corners_of(side)} - {corner}


def corners_ahead(side: str) -> set[str]:
    """Those that one more road would reach."""
    return {corner for end in corners_of(side) for corner in _beyond(end)}


def opening_score(outlook: Outlook, move: Move) -> int:
    """A settlement by what it adds; a road by the open corners that one more road would reach."""
    if move.kind == "settlement":
        return outlook.site_gain(move.place)
    ahead = corners_ahead(move.place)
    gains = [outlook.site_gain(corner) for corner in outlook.view.open_corners() if corner in ahead]
    return 2 * max(gains, default=0) + sum(gains)  # a second corner counts too: the best may be taken


def free_road_score(plan: Plan, move: Move) -> tuple[int, int]:
    """First by the worth per road of the goal that it starts, then by the room ahead."""
    worths = [goal.worth // len(goal.steps) for goal in plan.goals if goal.steps[0] == move]
    return max(worths, default=0), opening_score(plan.outlook, move)
