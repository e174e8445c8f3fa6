"""Lesson files as a teacher writes them: how they run, and what a fault in one says."""

import codecs
import copy
import datetime
import functools
import operator
import random
import tomllib

import pytest

import catan_nb as catan
from catan_nb.check import summarize
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.library import COURSE_DIR, LESSON_IDS, load_lesson
from catan_nb.lessons.reader import read_lesson
from catan_nb.lessons.verify import verify

LESSON = """
id = "mine"
title = "Ștefan's lesson"

[[step]]
id = "two-roads"
task = "Build two roads."
change = { phase = "trade", red.hand = { brick = 2, wood = 2, ore = 4 } }
goal = { play = ["road", "bank"], reach = { red.road_length = 3 }, within = 2 }
solution = ["road B2@3", "road C3@1"]
hints = ["First.", "Second."]
success = "Done."

[[step]]
id = "collect"
task = "Who collects?"
after = ["roll 3 3"]
goal = { players = "collectors" }
solution = "red white orange"
success = "Yes."
mistake = [{ answer = "red", reply = "Not only the roller." }]
"""


@pytest.fixture
def roads():
    return Attempt(read_lesson(LESSON).steps[0])


def test_a_refused_move_is_explained_by_the_engine_and_keeps_the_progress(roads):
    assert roads.answer("road B2@3").verdict == "progress"
    reply = roads.answer("road E1@7")
    assert (reply.verdict, reply.blame) == ("wrong", ("E1@7",))
    assert reply.text == "A new road must touch one of your own roads or buildings."
    assert roads.answer("road C3@1").verdict == "solved"


def test_running_out_of_moves_starts_the_step_again(roads):
    start = roads.game.position()
    roads.answer("bank 4 ore for 1 wood")
    assert roads.answer("road B2@3").verdict == "wrong"
    assert roads.game.position() == start


def test_a_move_of_another_kind_is_taken_back(roads):
    assert roads.answer("end").verdict == "wrong"
    assert roads.game.actor == "red"


def test_a_right_answer_that_takes_the_place_of_the_scripted_move_still_solves():
    source = LESSON.replace("reach = { red.road_length = 3 }, within = 2", "within = 1").replace(
        '["road B2@3", "road C3@1"]', '"road B2@3"\nafter = ["road A1@5"]'
    )
    attempt = Attempt(verify(read_lesson(source)).steps[0])
    assert (attempt.answer("road A1@5").verdict, attempt.game.move_count) == ("solved", 1)


def test_whether_a_move_is_allowed_is_asked_of_the_learner():
    source = LESSON.replace('{ players = "collectors" }', '{ allowed = "roll" }\nyou = "blue"')
    source = source.replace('"red white orange"', '"no"').replace('answer = "red"', 'answer = "yes"')
    assert verify(read_lesson(source)).steps[1].goal.right == "no"


def test_hints_come_one_at_a_time(roads):
    shown = []
    for _ in range(3):
        roads.show_hint()
        shown.append(roads.hints_shown)
    assert shown == [1, 2, 2]


