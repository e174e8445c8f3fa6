"""The order of a game's side panel, its log, and the marks for what others did."""

import re

import pytest

import catan_nb as catan
from catan_nb.text.catalog import LANGUAGES
from catan_nb.widgets.kit.log import changed_by_others
from tests.widgets.test_game_screen import game_with

ROADS = {"hand": {"wood": 2, "brick": 2}}


def watching(show, game, **options):
    """Red's screen. The bots wait, so that the test can move for them."""
    return show(catan.play(game, bots=dict.fromkeys(("blue", "white", "orange"), "steady"), **options))


def part(screen, style):
    markup = screen.markup_in("en").partition(f"{style}")[2].partition(">")[2]
    return re.sub(r"<[^>]*>", "", markup.partition("</section>")[0])


def first_road(game):
    move = next(move for move in game.legal_moves() if move.kind == "road")
    game.play(move)
    return move.place


def test_one_main_button_comes_before_the_hand_the_purchases_and_the_players(show):
    game = game_with(phase="roll")
    screen = watching(show, game)
    for main, absent in (("roll", "end"), ("end", "roll")):
        assert re.findall(r'cn-main" data-action="(\w+)"', screen.html) == [main]
        assert absent not in screen.actions
        parts = ["cn-prompt", "cn-main", "data-hand", "cn-purchases", "data-seat", "data-bank", "cn-log"]
        assert sorted(parts, key=screen.html.index) == parts
        game.play("roll 1 1" if main == "roll" else "end")


def test_the_bank_and_the_deck_follow_a_purchase(show):
    game = game_with(red={"hand": {"sheep": 1, "wheat": 1, "ore": 1}})
    screen = watching(show, game)
    assert "Bank brick 17 wood 17 sheep 18 wheat 15 ore 16 Deck 25" in screen.text
    screen.press("buy")
    assert "Bank brick 17 wood 17 sheep 19 wheat 16 ore 17 Deck 24" in screen.text


def test_the_log_says_where_and_names_the_place_for_the_browser(show):
    game = game_with(red=ROADS | {"cards": ["knight"]})
    screen = watching(show, game)
    for move in ("road B2@3", "knight", "robber B2 white"):
        game.play(move)
    assert "Red builds a road between hills 6 and pasture 4." in part(screen, "cn-log")
    assert "Red moves the robber to hills 6." in part(screen, "cn-log")
    assert re.findall(r'<p data-place="([^"]*)"', screen.html) == ["B2@3", "B2"]


@pytest.mark.parametrize("lang", LANGUAGES)
def test_cards_in_the_log_have_their_pictures(show, lang):
    game = game_with(red={"hand": {"sheep": 4}})
    screen = watching(show, game, names={"red": "<b>Ana</b>"})
    game.play("bank 4 sheep for 1 ore")
    log = screen.markup_in(lang).partition("cn-log")[2]
    assert re.findall(r"cn-amount cn-(\w+)", log) == ["sheep", "ore"] and "<b>" not in log


def test_long_news_keeps_whole_sentences_about_the_reader(show):
    big = {"red": {"hand": {"ore": 9}}, "blue": {"hand": {"wood": 8}}, "white": {"hand": {"sheep": 8}}}
    game = game_with(phase="roll", turn="white", **big)
    screen = watching(show, game)
    game.play("roll 3 4")
    assert (
        part(screen, "cn-news").removesuffix("Hint") == "White rolls 7. Red holds 9 cards and must discard 4."
    )
    assert "Blue holds 8 cards and must discard 4." in part(screen, "cn-log")


def test_what_others_did_is_marked_until_your_own_turn_ends(show):
    game = game_with(red=ROADS, blue=ROADS, orange=ROADS | {"cards": ["knight"]})
    screen, built = watching(show, game), {}
    for _ in game.colors:
        color = game.actor
        if color != "red":
            game.play("roll 1 1")
        if color != "white":
            built[color] = first_road(game)
        if color == "orange":
            game.play("knight")
            game.play("robber B2 white")
        game.play("end")
    theirs = (built["blue"], built["orange"], "B2")
    assert changed_by_others(game.view("red")) == theirs
    assert changed_by_others(game.view("white")) == theirs[1:]
    game.play("roll 1 1")
    assert set(screen.marked_as_new()) == set(theirs)
    game.play("end")
    assert screen.marked_as_new() == []
