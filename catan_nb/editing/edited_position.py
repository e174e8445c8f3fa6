"""A position being edited. The engine reads every edit before it counts, so a position is always valid."""

import json
from collections import Counter
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, suppress
from copy import deepcopy
from typing import Any, Literal

from catan_nb.engine import (
    BEGINNER,
    COLORS,
    PRESETS,
    RESOURCES,
    Card,
    Color,
    Game,
    HarborKind,
    Piece,
    Position,
    Resource,
    Terrain,
    read_place,
    read_rules,
)
from catan_nb.engine.lowlevel import open_corners, read_position, require_piece, require_place
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import items, keyed, text
from catan_nb.formats.syntax import parse_json
from catan_nb.text.catalog import _

Holding = Resource | Card | Literal["knights"]
Start = Literal["beginner", "empty", "shuffled", "balanced"]

_SEED = 0  # only the deck depends on it, and a position has no deck order
_UNDOS_KEPT = 10  # across a reload
_PIECE_KEYS: dict[Piece, str] = {"settlement": "settlements", "city": "cities", "road": "roads"}
_PLAYER_KEYS = ("color", *_PIECE_KEYS.values(), "hand", "cards", "new_cards", "knights")
_AWARDS = ("longest_road", "largest_army")
_KEYS = ("rules", "board", "robber", "turn", "phase", "card_played", "played_cards", *_AWARDS)
# A position stands before the roll or after it. Any other moment of a turn becomes "trade".
_PHASES = {"setup": "roll", "roll": "roll", "build": "build"}


def _editable(game: Game) -> Position:
    whole = game.position()
    players = [{key: player[key] for key in _PLAYER_KEYS} for player in whole["players"]]
    return {key: whole[key] for key in _KEYS} | {
        "phase": _PHASES.get(game.phase, "trade"),
        "players": players,
    }


def _empty_game(colors: tuple[Color, ...], rules: object = "standard") -> Game:
    return Game.from_position({"rules": rules, "players": [{"color": color} for color in colors]}, _SEED)


def _player(position: Position, color: Color) -> dict[str, Any]:
    players: list[dict[str, Any]] = position["players"]
    return next(player for player in players if player["color"] == color)


def _lift(player: dict[str, Any], place: str) -> Piece | None:
    """Take this player's piece off a place, and say what it was."""
    for piece, key in _PIECE_KEYS.items():
        if place in player[key]:
            player[key].remove(place)
            return piece
    return None


