"""One of our bots as a guest in a game of catanatron, whose engine referees and whose bots are at home.

It needs a catanatron with `ValueFunctionPlayer`, which the public repository has and version 3.2.1 lacks.
The guest gets an ordinary view, but with no past events, so it counts cards from the bank alone.
The peers play as they always do, with the whole state before them. Nothing here stands in their way.
"""

from collections import Counter
from functools import cache

from catanatron import Color, Game, Player
from catanatron.models.enums import EdgeRef, NodeRef
from catanatron.players.value import ValueFunctionPlayer

from catan_nb.bots import Bot
from catan_nb.engine.board import YIELDS
from catan_nb.engine.building import put
from catan_nb.engine.geometry import SIDES, corners_of, read_place
from catan_nb.engine.moves import Move
from catan_nb.engine.pieces import DECK, PROGRESS_CARDS, RESOURCES, Cards
from catan_nb.engine.position_reader import read_position
from catan_nb.engine.state import State
from catan_nb.engine.view import View

_HOURS = {"NORTH": 12, "NORTHEAST": 2, "SOUTHEAST": 4, "SOUTH": 6, "SOUTHWEST": 8, "NORTHWEST": 10}
_TERRAINS = {resource and resource.upper(): terrain for terrain, resource in YIELDS.items()}
_SIDES = {frozenset(corners_of(side)): side for side in SIDES}
_BANK_ORDER = ("wood", "brick", "sheep", "wheat", "ore")
_PLAIN = {
    "ROLL": "roll",
    "END_TURN": "end",
    "BUY_DEVELOPMENT_CARD": "buy",
    "PLAY_KNIGHT_CARD": "knight",
    "PLAY_ROAD_BUILDING": "road-building",
}


@cache
def _theirs(card: str) -> str:
    return card.upper().replace("-", "_")


def _hex(coordinate: tuple[int, int, int]) -> str:
    x, _, z = coordinate
    return f"{'ABCDE'[z + 2]}{x + 3 + min(0, z)}"


def _cards(names) -> Cards:
    return Cards.tally(name.lower() for name in names if name)


class _Offered(View):
    """A view whose legal moves are those that the referee allows too."""

    allowed: dict[Move, object]

    def legal_moves(self) -> list[Move]:
        return [move for move in super().legal_moves() if move.kind == "discard" or move in self.allowed]


