"""What the browser's Back button leaves open, and what it closes."""

import json

from catan_nb import Game
from tests.widgets.classes import seat


def test_a_table_that_was_watched_is_closed_when_a_class_is_opened_from_the_list(teacher, join):
    join("Ana")
    seat(teacher)
    class_id = teacher.address["class"]
    teacher.press("watch 1")
    teacher.send("follow", page="classes")
    teacher.press(f"class {class_id}", "tab lessons")
    assert teacher.address["tab"] == "lessons"
    assert "resume" not in teacher.actions


def test_a_link_to_the_open_game_hides_the_hand(visit):
    screen = visit("page=games", device="ana")
    start = Game.new(players=2, seed=1).position()
    saved = {"format": "catan-nb game", "version": 1, "start": start, "moves": [], "table": {"bots": {}}}
    screen.upload("upload game", "game.json", json.dumps(saved).encode())
    screen.press("reveal")
    assert "cn-hand" in screen.html
    screen.send("follow", **screen.address)
    assert "cn-hand" not in screen.html and "Pass the screen" in screen.text
