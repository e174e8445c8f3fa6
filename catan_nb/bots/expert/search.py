"""The best that the rest of a turn can bring.

A step of the search is a purchase together with the bank trades that pay for it. Where building ends
trading, the trades of a whole line can all be made first, so only the first move needs to mind the order.
"""

from collections.abc import Iterator
from functools import cached_property, lru_cache
from itertools import combinations_with_replacement, islice
from operator import add, attrgetter, sub
from typing import Literal, NamedTuple

from catan_nb.bots.counting import held_by_others
from catan_nb.engine import AWARD_POINTS, COSTS, FREE_ROADS, PIECES, RESOURCES, Move, Phase, Piece
from catan_nb.engine.lowlevel import (
    CORNER_SIDES,
    State,
    build,
    card_moves,
    names_in,
    piece_of,
    places_for,
    recount_armies,
    spread,
)

from .appraisal import Appraiser, Estate
from .economy import Five
from .robbery import knight_gain

_STEP = 1e-4  # taken off for each move, so that of two ways to one end the shorter is played
_BREADTH: dict[Piece, int] = {"road": 3, "settlement": 2, "city": 1}
_PAYMENTS = 6
_WAYS_TO_PLAY = 2
_EFFORT = 600  # positions for one decision; after that, only the most promising step is followed

Leave = Literal["trade", "build", "nothing"]
_LEAVE: dict[Phase, Leave] = {"trade": "trade", "build": "build"}


class Node(NamedTuple):
    estate: Estate
    hand: Five
    leave: Leave  # what the turn still allows
    free_roads: int = 0

    @property
    def worth(self) -> float:
        """If the turn ended here."""
        return self.estate.with_hand(self.hand)


