"""Hints at the table, and the review after a game."""

import pytest

import catan_nb as catan
from benchmarks.matches import play
from catan_nb.coach.facts import heat
from catan_nb.coach.hints import hints
from catan_nb.engine.geometry import INDEX
from catan_nb.picture.heat import pick_plate
from catan_nb.table.local_seats import LocalSeats
from catan_nb.widgets.play import hint_panel as hints_part
from tests.bots.helpers import home
from tests.engine.helpers import fragment, hand
from tests.table.helpers import Scripted
from tests.widgets.remote import hold_background_work

BUYER = home("2 wheat 2 ore 1 sheep")


def on_offer(screen):
    return [action for action in screen.actions if action.startswith("take ")]


def lettered(screen, letter):
    return [place for place in INDEX if pick_plate(place, letter) in screen.sprites]


@pytest.fixture
def later(monkeypatch):
    """Background work, held until the test calls it."""
    return hold_background_work(monkeypatch)


@pytest.fixture(scope="module")
def finished():
    game = catan.Game.new(["red", "blue", "white"], "variable", seed=1, first="red")
    return play(game, [catan.bot(level, 1) for level in ("casual", "casual", "steady")])


def test_a_whole_game_can_be_played_on_hints_alone(show):
    game = catan.Game.new(3, "variable", {"points_to_win": 6}, seed=2)
    screen, taken = show(catan.play(game, pause=0)), set()
    screen.wait()
    while not game.winner:
        if screen.offers("hint"):
            screen.press("hint")
            taken.add(on_offer(screen)[0].split()[1])
            screen.press(on_offer(screen)[0])
        else:  # an offer of one's own has had its answers
            screen.press(next(a for a in screen.actions if a.startswith(("deal", "withdraw"))))
        assert "cn-wrong" not in screen.html
        screen.wait()
    assert taken > {"play"}


def test_placing_shows_letters_and_a_heat_map_with_its_legend(show):
    game = catan.Game.new(2, "variable", seed=1)
    best = hints(game.view(game.actor))[0].move
    screen = show(catan.play(game))
    screen.press("hint")
    label = f"A {heat(game.view(None))[best.place]}"
    assert lettered(screen, label) == [best.place] and "0–2 3–5 6–8 9–11 12–15" in screen.text
    with_heat = len(screen.sprites)
    screen.press("heat")
    assert lettered(screen, "A") == [best.place]
    assert with_heat - len(screen.sprites) == 54 and "12–15" not in screen.text
    screen.press(f"take play {best}")
    assert game.view(None).players[game.actor].settlements == (best.place,)
    assert not on_offer(screen) and not lettered(screen, "A")


def test_a_teacher_can_turn_hints_off_even_while_they_show(show):
    screen = show(catan.play(fragment(red=BUYER)))
    screen.press("hint")
    screen.table.coached = False
    screen.greet()
    assert not screen.offers("hint") and not on_offer(screen)


def test_an_answer_that_comes_after_the_curtain_never_shows(show, later):
    screen = show(catan.play(fragment(red=BUYER), bots={}))
    assert not screen.offers("hint")
    screen.press("reveal", "hint")
    assert "The coach is thinking" in screen.text
    screen.press("end")
    later.pop()()
    assert "cn-hints" not in screen.html and not screen.offers("hint")
    screen.press("reveal")
    assert "cn-hints" not in screen.html and screen.offers("hint")


def test_a_hint_stays_while_others_discard(show):
    game = fragment("discard", red=home("8 wheat"), blue={"hand": hand("8 ore")})
    screen = show(catan.play(game))
    screen.press("hint")
    screen.wait()
    assert game.move_count == 1
    screen.press("take play discard 4 wheat")
    assert game.phase == "robber"


def test_a_refused_offer_is_not_suggested_again(show):
    game = fragment(red=BUYER, blue={"hand": hand("2 ore")})
    screen = show(catan.play(game, bots={"blue": Scripted(), "white": Scripted()}))
    screen.press("hint", "take offer trade 1 sheep for 1 ore")
    screen.wait()
    screen.press("withdraw", "hint")
    assert {action.split()[1] for action in on_offer(screen)} == {"play"}


def test_a_good_offer_is_accepted_with_one_press(show):
    game = fragment(red={"hand": hand("1 ore")}, blue=BUYER)
    screen = show(
        catan.play(game, bots={"red": Scripted(["trade blue 1 ore for 1 sheep"]), "white": Scripted()})
    )
    screen.wait()
    screen.press("hint")
    assert "Accept the offer That leaves you enough for a city next turn." in screen.text
    screen.press(*on_offer(screen))
    assert game.view("blue").hand.as_dict() == hand("2 wheat 3 ore")


@pytest.mark.parametrize("countered", [False, True])
def test_a_counter_offer_is_not_countered_and_the_points_stay_in_sight(show, countered):
    game = fragment(red={"hand": hand("1 ore 1 wood")}, blue=BUYER)
    bots = {"red": Scripted(["trade blue 1 wood for 1 sheep"]), "white": Scripted()}
    screen = show(catan.play(game, bots=bots))
    screen.wait()
    screen.table.market.offers["red"].counter = countered
    screen.press("hint")
    assert [action.split()[1] for action in on_offer(screen)] == ["counter", "decline"][countered:]
    assert "First to 10 wins" in screen.text


def test_a_game_just_opened_has_only_its_last_move_for_news(show):
    game = fragment(red=home("8 wheat"))
    game.play("bank 4 wheat for 1 ore")
    game.play("bank 4 wheat for 1 wood")
    news = show(catan.play(game)).html.partition("cn-news")[2].partition("</p>")[0]
    assert "1 wood" in news and "1 ore" not in news


def test_a_fault_in_the_coach_leaves_the_game_playable(show, faults, monkeypatch):
    monkeypatch.setattr(hints_part, "hints", lambda *args, **options: 1 / 0)
    screen = show(catan.play(fragment(red=BUYER)))
    screen.press("hint")
    assert "the coach cannot help here" in screen.text and screen.offers("end")
    faults.unlink()


def test_each_person_reviews_their_own_chances_and_tries_one_again_alone(show, finished):
    screen = show(catan.play(finished.copy(), bots={"white": "steady"}, names={"blue": "<b>Budi</b>"}))
    screen.press("review")
    assert screen.offers("review red") and not screen.offers("review white")
    reds = screen.text
    screen.press("review blue", "chance 3")
    assert screen.text != reds and "with only what <b>Budi</b> could see" in screen.text
    assert "<b>" not in screen.html and screen.html.count("cn-flagpole") == 3
    chance = screen.reviewed_chances("blue")[2]
    screen.press("try again")
    assert screen.table.humans == ["blue"] and screen.offers("hint")
    assert screen.table.game.position() == finished.at(chance.at).position()


def test_nobody_plays_on_from_a_sealed_game(show, finished, monkeypatch, later):
    monkeypatch.setattr(LocalSeats, "sealed", True)
    screen = show(catan.play(finished.copy()))
    screen.press("review")
    assert "The coach is thinking" in screen.text
    later.pop()()
    assert "You played" in screen.text and not screen.offers("try again")
    watching = show(catan.play(finished.copy(), bots=dict.fromkeys(finished.colors, "steady")))
    assert not watching.offers("review")


def test_a_game_that_ended_before_its_first_move_has_a_review(show):
    screen = show(catan.play(catan.Game.new(2, "variable", seed=1)))
    screen.table.out_of_time = True
    screen.greet().press("review")
    assert "The coach finds no move" in screen.text
