"""The board as a scene of plain shapes, which a canvas or an SVG painter then draws."""
