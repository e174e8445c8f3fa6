"""For each route, a way to open it and get halfway through something there."""

import catan_nb as catan
from catan_nb.lessons.library import built_in
from tests.files.samples import FOLDER
from tests.widgets.classes import seat, solve_lesson

LESSON_FILE = b"""
id = "eights"
title = "Eights <b>"
[[step]]
id = "eight"
task = "Who collects on an 8?"
goal = { players = "collectors" }
after = "roll 3 5"
success = "Yes."
solution = "white red blue"
[[step]]
id = "six"
task = "Who collects on a 6?"
goal = { players = "collectors" }
after = "roll 2 4"
success = "Yes."
solution = "red white orange"
hints = ["Find the sixes."]
"""
MID_TASK = {}


def opens(*routes):
    """The function is given `get`, which fetches a fixture, and returns the screen."""

    def note(scenario):
        MID_TASK.update(dict.fromkeys(routes, scenario))
        return scenario

    return note


def do(screen, *actions):
    """Like `press`, but the way to the solution leads through any hints."""
    for action in actions:
        while action == "solution" and screen.offers("hint"):
            screen.press("hint")
        screen.press(action)


def alone(get, query="", *actions):
    screen = get("visit")(query, device="alone")
    do(screen, *actions)
    return screen


def finished_game(get):
    screen = alone(get, "", "play")
    screen.send("start", seed="1", pace="instant", points="4", **{"seat blue": "steady"})
    screen.wait()
    return screen


def class_with_ana(get):
    ana = get("join")("Ana")
    return get("teacher").poll(), ana


@opens("home")
def home_with_things_under_way(get):
    return alone(get, "", "practice", "solution", "home", "lesson seven", "solution", "next", "home")


@opens("leave class")
def home_after_a_class(get):
    get("teacher").press("home")
    return get("teacher")


@opens("carry")
def carrying_progress(get):
    return alone(get, "page=carry")


@opens("course")
def course(get):
    screen = alone(get, "lesson=turn")
    solve_lesson(screen, built_in("turn"))
    screen.press("course")
    return screen


@opens("strategy")
def second_island(get):
    return alone(get, "page=course", "tab strategy")


@opens("lesson")
def lesson_after_a_slip_and_a_hint(get):
    screen = alone(get, "", "lesson production", "solution", "next", "hint")
    screen.click("C3")
    return screen


@opens("lesson file")
def lesson_file(get):
    screen = alone(get)
    screen.upload("upload lesson", "eights.toml", LESSON_FILE)
    screen.press("solution", "next", "check", "hint")
    return screen


@opens("practice")
def practice(get):
    screen = alone(get, "", "practice", "solution", "next")
    screen.send("theme changed", theme="discard")
    do(screen, "solution", "next", "hint")
    return screen


@opens("again")
def second_chance(get):
    screen = alone(get).go("again", "nine-lose-five")
    screen.press("solution")
    return screen


@opens("quiz")
def quiz_form(get):
    return alone(get, "", "quiz")


@opens("numbered quiz")
def quiz_while_an_answer_is_explained(get):
    return alone(get, "quiz=42", "solution", "next", "solution")


@opens("new-game")
def new_game_form(get):
    screen = alone(get, "", "play")
    screen.send("start changed", players="3", points="8", **{"name blue": "Ana"})
    return screen


@opens("games")
def games(get):
    return alone(get, "", "play", "start", "home", "games")


@opens("game", "play table")
def game(get):
    screen = alone(get, "", "play")
    screen.send("start", seed="1")
    screen.press("roll", "home", f"game {screen.game_code}")
    return screen


@opens("first game")
def guided_game_with_an_unread_tip(get):
    return alone(get, "", "lesson first-game", "got it", "roll", "got it")


@opens("play position")
def game_from_the_editor(get):
    return alone(get, "", "editor", "play", "roll")


@opens("replay")
def replay(get):
    screen = finished_game(get)
    screen.press("replay", "turn on", "move on")
    return screen


@opens("report")
def report(get):
    screen = finished_game(get)
    screen.press("report")
    return screen


@opens("review")
def review(get):
    screen = finished_game(get)
    screen.press("review", "review white")
    return screen


@opens("editor")
def editor(get):
    screen = alone(get, "", "editor", "tab map", "tool forest")
    screen.click("C3")
    screen.press("tab turn", "turn white", "person blue", "tab map")
    return screen


@opens("draft")
def position_from_a_notebook_whose_kernel_has_gone(get):
    cell = get("show")(catan.editor()).greet()
    cell.press("tab turn", "turn white")
    screen = get("visit")(stored=cell.stored)
    screen.press("back to draft")
    return screen


@opens("companion")
def companion(get):
    return alone(get, "", "companion", "next", "start", "roll 8")


