"""Trading, several people at one screen, stored games and replay."""

import asyncio
import json
import threading

import pytest

import catan_nb as catan
from catan_nb.table import clock
from tests.table.helpers import RICH, Scripted, hand, trading_table
from tests.widgets.test_game_screen import game_with


def test_an_offer_to_everyone_shows_each_answer_and_the_maker_picks(show):
    bots = {
        "blue": Scripted(reply=True),
        "white": Scripted(),
        "orange": Scripted(reply="trade red 1 ore for 2 wood"),
    }
    screen = show(catan.play(trading_table().game, bots=bots))
    screen.press("trade", "give wood", "take ore", "confirm")
    assert "Waiting for an answer from Blue, White and Orange" in screen.text
    screen.wait()
    assert (
        "White says no" in screen.text
        and "Orange Counter-offer You give 2 wood ⇄ You get 1 ore" in screen.text
    )
    screen.press("deal blue")
    assert hand(screen.table, "red") == RICH | {"wood": 1, "ore": 3} and "end" in screen.actions


def test_a_declined_offer_stays_to_be_changed(show):
    screen = show(catan.play(trading_table().game, bots={c: Scripted() for c in ("blue", "white", "orange")}))
    screen.press("trade", "partner blue", "give wood", "take ore", "confirm")
    screen.wait()
    assert "Blue says no" in screen.text
    screen.press("change offer")
    assert "Add ore: 1 picked" in screen.html and "Offer it to Blue" in screen.text
    screen.press("confirm", "withdraw")
    screen.wait()
    assert screen.table.game.move_count == 0 and "end" in screen.actions


def test_a_bots_offer_can_be_countered_or_muted(show):
    red = Scripted(["trade blue 1 wood for 1 ore", "trade blue 1 wood for 1 wheat"], reply=True)
    screen = show(catan.play(trading_table().game, bots={"red": red, "white": red, "orange": red}))
    screen.wait()
    assert "Blue, will you trade with Red?" in screen.text
    screen.press(screen.starting("counter"), "take wood", "confirm")
    screen.wait()
    table = screen.table
    assert hand(table, "blue") == RICH | {"wood": 4, "ore": 1}
    for move in ("roll 1 1", "end", "roll 1 1"):
        table.game.play(move)
    screen.wait()
    screen.press("mute", "menu")
    assert table.offer_limits.muted == ["blue"] and 'value="no" checked' in screen.html


def test_a_waiting_player_stops_a_bot_after_its_roll_to_make_an_offer(show):
    hands = {color: {"wood": 1, "ore": 1} for color in ("red", "blue", "white", "orange")}
    game = trading_table(phase="roll", hands=hands).game
    screen = show(catan.play(game, bots={c: Scripted(reply=True) for c in ("red", "white", "orange")}))
    screen.press("trade")
    assert "as soon as Red may trade" in screen.text
    game.play("roll 1 1")
    screen.wait()
    screen.press("give wood", "take ore", "confirm")
    screen.wait()
    assert game.view("blue").hand.as_dict() == {"ore": 2}


def test_at_one_screen_each_hand_shows_only_to_its_owner_through_a_round_of_offers(show):
    game = game_with(red={"cards": ["monopoly"]}, blue={"cards": ["year-of-plenty"]})
    screen = show(catan.play(game, bots={}, names={"red": "Ana", "blue": "Budi"}))

    def pass_to(name):
        assert f"Pass the screen to {name}" in screen.text and "cn-hand" not in screen.html
        assert "Monopoly" not in screen.html and "Plenty" not in screen.html

    pass_to("Ana")
    screen.press("reveal", "trade", "give wood", "take ore", "confirm")
    pass_to("Budi")
    screen.send("accept 1")  # not on offer behind the curtain
    screen.press("reveal")
    assert "Plenty" in screen.text and "Monopoly" not in screen.html
    screen.press("counter 1", "take wood", "confirm", "decline 1 white", "decline 1 orange")
    pass_to("Ana")
    screen.press("reveal", "accept 2")
    assert game.view("red").hand.as_dict() == {"wheat": 1, "ore": 1}
    screen.press("offer from blue")
    pass_to("Budi")
    screen.press("reveal", "give wood", "take wheat", "confirm")
    pass_to("Ana")
    screen.press("decline 3 red", "reveal", "end")
    pass_to("Budi")
    screen.press("undo")
    pass_to("Ana")


def test_open_hands_need_no_passing(show):
    screen = show(catan.play(game_with(white={"cards": ["monopoly"]}), bots={}, open_hands=True))
    screen.press("end")
    assert "Blue, it is your turn" in screen.text and 'aria-label="Monopoly"' in screen.html


def test_a_game_comes_back_by_its_address_in_the_middle_of_a_discard(visit):
    screen = visit("page=games")
    screen.upload(
        "upload game", "seven.json", json.dumps(trading_table(phase="discard").game.position()).encode()
    )
    screen.wait()
    assert f"&#34;game&#34;: &#34;{screen.game_code}" in screen.html
    again = visit(f"game={screen.game_code}")
    assert "Red, a 7 was rolled. Pick 5 cards" in again.text
    assert again.table.game.position() == screen.table.game.position()


def test_home_lists_this_browsers_games_alone(visit):
    screen = visit("page=new-game", device="a")
    screen.send("start", **{"name blue": "<b>Ana"})
    code = screen.game_code
    assert not visit(device="b").offers("game")
    home = visit(device="a")
    assert "<b>Ana" in home.text and "<b>" not in home.html
    home.press(f"game {code}", "roll", "home", "games", f"remove {code}", "confirm")
    assert "No games yet" in home.text and "resume" not in home.actions
    assert "No game with that code" in visit(f"game={code}").text


