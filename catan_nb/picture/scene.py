"""The part of the picture that changes: pieces, the robber, and marks that point things out."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from functools import cache
from math import cos, radians, sin
from string import ascii_uppercase
from typing import Literal, NamedTuple

from catan_nb.engine import HEXES, POINTS, Board, Color, Piece, PlaceKind, Resource, View, kind_of
from catan_nb.engine.events import Built, Event, Produced, RobberBlocked, RobberMoved, StartingCards

from .annotations import Annotations
from .free_space import Standing
from .heat import VIOLET, class_votes, heat_level, heat_plate, pick_plate
from .icons import star
from .layout import HEIGHT, RADIUS, WIDTH, center, hexagon, placed, side_angle, toward
from .overlay import overlay
from .pieces import OUTLINE, ROBBER, piece_drawing
from .resources import ICONS, TINTS
from .shapes import Drawing, Group, Label, Oval, Path, Sprite, box, disc
from .terrain import TOKEN_Y, letter_drawing, token_drawing

Mark = Literal["legal", "upgrade", "focus", "chosen", "blame", "evidence", "recent"]

_GOLD, _ALARM, _GREEN = "#ffe24a", "#e0102f", "#0b7a3e"
_CROSS: Drawing = (
    disc(0, 0, 10, _ALARM, "#ffffff", 2),
    Path("M -4 -4 L 4 4 M 4 -4 L -4 4", stroke="#ffffff", width=2.6),
)
_LOOK: Drawing = (disc(0, 0, 10, _GOLD, OUTLINE, 2), Label("!", 0, 5.5, 16, OUTLINE))
_TICK: Drawing = (
    disc(0, 0, 10, _GREEN, "#ffffff", 2),
    Path("M -4.5 0 L -1.5 3.5 L 4.5 -3.5", stroke="#ffffff", width=2.6),
)
_SPARKLE = "M 0 -12 Q 2 -2 12 0 Q 2 2 0 12 Q -2 2 -12 0 Q -2 -2 0 -12 Z"
_NEW: Drawing = (disc(0, 0, 10.5, "#14607e", "#ffffff", 2), Group((Path(_SPARKLE, "#ffffff"),), scale=0.7))


@dataclass(frozen=True)
class Marks:
    """What to point out on the board."""

    legal: tuple[str, ...] = ()  # may be clicked
    focus: tuple[str, ...] = ()  # what a lesson is talking about
    chosen: tuple[str, ...] = ()
    blame: tuple[str, ...] = ()  # in the way of a refused move
    evidence: tuple[str, ...] = ()  # what a reply to a mistake points at
    stars: tuple[str, ...] = ()  # the settlements that pay the starting cards
    route: tuple[str, ...] = ()  # roads to count out, in order
    letters: tuple[str, ...] | None = None  # if given, no numbers show, and these hexes have tokens A, B, C…
    events: tuple[Event, ...] = ()  # just happened
    changed: tuple[str, ...] = ()  # where others built, or put the robber, since the viewer's last turn
    heat: tuple[tuple[str, float, str], ...] = ()  # any place, a strength from 0 to 1, and a short label
    votes: tuple[tuple[str, int], ...] = ()  # how many of a class chose each place
    picks: tuple[tuple[str, str], ...] = ()  # any place, and its label in a list beside the board
    annotations: Annotations = field(default_factory=Annotations)  # an author's own


class Scene(NamedTuple):
    board: Board
    sprites: list[Sprite]


def _rim(kind: PlaceKind, color: str, fill: str = "", edge: str = "#ffffff") -> Drawing:
    """A two-tone outline, which shows on every terrain."""
    if kind == "corner":
        return disc(0, 0, 24, fill, edge, 7.5), disc(0, 0, 24, "", color, 4)
    path = hexagon(RADIUS - 8) if kind == "hex" else box(-28, -11, 56, 22, 10)
    return Path(path, fill, edge, 8), Path(path, "", color, 4.5)


def _glow(kind: PlaceKind) -> Drawing:
    if kind == "hex":
        return (
            Path(hexagon(RADIUS - 6), "", "#5c4300", 5.5),
            Path(hexagon(RADIUS - 6), "", _GOLD, 3.5),
            Group(_glow("corner"), 0, -28, 1.15),
        )
    if kind == "corner":
        return (
            disc(0, 0, 15, "rgba(255,250,190,0.6)"),
            disc(0, 0, 9, _GOLD, "#5c4300", 2),
            disc(0, 0, 3.5, "#ffffff"),
        )
    return (
        Path(box(-19, -11, 38, 22, 11), "rgba(255,250,190,0.7)"),
        Oval(0, 0, 12, 6, _GOLD, "#5c4300", 2),
        Oval(0, 0, 5.5, 2.2, "#ffffff"),
    )


def _mark_drawing(mark: Mark, kind: PlaceKind) -> Drawing:
    match mark:
        case "legal":
            return _glow(kind)
        case "upgrade":
            return _rim(kind, _GOLD, "rgba(255,250,190,0.6)", "#5c4300")
        case "focus":
            return _rim(kind, VIOLET)
        case "chosen":
            return _rim(kind, _GREEN)
        case "blame":
            return _rim(kind, _ALARM)
        case "evidence":
            return _rim(kind, "#ffffff", edge=OUTLINE)
        case "recent" if kind == "corner":
            return (disc(0, 0, 26, "rgba(255,255,255,0.6)"),)
        case "recent":
            return (Path(box(-29, -12, 58, 24, 12), "rgba(255,255,255,0.7)"),)


@cache
def _mark(mark: Mark, place: str) -> Sprite:
    return placed(place, _mark_drawing(mark, kind_of(place)))


@cache
def _piece(piece: Piece, color: Color, place: str) -> Sprite:
    return placed(place, piece_drawing(piece, color))


@cache
def _badge(place: str, drawing: Drawing, hand: int = 1) -> Sprite:
    """A tick or a cross, so that right and wrong differ in more than color."""
    x, y = center(place)
    dx, dy = (32, 26) if kind_of(place) == "hex" else (18, -18)
    return Sprite(Group(drawing, x + hand * dx, y + dy))


@cache
def _new(place: str) -> Sprite:
    """It sits on the robber's hat, a building's roof, or beside a road's middle."""
    x, y = center(place)
    dx, dy = {"hex": (-42, -26), "corner": (-17, -17), "side": (0, 0)}[kind_of(place)]
    if kind_of(place) == "side":
        across = radians(side_angle(place) % 180 - 90)
        dx, dy = 12 * cos(across), 12 * sin(across)
    return Sprite(Group(_NEW, x + dx, y + dy, 0.85))


