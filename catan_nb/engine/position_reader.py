"""Reading a position. Fragments are welcome; the impossible is refused."""

from collections import Counter
from collections.abc import Collection

from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import (
    between,
    entries,
    fields,
    flag,
    given_twice,
    inside,
    integer,
    items,
    one_of,
    quoted,
)

from .board import read_board
from .building import open_corners, put, require_place
from .chance import shuffled
from .dead_end import end_by_points, nobody_can_score
from .development import FREE_ROADS, can_lay_road
from .errors import IllegalMove
from .geometry import SIDE_ENDS, bits, read_place
from .pieces import (
    CARDS_PER_RESOURCE,
    COLORS,
    DECK,
    FULL_BANK,
    NOTHING,
    PROGRESS_CARDS,
    RESOURCES,
    STOCK,
    Card,
    Cards,
    Color,
    Piece,
)
from .points import SHORTEST_LONGEST_ROAD, SMALLEST_LARGEST_ARMY, declare_winner, rightful_holder, road_length
from .robber import discard_due
from .rules import read_rules
from .setup import awaiting_road, snake_order
from .state import PHASES, Phase, State

Fields = dict[str, object]

POSITION_KEYS = (
    *("rules", "board", "robber", "turn", "phase", "card_played", "deck", "longest_road", "largest_army"),
    *("players", "discards", "resume", "free_roads", "played_cards", "dice", "rolls", "thefts"),
    *("bank", "winner"),  # worked out afresh, so a position can be edited without mending them
)
_PLAYER_KEYS = (
    *("color", "settlements", "cities", "roads", "hand", "cards", "new_cards", "knights"),
    *("points", "road_length"),  # likewise
)
_LONGEST_LIST = 100
_PIECE_KEYS: dict[str, Piece] = {"settlements": "settlement", "cities": "city", "roads": "road"}


def read_position(value: object, seed: int) -> State:
    given = fields(value, POSITION_KEYS, required=["players"])
    with inside("players"):
        players = _read_seats(given["players"])
    state = _empty_state(given, tuple(players), seed)
    for seat, (color, player) in enumerate(players.items()):
        with inside(color):
            _read_pieces(state, seat, player)
            _read_holdings(state, seat, player)
    _read_deck(state, given)
    _read_awards(state, given)
    _read_turn(state, given)
    _check_worked_out(given, players)
    return state


def _check_worked_out(given: Fields, players: dict[Color, Fields]) -> None:
    """These may be out of date, but not nonsense."""
    with inside("bank"):
        entries(given.get("bank", {}), RESOURCES, integer)
    with inside("winner"):
        one_of(given.get("winner", COLORS[0]), COLORS)
    for color, player in players.items():
        for key in ("points", "road_length"):
            with inside(color), inside(key):
                integer(player.get(key, 0))


def read_colors(values: Collection[object]) -> list[Color]:
    if not 2 <= len(values) <= len(COLORS):
        raise FormatError(N_("A game takes 2 to 4 players, not {count}."), count=len(values))
    colors: list[Color] = []
    for value in values:
        color = one_of(value, COLORS)
        if color in colors:
            raise given_twice(color)
        colors.append(color)
    return colors


def _read_seats(value: object) -> dict[Color, Fields]:
    players = []
    for number, item in enumerate(items(value, _LONGEST_LIST), start=1):
        with inside(str(number)):
            players.append(fields(item, _PLAYER_KEYS, required=["color"]))
    return dict(zip(read_colors([player["color"] for player in players]), players, strict=True))


def _empty_state(given: Fields, colors: tuple[Color, ...], seed: int) -> State:
    with inside("rules"):
        rules = read_rules(given.get("rules", "standard"))
    with inside("board"):
        board = read_board(given.get("board", "beginner"))
    with inside("robber"):
        if "robber" not in given and not board.desert:
            raise FormatError(N_("This board has no desert, so say where the robber stands."))
        robber = read_place(given.get("robber", board.desert), "hex")
    seats = len(colors)
    return State(
        rules, board, colors, seed, FULL_BANK, (), robber,
        hands=[NOTHING] * seats, cards=[()] * seats, new_cards=[()] * seats, knights=[0] * seats,
        settlements=[0] * seats, cities=[0] * seats, roads=[0] * seats, road_lengths=[0] * seats,
        discards=[0] * seats, road_ends=[0] * seats,
    )  # fmt: skip


