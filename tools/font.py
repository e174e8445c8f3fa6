"""Makes catan_nb/picture/font/*.woff2 from Adobe's Source Sans 3.052 (the npm package `source-sans`).

    pip install 'fonttools[woff]'
    python -m tools.font source-sans/TTF

The licence reserves the name "Source" for the unchanged font, so ours has another.
"""

import sys
from cmath import rect
from math import pi
from pathlib import Path

from fontTools.pens.ttGlyphPen import TTGlyphPen
from fontTools.subset import Options, Subsetter
from fontTools.ttLib import TTFont

from catan_nb.picture.font import FAMILY, FOLDER, WEIGHTS

LATIN = [*range(0x20, 0x7F), *range(0xA0, 0x180), *range(0x218, 0x21C), *range(0x1EA0, 0x1EFA)]
OTHERS = "ƠơƯưƏə–—‘’“”„•…‹›€←→−✓✗"
EM = 950  # in place of 1000, so the letters are as tall as other fonts' at the same size


def add_glyph(font: TTFont, character: str, pen: TTGlyphPen, width: int) -> None:
    name = f"uni{ord(character):04X}"
    glyph = font["glyf"][name] = pen.glyph()
    glyph.recalcBounds(font["glyf"])
    font["hmtx"][name] = width, glyph.xMin
    for table in font["cmap"].tables:
        table.cmap[ord(character)] = name


def add_star_and_swap(font: TTFont) -> None:
    names, pen = font.getBestCmap(), TTGlyphPen(font.getGlyphSet())
    for corner in range(10):
        point = 430 + 310j + rect(170 if corner % 2 else 410, pi / 2 - corner * pi / 5)
        (pen.lineTo if corner else pen.moveTo)((round(point.real), round(point.imag)))
    pen.closePath()
    add_glyph(font, "★", pen, 860)
    for arrow, left, rise in (("→", 160, 280), ("←", 0, -170)):
        pen.addComponent(names[ord(arrow)], (1, 0, 0, 0.8, left, rise))
    add_glyph(font, "⇄", pen, font["hmtx"][names[ord("→")]][0] + 160)


def make(originals: Path, weight: str) -> None:
    style = weight.title()
    font = TTFont(originals / f"SourceSans3-{style}.ttf", recalcTimestamp=False)
    subsetter = Subsetter(Options(layout_features=["kern"], hinting=False, name_IDs=[0, 2, 13, 14]))
    subsetter.populate(unicodes=LATIN, text=OTHERS)
    subsetter.subset(font)
    add_star_and_swap(font)
    font["head"].unitsPerEm = EM
    for number, name in {1: FAMILY, 4: f"{FAMILY} {style}", 6: f"{FAMILY}-{style}".replace(" ", "")}.items():
        font["name"].setName(name, number, 3, 1, 0x409)
    font.flavor = "woff2"
    font.save(FOLDER / f"{weight}.woff2")


if __name__ == "__main__":
    for weight in WEIGHTS:
        make(Path(sys.argv[1]), weight)
