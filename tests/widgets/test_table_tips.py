"""At a class's table, each rule that a student has not met is explained once."""

from catan_nb.bots import bot
from catan_nb.engine import Game
from catan_nb.engine.events import AwardMoved
from catan_nb.lessons.guide import TableGuide
from catan_nb.lessons.library import GUIDED_GAME, QUICK_PATH, built_in
from catan_nb.lessons.progress import Progress
from catan_nb.lessons.reference import rules
from tests.widgets.classes import seat, solve_lesson


def read_tips(student):
    read = []
    while student.offers("got it"):
        read.append(student.starting("got it"))
        student.press(read[-1])
    return [action.removeprefix("got it ") for action in read]


def test_a_tip_comes_once_even_across_a_reload_and_not_after_its_lesson(visit, teacher, join):
    ana, budi = join("Ana"), join("Budi")
    solve_lesson(budi.go("lesson", "turn"), built_in("turn"))
    seat(teacher)
    assert "At this table, the game ends at 6 points." in ana.poll().text
    assert "goal" not in read_tips(budi.poll())
    ana.press("got it goal")
    again = visit(f"join={teacher.code}", device="Ana").poll()
    assert read_tips(again) == ["turn", "production", "discard"]
    assert not read_tips(visit(f"join={teacher.code}", device="Ana").poll())
    teacher.poll().press("watch 1")
    assert not teacher.offers("got it")


def test_an_unread_tip_holds_up_neither_its_player_nor_the_bots(teacher, join):
    ana = join("Ana")
    seat(teacher, hints="no")
    game, [color] = ana.poll().table.game, ana.seats
    ana.press("roll")
    assert ana.html.index("cn-hand") < ana.html.index("cn-table-tip")
    while game.actor == color:
        game.play(bot("steady").choose(game.view(color)))
    ana.press("tip rule", "cancel")
    assert ana.offers("got it goal") and ana.page.delay() is not None


def test_a_whole_game_explains_longest_road_before_it_is_taken_and_nothing_that_was_taught():
    progress, game, player = Progress(), Game.new(players=3, seed=2), bot("steady", seed=1)
    for lesson in QUICK_PATH:
        progress.award(lesson, 1)
    guide, explained, taken = TableGuide(game.view("blue"), progress), [], None
    while not game.winner:
        known = len(game.view("blue").events)
        game.play(player.choose(game.view(game.actor)))
        news = game.view("blue").events[known:]
        guide.notice(game.view("blue"), news)
        if not taken and any(isinstance(e, AwardMoved) and e.award == "longest-road" for e in news):
            taken = game.move_count
        while tip := guide.tip:
            explained.append((tip.id, game.move_count))
            guide.dismiss(tip.id)
    assert dict(explained)["longest-road"] < taken and len(dict(explained)) == len(explained)
    assert not {rules()[rule].lesson for rule, _move in explained} & set(QUICK_PATH)
    assert not progress.stars(GUIDED_GAME)
