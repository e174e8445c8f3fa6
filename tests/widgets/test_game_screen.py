import asyncio
import gc
import random
import weakref

import pytest
from ipywidgets.widgets.widget import _instances

import catan_nb as catan
from catan_nb.engine.geometry import PLACES
from catan_nb.lessons.positions import changed, read_base
from catan_nb.widgets.play import game_page as game_page


def game_with(**changes):
    return changed(read_base("beginner"), {"phase": "trade"} | changes)


def hand(game, color="red"):
    return game.view(color).hand.as_dict()


def test_the_forms_defaults_start_a_game_against_three_bots(show):
    screen = show(catan.play())
    screen.press("start")
    table = screen.table
    assert (table.humans, set(table.bots)) == (["blue"], {"red", "white", "orange"})
    assert "Blue, it is your turn" in screen.text


def test_the_form_sets_every_option(show):
    screen = show(catan.play())
    options = {
        "players": "3",
        "board": "variable",
        "rules": "family",
        "oldest": "orange",
        "points": "7",
        "seed": " 12 ",
    }
    screen.send("start", **options, **{"name orange": "Ana", "seat orange": "human", "seat blue": "steady"})
    table = screen.table
    same = catan.Game.new(3, "variable", {"preset": "family", "points_to_win": 7}, 12, first="orange")
    assert table.game.position() == same.position()
    assert (table.names, table.humans) == ({"orange": "Ana"}, ["orange"])


@pytest.mark.parametrize(
    ("fields", "message"),
    [
        ({"seed": "abc"}, "Type the seed in digits"),
        ({"name red": "blue"}, "same name"),
        ({"name blue": "x" * 61}, "at most 60"),
    ],
)
def test_bad_input_is_explained_and_the_form_keeps_what_was_typed(show, fields, message):
    screen = show(catan.play())
    screen.send("start", **fields, **{"name orange": "Budi"})
    assert message in screen.text
    assert 'value="Budi"' in screen.html


def test_names_stay_text(show):
    screen = show(catan.play(game_with(), names={"red": '<img src=x>"{0}'}))
    assert "<img" not in screen.html
    assert '<img src=x>"{0}, ' in screen.text


def test_a_wrong_click_gives_the_rule_and_marks_the_piece_in_the_way(show):
    game = game_with()
    screen = show(catan.play(game))
    screen.click("B2@2")
    assert "Too close!" in screen.text
    assert (screen.marked("blame"), game.move_count) == (["A1@4"], 0)


@pytest.mark.parametrize(
    ("changes", "action", "message"),
    [
        ({}, "city", "You still need 1 wheat and 3 ore"),
        ({}, "settlement", "No room yet"),
        ({"phase": "roll"}, "road", "Roll the dice first"),
        ({"turn": "blue"}, "roll", "It is Blue's turn"),
        ({"phase": "build"}, "trade", "trading is over"),
    ],
)
def test_a_dimmed_button_says_why(show, changes, action, message):
    screen = show(catan.play(game_with(**changes)))
    screen.press(action)
    assert message in screen.text


def test_a_discard_can_be_changed_before_it_is_made(show):
    game = game_with(phase="discard", red={"hand": {"ore": 5, "wood": 3}})
    screen = show(catan.play(game))
    screen.press(*["discard ore"] * 5, "confirm")
    assert "that is 4, not 5" in screen.text
    screen.press("discard less ore", "discard less ore", "discard wood", "confirm")
    assert hand(game) == {"ore": 2, "wood": 2}


def test_the_bank_shows_and_uses_ones_own_rates(show):
    game = game_with(red={"settlements": ["A2@2"], "hand": {"wheat": 2}})
    screen = show(catan.play(game))
    screen.press("trade")
    assert "wheat 2:1" in screen.text and "ore 4:1" in screen.text
    screen.press("give wheat", "take ore", "bank")
    assert hand(game) == {"ore": 1}


