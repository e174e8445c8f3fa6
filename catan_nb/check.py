"""What `catan-nb check` says of a position, a saved game or a lesson."""

from pathlib import Path

from catan_nb.engine import Game, find_stale_values, is_record
from catan_nb.formats.fields import inside, peek
from catan_nb.formats.files import read_text
from catan_nb.formats.syntax import is_lesson_file, parse_json
from catan_nb.lessons.reader import read_lesson
from catan_nb.lessons.verify import verify
from catan_nb.table.saved import table_in
from catan_nb.text.catalog import _, ngettext
from catan_nb.text.names import color_name
from catan_nb.text.prompts import prompt


def summarize(path: Path) -> str:
    with inside(str(path)):
        source = read_text(path)
        return _lesson(source) if is_lesson_file(path.name, source) else _game(parse_json(source))


def _lesson(source: str) -> str:
    lesson = verify(read_lesson(source))
    return ngettext(
        "Lesson '{title}': {count} step. Every solution and every listed mistake plays as written.",
        "Lesson '{title}': {count} steps. Every solution and every listed mistake plays as written.",
        len(lesson.steps),
        title=lesson.title,
    )


def _notes(position: object, game: Game) -> list[str]:
    return [
        _(
            "Note: {key} is written as {written}, but works out as {actual}.",
            key=" > ".join(claim.where),
            written=claim.written,
            actual="null" if claim.actual is None else claim.actual,
        )
        for claim in find_stale_values(position, game.at(0).position())
    ]


def _game(data: object) -> str:
    game, saved = table_in(data).game, is_record(data)
    lines = [
        ngettext("A saved game of {count} move.", "A saved game of {count} moves.", game.move_count)
        if saved
        else _("A position.")
    ]
    for color, player in game.view(None).players.items():
        lines.append(
            ngettext(
                "{player}: {count} point showing",
                "{player}: {count} points showing",
                player.points,
                player=color_name(color),
            )
        )
    notes = _notes(peek(data, "start") if saved else data, game)
    return "\n".join([*lines, prompt(game.view(game.actor)), *notes])
