"""The board widget's traits, clicks and repaints, and the still pictures."""

import asyncio

import pytest
from ipywidgets import Dropdown, Text, dlink, interactive, link
from ipywidgets.widgets.widget import _instances

import catan_nb as catan
from catan_nb.widgets.board import canvas
from tests.engine.test_fresh_process import modules_after
from tests.widgets.remote import BoardRemote
from tests.widgets.test_game_screen import game_with

GOOD = {
    "game": (view := catan.Game.new(seed=1).view("red"), view),
    "pick": ("side", "side"),
    "selected": ("b2", "B2"),
    "highlight": (("C3", "b2", "C3"), ["C3", "B2"]),
    "arrows": ([["C3", "b2"], ("A1", "A2")], [("C3", "B2"), ("A1", "A2")]),
    "heat": ([("b2", 1)], {"B2": 1.0}),
    "labels": ({"b2": 3}, {"B2": "3"}),
    "names": ("hexes", "hexes"),
    "caption": ("Look", "Look"),
}


def still(widget):
    return widget._repr_mimebundle_().get("image/svg+xml")


@pytest.mark.parametrize("name", GOOD)
def test_a_trait_reads_back_and_keeps_its_value_when_a_bad_one_is_refused(name):
    given, read = GOOD[name]
    board, heard = catan.BoardWidget(), []
    board.observe(lambda change: heard.append(change.new), name)
    setattr(board, name, given)
    for refuse in (lambda: setattr(board, name, object()), lambda: catan.BoardWidget(**{name: object()})):
        with pytest.raises(catan.FormatError, match=name):
            refuse()
    assert heard == [read] == [getattr(board, name)] == [getattr(catan.BoardWidget(**{name: given}), name)]
    assert board.traits()[name].help


def test_a_misspelled_argument_is_named_and_nothing_is_left_behind():
    catan.BoardWidget().close()
    before = set(_instances)
    with pytest.raises(catan.FormatError, match="highlight"):
        catan.BoardWidget(higlight=["B2"])
    catan.BoardWidget(layout={"width": "9em"}).close()
    assert set(_instances) == before


def test_links_interact_and_adding_to_a_list():
    board, text, menu = catan.BoardWidget(), Text("One"), Dropdown(options=["hex", "side"])
    link((text, "value"), (board, "caption"))
    dlink((menu, "value"), (board, "pick"))
    interactive(lambda place: setattr(board, "highlight", place), place=["A1", "A2"]).children[0].value = "A2"
    menu.value, board.caption, heard = "side", "Two", []
    board.observe(lambda change: heard.append(change.new), "highlight")
    board.highlight += ["B2"]
    assert (text.value, board.pick, heard) == ("Two", "side", [["A2", "B2"]])


def test_every_click_on_the_right_kind_of_place_is_heard_until_removed():
    board, heard = catan.BoardWidget(pick="corner"), []
    remote = BoardRemote(board)
    board.on_click(heard.append)
    remote.click("C3@4")
    remote.click("C3@4")
    remote.click("C3")
    remote.enter("C3")
    remote.enter("B2@4")
    board.on_click(heard.append, remove=True)
    remote.click("A1@4")
    board.pick = None
    remote.click("C3@4")
    assert (heard, board.selected) == (["C3@4", "C3@4", "B2@4"], "A1@4")


def test_a_failing_observer_shows_its_line_and_stops_no_callback():
    board, heard = catan.BoardWidget(), []
    remote = BoardRemote(board)
    board.observe(lambda change: {"B2": 1}[change.new], "selected")
    board.on_click(heard.append)
    remote.click("C3")
    error, line = remote.shown.error.splitlines()
    assert error == "KeyError: 'C3'" and '{"B2": 1}[change.new]' in line
    remote.click("B2")
    assert (heard, remote.shown.error) == (["C3", "B2"], "")


def test_a_callback_s_changes_are_one_repaint():
    board = catan.BoardWidget()
    remote = BoardRemote(board)
    board.on_click(lambda place: setattr(board, "labels", {place: "here"}))
    board.on_click(lambda place: setattr(board, "heat", {place: 4321}))
    remote.click("B2")
    [_first, paint] = remote.paints
    assert "here" in paint and "4321" in paint