def test_a_hand_that_was_hidden_needs_its_owner_again(show):
    game = game_with(red={"hand": {"ore": 9}})
    screen = show(catan.play(game, bots={"blue": "steady", "orange": "steady"}))
    screen.press("reveal", "home", "resume", "reveal", "end")
    game.play("roll 3 4")
    assert "Pass the screen to Red" in screen.text and "cn-hand" not in screen.html


def test_a_half_picked_discard_outlasts_a_bots_discard_and_a_look_at_a_card(show):
    game = game_with(
        turn="orange",
        phase="discard",
        red={"hand": {"ore": 8}, "cards": ["knight"]},
        orange={"hand": {"wood": 8}},
    )
    screen = show(catan.play(game))
    assert "Red, a 7 was rolled" in screen.text
    screen.press("discard ore", "discard ore", "card knight", "cancel")
    screen.wait()
    assert game.move_count == 1 and "Picked 2 of 4" in screen.text


def test_a_misplaced_piece_can_be_taken_back_but_not_a_roll_or_a_card(show):
    game = game_with(phase="roll", red={"hand": dict.fromkeys(("brick", "wood", "sheep", "wheat", "ore"), 1)})
    screen = show(catan.play(game))
    game.play("roll 1 1")
    assert "undo" not in screen.actions
    before = game.position()
    screen.click("B2@3")
    screen.press("undo")
    assert game.position() == before
    screen.press("buy")
    assert "undo" not in screen.actions


def test_only_the_newest_board_of_a_game_lets_its_bots_move(show):
    game = game_with(turn="blue")
    old = show(catan.play(game))
    show(catan.play(game, bots={}))
    old.wait()
    assert game.move_count == 0


def test_changes_from_a_cell_or_a_thread_are_painted_on_the_kernels_loop(show):
    async def scenario():
        game = catan.Game.new(seed=1)  # whose own first roll is not 3 and 3
        screen = show(catan.play(game))
        await asyncio.to_thread(screen.send, "roll")
        await asyncio.sleep(0)  # a quick thread is over before the loop has had a turn
        assert game.move_count == 1
        game.undo()
        game.play("roll 3 3")
        await asyncio.sleep(0)
        return screen.text

    assert asyncio.run(scenario()).count("Red rolls 6.") == 2  # in the news, and in the log


def test_a_press_on_a_button_that_a_cell_has_just_outdated_does_nothing(show):
    async def scenario():
        game = game_with()
        screen = show(catan.play(game, bots={}))
        screen.press("reveal")
        game.play("end")
        screen.send("buy")
        return screen.text

    assert "Pass the screen to Blue" in asyncio.run(scenario())


def test_clicking_does_not_hold_the_bots_up(show):
    async def scenario():
        screen = show(catan.play(game_with(turn="blue"), pause=60))
        waiting = screen.timer
        screen.click("C3@12")
        return screen.timer is waiting and not waiting.cancelled()

    assert asyncio.run(scenario())


def test_a_bots_secrets_never_reach_the_page(show):
    game = game_with(turn="blue", blue={"hand": {"ore": 1, "sheep": 1, "wheat": 1}})
    screen = show(catan.play(game))
    game.play("buy victory-point")
    assert "Blue buys a development card." in screen.text
    assert "Victory Point" not in screen.html and "Blue bot Points 2 0 1 " in screen.text


def test_moves_and_undos_in_a_cell_show_on_the_board(show):
    game = catan.Game.new()
    screen = show(catan.play(game))
    game.play("roll 4 4")
    assert "Red rolls 8." in screen.text
    game.undo()
    assert "Red rolls" not in screen.text and "Roll the dice." in screen.text


def test_a_fault_is_shown_plainly_and_logged_and_the_game_goes_on(show, faults, monkeypatch):
    game = catan.Game.new(seed=7)
    screen = show(catan.play(game))
    with monkeypatch.context() as broken:
        broken.setattr(game_page, "player_cards", lambda *args, **options: 1 / 0)
        screen.press("roll")
    assert "something went wrong" in screen.text and "ZeroDivision" not in screen.html
    assert "cn-hand" not in screen.html
    assert "ZeroDivisionError" in faults.read_text(encoding="utf-8")
    faults.unlink()
    screen.press("carry on")
    assert "went wrong" not in screen.text and "Red rolls" in screen.text


