"""Everything that is true of a game at one moment.

A move runs on a copy, which becomes the present only if the move succeeds. So a refusal cannot change
a game, and a past state can be shared by copies and by undo. For that copy to be cheap the players are
columns (`hands[seat]`) of immutable values, and sets of places are bit masks.
"""

from dataclasses import dataclass
from typing import Literal, get_args

from .board import Board
from .errors import IllegalMove
from .pieces import COSTS, STOCK, Card, Cards, Color, Dice, Piece
from .rules import Rules

Phase = Literal["setup", "roll", "discard", "robber", "trade", "build", "free-roads", "closing", "over"]
PHASES: tuple[Phase, ...] = get_args(Phase)


@dataclass(slots=True)
class State:
    """Players are seats here: numbers from 0, in turn order."""

    rules: Rules
    board: Board
    colors: tuple[Color, ...]
    seed: int
    bank: Cards
    deck: tuple[Card, ...]
    robber: str

    hands: list[Cards]
    cards: list[tuple[Card, ...]]
    new_cards: list[tuple[Card, ...]]
    knights: list[int]
    settlements: list[int]
    cities: list[int]
    roads: list[int]
    road_lengths: list[int]
    discards: list[int]

    # Sums of the columns above, which `building.put` keeps in step.
    road_ends: list[int]  # the corners that a seat's roads touch
    all_roads: int = 0
    all_buildings: int = 0
    crowded: int = 0  # corners on or beside a building

    turn: int = 0
    phase: Phase = "roll"
    resume: Phase = "trade"  # where the turn goes on after the robber or the free roads
    free_roads: int = 0
    card_played: bool = False
    played_cards: tuple[Card, ...] = ()  # progress cards; knights are counted by player
    dice: Dice | None = None
    longest_road: int | None = None
    largest_army: int | None = None
    winner: int | None = None
    rolls: int = 0
    thefts: int = 0

    def copy_hands(self) -> "State":
        """A copy that shares every column but `hands`. To change another column, replace it whole."""
        return State(
            self.rules, self.board, self.colors, self.seed, self.bank, self.deck, self.robber,
            self.hands.copy(), self.cards, self.new_cards, self.knights, self.settlements,
            self.cities, self.roads, self.road_lengths, self.discards, self.road_ends,
            self.all_roads, self.all_buildings, self.crowded, self.turn, self.phase, self.resume,
            self.free_roads, self.card_played, self.played_cards, self.dice, self.longest_road,
            self.largest_army, self.winner, self.rolls, self.thefts,
        )  # fmt: skip

    def copy(self) -> "State":
        """A copy in which anything may be changed."""
        twin = self.copy_hands()
        twin.cards, twin.new_cards, twin.knights = self.cards[:], self.new_cards[:], self.knights[:]
        twin.settlements, twin.cities, twin.roads = self.settlements[:], self.cities[:], self.roads[:]
        twin.road_lengths, twin.road_ends = self.road_lengths[:], self.road_ends[:]
        twin.discards = self.discards[:]
        return twin

    @property
    def actor(self) -> int:
        if self.phase == "discard":
            return next(seat for seat in self.seats_from_turn() if self.discards[seat])
        return self.turn

    def seats_from_turn(self) -> list[int]:
        return [*range(self.turn, len(self.colors)), *range(self.turn)]

    def color_of(self, seat: int | None) -> Color | None:
        return None if seat is None else self.colors[seat]

    def buildings(self, seat: int) -> int:
        return self.settlements[seat] | self.cities[seat]

    def placed(self, piece: Piece) -> list[int]:
        return self.roads if piece == "road" else self.cities if piece == "city" else self.settlements

    def pieces_left(self, seat: int, piece: Piece) -> int:
        return STOCK[piece] - self.placed(piece)[seat].bit_count()

    def to_bank(self, seat: int, cards: Cards) -> None:
        self.hands[seat] = self.hands[seat].minus(cards)
        self.bank = self.bank.plus(cards)

    def from_bank(self, seat: int, cards: Cards) -> None:
        self.hands[seat] = self.hands[seat].plus(cards)
        self.bank = self.bank.minus(cards)

    def hand_over(self, giver: int, taker: int, cards: Cards) -> None:
        self.hands[giver] = self.hands[giver].minus(cards)
        self.hands[taker] = self.hands[taker].plus(cards)

    def require_held(self, seat: int, cards: Cards) -> None:
        if not self.hands[seat].covers(cards):
            raise IllegalMove("not-held", color=self.colors[seat], cards=cards)

    def require_in_bank(self, cards: Cards) -> None:
        if not self.bank.covers(cards):
            raise IllegalMove("bank-empty", missing=self.bank.lacks(cards))

    def pay_for(self, seat: int, item: str) -> Cards:
        """Pay for a piece or a card, which also ends this turn's trading."""
        cost = COSTS[item]
        if not self.hands[seat].covers(cost):
            raise IllegalMove("cost", item=item, cost=cost, missing=self.hands[seat].lacks(cost))
        self.to_bank(seat, cost)
        if self.rules.phases == "trade-then-build":
            self.phase = "build"
        return cost