def _read_pieces(state: State, seat: int, player: Fields) -> None:
    for key, piece in _PIECE_KEYS.items():
        with inside(key):
            names = items(player.get(key, ()))
            if len(names) > STOCK[piece]:
                raise FormatError(
                    N_("A player has only {stock} of these pieces, not {count}."),
                    stock=STOCK[piece],
                    count=len(names),
                )
            for name in names:
                place = read_place(name, "side" if piece == "road" else "corner")
                _require_room(state, seat, piece, place, name)
                put(state, seat, piece, place)


def _require_room(state: State, seat: int, piece: Piece, place: str, written: object) -> None:
    try:
        if piece == "road":
            require_place(state, seat, piece, place, ~state.all_roads)
        else:
            require_place(state, seat, "settlement", place, open_corners(state))
    except IllegalMove as refusal:
        if refusal.rule == "occupied":
            raise FormatError(N_("Two pieces are on {place}."), place=quoted(written)) from None
        raise FormatError(
            N_("{place} is beside the building on {other}, which breaks the distance rule."),
            place=quoted(written),
            other=quoted(refusal.places[0]),
        ) from None


def _read_card_list(given: Fields, key: str, kinds: Collection[Card] = DECK) -> tuple[Card, ...]:
    with inside(key):
        return tuple(one_of(card, kinds) for card in items(given.get(key, ()), _LONGEST_LIST))


def _read_holdings(state: State, seat: int, player: Fields) -> None:
    with inside("hand"):
        counts = fields(player.get("hand", {}), RESOURCES)
        for resource in RESOURCES:
            with inside(resource):
                count = between(counts.get(resource, 0), 0, CARDS_PER_RESOURCE)
                if count > state.bank.amount(resource):
                    raise FormatError(
                        N_("The hands hold more than the {most} cards there are."), most=CARDS_PER_RESOURCE
                    )
                state.from_bank(seat, Cards.of({resource: count}))
    state.cards[seat] = _read_card_list(player, "cards")
    state.new_cards[seat] = _read_card_list(player, "new_cards")
    with inside("knights"):
        state.knights[seat] = between(player.get("knights", 0), 0, DECK["knight"])


def _read_deck(state: State, given: Fields) -> None:
    state.played_cards = _read_card_list(given, "played_cards", PROGRESS_CARDS)
    state.deck = _read_card_list(given, "deck")
    seen = Counter(
        card for pile in (state.deck, state.played_cards, *state.cards, *state.new_cards) for card in pile
    )
    seen["knight"] += sum(state.knights)
    for card, most in DECK.items():
        if seen[card] > most:
            raise FormatError(
                N_(
                    "The game has {most} {card} cards, but the deck, the hands and those played make {count}."
                ),
                most=most,
                card=quoted(card),
                count=seen[card],
            )
    if "deck" not in given:
        state.deck = tuple(shuffled((Counter(DECK) - seen).elements(), state.seed, "deck"))


def _read_seat(state: State, value: object) -> int:
    return state.colors.index(one_of(value, state.colors))


def _read_holder(state: State, given: Fields, key: str, sizes: list[int], least: int) -> int | None:
    with inside(key):
        named = _read_seat(state, given[key]) if key in given else None
        holder = rightful_holder(sizes, named, least)
        if named not in (None, holder):
            raise FormatError(
                N_("{color} cannot hold this award: it takes at least {least}, and nobody with more."),
                color=quoted(given[key]),
                least=least,
            )
    return holder


def _read_awards(state: State, given: Fields) -> None:
    state.road_lengths = [road_length(state, seat) for seat in range(len(state.colors))]
    state.longest_road = _read_holder(state, given, "longest_road", state.road_lengths, SHORTEST_LONGEST_ROAD)
    state.largest_army = _read_holder(state, given, "largest_army", state.knights, SMALLEST_LARGEST_ARMY)