def test_a_broken_bot_stops_the_game_until_it_is_replaced(show, faults):
    class Broken:
        def choose(self, view):
            raise KeyError("oops")

    game = catan.Game.new(players=2, seed=1)
    screen = show(catan.play(game, bots={"blue": Broken()}, pause=0))
    screen.wait()
    assert "The bot that plays Blue could not move" in screen.text
    assert "oops" in faults.read_text(encoding="utf-8")
    faults.unlink()
    screen.press("replace bot")
    screen.wait()
    assert game.actor == "orange"


def test_bots_move_by_themselves_and_stop_while_the_game_is_not_shown(show):
    async def scenario():
        game = catan.Game.new(seed=1, first="blue")
        screen = show(catan.play(game, bots=dict.fromkeys(game.colors, "steady"), pause=0.001))
        while game.move_count < 10:
            await asyncio.sleep(0.001)
        screen.press("home")
        return screen.timer.cancelled(), screen.actions

    stopped, actions = asyncio.run(asyncio.wait_for(scenario(), 60))
    assert stopped and "resume" in actions


def test_games_leave_no_widgets_and_no_games_behind(show):
    screen, counts, games = show(catan.play()), [], []
    for seed in range(3):
        screen.send("start", seed=str(seed), pace="instant", points="5", **{"seat blue": "steady"})
        screen.wait()
        assert "wins with" in screen.text
        games.append(weakref.ref(screen.table.game))
        counts.append(len(_instances))
        screen.press("new game")
    gc.collect()
    assert len(set(counts)) == 1
    assert [game() for game in games[:-1]] == [None, None]


def test_closing_a_screen_frees_all_its_widgets():
    catan.app().close()  # ipycanvas makes one of its own on import
    before = set(_instances)
    catan.play(catan.Game.new()).close()
    assert set(_instances) == before


@pytest.mark.parametrize("seed", range(4))
def test_no_sequence_of_presses_and_clicks_causes_a_fault(show, seed):
    chance = random.Random(seed)
    rich = {"hand": dict.fromkeys(("brick", "wood", "sheep", "wheat", "ore"), 8)}
    cards = {"cards": ["knight", "monopoly", "year-of-plenty", "road-building", "victory-point"]}
    game = game_with(
        rules=("standard", "family")[seed % 2],
        red=rich | cards,
        blue=rich,
        white={"hand": {}},
        orange={"hand": {}},
    )
    screen = show(catan.play(game, bots=dict.fromkeys(("white", "orange"), catan.bot(seed=seed)), pause=0))
    for _ in range(500):
        if game.phase == "discard" and chance.random() < 0.05:  # seldom hit upon by chance
            game.play(game.legal_moves()[0])
        elif chance.random() < 0.3:
            screen.click(chance.choice(screen.marked("legal") or chance.choice(list(PLACES.values()))))
        elif actions := [
            action
            for action in screen.actions
            if action not in ("home", "replay", "report", "mute", "new game", "language", "why")
            and not action.startswith("rules")
        ]:
            screen.press(chance.choice(actions))
        screen.wait()
    assert game.move_count > 10


@pytest.mark.parametrize(
    ("call", "message"),
    [
        (lambda: catan.lesson("prodution"), "Did you mean 'production'"),
        (lambda: catan.lesson("seven", lang="fr"), "lang: 'fr' is not known"),
        (lambda: catan.play("beginner"), "is not a game"),
        (lambda: catan.play(catan.Game.new(2), bots={"red": "steady"}), "bots: 'red' is not known"),
        (lambda: catan.play(catan.Game.new(), bots={"red": 7}), "has no choose"),
        (lambda: catan.play(catan.Game.new(), pause=-1), "from 0 to 60"),
    ],
)
def test_bad_arguments_are_named(call, message):
    with pytest.raises(catan.FormatError, match=message):
        call()