@cache
def _lit(name: str, number: int | None) -> Sprite:
    rim = hexagon(RADIUS - 6)
    shine = Path(rim, "rgba(255,255,200,0.2)", "#5c4300", 11), Path(rim, "", "#ffffff", 7)
    return placed(name, (*shine, *(token_drawing(number) if number else ())))


def robber_stand(in_desert: bool) -> tuple[float, float, float]:
    """From a hex's center, and at what scale: beside the token, if there is one."""
    return (-4, 2, 1.15) if in_desert else (-32, 0, 1)


@cache
def _robber(name: str, in_desert: bool) -> Sprite:
    shade = () if in_desert else (Path(hexagon(RADIUS - 3), "rgba(25,20,40,0.3)"),)
    return placed(name, (*shade, Group(ROBBER, *robber_stand(in_desert))))


@cache
def _payment(hex_name: str, corner: str, resource: Resource, count: int, blocked: bool = False) -> Sprite:
    """A small card on its way from a hex to the building that it pays."""
    card: Drawing = (
        Path(box(-12, -16, 24, 32, 4), "#ffffff", OUTLINE, 1.6),
        Path(box(-10, -14, 20, 17, 2.5), TINTS[resource]),
        Group(ICONS[resource], 0, -5.5, 0.44),
        Label(f"+{0 if blocked else count}", 0, 13.5, 12.5, OUTLINE),
    )
    if blocked:
        card += (Group(_CROSS, 10, -13, 0.7),)
    return Sprite(Group(card, *toward(center(corner), center(hex_name), 29)))


@cache
def _counted(side: str, number: int) -> Sprite:
    return Sprite(
        Group((disc(0, 0, 12, _GOLD, OUTLINE, 2), Label(str(number), 0, 5.5, 15, OUTLINE)), *center(side))
    )


@cache
def _letter(name: str, index: int) -> Sprite:
    return placed(name, (Group(letter_drawing(ascii_uppercase[index]), 0, TOKEN_Y),))


