import doctest
import inspect
import subprocess
import sys
from itertools import combinations, pairwise
from math import dist
from xml.etree import ElementTree

import pytest
from PIL import ImageColor

import catan_nb as catan
from catan_nb.engine import CORNERS, HEXES, PLACES, SIDES, hexes_at
from catan_nb.picture import figure
from catan_nb.picture.annotations import read_annotations
from catan_nb.picture.arrows import arrow
from catan_nb.picture.free_space import Patch, Standing, middle, patches_of
from catan_nb.picture.heat_scale import HeatScale, heat_fill
from catan_nb.picture.island import HARBOR_RADIUS, harbor_center
from catan_nb.picture.layout import HEIGHT, WIDTH, center
from catan_nb.picture.lettering import text_width
from catan_nb.picture.plates import note, stand_note, tag
from catan_nb.picture.scene import Marks, scene_of
from catan_nb.picture.shapes import Label
from catan_nb.text.catalog import speaking

SVG = "{http://www.w3.org/2000/svg}"
GAME = catan.Game.new(seed=1)
VIEW = GAME.view(None)
BARE = Standing(VIEW.board, VIEW.robber, (), (), ())


def tree(picture):
    return ElementTree.fromstring(str(picture).encode())


def words(game=GAME, **arguments):
    """What a figure says that a plain one does not."""
    plain, drawn = (
        [node.text for node in tree(catan.draw(game, **given)).iter(f"{SVG}text")]
        for given in ({}, arguments)
    )
    for text in plain:
        drawn.remove(text)
    return drawn


def sprites(**arguments):
    return scene_of(VIEW, Marks(annotations=read_annotations(**arguments))).sprites


def holding(red=None, blue=None):
    return catan.Game.from_position(
        {"players": [{"color": "red", **(red or {})}, {"color": "blue", **(blue or {})}]}
    )


def test_each_argument_has_an_example_that_runs():
    failed, tried = doctest.testmod(figure)
    assert tried and not failed
    assert [
        name
        for name in list(inspect.signature(catan.draw).parameters)[1:]
        if f"{name}=" not in catan.draw.__doc__
    ] == []


def test_a_game_as_a_cell_s_value_is_its_plain_figure():
    assert GAME._repr_svg_() == catan.draw(GAME)._repr_svg_() == str(catan.draw(VIEW))


def test_drawing_loads_no_widget_library():
    code = "import sys, catan_nb as c; c.draw(c.Game.new(), hands=True, heat={'A1': 1}); print(*sys.modules)"
    loaded = set(subprocess.check_output([sys.executable, "-c", code], text=True).split())
    assert "catan_nb.picture.figure" in loaded
    assert not loaded & {"ipywidgets", "ipycanvas", "anywidget", "IPython", "numpy"}


@pytest.mark.parametrize("place", ["B2", "C3", "C3@12", "C3@1"])
def test_a_highlight_surrounds_its_place(place):
    (x, y), others = center(place), set(sprites(highlight="E3"))
    added = [sprite.bounds for sprite in sprites(highlight=place) if sprite not in others]
    assert any(left < x < right and top < y < bottom for left, top, right, bottom in added)


@pytest.mark.parametrize(("names", "kind"), [("hexes", "hex"), ("corners", "corner"), ("sides", "side")])
def test_all_names_and_values_are_written_and_none_covers_another(names, kind):
    heat = {place: -100.5 - index for index, place in enumerate(PLACES[kind])}
    assert words(names=names) == list(PLACES[kind])
    scale, spots = HeatScale(heat.values()), []
    for sprite in sprites(names=names, heat=heat):
        texts = [shape.text for shape in sprite.group.shapes if isinstance(shape, Label)]
        if texts and (place := texts[0]) in heat:
            assert texts == [place, scale.text(heat[place])]
            plate = tag(place, named=True, value=heat[place], scale=scale)
            spots.append(Patch(sprite.group.x, sprite.group.y, plate.width - 3, plate.height - 3))
            assert dist(spots[-1][:2], center(place)) < 52
    assert len(spots) == len(heat)
    assert not any(one.shared_area(other) for one, other in combinations(spots, 2))


def test_heat_on_every_corner_leaves_the_buildings_in_sight():
    plates = [
        sprite.group
        for sprite in sprites(heat=dict.fromkeys(CORNERS, 7))
        if isinstance(sprite.group.shapes[-1], Label)
    ]
    buildings = [center(corner) for player in VIEW.players.values() for corner in player.buildings]
    assert len(plates) == 54 + 1 and len(buildings) == 8
    assert min(dist((plate.x, plate.y), building) for plate in plates for building in buildings) > 22


