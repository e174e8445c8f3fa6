"""What `catan-nb check` says of a position, a saved game or a lesson."""

from pathlib import Path

from catan_nb.engine.files import read_text
from catan_nb.engine.game import read_game
from catan_nb.engine.reading import inside
from catan_nb.lessons.library import load_lesson
from catan_nb.text.catalog import _, ngettext
from catan_nb.text.names import color_name
from catan_nb.text.prompts import prompt


def summarize(path: Path) -> str:
    if path.suffix.lower() == ".toml":
        lesson = load_lesson(path)
        return ngettext(
            "Lesson '{title}': {count} step. Every solution and every listed mistake plays as written.",
            "Lesson '{title}': {count} steps. Every solution and every listed mistake plays as written.",
            len(lesson.steps),
            title=lesson.title,
        )
    with inside(str(path)):
        game, saved = read_game(read_text(path))
    lines = [
        ngettext("A saved game of {count} move.", "A saved game of {count} moves.", game.move_count)
        if saved
        else _("A position.")
    ]
    view = game.view(game.actor)
    for color, player in game.view(None).players.items():
        lines.append(
            ngettext(
                "{player}: {count} point showing",
                "{player}: {count} points showing",
                player.points,
                player=color_name(color),
            )
        )
    return "\n".join([*lines, prompt(view)])
