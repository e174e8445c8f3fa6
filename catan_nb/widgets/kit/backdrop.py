"""The board of a page that is not about any one game."""

from functools import cache

from catan_nb.engine import Game
from catan_nb.picture.scene import Scene, scene_of


@cache
def backdrop() -> Scene:
    return scene_of(Game.new(seed=0).view(None))
