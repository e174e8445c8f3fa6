"""Drawing changes nothing, and a widget in a notebook loads its own feature alone."""

import pkgutil

import pytest

import catan_nb as catan
from catan_nb.lessons.library import built_in
from catan_nb.widgets.app.routes import ROUTES
from tests.engine.test_fresh_process import modules_after
from tests.files.samples import FOLDER
from tests.widgets.classes import seat, solve_lesson
from tests.widgets.drawing import all_pages, watch_drawing
from tests.widgets.mid_task import LESSON_FILE, make_picks
from tests.widgets.test_game_screen import game_with

FEATURES = {route.opener.partition(".")[0] for route in ROUTES.values()} - {"app"}


def test_drawing_any_page_changes_nothing(monkeypatch, show, visit, teacher, join):
    drawn = watch_drawing(monkeypatch)

    alone = visit("lesson=seven", device="alone")
    solve_lesson(alone, built_in("seven"))
    alone.press("rules", "cancel", "course", "tab strategy", "home", "practice", "hint", "home", "quiz")
    visit("page=again")
    visit("page=carry").press("make code")
    alone.send("start", number="7")
    alone.press(*["solution", "next"] * 10, "home", "editor", "tab cards", "present", "forward", "home")
    alone.press(
        "companion", "next", "start", "roll 8", "home", "lesson first-game", "got it", "got it", "roll"
    )
    alone.press("home", "games", "play")
    alone.send("start", seed="1", pace="instant", points="4", **{"seat blue": "steady"})
    alone.wait()
    alone.press("report", "cancel", "review", "cancel", "replay", "move on")

    visit().upload("upload lesson", "eights.toml", LESSON_FILE)
    visit("page=present").upload("upload", "eights.toml", LESSON_FILE)
    visit("page=present").press("present beginner", "ask roll", "roll 8")

    game = game_with(phase="roll", red={"hand": {"ore": 9}})
    notebook = show(catan.play(game, bots={})).greet(device="notebook")
    notebook.press("reveal")
    game.play("roll 3 4")
    assert notebook.offers("discard")

    show(catan.ask(game, "Who discards?", {"players": "discarders"})).press("solution")
    show(catan.lesson({"step": {"say": "Watch.", "after": "roll 3 5"}})).wait()

    ana = join("Ana")
    visit("page=join")
    teacher.poll().press("tab lessons")
    teacher.press(teacher.starting("answers"), "cancel")
    teacher.poll().press("tab lessons", "tab beliefs", "tab students", "present", "present seven")
    while "have answered" not in teacher.text:
        teacher.press("forward")
    assert "A question from your teacher" in ana.poll().text
    teacher.press("home")
    seat(teacher)
    assert "game" in ana.poll().address
    teacher.press("tab quiz", "start quiz")
    ana.poll().press("solution")
    teacher.press("stop quiz", "present question 1")
    assert "closed the quiz" in ana.poll().text
    ana.press("quiz answers")
    teacher.press("home", "tab opening")
    teacher.send("start opening", number="412")
    make_picks(ana.poll(), len(ana.page.drill.tasks)).press("next", "again")
    teacher.press("present opening", "forward", "forward", "forward")
    classes = visit("page=classes", device="laptop", teacher="link")
    classes.upload("upload class", "7b.catanclass", (FOLDER / "7b.catanclass").read_bytes())

    assert drawn == all_pages()


def test_every_route_names_something_that_exists():
    assert all(callable(pkgutil.resolve_name(f"catan_nb.widgets.{r.opener}")) for r in ROUTES.values())


def test_no_module_hides_a_public_name():
    assert not {module.name for module in pkgutil.iter_modules(catan.__path__)} & set(catan.__all__)


@pytest.mark.parametrize(
    ("call", "feature", "packages"),
    [
        ("lesson('production')", "learn", {"lessons"}),
        ("play(catan.Game.new())", "play", {"table", "store", "coach"}),
        ("editor()", "editor", {"editing"}),
    ],
)
def test_a_widget_loads_no_other_feature(call, feature, packages):
    loaded = modules_after(f"import catan_nb as catan; catan.{call}")
    ours = [name.split(".") for name in loaded if name.startswith("catan_nb.")]
    assert {name[2] for name in ours if name[1] == "widgets" and name[2:]} & FEATURES == {feature}
    heavy = {
        "classroom",
        "coach",
        "companion",
        "editing",
        "lessons",
        "report",
        "store",
        "table",
        "tournament",
    }
    assert {name[1] for name in ours if name[2:3] not in ([], ["progress"])} & heavy == packages
    assert ("peewee" in loaded) == ("catan_nb.bots.expert" in loaded) == (feature == "play")
