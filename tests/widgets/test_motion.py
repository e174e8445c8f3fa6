"""What the browser is told to show moving: each happening once, and only what its viewer may know."""

import json
import re
from functools import partial
from itertools import pairwise, permutations
from math import dist

import pytest

import catan_nb as catan
from catan_nb.engine import RESOURCES
from catan_nb.engine.events import RolledForStart, TurnStarted
from catan_nb.picture.island import harbor_center
from catan_nb.picture.layout import RADIUS, center
from catan_nb.widgets.motion.cues import cues_for
from catan_nb.widgets.screen import screen as screen_module
from tests.widgets.classes import seat
from tests.widgets.test_game_screen import game_with

CUT = {"kind": "cut"}
RICH = dict.fromkeys(RESOURCES, 6)


def at(place):
    return [round(length) for length in center(place)]


def kinds(screen):
    return [cue["kind"] for cue in screen.cues]


@pytest.fixture
def sit(show):
    """One person among bots, which wait to be told to move."""

    def as_color(game, color="red"):
        bots = {other: "steady" for other in game.colors if other != color}
        return show(catan.play(game, bots=bots)).greet(device=color)

    return as_color


def test_a_roll_sends_each_card_from_its_hex_past_its_building(sit):
    game = game_with(phase="roll", robber="C5", red={"settlements": ["A1@4"], "cities": ["C1@4"]})
    screen = sit(game)
    game.play("roll 3 5")
    roll, *draws = screen.cues
    assert roll == {"kind": "roll", "color": "red", "dice": [3, 5], "total": 8, "hexes": [at("C5"), at("D1")]}
    assert [(d["color"], d["cards"], d["hex"], d["corner"], "blocked" in d) for d in draws] == [
        ("white", ["ore"], at("C5"), at("C4@4"), True),
        ("red", ["wood", "wood"], at("D1"), at("C1@4"), False),
        ("blue", ["wood"], at("D1"), at("D1@4"), False),
    ]


@pytest.mark.parametrize(
    ("corner", "rate", "harbor"), [("A1@4", 4, None), ("A1@12", 3, "A1@11"), ("B1@10", 2, "B1@9")]
)
def test_each_rate_of_the_bank_looks_different(sit, corner, rate, harbor):
    game = game_with(red={"hand": RICH, "settlements": [corner], "roads": []})
    screen = sit(game)
    game.play(f"bank {rate} wood for 1 ore")
    [cue] = screen.cues
    assert (cue["give"], cue["take"], cue["sign"]) == (["wood"] * rate, ["ore"], f"{rate}:1")
    assert cue.get("harbor") == (harbor and [round(length) for length in harbor_center(harbor)])


def test_several_lots_at_one_rate_are_one_trade():
    game = game_with(red={"hand": RICH})
    news = game.play("bank 4 wood for 1 ore") + game.play("bank 4 brick for 1 wheat")
    [cue] = cues_for(news, game.view(None))
    assert (cue["give"], cue["take"], cue["sign"]) == (["brick"] * 4 + ["wood"] * 4, ["wheat", "ore"], "4:1")


def test_a_win_is_celebrated_once_also_when_time_runs_out(sit):
    screen = sit(game_with(rules={"points_to_win": 3}, red={"hand": RICH}))
    screen.click("C1@4")
    assert screen.cues[1:] == [{"kind": "win", "colors": ["red"], "points": 3}]

    screen = sit(game_with(turn="orange", orange={"settlements": ["A3@6"], "cities": ["D2@4"]}), "orange")
    screen.table.clock.limit = screen.table.clock.used = 60
    screen.press("end")
    assert screen.cues == [{"kind": "win", "colors": ["orange"]}]
    screen.send("language", language="id")
    assert screen.cues == []


def test_longest_road_goes_along_its_route(sit):
    game = game_with(
        red={"hand": RICH, "roads": ["A2@7", "B2@3", "B2@5", "B2@7", "C2@7"]}, white={"roads": []}
    )
    screen = sit(game)
    game.play("road A1@3")
    build, award = screen.cues
    assert (build["paid"], award["right"], award["give"]) == (["brick", "wood"], "red", ["longest-road"])
    assert [round(dist(*leg) / RADIUS, 1) for leg in pairwise(award["route"])] == [1] * 5


def all_that_is_sent(sit, viewer, move, **changes):
    """The cues, the markup and the board. The tests compare two games that differ in one secret."""
    game = game_with(**changes)
    screen = sit(game, viewer)
    game.play(move)
    return screen.cues, re.sub(r'data-address="[^"]*"', "", screen.html), screen.sprites


@pytest.mark.parametrize(("viewer", "sees"), [("red", True), ("white", True), ("blue", False)])
def test_a_stolen_card_is_face_down_for_all_but_two(sit, viewer, sees):
    hands = [{"hand": {"ore": 1}}, {"hand": {"wheat": 1}}]
    ore, wheat = (
        all_that_is_sent(sit, viewer, "robber B2 white", phase="robber", white=white, orange=orange)
        for white, orange in permutations(hands)
    )
    assert ore[0][-1]["give"] == ["ore" if sees else "back"]
    assert (ore != wheat) == sees


@pytest.mark.parametrize(("viewer", "sees"), [("red", True), ("blue", False)])
def test_a_bought_card_is_face_down_for_all_but_its_buyer(sit, viewer, sees):
    knight, point = (
        all_that_is_sent(sit, viewer, "buy", red={"hand": RICH}, deck=[card])
        for card in ("knight", "victory-point")
    )
    assert knight[0][0]["take"] == ["knight" if sees else "buy"]
    assert (knight != point) == sees


