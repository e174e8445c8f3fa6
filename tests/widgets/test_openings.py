"""The opening trainer: alone, in a notebook, and as a class's activity."""

from urllib.parse import urlencode

import pytest

import catan_nb as catan
from catan_nb.classroom.activity import Activity
from catan_nb.classroom.class_file import read_class_file, save_class
from catan_nb.classroom.membership import Membership
from catan_nb.openings.drill import Drill
from catan_nb.openings.ranking import learner_ranking
from catan_nb.picture.heat import _tally
from tests.widgets.classes import seat, unreachable

NUMBER = next(number for number in range(400, 500) if Drill(number).seat == 1)
RANKING = [move.place for move, _worth in learner_ranking(Drill(NUMBER).view)]
BEST, WORST = RANKING[0], RANKING[-1]


def finish(screen):
    if screen.offers("next"):
        screen.press("next")
    while screen.page.drill.task:
        screen.click(screen.page.drill.open_places[0])
        screen.press("next")
    return screen


def begin(teacher, number=NUMBER):
    teacher.poll().press("tab opening")
    teacher.send("start opening", number=str(number))


def tallies(projector):
    places = [(place, count) for place in RANKING for count in range(1, 4)]
    return {p: n for p, n in places if any(_tally(p, level, n) in projector.sprites for level in range(5))}


def test_a_pick_is_graded_at_once_with_the_difference(visit):
    screen = visit(f"opening={NUMBER}")
    assert "in seat 2 of 4" in screen.text and set(screen.marked("legal")) == set(RANKING)
    screen.click(WORST)
    dots = Drill(NUMBER).view.board.dots
    assert "First settlement: Poor pick" in screen.text
    assert f"More dots: {dots(BEST)} against {dots(WORST)}" in screen.text
    screen.click(BEST)  # while a grade is in sight, the board takes no pick
    assert screen.page.drill.picks == (WORST,)


def test_a_corner_that_is_not_allowed_teaches_the_rule_and_is_no_pick(visit):
    screen = visit(f"opening={NUMBER}")
    [taken] = [corner for player in Drill(NUMBER).view.players.values() for corner in player.settlements]
    screen.click(taken)
    assert screen.offers("why") and screen.marked("blame") == [taken] and not screen.page.drill.picks
    screen.click(BEST)
    assert "Top pick" in screen.text and not screen.offers("why")


def test_a_guess_is_told_against_what_the_bot_then_does(visit):
    screen = visit(f"opening={NUMBER}")
    screen.click(BEST)
    screen.press("next")
    screen.click(screen.page.drill.open_places[0])
    screen.press("next")
    asked = screen.page.drill
    bot = asked.view.actor
    assert f"Where will {bot.title()} settle?" in screen.text
    screen.click(asked.then(asked.open_places[0]).verdict.best[0])
    assert "Right guess" in screen.text
    [guessed] = screen.marked("chosen")
    assert guessed in screen.page.drill.game().players[bot].settlements


def test_a_finished_opening_can_be_looked_over_tried_again_and_played_on(visit):
    screen = finish(visit(f"opening={NUMBER}", device="alone"))
    drill = screen.page.drill
    screen.press("pick 4")
    assert "Second settlement:" in screen.text and screen.marked("focus") == [drill.picks[3]]
    screen.press("next", "play on")
    assert screen.table.game.moves[:16] == drill.game().moves and "red" not in screen.table.bots
    screen.wait()
    screen.press("roll", "home", "opening")
    assert screen.page.drill.game().move_count == 16
    screen.press("again")
    assert screen.page.drill == Drill(NUMBER)


@pytest.mark.parametrize("start", ["", "page=course"])
def test_home_and_the_course_lead_to_a_board_that_has_an_address(visit, start):
    screen = visit(start)
    screen.press("opening")
    first = screen.address["opening"]
    assert visit(f"opening={first}").sprites == screen.sprites
    screen.press("new opening")
    assert screen.address["opening"] != first
    screen.send("number", number="twelve")
    assert "number in digits" in screen.text
    screen.send("number", number=" 12 ")
    assert screen.address == {"opening": "12"}


def test_a_reload_after_the_next_task_has_come_up_does_not_go_back(visit):
    screen = visit(f"opening={NUMBER}")
    screen.click(BEST)
    screen.press("next")
    assert "Place a road" in visit(urlencode(screen.address), screen.stored).text
    assert "Place your first" in visit(urlencode(screen.address)).text


def test_a_link_with_no_number_says_so(visit):
    assert "That link does not work" in visit("opening=-3").text


def test_the_widgets_traits_follow_the_picks_and_the_board(show):
    widget = catan.opening(NUMBER)
    screen = show(widget).greet()
    screen.click(BEST)
    assert widget.picks == [
        {"task": "settlement", "place": BEST, "grade": "best", "rank": 1, "best": RANKING[:3]}
    ]
    finish(screen)
    assert widget.game.phase == "roll"
    screen.press("new opening")
    assert widget.number == screen.page.drill.number != NUMBER and widget.picks == []
    widget.number = 7
    assert "Opening 7" in screen.text and widget.game.position() == Drill(7).game().position()
    with pytest.raises(catan.FormatError):
        catan.opening("seven")