def test_many_moves_are_one_repaint_and_only_the_present_game_is_followed():
    async def cells():
        game, other = catan.Game.new(seed=1), catan.Game.new(seed=2)
        board = catan.BoardWidget(game)
        remote = BoardRemote(board)

        async def paints_after(*steps):
            remote.paints.clear()
            for step in steps:
                step()
            await asyncio.sleep(0)
            return remote.paints

        roll = lambda: game.play("roll 3 5")  # noqa: E731
        [paint] = await paints_after(*[roll, game.undo] * 500, roll)
        assert '"+1"' in paint
        assert len(await paints_after(lambda: setattr(board, "game", other))) == 1
        assert not await paints_after(game.undo)
        assert not await paints_after(lambda: other.play("roll 3 5"), board.close, other.undo)

    asyncio.run(cells())


def test_the_recorded_drawings_are_bounded(monkeypatch):
    monkeypatch.setattr(canvas, "_MOST_RECORDED", 20)
    board = catan.BoardWidget()
    remote = BoardRemote(board)
    for number in range(60):
        board.labels = {"B2": f"label {number}"}
    assert len(canvas._RECORDED) <= 20 and "label 59" in remote.paints[-1]


def test_a_board_loads_no_page_lesson_or_database():
    loaded = modules_after("import catan_nb as catan; catan.BoardWidget(catan.Game.new())")
    ours = [name.split(".") for name in loaded if name.startswith("catan_nb.")]
    assert {name[2] for name in ours if name[1] == "widgets" and name[2:]} == {"board"}
    assert not {name[1] for name in ours} & {"lessons", "store", "table"} and "peewee" not in loaded


def test_a_screen_holds_a_board_widget_and_one_copy_of_the_font(show):
    before = set(_instances)
    show(catan.app())
    made = [_instances[key] for key in set(_instances) - before]
    assert [type(widget) for widget in made].count(catan.BoardWidget) == 1 and len(made) <= 13
    assert sum(getattr(widget, "_css", "").count("@font-face") for widget in made) == 2  # regular and bold


def test_every_widget_has_a_still_picture_except_under_voila(show, monkeypatch):
    game = catan.Game.new(seed=1)
    screens = catan.app(), catan.lesson("seven"), catan.play(game), catan.editor(), catan.replay(game)
    widgets = [show(screen).screen for screen in (*screens, catan.present(game))] + [catan.BoardWidget(game)]
    assert all(still(widget).startswith("<svg") for widget in widgets)
    monkeypatch.setenv("VOILA_PREHEAT", "False")
    assert not any(map(still, widgets))


def test_a_lessons_still_picture_has_the_words_of_its_step():
    steps = [{"say": "Watch **this** <b>"}, {"say": "Now", "task": "Who?", "goal": {"players": "turn"}}]
    for make in (catan.lesson, catan.present):
        widget = make({"step": steps})
        assert ">Watch this &lt;b&gt;<" in still(widget)
        widget.step = 2
        assert ">Now<" in still(widget) and ">Who?<" in still(widget) and "Watch" not in still(widget)
    assert "Albastru" in still(catan.lesson("production", lang="ro"))


def test_a_still_picture_tells_nothing_of_a_hand(show):
    pictures = set()
    for hand in ({"ore": 3, "wheat": 2}, {"brick": 2, "wood": 3}):
        screen = show(catan.play(game_with(red={"hand": hand})))
        screen.press("city" if "ore" in hand else "road")
        assert screen.marked("legal") or screen.marked("upgrade")
        pictures.add(still(screen.screen))
    assert len(pictures) == 1


def test_a_still_picture_is_named_in_its_widget_s_language():
    titles = {catan.BoardWidget(lang="ro"): "Tabla de joc", catan.lesson("seven", "ro"): "Tu ești Albastru"}
    for widget, title in titles.items():
        assert f"<title>{title}" in still(widget)
        widget.close()
