"""The whole class at a glance: everyone's results."""

from collections.abc import Iterable, Sequence
from dataclasses import replace

from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.lessons.library import LESSON_IDS, QUIZ, built_in
from catan_nb.table.listing import last_games
from catan_nb.text.catalog import N_, _, translate

from .code_history import CodeHistory
from .records import Student
from .result_codes import read_code
from .results import Results, stored_results
from .room import Room
from .syllabus import lesson_of

STATES: dict[str, str] = {"caught": N_("Not yet mended"), "mended": N_("Mended"), "right": N_("Never caught")}


def _live_results(room: Room, student: Student) -> Results:
    results = stored_results(student.progress, tuple(room.own_lessons), room.record.quiz)
    if room.unreadable:  # its stars stay, but nobody can go on with it
        steps = {work: step for work, step in results.steps.items() if work not in room.unreadable}
        return replace(results, steps=steps)
    return results


def quiz_taken(room: Room, student: Student) -> bool:
    return _live_results(room, student).score is not None


def results_in(room: Room) -> list[tuple[Student, Results]]:
    def results(student: Student) -> Results:
        live = _live_results(room, student)
        code = student.handed_in
        return live.plus(read_code(code), CodeHistory.of(student).when) if code else live

    return [(student, results(student)) for student in room.students]


def columns(room: Room, everyone: Iterable[Results]) -> list[str]:
    """What is assigned, and whatever else somebody has worked on."""
    wanted = set(room.record.work)
    for results in everyone:
        wanted |= {
            *results.stars,
            *results.steps,
            *([QUIZ] if results.score is not None or results.answers else ()),
        }
    return [work for work in (*LESSON_IDS, *room.own_lessons, QUIZ) if work in wanted]


def title_of(room: Room, work: str) -> str:
    if work == QUIZ:
        return _("Exit quiz")
    return room.own_lessons.get(work) or translate(built_in(work).title)


def quiz_so_far(results: Results) -> str:
    return _("{right} of {answered} so far", right=sum(results.answers), answered=len(results.answers))


def step_reached(room: Room, results: Results, lesson_id: str) -> tuple[int, int]:
    """The step that a student is on in a lesson under way, and how many it has."""
    ids, run = [step.id for step in lesson_of(room.record, lesson_id).steps], results.steps[lesson_id]
    last = max([*run.settled.values(), *(wrong[-1] for wrong in run.misses.values())]).question
    start = ids.index(last) if last in ids else 0  # a link may have led into the middle
    unsolved = (step for step in ids[start:] + ids[:start] if step not in run.settled)
    return ids.index(next(unsolved, ids[-1])) + 1, len(ids)


def _under_way(room: Room, results: Results) -> str:
    parts = [
        _("{title}: step {step}", title=title_of(room, work), step=step_reached(room, results, work)[0])
        for work in results.steps
        if work not in results.stars
    ]
    if results.answers and results.score is None:
        parts.append(f"{title_of(room, QUIZ)}: {quiz_so_far(results)}")
    return "; ".join(parts)


def class_sheet(room: Room) -> list[Sequence[object]]:
    """A row for each student."""
    everyone = results_in(room)
    lessons = [work for work in columns(room, (results for _student, results in everyone)) if work != QUIZ]
    starred = (_("{title} (stars)", title=title_of(room, work)) for work in lessons)
    asked = [belief for belief in BELIEFS if any(results.state_of(belief) for _student, results in everyone)]
    games = last_games(room.id)
    timed = any(table.timer_counts for table in games)  # then the points are not all a student's own doing
    of_the_game = [_("Points showing in the last game"), *[_("Moves made by the timer")] * timed]
    scores = {
        (table.code, owner): [table.points[color], *[table.timer_counts.get(color, 0)] * timed]
        for table in games
        for color, owner in table.owners.items()
    }
    return [
        [
            _("Name"),
            *starred,
            _("Exit quiz (right of 10)"),
            _("Wrong beliefs"),
            _("Under way"),
            *of_the_game,
            *(_(BELIEFS[belief]) for belief in asked),
        ],
        *(
            [
                student.name,
                *map(results.stars.get, lessons),
                results.score,
                " ".join(_(words) for belief, words in BELIEFS.items() if belief in results.caught),
                _under_way(room, results),
                *scores.get((student.last_game or "", student.holder), [None] * len(of_the_game)),
                *(_(STATES[state]) if (state := results.state_of(belief)) else None for belief in asked),
            ]
            for student, results in everyone
        ),
    ]
