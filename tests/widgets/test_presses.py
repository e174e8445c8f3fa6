"""Presses that cross a newer frame on their way, and what a frame costs."""

import json
from itertools import pairwise

import pytest

import catan_nb as catan
from catan_nb.widgets.screen.patch import SEAM, patch_between, pieces_of
from tests.table.helpers import trading_table


@pytest.fixture
def game():
    return trading_table(rules={"phases": "combined"}).game


@pytest.fixture
def screen(show, game):
    return show(catan.play(game, bots=dict.fromkeys(game.colors[1:], "steady"))).greet()


def test_of_the_presses_made_on_one_frame_only_the_first_counts(screen, game):
    seen = screen.paints
    for action in ("buy", "buy", "end"):
        screen.send_from(seen, action)
    screen.click("A1@4", seen)
    assert game.move_count == 1
    screen.press("buy")
    assert game.move_count == 2


def test_counts_made_on_one_frame_all_count_and_so_does_the_press_after_them(screen, game):
    screen.press("trade")
    seen = screen.paints
    for action in ("give wood", "give wood", "take ore"):
        screen.send_from(seen, action, "count")
    screen.send_from(seen, "confirm")
    assert "2 wood" in screen.text and screen.offers("withdraw")


def test_a_press_outlasts_others_moves_unless_they_change_what_it_means(screen, game):
    screen.press("end")
    seen = screen.paints
    while (game.actor, game.phase) != ("red", "roll"):
        game.play(catan.bot(seed=1).choose(game.view(game.actor)))
    screen.send_from(seen, "roll")  # it was dimmed then
    assert game.phase == "roll"
    screen.send_from(seen, "menu")
    assert screen.offers("download")


def test_a_click_made_before_the_places_glowed_places_nothing(show):
    game = catan.Game.new(board="variable", seed=1)
    first, second = game.actor, game.colors[(game.colors.index(game.actor) + 1) % 4]
    screen = show(catan.play(game, bots={color: "steady" for color in game.colors if color != second}))
    seen = screen.paints
    screen.wait()
    assert game.actor == second != first
    place = game.legal_moves()[0].place
    screen.click(place, seen)
    assert game.move_count == 2
    screen.click(place)
    assert game.move_count == 3


def test_a_press_does_not_carry_over_to_another_page(visit):
    screen = visit("lesson=seven")
    seen = screen.paints
    screen.go("lesson", "production").send_from(seen, "home")
    assert screen.address["lesson"] == "production"


def test_a_field_s_change_does_not_cost_the_press_behind_it(visit):
    screen = visit("page=new-game")
    seen = screen.paints
    screen.send_from(seen, "start changed", "", **{"name blue": "Ana"})
    screen.send_from(seen, "start", **{"name blue": "Ana"})
    assert "game" in screen.address


def patched(markup, patch):
    old = pieces_of(markup)
    return SEAM.join(
        part if isinstance(part, str) else SEAM.join(old[part[0] :][: part[1]]) for part in patch
    )


def test_a_patch_gives_the_new_markup():
    row = '<li data-key="{}"><b>a long enough text 🎲</b></li>'.format
    texts = ["", "plain", row(1), row(1) + row(2), row(2) + row(1) * 20, "><><<>><", row(3), ""]
    for old, new in (*pairwise(texts), *pairwise(texts[::-1])):
        assert patched(old, patch_between(pieces_of(old), pieces_of(new))) == new


def test_a_game_s_frames_are_small_and_add_up_to_its_markup(show):
    game = catan.Game.new(seed=2)
    screen = show(catan.play(game, bots=dict.fromkeys(game.colors[1:], "steady"))).greet()
    markup, frames, bot = screen.html, screen.frames_from_now(), catan.bot(seed=1)
    for _ in range(120):
        game.play(bot.choose(game.view(game.actor)))
        markup = patched(markup, frames[-1]["patch"])
        assert markup == screen.html == screen.fetch()["markup"]
    assert len(frames) == 120 and len(json.dumps(frames)) / 120 < 3000


@pytest.mark.parametrize("action", ["hello", "reconnected"])
def test_a_new_or_reconnected_page_gets_everything(screen, action):
    screen.press("buy")
    frames = screen.frames_from_now()
    screen.greet() if action == "hello" else screen.send(action)
    [frame] = frames
    board = json.loads(frame["board"])
    used = {
        part
        for parts in (board["commands"], *board["drawings"].values())
        for part in parts
        if isinstance(part, int)
    }
    assert frame["markup"] == screen.html and used == set(map(int, board["drawings"])) != set()