class Guest(Player):
    def __init__(self, game: Game, seat: int, bot: Bot) -> None:
        super().__init__(game.state.colors[seat])
        self._seat, self._bot, self._discards = seat, bot, []
        island = game.state.board.map
        self._corners = {
            tile.nodes[NodeRef[point]]: read_place(f"{_hex(coordinate)}@{hour}")
            for coordinate, tile in island.land_tiles.items()
            for point, hour in _HOURS.items()
        }
        hexes = {
            _hex(coordinate): f"{_TERRAINS[tile.resource]} {tile.number or ''}".strip()
            for coordinate, tile in island.land_tiles.items()
        }
        harbors = {
            self._side(port.edges[EdgeRef[port.direction.name]]): (port.resource or "any").lower()
            for port in island.ports_by_id.values()
        }
        position = {
            "rules": {"phases": "combined"},
            "board": {"hexes": hexes, "harbors": harbors},
            "players": [{"color": color.value.lower()} for color in game.state.colors],
        }
        self._empty = read_position(position, seed=0)

    def decide(self, game: Game, playable_actions: list):
        if game.state.is_discarding:
            if not self._discards:
                given = self._bot.choose(self.view(game)).give
                self._discards = list(Counter(given.as_dict()).elements())
            card = self._discards.pop().upper()
            return next(action for action in playable_actions if action.value == card)
        view = self.view(game)
        return view.allowed[self._bot.choose(view)]

    def view(self, game: Game) -> _Offered:
        view = _Offered(self._state(game.state), self._seat, ())
        view.allowed = {self._move(action): action for action in game.playable_actions}
        return view

    def _side(self, edge: tuple[int, int]) -> str:
        return _SIDES[frozenset(self._corners[node] for node in edge)]

    def _move(self, action) -> Move | None:
        kind, value = action.action_type.name, action.value
        match kind:
            case "BUILD_ROAD":
                return Move("road", self._side(value))
            case "BUILD_SETTLEMENT" | "BUILD_CITY":
                return Move(kind.removeprefix("BUILD_").lower(), self._corners[value])
            case "MOVE_ROBBER":
                return Move("robber", _hex(value[0]), value[1] and value[1].value.lower())
            case "PLAY_YEAR_OF_PLENTY":
                return Move("year-of-plenty", take=_cards(value))
            case "PLAY_MONOPOLY":
                return Move("monopoly", resource=value.lower())
            case "MARITIME_TRADE":
                return Move("bank", give=_cards(value[:-1]), take=_cards(value[-1:]))
        return Move(_PLAIN[kind]) if kind in _PLAIN else None

    def _state(self, theirs) -> State:
        """The referee's state in our terms, its road lengths and awards included."""
        state = self._empty.copy()
        for node, (color, piece) in theirs.board.buildings.items():
            put(state, theirs.color_to_index[color], piece.lower(), self._corners[node])
        for edge, color in theirs.board.roads.items():
            put(state, theirs.color_to_index[color], "road", self._side(edge))
        for seat in range(len(theirs.colors)):
            prefix = f"P{seat}_"
            facts = {key[3:]: fact for key, fact in theirs.player_state.items() if key.startswith(prefix)}
            _read_seat(state, seat, facts)
            if seat == theirs.current_turn_index:
                state.turn, state.card_played = seat, facts["HAS_PLAYED_DEVELOPMENT_CARD_IN_TURN"]
                state.resume = "trade" if facts["HAS_ROLLED"] else "roll"
        state.bank = Cards.of(dict(zip(_BANK_ORDER, theirs.resource_freqdeck, strict=True)))
        state.deck = tuple(card.lower().replace("_", "-") for card in theirs.development_listdeck)
        state.robber = _hex(theirs.board.robber_coordinate)
        state.discards, state.free_roads = list(theirs.discard_counts), theirs.free_roads_available
        state.phase = _phase(theirs) or state.resume
        if state.phase == "discard":  # so that the guest is the one awaited
            state.discards = [due * (seat == self._seat) for seat, due in enumerate(state.discards)]
        return state


def _read_seat(state: State, seat: int, facts: dict) -> None:
    state.hands[seat] = Cards(facts[f"{resource.upper()}_IN_HAND"] for resource in RESOURCES)
    for card in DECK:
        pile = state.cards if facts.get(f"{_theirs(card)}_OWNED_AT_START") else state.new_cards
        pile[seat] += (card,) * facts[f"{_theirs(card)}_IN_HAND"]
    for card in PROGRESS_CARDS:
        state.played_cards += (card,) * facts[f"PLAYED_{_theirs(card)}"]
    state.knights[seat], state.road_lengths[seat] = facts["PLAYED_KNIGHT"], facts["LONGEST_ROAD_LENGTH"]
    if facts["HAS_ROAD"]:
        state.longest_road = seat
    if facts["HAS_ARMY"]:
        state.largest_army = seat


def _phase(theirs) -> str | None:
    if theirs.is_initial_build_phase:
        return "setup"
    if theirs.is_discarding:
        return "discard"
    if theirs.current_prompt.name == "MOVE_ROBBER":
        return "robber"
    return "free-roads" if theirs.is_road_building else None


def guest_wins(bot: Bot, seat: int, seed: int) -> bool:
    """One game on a random board against three `ValueFunctionPlayer`s with their default weights."""
    game = Game([ValueFunctionPlayer(color) for color in Color], seed=seed)
    guest = game.state.players[seat] = Guest(game, seat, bot)
    return game.play() == guest.color