def test_a_prediction_shows_the_dice_and_plays_them_only_once_it_is_right():
    attempt = Attempt(read_lesson(LESSON).steps[1])
    assert (attempt.dice, attempt.game.phase) == ((3, 3), "roll")
    assert attempt.answer("RED").text == "Not only the roller."
    assert attempt.game.phase == "roll"
    assert attempt.answer("orange, red, white").verdict == "solved"
    assert attempt.game.phase == "trade"


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ('task = "Who', 'tusk = "Who', r"step 2 \(collect\): 'tusk' is not known here. Did you mean 'task'"),
        ('"red white orange"', '"red white"', r"step 2 \(collect\) > solution: This does not solve"),
        (
            'answer = "red"',
            'answer = "red white orange"',
            r"\(collect\) > mistake 1: This answer is not wrong",
        ),
        ('"collectors"', '"colectors"', r"\(collect\) > goal > players: .* Did you mean 'collectors'"),
        ('["roll 3 3"]', '["end"]', r"\(collect\) > after: 'end' cannot be played here. Roll the dice first"),
        ("brick = 2", "brick = 20", r"\(two-roads\) > change > red > hand > brick: .* 0 to 19"),
        ("red.road_length", "red.roadlength", r"goal > reach > red: .* Did you mean 'road_length'"),
        ('"road B2@3"', '"road B2@4"', r"\(two-roads\) > solution > 'road B2@4': .* is not a side"),
        ('id = "collect"', 'id = "two-roads"', "step 2 .* given twice"),
        ('id = "mine"', 'id = "mine"\nversion = 2\nnew = 1', "newer catan_nb"),
        ('"road B2@3"', '"roll 3 4"', r"solution: A learner cannot make 'roll 3 4'"),
        ('"road B2@3"', '"blue: end"', r"solution: A learner cannot make 'blue: end'"),
        ('"red white orange"', '"red"', "the answer is 'red white orange'"),
        ('phase = "trade", ', "", "Set the turn, the phase or the hand in 'change'. Roll the dice first"),
        ('"Done."', '"Done."\nafter = "roll"', r"\(two-roads\) > after: 'roll' cannot be played"),
        ('"Done."', "“Done.”", "straight quotes"),
        pytest.param('"Done."', f'"{"x" * 1001}"', "success: This text is too long", id="long text"),
        pytest.param('"First."', '"a", ' * 100 + '"b"', "hints: This list is too long", id="long list"),
        pytest.param("[[step]]", "a." * 16000 + "a = 1", "Line 5 is too long", id="dotted key"),
        pytest.param("[[step]]", "#" * 250_000, "at most 250 kB", id="large"),
        ('title = "', "title = ", "not valid TOML.*line 3"),
    ],
)
def test_a_fault_names_the_file_the_step_and_the_field(tmp_path, old, new, message):
    path = tmp_path / "mine.toml"
    path.write_text(LESSON.replace(old, new, 1), encoding="utf-8")
    with pytest.raises(catan.FormatError, match=f"mine.toml.*{message}"):
        summarize(path)


@pytest.mark.parametrize(
    "data",
    [codecs.BOM_UTF8 + LESSON.encode(), LESSON.encode("utf-16"), LESSON.replace("\n", "\r\n").encode()],
    ids=["bom", "utf-16", "crlf"],
)
def test_a_file_saved_on_windows_reads_the_same(tmp_path, data):
    path = tmp_path / "mine.toml"
    path.write_bytes(data)
    assert list(load_lesson(path).texts()) == list(read_lesson(LESSON).texts())


def test_check_tells_positions_from_saved_games(tmp_path):
    game = catan.Game.new(players=2, seed=1)
    game.play("roll 1 1")
    game.save(tmp_path / "game.json")
    (tmp_path / "position.json").write_text('{"players": [{"color": "red"}, {"color": "blue"}]}')
    assert summarize(tmp_path / "game.json").startswith("A saved game of 1 move.\nBlue: 2 points")
    assert summarize(tmp_path / "position.json").startswith("A position.\nRed: 0 points")


def leaves(data, path=()):
    yield path
    for key, value in (
        data.items() if isinstance(data, dict) else enumerate(data) if isinstance(data, list) else ()
    ):
        yield from leaves(value, (*path, key))


@pytest.mark.parametrize("lesson_id", LESSON_IDS)
def test_a_wrong_value_anywhere_is_a_format_error_and_nothing_worse(lesson_id, monkeypatch):
    original = tomllib.loads((COURSE_DIR / f"{lesson_id}.toml").read_text(encoding="utf-8"))
    junk = [7, -1, 1.5, True, "", "x", "end", "C3", [], [[]], {}, {"x": 1}, datetime.date(2026, 1, 1)]
    chance, refused = random.Random(lesson_id), 0
    for _ in range(150):
        data = copy.deepcopy(original | {"step": [chance.choice(original["step"])]})
        *way, last = chance.choice(list(leaves(data))[1:])
        functools.reduce(operator.getitem, way, data)[last] = chance.choice(junk)
        monkeypatch.setattr(tomllib, "loads", lambda source, data=data: data)
        try:
            verify(read_lesson("id = 1"))
        except catan.FormatError as error:
            refused += bool(str(error))
    assert refused > 75
