"""Hints at the table, and the review after a game."""

import re

import pytest

import catan_nb as catan
from benchmarks.matches import play
from catan_nb.coach import playouts
from catan_nb.coach.facts import heat
from catan_nb.coach.hints import hints
from catan_nb.coach.playouts import Trial
from catan_nb.coach.review import Review, biggest_chances
from catan_nb.coach.worker import Job
from catan_nb.engine.geometry import INDEX
from catan_nb.picture.heat import pick_plate
from catan_nb.table.local_seats import LocalSeats
from catan_nb.table.saved import seat_stand_in
from catan_nb.widgets.play import hint_panel as hints_part
from tests.bots.helpers import home
from tests.coach.helpers import bad_deal, poor_opening, worst_corner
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


@pytest.fixture
def every_doubt_holds(monkeypatch):
    """The coach's work is done in this process, without the play-outs, which have their own tests."""

    def run(job):
        *_, job.news = job._work()
        job.done = True

    monkeypatch.setattr(Job, "run", run)
    monkeypatch.setattr(playouts, "play_out", lambda *case: Trial(24, 0.2, 0.35, 0.01))


def test_each_person_reviews_their_own_chances_and_tries_one_again_alone(show, finished, every_doubt_holds):
    screen = show(catan.play(finished.copy(), bots={"white": "steady"}, names={"blue": "<b>Budi</b>"}))
    screen.press("review")
    assert screen.offers("review red") and not screen.offers("review white")
    reds = screen.text
    screen.press("review blue", "chance 3")
    assert screen.text != reds and "with only what <b>Budi</b> could see" in screen.text
    assert "<b>" not in screen.html and screen.html.count("cn-flagpole") == 3
    assert "about 35% after B, and 20% after A" in screen.text
    chance = screen.reviewed_chances[2]
    screen.press("try again")
    assert screen.table.humans == ["blue"] and screen.offers("hint")
    assert screen.table.game.position() == finished.at(chance.at).position()


def test_nobody_plays_on_from_a_sealed_game(show, finished, monkeypatch, later, every_doubt_holds):
    monkeypatch.setattr(LocalSeats, "sealed", True)
    screen = show(catan.play(finished.copy()))
    screen.press("review")
    assert "The coach is thinking" in screen.text
    while later:
        later.pop()()
    assert "You played" in screen.text and not screen.offers("try again")
    watching = show(catan.play(finished.copy(), bots=dict.fromkeys(finished.colors, "steady")))
    assert not watching.offers("review")


def test_a_game_that_ended_before_its_first_move_has_a_review(show):
    screen = show(catan.play(catan.Game.new(2, "variable", seed=1)))
    screen.table.out_of_time = True
    screen.greet().press("review")
    assert "The coach finds no move" in screen.text


def test_a_review_shows_its_progress_and_stops_when_the_page_is_left(show, finished, later):
    screen = show(catan.play(finished.copy(), bots={"white": "steady"}))
    screen.press("review")
    reds = screen.page._reviewer.job
    reds.waiting = True
    assert "busy with another review" in screen.greet().text and screen.page.delay()
    reds.waiting, reds.news = False, Review((), 2, 7)
    assert "moves: 2 of 7" in screen.greet().text and "finds no move" not in screen.text
    screen.press("review blue")
    blues = screen.page._reviewer.job
    screen.press("cancel")
    while later:
        later.pop()()
    assert not (reds._process or blues._process or reds.done or blues.done)


def test_a_deal_is_reviewed_and_a_finished_review_is_not_made_again(show, monkeypatch):
    screen = show(catan.play(bad_deal(), bots={"blue": "steady"}))
    screen.table.out_of_time = True
    screen.greet().press("review")
    said = screen.text
    assert "A Trade 3 ore for 1 brick with Blue The coach would play B Pass up this deal" in said
    assert re.search(r"The coach would go on: Build a city by [^.]+\. It leads to a city", said)
    monkeypatch.delattr(Job, "run")
    screen.press("cancel", "review")
    assert screen.text == said and screen.page.delay() is None


def with_grades(show, game):
    screen = show(catan.play(game, bots={"blue": "steady"})).greet()
    screen.press("menu")
    screen.send("options", grades="yes")
    screen.press("cancel")
    return screen


def test_a_mistake_is_graded_and_outlasts_the_next_move_until_it_is_closed(show):
    game = poor_opening()
    assert "cn-grade" not in show(catan.play(game.copy(), bots={"blue": "steady"})).html
    screen = with_grades(show, game)
    assert "Mistake Settle by" in screen.text and "Better: Settle by" in screen.text
    game.play(hints(game.view("red"))[0].move)
    assert "Mistake Settle by" in screen.text
    assert lettered(screen, "B") == [hints(game.at(0).view("red"))[0].move.place]
    screen.press("close grade")
    assert not lettered(screen, "B")
    assert "Top move Build a road" in screen.text and "Better" not in screen.text


def test_a_closed_grade_stays_closed_while_the_screen_changes_hands(show, every_doubt_holds):
    game = catan.Game.new(["red", "blue", "white"], "variable", seed=1, first="red")
    game.play(worst_corner(game))
    screen = show(catan.play(game, bots={"white": "steady"})).greet()
    screen.press("reveal", "menu")
    screen.send("options", grades="yes")
    screen.press("cancel", "close grade")
    game.play(hints(game.view("red"))[0].move)
    assert screen.offers("reveal") and "cn-grade" not in screen.html
    screen.press("undo", "reveal")
    assert "Mistake Settle by" in screen.text and "Better" not in screen.text


def test_a_stand_ins_move_is_neither_graded_nor_reviewed(show, every_doubt_holds):
    game = poor_opening().at(0)
    screen = with_grades(show, game)
    table = screen.table
    table.owners = {"red": screen.visitor.device}
    seat_stand_in(table, "red")
    game.play(worst_corner(game))
    screen.press(screen.starting("take seat"))
    assert table.humans == ["red"] and "cn-grade" not in screen.html
    table.out_of_time = True
    screen.greet().press("review")
    assert "The coach finds no move" in screen.text and biggest_chances(game, "red")


def test_a_grade_goes_with_a_move_that_is_taken_back(show, later):
    game = poor_opening().at(0)
    screen = with_grades(show, game)
    game.play(worst_corner(game))
    later.pop()()
    assert "Checking… Settle by" in screen.text
    screen.press("undo")
    later.pop()()
    assert "cn-grade" not in screen.html and not later


def test_the_wish_for_grades_survives_a_reload_and_yields_to_a_teacher(show, every_doubt_holds):
    stored = with_grades(show, poor_opening()).stored
    screen = show(catan.play(poor_opening(), bots={"blue": "steady"})).greet(stored)
    assert "Mistake" in screen.text
    screen.table.coached = False
    assert "Mistake" not in screen.greet(stored).text
    screen.press("menu")
    assert "Grade my moves" not in screen.text
    assert "Mistake" not in show(catan.play(poor_opening(), bots={})).greet(stored).text