@pytest.mark.parametrize(
    ("values", "texts"),
    [
        ([0.4, 1.5], ["0.4", "1.5"]),
        ([-2, -0.0, 120, 12345], ["-2", "0", "120", "12345"]),
        ([1 / 36, 11 / 36], ["0.028", "0.306"]),
        ([1e-12, 3e-12], ["1e-12", "3e-12"]),
        ([-1.7e308, 1.7e308], ["-1.7e308", "1.7e308"]),
        ([0, 5e-324], ["0", "4.94e-324"]),
        ([1.0001, 1.0002], ["1.0001", "1.0002"]),
        ([99.96, 999.7], ["100", "1000"]),
    ],
)
def test_heat_writes_any_numbers_and_spans_the_colors(values, texts):
    said = [
        text.replace("\N{MINUS SIGN}", "-") for text in words(heat=dict(zip(CORNERS, values, strict=False)))
    ]
    assert said[: len(texts) + 2] == [*texts, texts[0], texts[-1]], "the plates, then the legend's ends"
    scale = HeatScale(values)
    assert (scale.fill(values[0]), scale.fill(values[-1])) == (heat_fill(0), heat_fill(1))


@pytest.mark.parametrize("values", [[0], [5, 5], [0.1 + 0.2, 0.3]])
def test_equal_values_have_one_color_and_one_line_of_legend(values):
    scale = HeatScale(values)
    assert {scale.fill(value) for value in values} == {heat_fill(0.5)}
    assert sum(isinstance(shape, Label) for shape in scale.legend()[0]) == 1


def test_more_heat_is_darker_in_grey():
    greys = [ImageColor.getcolor(heat_fill(step / 20), "L") for step in range(21)]
    assert all(lighter - darker >= 5 for lighter, darker in pairwise(greys))


def test_the_legend_covers_no_harbor_on_any_coast():
    _, frame = HeatScale([-1.23e-100, 1]).legend()
    signs = [harbor_center(side) for side in SIDES if len(hexes_at(side)) == 1]
    assert not any(frame.holds(sign, HARBOR_RADIUS - 2) for sign in signs)


def test_an_arrow_goes_around_a_token_in_its_way():
    taken = patches_of(BARE)
    shaft = arrow("B1", "B3", taken, two_way=False).patches
    assert min(dist(patch[:2], middle(name)) for patch in shaft for name in ("B1", "B2", "B3")) > 22
    assert dist(shaft[0][:2], middle("B1")) < 40 and dist(shaft[-1][:2], middle("B3")) < 40


@pytest.mark.parametrize("ends", [("C3", "B2"), ("A1", "E3"), ("A1@12", "A1@2"), ("C3@12", "C3@1")])
def test_opposite_arrows_stay_apart(ends):
    there, back = (arrow(*way, patches_of(BARE), two_way=True).patches for way in (ends, ends[::-1]))
    assert min(dist(one[:2], other[:2]) for one in there for other in back) > 12


def test_an_arrow_joins_any_two_places_inside_the_picture():
    places = [*HEXES[:2], "A1@12", "A1@1", "A1@2", "A1@4", "A2@7", "C5@3", "E3@6"]
    for start, end in combinations(places, 2):
        (left, top, right, bottom), *_ = (
            s.bounds for s in sprites(arrows=[(start, end)]) if s not in sprites()
        )
        assert max(right - left, bottom - top) > 24
        assert all(
            0 < patch.x < WIDTH and 0 < patch.y < HEIGHT
            for patch in arrow(start, end, patches_of(BARE), two_way=False).patches
        )


@pytest.mark.parametrize("text", ["A", "a long label " * 6, "W" * 300, "漢" * 300, "a\n" * 149])
@pytest.mark.parametrize("place", ["A1@12", "C1@9", "C5@3", "E3@6", "C3"])
def test_a_label_stays_whole_and_inside_the_picture(place, text):
    plate = note(text)
    spot = stand_note(place, plate, patches_of(BARE))
    assert spot.width / 2 <= spot.x <= WIDTH - spot.width / 2
    assert spot.height / 2 <= spot.y <= HEIGHT - spot.height / 2
    assert "".join(line.text for line in plate.drawing[1:]).replace(" ", "") == "".join(text.split())