def _payments(view: View, events: Iterable[Event]) -> list[Sprite]:
    sprites = []
    for event in events:
        if isinstance(event, Produced | RobberBlocked):
            blocked = isinstance(event, RobberBlocked)
            sprites.append(_payment(event.hex, event.corner, event.resource, event.count, blocked))
        elif isinstance(event, StartingCards):
            tiles = view.board.tiles_at(event.corner)
            sprites += [
                _payment(tile.name, event.corner, tile.resource, 1) for tile in tiles if tile.resource
            ]
    return sprites


def _sprites(view: View, board: Board, marks: Marks) -> list[Sprite]:
    """Everything that stands on the island, bottom first."""
    players = view.players.values()
    built = {corner for player in players for corner in player.buildings}
    lit = dict.fromkeys(event.hex for event in marks.events if isinstance(event, Produced | RobberMoved))
    recent = (*marks.changed, *(event.place for event in marks.events if isinstance(event, Built)))
    evidence = [place for place in marks.evidence if place not in marks.blame]
    pointed: list[tuple[Mark, str]] = [
        *(("focus", place) for place in marks.focus),
        *(("chosen", place) for place in marks.chosen),
        *(("evidence", place) for place in evidence),
        *(("blame", place) for place in marks.blame),
    ]
    glows, tallies = class_votes(board, marks.votes)
    standing = Standing(
        board,
        view.robber,
        tuple(side for player in players for side in player.roads),
        tuple(corner for player in players for corner in player.settlements),
        tuple(corner for player in players for corner in player.cities),
    )
    ground, under, over = overlay(marks.annotations, standing)
    return [
        *ground,
        *glows,
        *(_lit(name, view.board.tile(name).number) for name in lit),
        *(_mark("legal", place) for place in marks.legal if kind_of(place) == "hex"),
        *(_mark(mark, place) for mark, place in pointed if kind_of(place) == "hex"),
        *(_letter(name, index) for index, name in enumerate(marks.letters or ())),
        _robber(view.robber, view.board.tile(view.robber).number is None),
        *(_mark("recent", place) for place in dict.fromkeys(recent) if kind_of(place) != "hex"),
        *(_piece("road", player.color, side) for player in players for side in player.roads),
        *under,
        *(
            _mark("upgrade" if place in built else "legal", place)
            for place in marks.legal
            if kind_of(place) != "hex"
        ),
        *(_mark(mark, place) for mark, place in pointed if kind_of(place) != "hex"),
        *(_piece("settlement", player.color, corner) for player in players for corner in player.settlements),
        *(_piece("city", player.color, corner) for player in players for corner in player.cities),
        *map(_new, marks.changed),
        *over,
        *_payments(view, marks.events),
        *(heat_plate(place, heat_level(strength), label) for place, strength, label in marks.heat),
        *tallies,
        *(pick_plate(place, label) for place, label in marks.picks),
        *(_counted(side, number) for number, side in enumerate(marks.route, start=1)),
        *(_badge(place, (Group(star("#ffffff"), scale=0.62),), -1) for place in marks.stars),
        *(_badge(place, _TICK) for place in marks.chosen),
        *(_badge(place, _LOOK) for place in evidence),
        *(_badge(place, _CROSS) for place in marks.blame),
    ]


def scene_of(view: View, marks: Marks | None = None) -> Scene:
    marks = marks or Marks()
    board = view.board if marks.letters is None else view.board.with_numbers(dict.fromkeys(HEXES))
    return Scene(board, _sprites(view, board, marks))


@cache
def _offers() -> frozenset[Sprite]:
    return frozenset(_mark(mark, place) for mark in ("legal", "upgrade") for place in POINTS)


def without_offers(scene: Scene) -> Scene:
    """The places that glow tell what a player can afford."""
    return Scene(scene.board, [sprite for sprite in scene.sprites if sprite not in _offers()])


@cache
def frame_scene() -> Scene:
    """The empty sea frame, with the matching numbers at its six joints."""

    def joint(number: int) -> Sprite:
        angle = 60 * number - 120
        x, y = WIDTH / 2 + 306 * cos(radians(angle)), HEIGHT / 2 + 306 * sin(radians(angle))
        ends = (
            Group(
                (disc(0, 0, 13, "#fffaea", OUTLINE, 1.5), Label(str(number), 0, 6, 17, OUTLINE)),
                0,
                side,
                angle=-angle,
            )
            for side in (-19, 19)
        )
        return Sprite(Group((Path("M -24 0 L 60 0", stroke="#0d3a4f", width=3), *ends), x, y, angle=angle))

    return Scene(Board((), ()), [joint(number) for number in range(1, 7)])