class EditedPosition:
    """An edit that the engine refuses raises its `IllegalMove` or `FormatError`, and changes nothing."""

    def __init__(self, game: Game | None = None) -> None:
        self._past: list[Position] = []
        self._accept(_editable(game or Game.new(seed=_SEED)))

    def _accept(self, position: Position) -> None:
        # An award is worked out afresh, but its holder is remembered for as long as that settles a tie.
        holders = {key: position.pop(key, None) for key in _AWARDS}
        game = Game.from_position(position, _SEED)
        for key, holder in holders.items():
            if holder and not game.position()[key]:
                with suppress(FormatError):
                    game = Game.from_position(position | {key: holder}, _SEED)
                    position[key] = holder
        self._position, self.game, self.view = position, game, game.view(None)

    @contextmanager
    def _editing(self) -> Iterator[Position]:
        before, position = self._position, deepcopy(self._position)
        position |= {key: getattr(self.view, key) for key in _AWARDS}
        yield position
        self._accept(position)
        if self._position != before:
            self._past.append(before)

    @property
    def can_undo(self) -> bool:
        return bool(self._past)

    def undo(self) -> None:
        if self._past:
            self._accept(self._past.pop())

    def history(self) -> list[Position]:
        """The latest few positions, oldest first. The last is the present one."""
        return [*self._past[-_UNDOS_KEPT:], self._position]

    def resume(self, history: object) -> None:
        *past, present = (
            _editable(Game.from_position(dict(keyed(each, text)), _SEED)) for each in items(history) or [None]
        )
        self._accept(present)
        self._past = past

    def load(self, game: Game) -> None:
        with self._editing() as position:
            position |= _editable(game)

    def open(self, source: str) -> Game:
        """Load the text of a position, or of a saved game as it now stands. Returns the game as read."""
        game = Game.from_data(parse_json(source), _SEED)
        self.load(game)
        return game

    def start_from(self, start: Start, seed: int | None = None) -> None:
        """Begin again, with the same players and rules."""
        colors, rules = self.game.colors, self._position["rules"]
        if start == "empty":
            self.load(_empty_game(colors, rules))
        else:
            board = "variable" if start == "shuffled" else start
            self.load(Game.new(colors, board, rules, seed, first=colors[0]))

    def set_terrain(self, name: str, terrain: Terrain) -> None:
        number = self.view.board.tile(name).number or self._spare_number()
        with self._editing() as position:
            position["board"]["hexes"][name] = terrain if terrain == "desert" else f"{terrain} {number}"

    def _spare_number(self) -> int:
        """A token that is not on the board, for a hex that stops being a desert."""
        box, used = (Counter(tile.number for tile in board.tiles) for board in (BEGINNER, self.view.board))
        return next((number for number in box - used if number), 2)

    def set_number(self, name: str, number: int) -> None:
        with self._editing() as position:
            position["board"]["hexes"][name] = f"{self.view.board.tile(name).terrain} {number}"

    def toggle_harbor(self, side: str, kind: HarborKind | None) -> None:
        """`None`, or the kind that is there already, takes the harbor away."""
        side = read_place(side, "side")
        with self._editing() as position:
            harbors = position["board"]["harbors"]
            if kind in (None, harbors.get(side)):
                harbors.pop(side, None)
            else:
                harbors[side] = kind

    def move_robber(self, name: str) -> None:
        with self._editing() as position:
            position["robber"] = name

    def toggle_piece(self, color: Color, piece: Piece, place: str) -> None:
        """Put a piece down, in place of the player's other building if need be, or take the same one away."""
        place = read_place(place, "side" if piece == "road" else "corner")
        with self._editing() as position:
            player = _player(position, color)
            if _lift(player, place) == piece:
                return
            # Asked as for a move, the engine also names the pieces in the way.
            state = read_position(position | dict.fromkeys(_AWARDS), _SEED)
            seat = state.colors.index(color)
            if piece == "road":
                require_place(state, seat, "road", place, ~state.all_roads)
            else:
                require_place(state, seat, "settlement", place, open_corners(state))
            require_piece(state, seat, piece)
            player[_PIECE_KEYS[piece]].append(place)

    def erase(self, place: str) -> None:
        with self._editing() as position:
            for player in position["players"]:
                _lift(player, read_place(place))

    def toggle_player(self, color: Color) -> None:
        with self._editing() as position:
            players = position["players"]
            if color not in self.game.colors:
                seat = sum(COLORS.index(other) < COLORS.index(color) for other in self.game.colors)
                players.insert(seat, _player(_editable(_empty_game(COLORS)), color))
                return
            players.remove(_player(position, color))
            if position["turn"] == color:
                position |= {"turn": players[0]["color"], "card_played": False}

    def count(self, color: Color, holding: Holding) -> int:
        player = _player(self._position, color)
        if holding == "knights":
            return int(player["knights"])
        return int(player["hand"].get(holding, 0) + (player["cards"] + player["new_cards"]).count(holding))

    def give(self, color: Color, holding: Holding) -> None:
        try:
            with self._editing() as position:
                player = _player(position, color)
                if holding == "knights":
                    player["knights"] += 1
                elif holding in RESOURCES:
                    player["hand"][holding] = self.count(color, holding) + 1
                else:
                    player["cards"].append(holding)
        except FormatError as error:
            raise FormatError(N_("The box has no more of these cards. Take one back first.")) from error

    def take(self, color: Color, holding: Holding) -> None:
        if not self.count(color, holding):
            return
        with self._editing() as position:
            player = _player(position, color)
            if holding == "knights":
                player["knights"] -= 1
            elif holding in RESOURCES:
                player["hand"][holding] -= 1
            else:
                player["new_cards" if holding in player["new_cards"] else "cards"].remove(holding)

    def set_turn(self, color: Color) -> None:
        with self._editing() as position:
            position |= {"turn": color, "card_played": False}

    @property
    def rolled(self) -> bool:
        return bool(self._position["phase"] != "roll")

    def set_rolled(self, rolled: bool) -> None:
        with self._editing() as position:
            position |= {"phase": "trade" if rolled else "roll", "card_played": False}

    def set_rules(self, rules: object) -> None:
        with self._editing() as position:
            position["rules"] = read_rules(rules).as_dict()

    def position(self) -> Position:
        """The position with nothing in it that the engine would assume or work out."""
        position, rules = deepcopy(self._position), self.view.rules
        switches, beginner = rules.differences(PRESETS[rules.preset]), BEGINNER.as_dict()
        position["rules"] = {"preset": rules.preset, **switches} if switches else rules.preset
        position["board"] = {key: part for key, part in position["board"].items() if part != beginner[key]}
        players = position.pop("players")
        for player in players:
            player["hand"] = {resource: count for resource, count in player["hand"].items() if count}
        usual = {"rules": "standard", "robber": self.view.board.desert, "turn": players[0]["color"]}
        usual["phase"] = "roll"
        return {key: value for key, value in position.items() if value and value != usual.get(key)} | {
            "players": [{key: value for key, value in player.items() if value} for player in players]
        }

    def as_json(self) -> str:
        return _json(self.position()) + "\n"

    def as_lesson(self) -> str:
        """A lesson file with this position, and a step to copy that holds on any board."""
        position, robber = self.position(), self.view.robber
        players, board = position.pop("players"), position.pop("board", {})
        step = {
            "id": "robber",
            "say": _("Explain your idea here. Words between two pairs of stars are **bold**."),
            "task": _("Click the hex where the robber stands."),
            "goal": {"click": "hex", "any": [robber]},
            "solution": robber,
            "hints": [_("Look for the dark figure.")],
            "success": _("Yes, that is the robber."),
        }
        tables = [
            ("", {"id": "my-lesson", "title": _("My lesson")}),
            ("[position]\n", position),
            *((f"[position.board.{key}]\n", part) for key, part in board.items()),
            *(("[[position.players]]\n", player) for player in players),
            ("[[step]]\n", step),
        ]
        return "\n".join(title + "".join(f"{pair}\n" for pair in _toml(table)) for title, table in tables)


def _json(value: object, indent: str = "") -> str:
    """Indented, but with lists of names and short tables on one line."""
    line, deeper = json.dumps(value), indent + "  "
    if isinstance(value, dict) and (not indent or len(line) > 72):
        rows = (f"{deeper}{json.dumps(key)}: {_json(item, deeper)}" for key, item in value.items())
        return "{\n" + ",\n".join(rows) + f"\n{indent}}}"
    if isinstance(value, list) and isinstance(value[0], dict):
        return "[\n" + ",\n".join(deeper + _json(item, deeper) for item in value) + f"\n{indent}]"
    return line


def _toml(table: Mapping[str, object]) -> Iterator[str]:
    """Each `key = value`. TOML writes text, numbers and lists as JSON does."""
    for key, value in table.items():
        inline = isinstance(value, dict) and f"{{ {', '.join(_toml(value))} }}"
        yield f"{json.dumps(key) if '@' in key else key} = {inline or json.dumps(value, ensure_ascii=False)}"
