import re
from math import cos, radians, sin
from xml.etree import ElementTree

import pytest

import catan_nb as catan
from catan_nb.engine.geometry import CORNERS, HEXES, SIDES, hexes_at
from catan_nb.picture.island import HARBOR_RADIUS, harbor_center
from catan_nb.picture.layout import HEIGHT, WIDTH, center, place_at
from catan_nb.picture.scene import Marks, scene_of
from catan_nb.picture.svg import board_svg

BOTH = ("corner", "side")


def around(place, distance):
    x, y = center(place)
    return [
        (x + distance * cos(radians(turn)), y + distance * sin(radians(turn))) for turn in range(0, 360, 20)
    ]


@pytest.mark.parametrize(
    ("places", "kinds", "slack"),
    [(HEXES, ["hex"], 54), (CORNERS, ["corner"], 31), (SIDES, ["side"], 27), (CORNERS + SIDES, BOTH, 15)],
)
def test_a_click_near_a_place_means_it(places, kinds, slack):
    assert all(place_at(point, kinds) == place for place in places for point in around(place, slack))


def test_a_near_miss_goes_to_the_legal_place_but_a_direct_hit_does_not():
    (x, y), legal = center("B2@4"), ["B2@4"]
    assert place_at((x + 8, y + 22), BOTH) == "B3@7"
    assert place_at((x + 8, y + 22), BOTH, legal) == "B2@4"
    assert place_at(center("B3@7"), BOTH, legal) == "B3@7"


def test_a_click_in_the_open_sea_means_nothing():
    assert place_at((5, 5), ("hex", *BOTH), CORNERS) is None


def test_a_game_draws_itself_with_its_numbers_and_its_pieces():
    game = catan.Game.new(board="variable", seed=3)
    empty = game._repr_svg_()
    texts = {node.text for node in ElementTree.fromstring(empty).iter("{http://www.w3.org/2000/svg}text")}
    assert texts == {"2", "3", "4", "5", "6", "8", "9", "10", "11", "12", "2:1", "3:1"}
    game.play("settlement C3@12")
    assert "translate({:g} {:g})".format(*center("B2@4")) in game._repr_svg_().replace(empty[:-6], "")


def test_a_harbor_on_any_coast_is_inside_the_picture():
    signs = [harbor_center(side) for side in SIDES if len(hexes_at(side)) == 1]
    margins = [min(x, y, WIDTH - x, HEIGHT - y) for x, y in signs]
    assert len(signs) == 30 and min(margins) > HARBOR_RADIUS


def test_heat_is_labeled_on_any_place_and_grows_with_strength():
    view = catan.Game.new(board="variable", seed=3).view(None)

    def drawn(*heat):
        return scene_of(view, Marks(heat=heat)).sprites[1:]

    sprites = drawn(("C3", 0.5, "a"), ("B2@4", 0.5, "13"), ("B3@7", 0.5, "<"))
    assert [sprite.group.shapes[-1].text for sprite in sprites] == ["a", "13", "<"]
    tops = [drawn(("B2@4", strength, "1"))[0].bounds[1] for strength in (-1, 0, 0.5, 1, 7)]
    assert tops[0] == tops[1] > tops[2] > tops[3] == tops[4]
    assert drawn(("C3", 0.5, "a")) == drawn(("C3", 0.51, "a")), "the canvas repaints only new sprites"


def test_a_class_s_votes_are_counted_on_the_board_and_uncover_no_hidden_number():
    view, votes = catan.Game.new().view(None), (("C5", 17), ("A2@4", 2), ("A2@3", 1))
    plain, voted = (board_svg(view, Marks(letters=(), votes=given)) for given in ((), votes))
    labels = set(re.findall(r">([^<]+)</text>", voted)) - set(re.findall(r">([^<]+)</text>", plain))
    assert labels == {f"{count}\N{MULTIPLICATION SIGN}" for count in (17, 2, 1)}
