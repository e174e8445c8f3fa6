"""What sets a better place apart from a pick, as counts that can be checked on the board.

The bots' own valuation is split into parts. A part is named only if it favors the better place, and only with
a count that does too.
"""

from collections.abc import Iterator
from typing import Literal, NamedTuple

from catan_nb.bots.expert.appraisal import Appraiser
from catan_nb.bots.expert.economy import Means
from catan_nb.bots.outlook import Outlook
from catan_nb.bots.placing import corners_ahead
from catan_nb.coach.facts import paying_rolls
from catan_nb.engine import NOTHING, RESOURCES, Cards, Move, Resource, View, kind_of, sides_at, starting_cards
from catan_nb.engine.lowlevel import INDEX, names_in, open_corners
from catan_nb.odds import income

from .ranking import AgainstTheBots

Kind = Literal[
    "dots", "kinds", "lacking", "resource", "rolls", "joint rolls", "harbor", "cards",
    "site dots", "site count", "site resource", "site taken", "pair dots", "pair kinds", "pair rolls",
]  # fmt: skip
Parts = dict[str, float]

_MOST = 3
_SLIGHT = 0.2  # of the weightiest part
_ORDINARY_DOT = 10  # in an `Outlook`'s worth


class Difference(NamedTuple):
    kind: Kind
    better: int  # the count at the better place
    picked: int
    resources: tuple[Resource, ...] = ()
    places: tuple[str, ...] = ()  # other corners that it speaks of


class Prospect(NamedTuple):
    place: str
    parts: Parts
    partner: str = ""  # the second settlement that is expected after a first
    sites: tuple[str, ...] = ()  # the corners ahead that are expected to stay free


def _ahead(place: str) -> list[str]:
    sides = [place] if kind_of(place) == "side" else sides_at(place)
    return sorted({corner for side in sides for corner in corners_ahead(side)} - {place})


def _income_parts(appraiser: Appraiser, means: Means) -> Parts:
    """What each step adds, from as many dots spread evenly to the real thing."""
    share, rest = divmod(sum(means.earnings), len(RESOURCES))
    less, more = (appraiser.income_worth(Means((each,) * len(RESOURCES))) for each in (share, share + 1))
    even = less + (more - less) * rest / len(RESOURCES)
    mixed = appraiser.income_worth(Means(means.earnings))
    traded = appraiser.income_worth(means._replace(rolls=0))
    whole = appraiser.income_worth(means)
    return {"dots": even, "mix": mixed - even, "harbor": traded - mixed, "rolls": whole - traded}


def as_the_coach_sees(view: View, move: Move) -> Prospect:
    opening = AgainstTheBots(view)
    appraiser, end = opening.appraiser, opening.ending(move)
    seat = appraiser.seat
    estate, free = appraiser.estate(end), names_in(open_corners(end), "corner")
    sites = tuple(corner for corner in _ahead(move.place) if corner in free)
    if move.kind == "road":
        return Prospect(move.place, {"room": estate.with_hand(tuple(end.hands[seat]))}, sites=sites)
    means = appraiser.means(appraiser.state, seat).plus(appraiser.by_corner[INDEX[move.place]])
    parts = _income_parts(appraiser, means) | {"room": estate.room}
    cards = estate.with_hand(tuple(end.hands[seat])) - estate.with_hand(tuple(NOTHING))
    if appraiser.state.settlements[seat]:
        return Prospect(move.place, parts | {"cards": cards}, sites=sites)
    [partner] = set(names_in(end.settlements[seat], "corner")) - {move.place}
    added = appraiser.income_worth(estate.means) - appraiser.income_worth(means) + cards
    return Prospect(move.place, parts | {"partner": added}, partner, sites)


def as_a_rival_sees(view: View, move: Move) -> Prospect:
    outlook, corner = Outlook(view), move.place
    dots, gain = _ORDINARY_DOT * view.board.dots(corner), outlook.gain(corner)
    return Prospect(corner, {"dots": dots, "mix": gain - dots, "harbor": outlook.site_gain(corner) - gain})