@opens("present")
def chooser(get):
    return alone(get, "", "present", "present beginner", "roll 8", "home", "present")


@opens("present lesson")
def lesson_on_the_projector(get):
    screen = alone(get, "present=production&step=2", "forward", "point")
    screen.click("C3")
    return screen


@opens("slides")
def lesson_file_on_the_projector(get):
    screen = alone(get, "", "present")
    screen.upload("upload", "eights.toml", LESSON_FILE)
    screen.press("forward", "forward", "forward")
    return screen


@opens("present position")
def position_with_a_move_taken_back(get):
    return alone(get, "", "editor", "present", "roll 8", "forward", "forward", "backward")


@opens("position")
def position_with_a_question_to_the_class(get):
    teacher, ana = class_with_ana(get)
    teacher.press("present", "present beginner", "home", "present", "back to position", "ask roll", "roll 8")
    ana.poll().press("check")
    assert "1 of 1 have answered" in teacher.poll().text
    return teacher


@opens("join")
def join_form(get):
    return alone(get, "", "join")


@opens("join by code")
def name_form(get):
    return alone(get, f"join={get('teacher').code}")


@opens("take seat")
def seat_at_a_table_of_friends(get):
    host = get("visit")("page=new-game", device="host")
    host.send("start", **{"seat red": "friend"})
    return alone(get, f"game={host.game_code}", "sit down")


@opens("student")
def student(get):
    return get("join")("Ana").poll()


@opens("class-quiz")
def class_quiz(get):
    teacher, ana = class_with_ana(get)
    teacher.press("tab quiz", "start quiz")
    ana.poll().press("solution", "next", "solution", "next")
    return ana


@opens("quiz-answers")
def answers_to_the_class_quiz(get):
    ana = class_quiz(get)
    get("teacher").poll().press("stop quiz")
    ana.poll().go("quiz-answers").press("next")
    return ana


@opens("present question")
def quiz_question_on_the_projector(get):
    class_quiz(get)
    teacher = get("teacher")
    teacher.poll().press("stop quiz", "present question 1", "forward")
    return teacher


@opens("teach")
def teacher_page(get):
    teacher, _ana = class_with_ana(get)
    teacher.press("tab beliefs")
    return teacher


@opens("answers")
def answers_of_a_student(get):
    teacher, ana = class_with_ana(get)
    do(ana.go("lesson", "seven"), "solution")
    teacher.poll().press("tab lessons")
    teacher.press(teacher.starting("answers"))
    return teacher


@opens("watch")
def watched_table(get):
    teacher, _ana = class_with_ana(get)
    seat(teacher)
    teacher.press("watch 1")
    teacher.send("follow", **teacher.address)
    return teacher


def make_picks(screen, count):
    """The last one's grade stays in sight."""
    for pick in range(count):
        if pick:
            screen.press("next")
        screen.click(screen.page.drill.open_places[0])
    return screen


@opens("opening")
def opening_with_a_grade_in_sight(get):
    return make_picks(alone(get, "opening=412"), 3)


def _class_at_an_opening(get):
    teacher, ana = class_with_ana(get)
    teacher.press("tab opening")
    teacher.send("start opening", number="412")
    return teacher, make_picks(ana.poll(), 2)


@opens("class-opening")
def class_opening(get):
    return _class_at_an_opening(get)[1]


@opens("present opening")
def placements_on_the_projector(get):
    teacher, _ana = _class_at_an_opening(get)
    teacher.press("present opening", "forward")
    return teacher


@opens("classes")
def classes(get):
    get("teacher").press("home", "classes")
    return get("teacher")


@opens("class file")
def classes_after_a_class_file(get):
    """The file is taken in at once. Its page, which only says so, has the address of the list."""
    screen = classes(get)
    screen.upload("upload class", "7b.catanclass", (FOLDER / "7b.catanclass").read_bytes())
    address = screen.address
    screen.press("classes")
    assert screen.address == address
    return screen


def in_a_cell(get, widget, *actions):
    screen = get("show")(widget).greet()
    screen.press(*actions)
    return screen


_STEP = {"step": {"task": "Who collects?", "goal": {"players": "collectors"}, "after": "roll 3 5"}}


@opens("own lesson")
def lesson_in_a_cell(get):
    return in_a_cell(get, catan.lesson(_STEP), "check")


@opens("present own lesson")
def slides_in_a_cell(get):
    return in_a_cell(get, catan.present("seven"), "forward", "forward")


@opens("question")
def question_in_a_cell(get):
    return in_a_cell(
        get,
        catan.ask(catan.Game.new(seed=1), "Who collects?", {"players": "collectors"}, "roll 3 5"),
        "check",
    )


@opens("own replay")
def replay_in_a_cell(get):
    played = catan.Game.new(seed=1)
    played.play("roll 3 5")
    return in_a_cell(get, catan.replay(played), "move back")
