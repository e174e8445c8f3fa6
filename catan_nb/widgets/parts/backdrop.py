"""The board and the heading of a page that is not about any one game."""

from functools import cache

from htpy import Node, h2

from catan_nb.engine import Game
from catan_nb.picture.scene import Scene, scene_of


@cache
def backdrop() -> Scene:
    return scene_of(Game.new(seed=0).view(None))


def heading(words: str) -> Node:
    """The focus rests on it while there is nothing else to do."""
    return h2(".cn-heading", data_key="heading", data_resting=True, tabindex="-1")[words]
