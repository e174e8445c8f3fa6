"""Files as format 1 has them. Every later version must open them whole, so never write them again."""

import json

import catan_nb as catan
from catan_nb.bots import level_of
from catan_nb.engine.moves import KINDS
from catan_nb.lessons.library import load_lesson
from catan_nb.table.saved import read_table
from tests.files.samples import FOLDER, GAME, POSITION


def test_a_finished_game_with_every_kind_of_move():
    game, written = catan.Game.load(FOLDER / "finished-game.json"), json.loads(GAME)
    assert {move.split()[1] for move in written["moves"]} == set(KINDS)
    assert (game.move_count, game.winner) == (297, "white")
    players = game.position()["players"]
    assert [player["points"] for player in players] == [9, 10, 8, 8]
    assert players[3]["hand"] == {"wood": 5, "sheep": 3, "ore": 1}
    assert all(game.as_data()[key] == written[key] for key in ("seed", "opening", "moves"))


def test_its_table():
    table = read_table(GAME)
    assert table.names == {"red": "Ștefan", "orange": "Dewi"}
    assert {color: level_of(bot) for color, bot in table.bots.items()} == {
        "blue": "casual",
        "white": "expert",
    }
    assert (table.clock.limit, table.clock.used, table.open_hands) == (2700, 1534, True)


def test_a_game_saved_while_one_player_has_yet_to_discard_goes_on_with_the_same_dice():
    game = catan.Game.load(FOLDER / "mid-discard.json")
    assert (game.move_count, game.phase, game.position()["discards"]) == (61, "discard", {"blue": 5})
    assert game.view(None).rules.preset == "family"
    while game.phase != "roll":
        game.play("end" if game.phase == "trade" else game.legal_moves()[0])
    game.play("roll")
    assert game.position()["dice"] == [4, 4]


def test_a_position():
    written = json.loads(POSITION)
    read = catan.Game.from_position(written).position()
    for part in ("rules", "board"):
        assert written.pop(part).items() <= read[part].items()
    for player, whole in zip(written.pop("players"), read["players"], strict=True):
        assert player.items() <= whole.items()
    assert written.items() <= read.items()


def test_a_lesson_with_every_kind_of_goal():
    lesson = load_lesson(FOLDER / "lesson.toml")
    assert (lesson.title, lesson.minutes, len(lesson.texts())) == ("Lecția lui Ștefan", 9, 31)
    assert (
        " ".join(step.id for step in lesson.steps)
        == "click players cards number choose allowed lay swap play"
    )
    assert [step.goal.right for step in lesson.steps[1:6]] == ["red blue", "2 wood", "4", "knight", "no"]
    last = lesson.steps[-1]
    assert (last.dice, last.route, last.unaided, last.mistakes[0].always) == (((1, 2),), "red", True, True)
