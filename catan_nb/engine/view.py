"""A game as one player may know it."""

from dataclasses import dataclass, replace
from functools import cached_property
from operator import add

from . import turn
from .building import open_corners, places_for
from .events import Event
from .geometry import names_in
from .moves import Move
from .pieces import NOTHING, PIECES, RESOURCES, Card, Cards, Color, Dice, Piece, Resource
from .points import longest_route, point_cards, public_points
from .position_writer import Position, write_seen_position
from .state import State
from .trade import harbors_of, rates_through


@dataclass(frozen=True, slots=True)
class Player:
    """What everyone at the table can see of a player, and the viewer's own points in full."""

    color: Color
    settlements: tuple[str, ...]
    cities: tuple[str, ...]
    roads: tuple[str, ...]
    hand_size: int
    card_count: int
    knights: int
    road_length: int
    points: int
    point_cards: int  # those known to the viewer: their own, and the winner's
    discards: int
    pieces_left: dict[Piece, int]

    @property
    def buildings(self) -> tuple[str, ...]:
        return self.settlements + self.cities


def _without_secrets(state: State, viewer: int | None) -> State:
    known, seats = state.copy(), len(state.colors)
    known.seed, known.deck = 0, ()
    known.hands, known.cards, known.new_cards = [NOTHING] * seats, [()] * seats, [()] * seats
    if viewer is not None:
        known.hands[viewer] = state.hands[viewer]
        known.cards[viewer], known.new_cards[viewer] = state.cards[viewer], state.new_cards[viewer]
    return known


class View:
    """A snapshot that holds no other hand, no deck and no seed. An onlooker's has no `color`."""

    def __init__(self, state: State, seat: int | None, events: tuple[Event, ...]) -> None:
        known = self._known = _without_secrets(state, seat)
        colors, actor = state.colors, state.actor
        self._seat = seat
        self._moves = [] if seat is None else turn.legal_moves(state, seat)
        self._hand_sizes = list(map(sum, state.hands))
        self._card_counts = list(map(len, map(add, state.cards, state.new_cards)))
        self._winners_cards = 0 if state.winner is None else point_cards(state, state.winner)
        self.color = state.color_of(seat)
        if seat != actor:  # a discard out of order must say whose it is
            self._moves = [replace(move, color=self.color) for move in self._moves]
        self.events = events
        self.hand: Cards = NOTHING if seat is None else known.hands[seat]
        self.cards: tuple[Card, ...] = () if seat is None else known.cards[seat]
        self.new_cards: tuple[Card, ...] = () if seat is None else known.new_cards[seat]
        self.deck_size = len(state.deck)
        self.rules, self.board, self.robber, self.bank = known.rules, known.board, known.robber, known.bank
        self.phase, self.dice, self.free_roads = known.phase, known.dice, known.free_roads
        self.turn, self.actor = colors[known.turn], colors[actor]
        self.winner = known.color_of(known.winner)
        self.longest_road = known.color_of(known.longest_road)
        self.largest_army = known.color_of(known.largest_army)

    @cached_property
    def players(self) -> dict[Color, Player]:
        """In turn order. Worked out when first asked for, as many decisions never look."""
        return {color: self._player(seat) for seat, color in enumerate(self._known.colors)}

    def _player(self, seat: int) -> Player:
        known = self._known
        known_cards = self._winners_cards if seat == known.winner else point_cards(known, seat)
        return Player(
            known.colors[seat],
            names_in(known.settlements[seat], "corner"),
            names_in(known.cities[seat], "corner"),
            names_in(known.roads[seat], "side"),
            self._hand_sizes[seat],
            self._card_counts[seat],
            known.knights[seat],
            known.road_lengths[seat],
            public_points(known, seat) + known_cards,
            known_cards,
            known.discards[seat],
            {piece: known.pieces_left(seat, piece) for piece in PIECES},
        )

    @property
    def dice_this_turn(self) -> Dice | None:
        """None until the roll, also while a card is played before it."""
        waiting = self.phase == "roll" or (
            self.phase in ("robber", "free-roads") and self._known.resume == "roll"
        )
        return None if waiting else self.dice

    def legal_moves(self) -> list[Move]:
        """This player's moves, deals aside. Empty while they wait."""
        return list(self._moves)

    def position(self) -> Position:
        """Like `Game.position`, with counts in place of the deck and of other players' cards."""
        position = write_seen_position(self._known, self._seat)
        position["deck_size"] = self.deck_size
        for entry, player in zip(position["players"], self.players.values(), strict=True):
            entry |= {"points": player.points, "hand_size": player.hand_size, "card_count": player.card_count}
        return position

    def known_state(self) -> State:
        """For the built-in bots to plan on: a copy in which the deck and the other hands are empty."""
        return self._known.copy()

    def open_corners(self) -> tuple[str, ...]:
        """The corners that the distance rule leaves free."""
        return names_in(open_corners(self._known), "corner")

    def places_for(self, color: Color, piece: Piece) -> tuple[str, ...]:
        """Where a player's roads and buildings leave room for a piece, cost and stock aside."""
        places = places_for(self._known, self._known.colors.index(color), piece)
        return names_in(places, "side" if piece == "road" else "corner")

    def longest_route(self, color: Color) -> tuple[str, ...]:
        """The roads that make up a player's `road_length`, in order."""
        route = longest_route(self._known, self._known.colors.index(color))
        return tuple(names_in(side, "side")[0] for side in route)

    def rates(self, color: Color) -> dict[Resource, int]:
        """How many of each resource a player must pay the bank for one card."""
        harbors = harbors_of(self._known, self._known.colors.index(color))
        return {resource: min(rates_through(harbors, resource)) for resource in RESOURCES}
