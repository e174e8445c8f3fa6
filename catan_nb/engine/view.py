"""A game as one player may know it."""

from dataclasses import dataclass, replace
from functools import cached_property
from operator import add

from catan_nb.formats.fields import one_of

from . import turn
from .building import open_corners, places_for
from .events import Event
from .geometry import names_in
from .moves import Move
from .pieces import NOTHING, PIECES, RESOURCES, Card, Cards, Color, Dice, Piece, Resource
from .points import longest_route, point_cards, public_points
from .position_writer import Position, write_seen_position
from .robber import protected_seats
from .state import State
from .trade import harbors_of, rates_through


@dataclass(frozen=True, slots=True, repr=False)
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

    def _holdings(self) -> str:
        return f"resource cards {self.hand_size}"

    def __repr__(self) -> str:
        pieces = f"settlements {len(self.settlements)}, cities {len(self.cities)}, roads {len(self.roads)}"
        cards = f"{self._holdings()}, development cards {self.card_count}"
        return f"<{self.color}: points {self.points}, {pieces}, {cards}>"


def _without_secrets(state: State, viewer: int | None) -> State:
    known, seats = state.copy(), len(state.colors)
    known.seed, known.deck = 0, ()
    known.hands, known.cards, known.new_cards = [NOTHING] * seats, [()] * seats, [()] * seats
    if viewer is not None:
        known.hands[viewer] = state.hands[viewer]
        known.cards[viewer], known.new_cards[viewer] = state.cards[viewer], state.new_cards[viewer]
    return known


class View:
    """A snapshot that holds no other hand, no deck and no seed. An onlooker's has no `color`.

    Get one from `game.view(color)`. Beside its methods it has:

    - `hand` and `bank`, which count resources; `cards` and `new_cards`, the viewer's development cards from
      earlier turns and from this one; and `deck_size`
    - `turn`, the active player; `actor`, who must move; `phase`; `dice`, the last roll; `free_roads`, how
      many are still to be placed; and `winner`
    - `board`, `robber`, `rules`, and the holders of `longest_road` and `largest_army`
    - `events`, the past as the viewer saw it

    >>> view = catan.Game.new().view("red")
    >>> view.hand["wood"], "ore" in view.hand, view.robber
    (2, False, 'C3')
    """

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
        """What the viewer can see of each player, by color and in turn order.

        >>> catan.Game.new().view("red").players["blue"]
        <blue: points 2, settlements 2, cities 0, roads 2, resource cards 3, development cards 0>
        """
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
        """The turn's roll. `None` until it is made, also while a card is played before it.

        >>> game = catan.Game.new(seed=1)
        >>> events = game.play("roll 3 5")
        >>> game.view("red").dice_this_turn
        (3, 5)
        """
        waiting = self.phase == "roll" or (
            self.phase in ("robber", "free-roads") and self._known.resume == "roll"
        )
        return None if waiting else self.dice

    @property
    def protected(self) -> tuple[Color, ...]:
        """The players whom a friendly robber spares when somebody else moves it.

        >>> catan.Game.new(players=2, rules={"robber": "friendly"}).view(None).protected
        ('blue', 'orange')
        """
        return tuple(self._known.colors[seat] for seat in protected_seats(self._known, None))

    @property
    def dead_end(self) -> bool:
        """Whether the game was won short of the target, because nobody could score any more.

        >>> catan.Game.new().view("red").dead_end
        False
        """
        return self.winner is not None and self.players[self.winner].points < self.rules.points_to_win

    def legal_moves(self) -> list[Move]:
        """This player's moves, deals aside. Empty while they wait.

        >>> game = catan.Game.new(seed=1)
        >>> game.view("red").legal_moves(), game.view("blue").legal_moves()
        ([<roll>], [])
        """
        return list(self._moves)

    def position(self) -> Position:
        """Like `Game.position`, with counts in place of the deck and of other players' cards.

        >>> catan.Game.new().view("red").position()["deck_size"]
        25
        """
        position = write_seen_position(self._known, self._seat)
        position["deck_size"] = self.deck_size
        for entry, player in zip(position["players"], self.players.values(), strict=True):
            entry |= {"points": player.points, "hand_size": player.hand_size, "card_count": player.card_count}
        return position

    def known_state(self) -> State:
        """For the built-in bots to plan on: a copy in which the deck and the other hands are empty."""
        return self._known.copy()

    def open_corners(self) -> tuple[str, ...]:
        """The corners that the distance rule leaves free.

        >>> len(catan.Game.new(board="variable").view(None).open_corners())
        54
        """
        return names_in(open_corners(self._known), "corner")

    def places_for(self, color: Color, piece: Piece) -> tuple[str, ...]:
        """Where a player's roads and buildings leave room for a piece, cost and stock aside.

        >>> catan.Game.new().view("red").places_for("red", "city")
        ('A1@4', 'C1@4')
        """
        piece = one_of(piece, PIECES)
        places = places_for(self._known, self._seat_of(color), piece)
        return names_in(places, "side" if piece == "road" else "corner")

    def longest_route(self, color: Color) -> tuple[str, ...]:
        """The roads that make up a player's `road_length`, in order.

        >>> len(catan.Game.new().view("red").longest_route("red"))
        1
        """
        route = longest_route(self._known, self._seat_of(color))
        return tuple(names_in(side, "side")[0] for side in route)

    def rates(self, color: Color) -> dict[Resource, int]:
        """How many of each resource a player must pay the bank for one card.

        >>> catan.Game.new().view("red").rates("red")
        {'brick': 4, 'wood': 4, 'sheep': 4, 'wheat': 4, 'ore': 4}
        """
        harbors = harbors_of(self._known, self._seat_of(color))
        return {resource: min(rates_through(harbors, resource)) for resource in RESOURCES}

    def _seat_of(self, color: Color) -> int:
        return self._known.colors.index(one_of(color, self._known.colors))

    def __dir__(self) -> set[str]:
        return set(super().__dir__()) - {"known_state"}

    def __repr__(self) -> str:
        viewer = f"{self.color}, holding {self.hand}" if self.color else "an onlooker"
        status = f"won by {self.winner}" if self.winner else f"{self.actor} to move, phase {self.phase}"
        return f"<View of {viewer}: {status}>"