def test_a_second_tab_follows_the_first(visit):
    screen = visit("page=new-game")
    screen.press("start")
    other = visit(f"game={screen.game_code}")
    painted = other.paints
    assert other.poll().paints == painted
    screen.press("roll")
    assert "Blue rolls" in other.poll().text


def test_a_download_is_built_only_after_the_warning_and_opens_again(visit):
    screen = visit("page=new-game")
    screen.send("start", seed="987654321", **{"name blue": "Ana"})
    files = screen.downloads()
    screen.press("roll", "menu", "download")
    assert "shows every hand" in screen.text and not files and "987654321" not in screen.html
    screen.press("download anyway")
    other = visit("page=games")
    other.upload("upload game", files[0]["name"], files[0]["text"].encode())
    assert other.table.game.position() == screen.table.game.position()
    assert (other.table.names, other.table.humans) == ({"blue": "Ana"}, ["blue"])


@pytest.mark.parametrize(
    ("spoil", "why"),
    [
        (lambda text: text[:300], "cut short"),
        (lambda text: text.replace('"version": 1', '"version": 2'), "newer catan_nb"),
        (
            lambda text: text.replace("red: end", "red: roll 1 1"),
            "moves > 1: 'red: roll 1 1' cannot be played",
        ),
    ],
)
def test_a_spoilt_upload_is_explained_and_harms_nothing(visit, tmp_path, spoil, why):
    game = game_with()
    game.play("end")
    game.save(tmp_path / "game.json")
    screen = visit("page=new-game")
    screen.press("start", "home", "games")
    screen.upload("upload game", "mine.json", spoil((tmp_path / "game.json").read_text()).encode())
    assert "mine.json" in screen.text and why in screen.text
    screen.press("resume", "roll")


def test_with_no_place_to_store_it_the_game_says_so_and_goes_on(visit, tmp_path, monkeypatch):
    (tmp_path / "file").touch()
    monkeypatch.setenv("CATAN_NB_HOME", str(tmp_path / "file" / "home"))
    screen = visit()
    screen.press("play", "start", "roll")
    assert "Moves are not being saved. The data folder cannot be written to." in screen.text
    screen.press("home", "resume")
    assert "Blue rolls" in screen.text


def test_an_unfinished_game_replays_as_ones_own_seat_saw_it(show):
    game = game_with(turn="blue", blue={"hand": {"ore": 1, "sheep": 1, "wheat": 1}})
    screen = show(catan.play(game))
    for move in ("buy monopoly", "end", "roll 1 1"):
        game.play(move)
    screen.press("menu", "replay")
    seen = [screen.html]
    for _ in range(3):
        screen.press("move back")
        seen.append(screen.html)
    assert "Move 0 of 3" in screen.text and game.move_count == 3
    assert "Blue buys a development card." in seen[2] and not any("Monopoly" in html for html in seen)
    screen.press("back")
    assert "White is playing" in screen.text


def test_a_finished_game_replays_with_all_hands_and_goes_on_from_any_move(visit):
    screen = visit("page=new-game")
    screen.send("start", seed="3", pace="instant", points="5", **{"seat blue": "steady"})
    screen.wait()
    game, code = screen.table.game, screen.game_code
    screen.press("report", "cancel", "replay", "turn on", "turn on", "turn back")
    assert "Move 3 of" in screen.text and "Everyone's cards" in screen.text
    screen.send("scrub changed", move="40")
    screen.press("play on")
    assert screen.table.game.position() == game.at(40).position() and screen.game_code != code
    assert "wins with" in visit(f"game={code}").text


def test_a_replay_runs_by_itself_to_the_end(show):
    game = catan.Game.new(seed=1)
    for move in ("roll 1 1", "end", "roll 3 3"):
        game.play(move)
    screen = show(catan.replay(game, names={"blue": "Budi"}))
    screen.press("run")
    screen.wait()
    assert "Move 3 of 3" in screen.text and "Budi rolls 6." in screen.text


def test_the_time_limit_counts_down_and_ends_the_game_after_the_round(visit, monkeypatch):
    now = [0]
    monkeypatch.setattr(clock, "time", lambda: now[0])
    screen = visit("page=new-game")
    screen.send("start", minutes="4", seed="1", **{"seat blue": "casual"})
    screen.tick()
    assert "4 min" in screen.text
    now[0] = 250
    assert "Last round" in screen.poll().text
    screen.wait()
    assert "Time is up" in screen.text and "with 2 points!" in screen.text


def test_the_screen_answers_while_a_bot_thinks(show):
    thinking, go_on = threading.Event(), threading.Event()

    class Slow:
        def choose(self, view):
            thinking.set()
            go_on.wait(60)
            return "roll"

    async def scenario():
        game = catan.Game.new(2, first="orange")
        screen = show(catan.play(game, bots={"orange": Slow()}, pause=0))
        await asyncio.to_thread(thinking.wait, 60)
        screen.press("menu")
        answered = "Game menu" in screen.text and game.move_count == 0
        go_on.set()
        while not game.move_count:
            await asyncio.sleep(0.01)
        return answered

    assert asyncio.run(asyncio.wait_for(scenario(), 60))


def test_a_person_who_has_asked_to_trade_can_still_discard(show):
    game = catan.Game.from_position({"players": [{"color": "red"}, {"color": "blue", "hand": {"ore": 8}}]})
    screen = show(catan.play(game, bots={"red": "steady"}))
    screen.press("trade")
    game.play("roll 3 4")
    screen.move("discard 4 ore")
    assert game.phase == "robber"