@lru_cache(maxsize=4096)
def _change(hand: Five, cost: Five, rates: Five | None) -> tuple[tuple[Five, int], ...]:
    """The hands that paying can leave, each with its number of bank trades. These need `rates`."""
    rest = tuple(map(sub, hand, cost))
    missing = -sum([count for count in rest if count < 0])
    if not missing:
        return ((rest, 0),)
    if rates is None:
        return ()
    lots = [max(0, count) // rate for count, rate in zip(rest, rates, strict=True)]
    ways = (
        tuple(max(0, count) - rates[kind] * sold.count(kind) for kind, count in enumerate(rest))
        for sold in combinations_with_replacement([kind for kind, some in enumerate(lots) if some], missing)
        if all(sold.count(kind) <= lots[kind] for kind in sold)
    )
    return tuple((left, missing) for left in islice(ways, _PAYMENTS))


def _foresight(hand_size: int) -> int:
    """How many purchases a line may hold. A huge hand has too many lines to follow them far."""
    return 6 if hand_size <= 14 else 4 if hand_size <= 20 else 2


class Search:
    def __init__(self, appraiser: Appraiser) -> None:
        self.appraiser = appraiser
        view, state = appraiser.view, appraiser.state
        phase = state.resume if view.phase in ("discard", "robber", "free-roads") else view.phase
        leave = _LEAVE.get(phase, "nothing") if view.turn == view.color else "nothing"
        self.root = Node(appraiser.estate(state), tuple(view.hand), leave, view.free_roads)
        self._combined = view.rules.phases == "combined"
        self._cards_last = view.rules.card_timing == "last"
        self._values: dict[Node, float] = {}
        self._choices: dict[tuple[Estate, Piece], list[Estate]] = {}
        self._most_purchases = self._purchases(self.root.estate) + _foresight(view.hand.total)
        self._limit = _EFFORT

    def share_effort(self, among: int) -> None:
        """Give the next line its part of the effort, so that the last of many is searched like the first."""
        self._limit = len(self._values) + max(1, _EFFORT // among)

    def after(self, move: Move) -> float:
        """The worth of the best turn that goes on with this move."""
        estate, hand, leave, free_roads = root = self.root
        if move.kind == "end":
            return root.worth
        if move.kind == "bank":
            traded = tuple(map(add, map(sub, hand, move.give), move.take))
            return self.outcome(root._replace(hand=traded)) - _STEP
        if move.kind not in COSTS:
            gain, after = self._played(root, move)
            return gain + self._best(after)
        estate = (
            self._bought(estate) if move.kind == "buy" else self._built(estate, piece_of(move), move.place)
        )
        if free_roads:
            return self.outcome(Node(estate, hand, leave, free_roads - 1)) - _STEP
        paid = tuple(map(sub, hand, COSTS[move.kind]))
        return self.outcome(Node(estate, paid, leave if self._combined else "build")) - _STEP

    def outcome(self, node: Node) -> float:
        """Likewise from a position. A card that may be played at any time is as well played first."""
        value = self._best(node)
        return value if self._cards_last else max([value, *self._card_lines(node)])

    def _best(self, node: Node) -> float:
        value = self._values.get(node)
        if value is not None:
            return value
        value = node.worth
        if not node.estate.won and (node.free_roads or self._purchases(node.estate) < self._most_purchases):
            steps = list(self._steps(node))
            if steps and len(self._values) >= self._limit:
                steps = [max(steps, key=lambda step: step[0].worth)]
            lines = [self._best(after) - moves * _STEP for after, moves in steps]
            if self._cards_last:
                lines += self._card_lines(node)
            value = max([value, *lines])
        self._values[node] = value
        return value

    def _purchases(self, estate: Estate) -> int:
        state, seat = estate.state, self.appraiser.seat
        pieces = (state.roads[seat], state.buildings(seat), state.cities[seat])
        return sum(map(int.bit_count, pieces)) + estate.bought

    def _steps(self, node: Node) -> Iterator[tuple[Node, int]]:
        estate, hand, leave, free_roads = node
        if free_roads and (roads := self._best_places(estate, "road")):
            yield from ((Node(after, hand, leave, free_roads - 1), 1) for after in roads)
            return
        if leave == "nothing":
            return
        rates = None if leave == "build" else (estate if self._combined else self.root.estate).means.rates
        for piece in PIECES:
            for left, trades in self._payments(hand, piece, rates):
                yield from (
                    (Node(after, left, leave), 1 + trades) for after in self._best_places(estate, piece)
                )
        if self.appraiser.view.deck_size > estate.bought:
            for left, trades in self._payments(hand, "buy", rates):
                yield Node(self._bought(estate), left, leave), 1 + trades

    def _payments(self, hand: Five, item: str, rates: Five | None) -> tuple[tuple[Five, int], ...]:
        ways = _change(hand, COSTS[item], rates)
        if ways and ways[0][1]:
            supply = zip(COSTS[item], hand, self.appraiser.view.bank, strict=True)
            if any(wanted > held + in_bank for wanted, held, in_bank in supply):
                return ()
        return ways

    def _best_places(self, estate: Estate, piece: Piece) -> list[Estate]:
        if (estate, piece) not in self._choices:
            state, seat = estate.state, self.appraiser.seat
            places = places_for(state, seat, piece) if state.pieces_left(seat, piece) else 0
            tips = state.road_ends[seat] & ~self.root.estate.state.road_ends[seat]
            if piece == "road" and estate.short > AWARD_POINTS:
                # Until an award could win, it is enough to look at one line of road at a time.
                places = places & spread(tips, CORNER_SIDES) or places
            names = names_in(places, "side" if piece == "road" else "corner")
            built = [self._built(estate, piece, name) for name in names]
            built.sort(key=attrgetter("won", "worth"), reverse=True)
            best = built[: _BREADTH[piece]]
            if piece == "road" and built:  # a long road may be worth little until its last piece
                best.append(max(built, key=lambda after: after.state.road_lengths[seat]))
            self._choices[estate, piece] = list(dict.fromkeys(best))
        return self._choices[estate, piece]

    def _built(self, estate: Estate, piece: Piece, place: str) -> Estate:
        return self.appraiser.estate(
            with_piece(estate.state, self.appraiser.seat, piece, place), estate.bought
        )

    def _bought(self, estate: Estate) -> Estate:
        return self.appraiser.estate(estate.state, estate.bought + 1)

    def _card_lines(self, node: Node) -> list[float]:
        """Of the many ways to play one card, only the most promising are followed."""
        if node.leave == "nothing" or node.free_roads or node.estate.won:
            return []
        ways: dict[str, list[tuple[float, Node]]] = {}
        for move in card_moves(node.estate.state, self.appraiser.seat):
            ways.setdefault(move.kind, []).append(self._played(node, move))
        return [
            gain + self._best(after)
            for each in ways.values()
            for gain, after in sorted(each, key=lambda way: way[0] + way[1].worth)[-_WAYS_TO_PLAY:]
        ]

    def _played(self, node: Node, move: Move) -> tuple[float, Node]:
        """What a card costs the rivals, and where it leads."""
        appraiser, gain = self.appraiser, 0.0
        state = _with_card_played(node.estate.state, appraiser.seat, move)
        hand = tuple(map(add, node.hand, move.take))
        if move.resource:
            kind, haul = RESOURCES.index(move.resource), held_by_others(appraiser.view).amount(move.resource)
            hand = (*hand[:kind], hand[kind] + haul, *hand[kind + 1 :])
            gain = appraiser.card * appraiser.weights.robbing * haul / len(appraiser.rivals)
        elif move.kind == "knight":
            gain = self._knight_gain
        leave: Leave = "nothing" if self._cards_last else node.leave
        free_roads = FREE_ROADS if move.kind == "road-building" else 0
        return gain - _STEP, Node(appraiser.estate(state, node.estate.bought), hand, leave, free_roads)

    @cached_property
    def _knight_gain(self) -> float:
        return knight_gain(self.appraiser)


def with_piece(state: State, seat: int, piece: Piece, place: str) -> State:
    after = state.copy()
    after.phase = "setup"  # in which pieces are free: the search keeps the hand itself
    build(after, seat, piece, place, [], allowed=-1)
    return after


def _with_card_played(state: State, seat: int, move: Move) -> State:
    after = state.copy()
    held = state.cards[seat]
    index = held.index(move.kind)
    after.cards[seat], after.card_played = held[:index] + held[index + 1 :], True
    if move.kind == "knight":
        after.knights[seat] += 1
        recount_armies(after, [])
    return after