def _read_phase(state: State, value: object, options: Collection[Phase]) -> Phase:
    phase = one_of(value, options)
    return "trade" if phase == "build" and state.rules.phases == "combined" else phase


def _read_turn(state: State, given: Fields) -> None:
    with inside("phase"):
        state.phase = _read_phase(state, given.get("phase", "roll"), PHASES)
    with inside("turn"):
        state.turn = _read_seat(state, given.get("turn", state.colors[0]))
    with inside("card_played"):
        state.card_played = flag(given.get("card_played", state.phase in ("free-roads", "closing")))
    with inside("dice"):
        _read_dice(state, given)
    with inside("rolls"):
        state.rolls = between(given.get("rolls", 0), 0, 10**9)
    with inside("thefts"):
        state.thefts = between(given.get("thefts", 0), 0, 10**9)
    with inside("resume"):
        after_last_card = state.card_played and state.rules.card_timing == "last"
        resume = given.get("resume", "closing" if after_last_card else "trade")
        state.resume = _read_phase(state, resume, ("roll", "trade", "build", "closing"))
    with inside("discards"):
        _read_discards(state, given)
    with inside("free_roads"):
        _read_free_roads(state, given)
    if state.phase == "setup":
        _read_setup(state, given)
    declare_winner(state, [])
    if state.phase == "over" and state.winner is None:
        if not nobody_can_score(state):
            raise FormatError(N_("The phase is 'over', but nobody has won."))
        end_by_points(state, [])


def _read_dice(state: State, given: Fields) -> None:
    match items(given.get("dice", ())):
        case []:
            state.dice = None
        case [first, second]:
            state.dice = between(first, 1, 6), between(second, 1, 6)
        case _:
            raise FormatError(N_("Expected two dice, like [3, 4]."))


def _only_in_phase(phase: Phase) -> FormatError:
    return FormatError(N_("This belongs to the phase {phase} only."), phase=quoted(phase))


def _read_discards(state: State, given: Fields) -> None:
    owed = fields(given.get("discards", {}), state.colors)
    for seat, color in enumerate(state.colors):
        held = state.hands[seat].total
        due = (
            discard_due(held, state.rules.hand_limit)
            if state.phase == "discard" and "discards" not in given
            else 0
        )
        with inside(color):
            state.discards[seat] = between(owed.get(color, due), 0, held)
    if state.phase != "discard" and any(state.discards):
        raise _only_in_phase("discard")
    if state.phase == "discard" and not any(state.discards):
        state.phase = "robber"


def _read_free_roads(state: State, given: Fields) -> None:
    laying = state.phase == "free-roads"
    state.free_roads = between(given.get("free_roads", FREE_ROADS if laying else 0), 0, FREE_ROADS)
    if state.free_roads and not laying:
        raise _only_in_phase("free-roads")
    if laying and not (state.free_roads and can_lay_road(state, state.turn)):
        state.phase, state.free_roads = state.resume, 0


def _read_setup(state: State, given: Fields) -> None:
    order, done = snake_order(len(state.colors)), state.all_roads.bit_count()
    if done >= len(order) or not all(_follows_snake(state, seat, order, done) for seat in order):
        raise FormatError(
            N_(
                "These pieces do not fit the phase 'setup': in turn order and then in reverse, "
                "each player places a settlement and a road that touches it."
            )
        )
    if "turn" in given and state.turn != order[done]:
        with inside("turn"):
            raise FormatError(
                N_("By the pieces placed so far, {color} is next."), color=quoted(state.colors[order[done]])
            )
    state.turn = order[done]


def _follows_snake(state: State, seat: int, order: list[int], done: int) -> bool:
    rounds, bare = order[:done].count(seat), awaiting_road(state, seat).bit_count()
    return (
        not state.cities[seat]
        and bare <= (seat == order[done])
        and state.roads[seat].bit_count() == rounds == state.settlements[seat].bit_count() - bare
        and all(SIDE_ENDS[side] & state.settlements[seat] for side in bits(state.roads[seat]))
    )
