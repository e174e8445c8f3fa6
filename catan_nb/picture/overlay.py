"""An author's highlights, arrows, heat, labels and names as sprites."""

from collections.abc import Iterator
from functools import cache, lru_cache
from typing import NamedTuple

from catan_nb.engine import PLACES, kind_of
from catan_nb.text.catalog import spoken_language

from .annotations import NAMED_KINDS, Annotations
from .arrows import arrow
from .free_space import Patch, Standing, middle, patches_of
from .heat import VIOLET
from .heat_scale import HeatScale
from .layout import RADIUS, center, hexagon, placed
from .pieces import OUTLINE
from .plates import Plate, home, leader, note, pointer, stand_note, stand_tag, tag
from .shapes import Drawing, Group, Path, Sprite, box, disc
from .terrain import token_drawing

_HALO = "rgba(255,246,170,0.45)"


class Overlay(NamedTuple):
    ground: tuple[Sprite, ...] = ()  # below all other marks
    under: tuple[Sprite, ...] = ()  # above the roads, below the buildings
    over: tuple[Sprite, ...] = ()


@lru_cache(maxsize=4096)
def _sprite(drawing: Drawing, x: float = 0, y: float = 0) -> Sprite:
    """The same sprite for the same drawing, so that the canvas repaints only what changed."""
    return Sprite(Group(drawing, x, y))


def _ground(standing: Standing, notes: Annotations, scale: HeatScale | None) -> Iterator[Sprite]:
    """The land pales so that heat and highlights stand out. A hex's heat is a band around its terrain."""
    heat, lit = dict(notes.heat), {place for place in notes.highlight if kind_of(place) == "hex"}
    for tile in standing.board.tiles if heat or lit else ():
        drawing: Drawing = () if tile.name in lit else (Path(hexagon(RADIUS - 3), "rgba(255,255,255,0.36)"),)
        if scale and tile.name in heat:
            band = hexagon(RADIUS - 11)
            drawing += (Path(band, "", OUTLINE, 15), Path(band, "", scale.fill(heat[tile.name]), 13))
        if tile.name in lit:
            drawing += _rim(hexagon(RADIUS - (23 if tile.name in heat else 13)), 8 - 3 * (tile.name in heat))
        yield _sprite(drawing + (token_drawing(tile.number) if tile.number else ()), *center(tile.name))


def _rim(path: str, width: float, fill: str = "") -> Drawing:
    """Dark within white, which shows on any terrain and in grey."""
    return Path(path, fill, "#ffffff", width + 4.5), Path(path, "", VIOLET, width)


@cache
def _halo(place: str) -> Sprite:
    if kind_of(place) == "side":
        return placed(place, _rim(box(-30, -15, 60, 30, 14), 5, _HALO))
    return placed(place, (disc(0, 0, 26, _HALO, "#ffffff", 10), disc(0, 0, 26, "", VIOLET, 5.5)))


def _plate(place: str, plate: Plate, spot: Patch) -> Sprite:
    point = () if spot == home(place, plate) else pointer(place, spot)
    return _sprite(point + plate.drawing, spot.x, spot.y)


def _tags(notes: Annotations, scale: HeatScale | None, taken: list[Patch]) -> list[Sprite]:
    """Every tag starts on its place, and moves only to where it leaves the others readable."""
    heat, named = dict(notes.heat), PLACES[NAMED_KINDS[notes.names]] if notes.names else ()
    plates = {
        place: tag(place, named=place in named, value=heat.get(place), scale=scale)
        for place in (*named, *heat)
    }
    spots = {place: home(place, plate) for place, plate in plates.items()}
    for place, plate in plates.items():
        others = [spot for spot in spots.values() if spot.owner != place]
        spots[place] = stand_tag(place, plate, taken + others)
    taken += spots.values()
    return [_plate(place, plate, spots[place]) for place, plate in plates.items()]


def _labels(notes: Annotations, taken: list[Patch]) -> tuple[list[Sprite], list[Sprite]]:
    """The lines to the labels that stand aside, and the labels. None should cover another's place."""
    lines, sprites = [], []
    marked = [Patch(*middle(place), 20, 20, 10, place) for place in {*dict(notes.labels), *notes.highlight}]
    for place, text in notes.labels:
        plate = note(text)
        spot = stand_note(place, plate, taken + sorted(patch for patch in marked if patch.owner != place))
        taken.append(spot)
        sprites.append(_plate(place, plate, spot))
        if spot != home(place, plate):
            lines.append(_sprite(leader(place, spot)))
    return lines, sprites


def _arrows(ends: tuple[tuple[str, str], ...], standing: Standing, taken: list[Patch]) -> list[Sprite]:
    """An arrow that cannot go around a number token goes under it."""
    sprites, drawn = [], []
    for start, end in ends:
        drawing, patches = arrow(start, end, taken, two_way=(end, start) in ends)
        sprites.append(_sprite(drawing))
        drawn += patches
    taken += drawn
    for tile in standing.board.tiles:
        token = Patch(*middle(tile.name), 32, 32)
        if tile.number and any(token.shared_area(patch) for patch in drawn):
            sprites.append(_sprite(token_drawing(tile.number), *center(tile.name)))
    return sprites


def overlay(notes: Annotations, standing: Standing) -> Overlay:
    return Overlay() if notes == Annotations() else _overlay(notes, standing, spoken_language())


@lru_cache(maxsize=32)
def _overlay(notes: Annotations, standing: Standing, _language: str) -> Overlay:
    """The language decides how numbers are written. Each step adds what it draws to what is `taken`."""
    taken, legend = patches_of(standing), []
    scale = HeatScale(value for _place, value in notes.heat) if notes.heat else None
    if scale:
        drawing, frame = scale.legend()
        legend.append(_sprite(drawing))
        taken.append(frame)
    tags = _tags(notes, scale, taken)
    arrows = _arrows(notes.arrows, standing, taken)
    lines, labels = _labels(notes, taken)
    halos = {
        kind: [_halo(place) for place in notes.highlight if kind_of(place) == kind]
        for kind in ("side", "corner")
    }
    return Overlay(
        (*_ground(standing, notes, scale), *halos["side"]),
        (*halos["corner"], *lines),
        (*arrows, *tags, *legend, *labels),
    )
