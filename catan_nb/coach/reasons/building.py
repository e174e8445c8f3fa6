"""Reasons for settlements, cities and roads."""

from catan_nb.engine import COSTS, RESOURCES, SHORTEST_LONGEST_ROAD, Cards, rates_through
from catan_nb.engine.lowlevel import harbors_of
from catan_nb.odds import income, ways
from catan_nb.text.catalog import _, listing, ngettext
from catan_nb.text.names import cards_in_words, counted, resource_name
from catan_nb.text.places import harbor_in_words

from ..facts import destination, paying_rolls
from ..instructions import surroundings
from .case import Case, Sentences
from .hand import relief

_SCARCE = 8  # dots on all of a resource's hexes; an ordinary one has 10 to 13
_IN_SIGHT = 2  # roads short of the award


def _blocked(case: Case) -> Sentences:
    if any(
        tile.name == case.view.robber and tile.number for tile in case.view.board.tiles_at(case.move.place)
    ):
        yield _("The robber blocks one of its hexes for now.")


def _harbor(case: Case, earnings: Cards) -> Sentences:
    harbor, owned = case.view.board.harbor_at(case.move.place), harbors_of(case.then, case.seat)
    cheaper = [kind for kind in earnings.as_dict() if min(rates_through(owned, kind)) < case.rates[kind]]
    if harbor and cheaper:
        most = max(cheaper, key=earnings.amount)
        yield _(
            "It has a {harbor}, and you would earn {cards} in 36 rolls.",
            harbor=harbor_in_words(harbor.kind),
            cards=counted(most, earnings.amount(most)),
        )


def _first_choice(case: Case, drawn: Cards) -> Sentences:
    """What sets apart corners that pay about as often."""
    tiles = case.view.board.tiles
    dots = {kind: sum(ways(tile.number) for tile in tiles if tile.resource == kind) for kind in RESOURCES}
    rarest = min(drawn.as_dict(), key=dots.__getitem__, default=None)
    if rarest and dots[rarest] <= _SCARCE:
        yield _(
            "This island is short of {resource}: the dots on its hexes add up to {dots}.",
            resource=resource_name(rarest),
            dots=dots[rarest],
        )
    if drawn.amount("wheat") and drawn.amount("ore"):
        yield _("Wheat and ore together build cities.")
    elif drawn.amount("brick") and drawn.amount("wood"):
        yield _("Brick and wood together build roads.")


def settlement(case: Case) -> Sentences:
    view, corner, then = case.view, case.move.place, case.then
    rolls, drawn = paying_rolls(view.board.tiles_at(corner)), income(view.board, [corner])
    lacking = [resource_name(kind) for kind in drawn.as_dict() if not case.earnings.amount(kind)]
    if lacking and case.me.buildings:
        yield _(
            "It pays on {rolls} of 36 rolls, and gives you the {resources} you lack.",
            rolls=rolls,
            resources=listing(lacking),
        )
    else:
        yield _("It pays on {rolls} of 36 rolls: {cards} in all.", rolls=rolls, cards=cards_in_words(drawn))
    yield from _blocked(case)
    if view.longest_road and view.longest_road != then.color_of(then.longest_road):
        yield _("It cuts the Longest Road of {player}.", player=case.name(view.longest_road))
    yield from _harbor(case, case.earnings.plus(drawn))
    if view.phase != "setup":
        yield case.new_score()
    elif case.me.buildings:
        yield _("You start with {cards}.", cards=cards_in_words(then.hands[case.seat]))
    else:
        yield from _first_choice(case, drawn)


def city(case: Case) -> Sentences:
    drawn = income(case.view.board, [case.move.place])
    yield _("A city draws double: another {cards} in 36 rolls.", cards=cards_in_words(drawn))
    yield from _blocked(case)
    yield case.new_score()


def _way_to(case: Case, corner: str, roads: int) -> str:
    place, rolls = surroundings(case.view, corner), paying_rolls(case.view.board.tiles_at(corner))
    if not roads:
        return _(
            "It opens the corner by {place}, which pays on {rolls} of 36 rolls.", place=place, rolls=rolls
        )
    return ngettext(
        "{count} more road reaches the corner by {place}, which pays on {rolls} of 36 rolls.",
        "{count} more roads reach the corner by {place}, which pays on {rolls} of 36 rolls.",
        roads,
        place=place,
        rolls=rolls,
    )


def road(case: Case) -> Sentences:
    view, then = case.view, case.then
    length, rival = then.road_lengths[case.seat], max(other.road_length for other in case.rivals)
    held, holds = view.longest_road == case.me.color, then.longest_road == case.seat
    needed, grows = max(SHORTEST_LONGEST_ROAD, rival + 1), length > case.me.road_length
    if holds and not held:
        yield _("A route of {length} takes Longest Road.", length=length)
        yield case.new_score()
    if site := destination(view, case.move):
        yield _way_to(case, *site)
    if grows and held:
        yield _("Your Longest Road grows to {length}; the next best is {rival}.", length=length, rival=rival)
    elif grows and not holds and (not site or needed - length <= _IN_SIGHT):
        yield _("Your route grows to {length}; Longest Road needs {needed}.", length=length, needed=needed)
    if view.phase in ("trade", "build"):
        yield from relief(case, view.hand.minus(COSTS["road"]))
