"""One question about a game. It lays out what the answer depends on, and no other hidden card."""

from collections.abc import Mapping
from dataclasses import replace

from catan_nb.engine import COSTS, DECK, Game, read_move
from catan_nb.formats.fields import fold, inside, one_of, peek, text

from .goal_reader import goal_kind
from .goals import Play
from .model import Lesson
from .positions import read_base
from .python_values import plain
from .reader import read_step
from .toml_fields import prose
from .verify import verify_step

# What must lie beside the board for a fact to be worked out, by the fact's name.
_NEEDED = {
    "missing": "hand",
    "discarders": "players",
    "discards": "players",
    "hand-size": "players",
    "knights": "scores",
    "holder": "scores",
    "winner": "scores",
    "bank": "bank",
}
_PAID_FROM_THE_HAND = (*COSTS, *DECK, "bank", "trade", "discard")


def _layout(game: Game, goal: object) -> dict[str, object]:
    """The step's `show` and `you`, where the author gives none."""
    kind = goal_kind(goal)
    if kind == "allowed":
        move = read_move(peek(goal, kind))
        return {"show": "hand", "you": move.color} if move.kind in _PAID_FROM_THE_HAND else {}
    if kind not in ("players", "cards", "number"):
        return {}
    fact, *words = map(fold, text(peek(goal, kind)).split())
    if fact == "points" and words:
        color = one_of(words[0], game.colors)
        secret = game.view(color).players[color].points != game.view(None).players[color].points
        return {"show": "hand", "you": color} if secret else {}
    return {"show": _NEEDED.get(fact)}


def question_about(game: Game, question: object, goal: object, more: Mapping[str, object]) -> Lesson:
    """`more` holds any other keys of a step."""
    with inside("question"):
        task = prose(text(question))
    with inside("goal"):
        goal = plain(goal)
        layout = _layout(game, goal)
    chosen = {key: value for key, value in more.items() if value is not None}
    table = plain({**layout, **chosen, "task": task, "goal": goal})
    step = read_step(table, read_base(game.position()), None, default_id="question")
    step = replace(step, onlooker=not (isinstance(step.goal, Play) or "hand" in step.show))
    verify_step(step)
    return Lesson("question", task, task, summary="", minutes=1, steps=(step,), recap=())