def test_the_projector_shows_where_the_class_placed_and_no_names(teacher, join):
    students = [join(name) for name in ("Ana", "Budi", "Carmen", "Dewi")]
    begin(teacher)
    for student, corner in zip(students, (BEST, WORST, WORST), strict=False):
        student.poll().click(corner)
    finish(students[0])
    assert "First settlement 3 of 4 Second settlement 1 of 4 Finished 1 of 4" in teacher.poll().text
    teacher.press("present opening")
    assert not tallies(teacher)
    slides = [teacher.html]
    teacher.press("forward")
    assert tallies(teacher) == {BEST: 1, WORST: 2}
    assert "Top pick 1 Good pick 0 Fair pick 0 Poor pick 2" in teacher.text
    students[3].poll().click(BEST)
    assert tallies(teacher.poll()) == {BEST: 2, WORST: 2}
    slides.append(teacher.html)
    teacher.press("forward")
    assert "Picked A: 2 of 4." in teacher.text and "More dots" in teacher.text
    slides.append(teacher.html)
    teacher.press("forward")
    assert tallies(teacher) == {students[0].page.drill.picks[3]: 1}
    assert not any(name in html for html in [*slides, teacher.html] for name in ("Ana", "Budi", "Carmen"))


def test_only_the_first_try_counts_and_it_follows_the_student(visit, teacher, join):
    ana = join("Ana")
    begin(teacher)
    ana.poll().click(WORST)
    finish(ana).press("again")
    ana.click(BEST)
    assert ana.poll().page.name == "opening"
    teacher.poll().press("present opening", "forward")
    assert tallies(teacher) == {WORST: 1}
    later = visit(f"join={teacher.code}", device="Ana").poll()
    later.press("class opening")
    assert later.page.drill.picks[0] == WORST and later.offers("play on")


def test_of_two_tabs_the_first_pick_stands(visit, teacher, join):
    ana = join("Ana")
    begin(teacher)
    other = visit(urlencode(ana.poll().address), device="Ana").poll()
    ana.click(WORST)
    other.click(BEST)
    assert other.page.drill.picks == ana.poll().page.drill.picks == (WORST,)


def test_picks_wait_out_a_failing_store(teacher, join, monkeypatch):
    ana = join("Ana")
    begin(teacher)
    ana.poll()
    with monkeypatch.context() as broken:
        broken.setattr(Membership, "store_opening", unreachable)
        ana.click(BEST)
        assert "Top pick" in ana.text and "out of reach" in ana.text
    assert "First settlement 0 of 1" in teacher.poll().text
    assert "out of reach" not in ana.poll().text and "First settlement 1 of 1" in teacher.poll().text


def test_an_opening_is_one_activity_among_the_others(teacher, join):
    ana = join("Ana")
    seat(teacher)
    assert "game" in ana.poll().address
    begin(teacher)
    assert ana.poll().page.name == "class-opening" and "placing on opening" in teacher.text
    ana.click(BEST)
    ana.press("next")
    teacher.press("tab quiz", "start quiz")
    ana.click(ana.page.drill.open_places[0])  # too late
    assert ana.poll().page.name == "class-quiz"
    teacher.press("tab opening", "resume opening")
    assert ana.poll().page.drill.picks == (BEST,) and not teacher.room.record.quiz_is_open
    begin(teacher, 7)
    assert ana.poll().page.drill == Drill(7) and "First settlement 0 of 1" in teacher.text
    teacher.press("to lessons")
    assert ana.poll().page.name == "student" and not ana.offers("class opening")


def test_a_question_interrupts_an_opening_and_costs_no_pick(teacher, join):
    ana = join("Ana")
    begin(teacher)
    ana.poll().click(BEST)
    teacher.press("present", "present seven")
    while "have answered" not in teacher.text:
        teacher.press("forward")
    assert "A question from your teacher" in ana.poll().text
    teacher.press("home")
    assert "Top pick" in ana.poll().text and "First settlement 1 of 1" in teacher.poll().text


def test_a_latecomer_is_taken_to_the_board_and_a_bad_number_starts_nothing(teacher, join):
    begin(teacher, "1e9")
    assert teacher.room.record.activity == Activity() and "from 0 to 999999" in teacher.text
    begin(teacher, "")
    assert join("Ana").poll().page.drill == Drill(teacher.room.record.activity.opening)


def test_a_class_file_carries_the_picks_and_refuses_impossible_ones(teacher, join):
    ana = join("Ana")
    begin(teacher)
    ana.poll().click(BEST)
    assert BEST in read_class_file(save_class(teacher.room)).tables["students"][0]["opening"]
    ana.screen.session.membership.store_opening(f'[{NUMBER}, "{BEST}", "{WORST}"]')
    with pytest.raises(catan.FormatError):
        read_class_file(save_class(teacher.room))


def test_without_a_class_the_projector_gives_the_number_and_the_best_few(visit):
    screen = visit("page=present")
    screen.press("present opening")
    assert f"enter {screen.address['placements']}" in screen.text
    screen.press("forward")
    assert "The coach's best" in screen.text and screen.html.count("cn-plate") == 3


def test_play_goes_on_by_the_rules_that_were_chosen_on_the_same_board(visit):
    screen = visit("page=new-game", device="alone")
    screen.send("start changed", rules="family", robber="friendly")
    drill = finish(screen.go("opening", NUMBER).greet(device="alone")).page.drill
    screen.press("play on")
    view = screen.table.game.view("red")
    assert (view.rules.preset, view.rules.robber) == ("family", "friendly")
    assert (view.board, view.hand) == (drill.view.board, drill.view.hand)