class _Counter:
    """For each part, the counts that could show it, the most telling first."""

    def __init__(self, view: View, better: Prospect, picked: Prospect) -> None:
        assert view.color
        self._view, self._board, self._both = view, view.board, (better, picked)
        self._held = view.players[view.color].settlements
        self._places = better.place, picked.place

    def _drawn(self, *corners: str) -> Cards:
        return income(self._board, corners)

    def _rolls(self, *corners: str) -> int:
        return paying_rolls(tile for corner in corners for tile in self._board.tiles_at(corner))

    def _scarcest_first(self, better: Cards, picked: Cards) -> list[Resource]:
        """By how much more of a resource there would be, in proportion."""
        held = self._drawn(*self._held)
        return sorted(
            RESOURCES, key=lambda kind: (picked[kind] - better[kind]) / (held[kind] + picked[kind] + 2)
        )

    def dots(self) -> Iterator[Difference]:
        better, picked = map(self._board.dots, self._places)
        yield Difference("dots", better, picked)

    def mix(self) -> Iterator[Difference]:
        better, picked = (self._drawn(*self._held, place).as_dict() for place in self._places)
        new = tuple(kind for kind in better if kind not in picked)
        yield Difference("lacking" if self._held else "kinds", len(better), len(picked), new)
        more, less = map(self._drawn, self._places)
        kind = self._scarcest_first(more, less)[0]
        yield Difference("resource", more[kind], less[kind], (kind,))

    def rolls(self) -> Iterator[Difference]:
        better, picked = (self._rolls(*self._held, place) for place in self._places)
        yield Difference("joint rolls" if self._held else "rolls", better, picked)

    def harbor(self) -> Iterator[Difference]:
        """The dots that a harbor of its own would serve."""

        def served(place: str) -> int:
            harbor, drawn = self._board.harbor_at(place), self._drawn(*self._held, place)
            return 0 if not harbor else drawn.total if harbor.kind == "any" else drawn[harbor.kind]

        better = self._places[0]
        harbor, other = map(self._board.harbor_at, self._places)
        if harbor and not (other and other.kind == harbor.kind):
            yield Difference("harbor", served(better), 0, places=(better,))

    def cards(self) -> Iterator[Difference]:
        better, picked = (starting_cards(self._board, place).total for place in self._places)
        yield Difference("cards", better, picked)

    def room(self) -> Iterator[Difference]:
        dots = self._board.dots
        better, picked = (max(each.sites, key=dots, default="") for each in self._both)
        if not better:
            return
        left = dots(picked) if picked else 0
        free_now = [corner for corner in _ahead(self._places[1]) if corner in self._view.open_corners()]
        lost = max((corner for corner in free_now if corner not in self._both[1].sites), key=dots, default="")
        if lost and dots(lost) >= dots(better):
            yield Difference("site taken", dots(better), left, places=(better, lost))
        yield Difference("site dots", dots(better), left, places=tuple(filter(None, (better, picked))))
        sites, others = (each.sites for each in self._both)
        yield Difference("site count", len(sites), len(others), places=sites)
        more, less = self._drawn(better), self._drawn(*filter(None, [picked]))
        kind = self._scarcest_first(more, less)[0]
        if picked:
            yield Difference("site resource", more[kind], less[kind], (kind,), (better, picked))

    def partner(self) -> Iterator[Difference]:
        better, picked = ((each.place, each.partner) for each in self._both)
        partners, more, less = (better[1], picked[1]), self._drawn(*better), self._drawn(*picked)
        yield Difference("pair kinds", len(more.as_dict()), len(less.as_dict()), places=partners)
        yield Difference("pair dots", more.total, less.total, places=partners)
        yield Difference("pair rolls", self._rolls(*better), self._rolls(*picked), places=partners)


def differences(view: View, better: Prospect, picked: Prospect) -> tuple[Difference, ...]:
    """The weightiest first. There may be none."""
    counter = _Counter(view, better, picked)
    leads = {part: worth - picked.parts[part] for part, worth in better.parts.items()}
    least = max(0, _SLIGHT * max(leads.values()))
    found: list[Difference] = []
    for part in sorted(leads, key=lambda part: -leads[part]):
        if leads[part] > least:
            found += [count for count in getattr(counter, part)() if count.better > count.picked][:1]
    return tuple(found[:_MOST])
