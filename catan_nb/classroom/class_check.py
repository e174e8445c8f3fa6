"""Trying out a class from a file, with the readers that its pages will use."""

import json
from collections import defaultdict
from dataclasses import replace
from typing import get_args

from catan_nb.codes import tidy_join_code
from catan_nb.engine import Game, IllegalMove, as_played, read_record, unplayable, with_outcome
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import between, flag, inside, one_of, quoted
from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.lessons.challenges import step_of
from catan_nb.lessons.library import LESSON_IDS, QUIZ
from catan_nb.lessons.reader import read_lesson
from catan_nb.lessons.verify import verify
from catan_nb.openings.drill import Drill, read_number
from catan_nb.store.class_rows import Tables, own_ids
from catan_nb.store.classes import change_class
from catan_nb.store.database import Row, database
from catan_nb.store.schema import MIGRATIONS
from catan_nb.table.listing import latest_tables
from catan_nb.table.player_names import name_key, read_name
from catan_nb.table.saved import restore_state, stored_state
from catan_nb.table.table import Table
from catan_nb.visitor import Visitor

from .activity import Kind
from .class_opening import stored_drill
from .code_history import CodeHistory
from .dice import pooled_dice
from .overview import class_sheet
from .records import MOST_STUDENTS
from .room import LONGEST_TITLE, MOST_OWN_LESSONS, Room
from .seating import Plan, new_table
from .syllabus import own_id

_FROM_THE_MOVES = ("points", "over", "winners", "dice")


def _require(holds: object, name: str) -> None:
    if not holds:
        raise FormatError(N_("{name} does not agree with the rest of the file."), name=quoted(name))


def _replay(game: Game, notation: str, *, last: bool) -> None:
    """Nobody chooses the dice at a class's table, so they must be the seed's."""
    move = as_played(notation, last=last)
    try:
        game.play(replace(move, dice=None) if move.dice else move)
    except IllegalMove as refusal:
        raise unplayable(move, refusal) from None
    _require(game.last_step and with_outcome(game.last_step).dice == move.dice, notation)


def _check_game(row: Row, moves: list[Row]) -> None:
    game, state = Game(*read_record(json.loads(row["start"]))), json.loads(row["seating"])
    _require([move["number"] for move in moves] == list(range(len(moves))), "number")
    _require(row["move_count"] == len(moves) and not game.move_count, "move_count")
    _require(
        row["revision"] > 0 and all(0 < move["revision"] <= row["revision"] for move in moves), "revision"
    )
    with inside("moves"):
        for number, move in enumerate(moves, start=1):
            with inside(str(number)):
                _replay(game, move["move"], last=number == len(moves))
    table = Table(game, {})
    _require("claims" not in state, "seating")  # in a class, the teacher decides
    restore_state(table, state)
    replayed = stored_state(table)
    for name in _FROM_THE_MOVES:
        _require(replayed[name] == state[name], name)
    _require(table.timer_counts == state.get("timer_counts", {}), "timer_counts")
    _require(
        set(table.owners) == set(game.colors) and all(isinstance(o, str) for o in table.owners.values()),
        "owners",
    )
    _require(set(state["awaited"]) <= set(game.colors), "awaited")
    _require(table.over or not row["past"], "past")
    _require(table.title.isdecimal() and 0 <= table.pause < 60, "seating")
    for switch in (table.paused, table.guided, table.coached):
        flag(switch)
    table.clock.stop()


def _check_people_and_work(tables: Tables) -> None:
    [record] = tables["classes"]
    _require(len(record["code"]) == 6 and tidy_join_code(record["code"]) == record["code"], "code")
    _require(not record["title"] or read_name(record["title"], LONGEST_TITLE), "title")
    for (name, _column), ids in own_ids(tables, len(MIGRATIONS)).items():
        _require(all(len(each) in (12, 32) and not each.strip("0123456789abcdef") for each in ids), name)
    games = {game["code"] for game in tables["games"]}
    with inside("students"):
        between(len(tables["students"]), 0, MOST_STUDENTS)
        for student in tables["students"]:
            _require(name_key(read_name(student["name"])) == student["name_key"], "name")
            _require({student["game"], student["earlier_game"]} <= {None, *games}, "game")
    with inside("class_lessons"):
        between(len(tables["class_lessons"]), 0, MOST_OWN_LESSONS)
        for lesson in tables["class_lessons"]:
            _require(lesson["id"] == own_id(lesson["source"]), "source")
            verify(read_lesson(lesson["source"]))


def check_class(tables: Tables) -> None:
    """The class must be in a scratch store that stands in for the real one."""
    _check_people_and_work(tables)
    moves = defaultdict(list)
    for move in tables["moves"]:
        moves[move["game"]].append(move)
    for number, game in enumerate(tables["games"], start=1):
        with inside("games"), inside(str(number)):
            _check_game(game, moves[game["code"]])
    class_id, checker = tables["classes"][0]["id"], Visitor(known=True)
    change_class(database(), class_id, teacher=checker.device)
    room = Room(class_id, checker)
    with inside("assigned"):
        for work in room.record.assigned:
            one_of(work, (*LESSON_IDS, *room.own_lessons, QUIZ))
    with inside("activity"):
        activity = room.record.activity
        one_of(activity.kind, get_args(Kind))
        _require(type(activity.turn) is type(activity.seed) is int, "turn")
        if activity.kind == "belief":
            one_of(activity.belief, BELIEFS)
        if activity.kind == "opening":
            read_number(activity.seed)
    _require(all(type(count) is int for count in room.record.live_counts.values()), "live_counts")
    with inside("quiz_questions"):
        for question in room.record.quiz_questions:
            step_of(question)
    with inside("plan"):
        new_table(Plan.loads(room.record.plan), 1)
    for student in room.students:
        CodeHistory.of(student)
        if drill := stored_drill(student):
            _require(Drill.read(drill.number, drill.picks) == drill, "opening")
    class_sheet(room)
    pooled_dice(class_id, latest_tables(class_id))