def test_a_hand_that_must_be_halved_stays_face_down(sit):
    hands = [{"hand": {"ore": 9}}, {"hand": {"wheat": 9}}]
    ore, wheat = (
        all_that_is_sent(sit, "red", "roll 3 4", phase="roll", blue=blue, white=white)
        for blue, white in permutations(hands)
    )
    assert ore == wheat
    assert (ore[0][1]["give"], ore[0][1]["crossed"]) == (["back"] * 9, 4)


def test_a_card_in_flight_is_put_away_when_the_screen_changes_hands(show):
    game = game_with(red={"hand": RICH}, deck=["knight"])
    screen = show(catan.play(game, bots={})).greet()
    screen.press("reveal", "buy")
    assert screen.cues[0]["take"] == ["knight"]
    game.play("end")
    assert screen.cues == [CUT]
    screen.press("reveal")
    assert screen.cues == []


def test_behind_the_curtain_and_in_the_next_players_replay_cards_stay_face_down(show):
    game = game_with(phase="robber", red={"hand": RICH}, white={"hand": {"ore": 1}}, deck=["knight"])
    screen = show(catan.play(game, bots={"red": "steady"})).greet()

    def cards_seen(steal, buy):
        steal()
        stolen = screen.cues[-1]["give"]
        buy()
        return stolen + screen.cues[-1]["take"]

    assert cards_seen(partial(game.play, "robber B2 white"), partial(game.play, "buy")) == ["back", "buy"]
    game.play("end")
    for _who in ("nobody", "blue"):
        screen.press("menu", "replay")
        screen.send("scrub changed", move=0)
        assert cards_seen(*[partial(screen.press, "move on")] * 2) == ["back", "buy"]
        screen.press("back", "reveal")


def test_nothing_moves_a_second_time(sit):
    game = game_with(phase="roll")
    screen = sit(game)
    game.play("roll 3 5")
    assert "roll" in kinds(screen)
    assert "cues" not in screen.fetch()
    for action in ("menu", "menu", "rules", "cancel"):
        screen.press(action)
        assert "roll" not in kinds(screen)
    assert sit(game).cues == []


def test_a_move_that_is_taken_back_stops_and_can_be_seen_again(sit):
    screen = sit(game_with(red={"hand": RICH}))
    for _ in range(2):
        screen.click("B2@3")
        assert kinds(screen) == ["build"]
        screen.press("undo")
        assert screen.cues == [CUT]


def test_of_many_turns_at_once_the_last_is_shown(show):
    game = catan.Game.new(seed=1)
    for dice in ("3 5", "2 2", "4 5"):
        game.play(f"roll {dice}")
        game.play("end")
    screen = show(catan.replay(game)).greet()
    screen.send("scrub changed", move=0)
    screen.press("move on")
    assert screen.cues[0]["total"] == 8
    screen.send("scrub changed", move=6)
    assert [cue["total"] for cue in screen.cues if cue["kind"] == "roll"] == [9]


def test_lessons_the_presenter_and_the_companion_move_too(show, visit):
    told = {"step": {"say": "Watch.", "after": "roll 3 5"}}
    lesson, slides = show(catan.lesson(told)).greet(), show(catan.present(told)).greet()
    position, companion = show(catan.present(catan.Game.new())).greet(), visit("page=companion")
    lesson.tick()
    slides.press("forward")
    position.press("roll 8")
    companion.press("next", "start", "roll 8")
    for screen in (lesson, slides, position, companion):
        assert kinds(screen) == ["roll", "draw", "draw", "draw"]
    assert "dice" not in companion.cues[0]  # it was told only their sum


def test_a_lessons_next_step_is_no_news(show):
    steps = [{"say": "Before."}, {"say": "After.", "before": "roll 3 5"}]
    screen = show(catan.lesson({"step": steps})).greet()
    screen.press("next")
    assert screen.cues == [CUT]


def test_all_that_happens_in_whole_games_has_small_cues():
    shown, largest = set(), 0
    games = [catan.Game.new(board="variable", seed=seed) for seed in range(4)]
    for game in games:
        bot = catan.bot("steady", seed=0)
        while not game.winner:
            game.play(bot.choose(game.view(game.actor)))
            view = game.view("red")
            news = view.events[-len(game.last_step.events) :]
            largest = max(largest, len(json.dumps(cues_for(news, view))))
            shown |= {type(event) for event in news if cues_for([event], view)}
    happened = {type(event) for game in games for event in game.events}
    assert happened - shown == {TurnStarted, RolledForStart}
    assert len(shown) >= 14
    assert largest < 1500


def test_sound_starts_on_only_in_the_app_outside_a_class(visit, show, teacher, join):
    assert 'data-sound="on"' in visit("lesson=seven").html
    assert 'data-sound="off"' in show(catan.lesson("seven")).html
    ana = join("Ana")
    seat(teacher.poll())
    assert 'data-sound="off"' in ana.poll().html


def test_the_page_says_whose_move_it_is(sit):
    screen = sit(game_with())
    assert 'data-your-move="Your turn"' in screen.html
    screen.press("end")
    assert 'data-your-move=""' in screen.html


def test_a_tab_that_listens_in_the_background_keeps_its_kernel_awake(sit, monkeypatch):
    screen, now = sit(game_with()), screen_module.monotonic()
    screen.press("end")
    paints = screen.paints
    for later in (25, 50, 75):
        monkeypatch.setattr(screen_module, "monotonic", lambda later=later: now + later)
        screen.send("listening")
    assert screen.paints == paints  # one that had slept would be sent everything again
    monkeypatch.setattr(screen_module, "monotonic", lambda: now + 110)
    screen.send("listening")
    assert screen.paints == paints + 1
