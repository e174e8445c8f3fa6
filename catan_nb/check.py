"""What `catan-nb check` says of a position, a saved game or a lesson."""

from pathlib import Path

from catan_nb.engine.files import read_json
from catan_nb.engine.game import Game
from catan_nb.engine.reading import inside, pairs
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
        data = {str(key): value for key, value in pairs(read_json(path))}
        game = None if "format" in data else Game.from_position(data)
    if game:
        lines = [_("A position.")]
    else:
        game = Game.load(path)
        lines = [ngettext("A saved game of {count} move.", "A saved game of {count} moves.", game.move_count)]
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
