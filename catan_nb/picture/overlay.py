"""Annotations as sprites."""

from functools import lru_cache
from typing import NamedTuple

from .annotations import Annotations
from .heat import heat_level, heat_plate, pick_plate
from .layout import center
from .lettering import numbers_in_brief
from .pieces import OUTLINE
from .shapes import Group, Path, Sprite


class Overlay(NamedTuple):
    under: list[Sprite]  # below the pieces
    over: list[Sprite]


@lru_cache(maxsize=1024)
def _arrow(start: str, end: str) -> Sprite:
    line = "M {:.1f} {:.1f} L {:.1f} {:.1f}".format(*center(start), *center(end))
    return Sprite(Group((Path(line, stroke=OUTLINE, width=6),)))


def overlay(notes: Annotations) -> Overlay:
    texts = numbers_in_brief(value for _place, value in notes.heat)
    rank = {value: index / len(texts) for index, value in enumerate(texts)}
    return Overlay(
        [],
        [
            *(_arrow(*ends) for ends in notes.arrows),
            *(heat_plate(place, heat_level(rank[value]), texts[value]) for place, value in notes.heat),
            *(pick_plate(place, label) for place, label in notes.labels),
        ],
    )