def test_users_text_stays_text():
    assert words(labels={"B2": "<b>țară</b>&\0\x1b\ud800\uffff"}) == ["<b>țară</b>&"]
    assert words(caption="</svg><script>\x08]]>") == ["</svg><script>]]>"]


def test_a_caption_wraps_and_the_picture_grows():
    caption = "Who collects on an 8, and why? " * 8
    lines, picture = words(caption=caption), tree(catan.draw(GAME, caption=caption, width=348))
    assert " ".join(lines) == caption.strip() and max(text_width(line, 21) for line in lines) < WIDTH
    height = float(picture.get("viewBox").split()[3])
    assert height > HEIGHT + 21 * len(lines)
    assert (picture.get("width"), picture.get("height")) == ("348", str(round(height / 2)))


def test_hands_show_what_the_viewer_knows():
    game = holding(
        {"hand": {"ore": 9}, "cards": ["knight"], "new_cards": ["knight"]},
        {"hand": {"wood": 1}, "cards": ["monopoly"]},
    )
    red = ["Red", "9 ore", "2 \N{MULTIPLICATION SIGN} Knight"]
    assert words(game, hands=True) == [*red, "Blue", "1 wood", "1 \N{MULTIPLICATION SIGN} Monopoly"]
    seen = [text for text in words(game.view("red"), hands=True) if text != "?"]
    assert seen == [*red, "Blue", "1 resource card", "1 development card"]
    assert words(holding(), hands=True) == ["Red", "No cards", "Blue", "No cards"]


def test_hidden_cards_leave_no_trace_in_the_source():
    one = holding(blue={"hand": {"ore": 2}, "cards": ["victory-point"]})
    other = holding(blue={"hand": {"wood": 1, "sheep": 1}, "cards": ["knight"]})
    assert len({str(catan.draw(shown)) for shown in (one, other, one.view("blue"), holding())}) == 1
    for viewer in ("red", None):
        assert str(catan.draw(one.view(viewer), hands=True)) == str(
            catan.draw(other.view(viewer), hands=True)
        )


def test_words_and_numbers_follow_the_language():
    game, arguments = holding(blue={"hand": {"ore": 2}}).view("red"), {"hands": True, "heat": {"A1": 0.5}}
    assert {"0.5", "Blue"} <= set(words(game, **arguments))
    with speaking("ro"):
        spoken = words(game, **arguments)
    assert {"0,5", "Albastru", "2 cărți de resurse"} <= set(spoken)
    assert spoken == words(game, **arguments, lang="ro")


def test_pictures_in_one_page_agree_on_every_id():
    drawings = {}
    for arguments in ({}, {"look": "screen"}, {"heat": {"A1": 1}, "hands": True}, {"heat": {"A1": 2}}):
        for node in tree(catan.draw(GAME, **arguments)).iterfind(".//*[@id]"):
            shapes = [
                (part.tag, part.text, part.get("d"), part.get("fill"))
                for part in node
                if part.tag[len(SVG) :] not in ("g", "use")
            ]
            assert drawings.setdefault(node.get("id"), shapes) == shapes
    assert len(drawings) > 30


def test_only_what_changed_gets_a_new_sprite():
    given = {"highlight": ["B2", "C3@1"], "arrows": [("C3", "B2")], "labels": {"A1": "a"}, "names": "hexes"}
    before, after = (sprites(**given, heat={"A1@12": 0, "E3@6": value, "C1@8": 9}) for value in (1, 0.5))
    assert before == sprites(**given, heat={"C1@8": 9, "E3@6": 1, "A1@12": 0})
    assert len(set(after) - set(before)) == 1


def test_saving_writes_the_svg_and_refuses_other_endings(tmp_path):
    picture = catan.draw(GAME, caption="Știință")
    picture.save(tmp_path / "figure.SVG")
    for name in ("figure.png", "figure"):
        with pytest.raises(catan.FormatError, match=r"must end in \.svg"):
            picture.save(tmp_path / name)
    assert [path.read_text(encoding="utf-8") for path in tmp_path.iterdir()] == [str(picture)]


@pytest.mark.parametrize(
    ("argument", "value"),
    [
        ("game", "game.json"),
        ("hands", "red"),
        ("caption", ["a"]),
        ("width", 0),
        ("width", "50%"),
        ("look", 1),
        ("lang", "fr"),
    ],
)
def test_a_bad_argument_is_named(argument, value):
    with pytest.raises(catan.FormatError, match=f"^{argument}: "):
        catan.draw(**{"game": GAME, argument: value})
