"""The widgets. Each loads its own feature, and only when it is called."""

import os
from collections.abc import Mapping
from numbers import Real
from typing import TYPE_CHECKING, Any

from catan_nb.engine import Color, Game
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import between, entries, inside, one_of, quoted
from catan_nb.text.catalog import read_language

if TYPE_CHECKING:
    from ipywidgets import Widget

    from catan_nb.lessons.model import Lesson

LessonSource = str | os.PathLike[str] | Mapping[str, Any]


def _language(lang: str | None) -> str | None:
    return None if lang is None else read_language(lang)


def _require_game(game: object) -> None:
    if not isinstance(game, Game):
        raise FormatError(N_("{value} is not a game. Make one with Game.new()."), value=quoted(game))


def _require_no_step(step: object) -> None:
    if step is not None:
        raise FormatError(N_("A game has no steps. Leave out 'step'."))


def _own_lesson(source: LessonSource) -> "Lesson | None":
    """From a dict or a path. Anything else should be an id."""
    from catan_nb.lessons.library import load_lesson
    from catan_nb.lessons.reader import read_lesson_dict
    from catan_nb.lessons.verify import verify

    if isinstance(source, Mapping):
        return verify(read_lesson_dict(source))
    is_path = isinstance(source, os.PathLike) or (isinstance(source, str) and set(source) & set("./\\"))
    return load_lesson(source) if is_path else None


def _step_index(step: object, steps: int) -> int | None:
    with inside("step"):
        return None if step is None else between(step, 1, steps) - 1


def app(lang: str | None = None) -> "Widget":
    """The whole app, in `lang` or else the browser's language. Under Voila it follows the address.

    >>> widget = catan.app("ro")
    """
    from urllib.parse import parse_qsl

    from catan_nb.widgets.app.app import App

    screen = App(_language(lang), has_address=True)
    screen.follow_link(dict(parse_qsl(os.environ.get("QUERY_STRING", ""))))
    return screen


def lesson(name: LessonSource, lang: str | None = None, *, step: int | None = None) -> "Widget":
    """A guided lesson: an id from `course()`, the path of a TOML file, or a dict shaped like such a file.

    It opens at `step`, counted from 1. Its traits are `step`, which can be set, `answers` and `stars`.

    >>> seven = catan.lesson("seven", step=3)
    >>> seven.observe(lambda change: print(change.new[-1]), "answers")
    >>> widget = catan.lesson({"step": [
    ...     {"say": "Red rolls an 8. Watch who collects.", "after": "roll 3 5"},
    ...     {"task": "Who collects on a 6?", "goal": {"players": "collectors"}, "after": "roll 2 4"},
    ... ]})
    """
    from catan_nb.lessons.library import GUIDED_GAME, LESSON_IDS, built_in
    from catan_nb.widgets.app.notebook_widgets import GameWidget, LessonWidget

    if own := _own_lesson(name):
        return LessonWidget(_language(lang), "own lesson", own, _step_index(step, len(own.steps)))
    lesson_id = one_of(name, (*LESSON_IDS, GUIDED_GAME))
    if lesson_id == GUIDED_GAME:
        _require_no_step(step)
        return GameWidget(_language(lang), "lesson", lesson_id)
    index = _step_index(step, len(built_in(lesson_id).steps))
    return LessonWidget(_language(lang), "lesson", lesson_id, index)


def ask(
    game: Game,
    question: str,
    goal: Mapping[str, Any] | None = None,
    after: object = None,
    *,
    lang: str | None = None,
    **more: object,
) -> "Widget":
    """One question about a copy of `game`. The engine works out the solution and marks each answer.

    `goal` says what counts as right, and `after` gives the moves that the question is about.
    Any other key of a lesson's step may follow, such as `hints`, `success`, `arrows` or `you`.
    Its traits are those of a `lesson`.

    >>> game = catan.Game.new(seed=1)
    >>> question = catan.ask(game, "Who collects on an 8?", {"players": "collectors"}, after="roll 3 5")
    >>> question.answers  # later: [{"step": 1, "answer": "red", "right": False}, ...]
    []
    """
    from catan_nb.lessons.single_question import question_about
    from catan_nb.widgets.app.notebook_widgets import LessonWidget

    _require_game(game)
    asked = question_about(game, question, {} if goal is None else goal, {"after": after, **more})
    return LessonWidget(_language(lang), "question", asked)


def opening(number: int | None = None, lang: str | None = None) -> "Widget":
    """The opening trainer. One `number` gives everybody the same board and seat; by default it is a new one.

    Its traits are `number`, which can be set, `picks`, with the grade of each, and `game`, the board so far.

    >>> trainer = catan.opening(412)
    >>> trainer.picks  # later: [{"task": "settlement", "place": "B2@4", "grade": "good", ...}, ...]
    []
    >>> trainer.game.phase
    'setup'
    """
    from catan_nb.widgets.app.notebook_widgets import OpeningWidget

    return OpeningWidget(_language(lang), "opening", number)


def present(what: Game | LessonSource, lang: str | None = None, *, step: int | None = None) -> "Widget":
    """A copy of a game, or a lesson as `lesson` takes it, in large type for a projector.

    The arrow keys or a clicker lead through it. A lesson has the trait `step`, counted from 1.

    >>> slides = catan.present("seven", step=2)
    >>> slides.step = 4
    """
    from catan_nb.lessons.library import LESSON_IDS, built_in
    from catan_nb.widgets.app.app import App
    from catan_nb.widgets.app.notebook_widgets import PresenterWidget

    if isinstance(what, Game):
        _require_no_step(step)
        screen = App(_language(lang))
        screen.go("present position", what.copy())
        return screen
    own = _own_lesson(what)
    shown = own.verbatim() if own else built_in(one_of(what, LESSON_IDS))
    return PresenterWidget(
        _language(lang), "present own lesson", shown, _step_index(step, len(shown.steps)) or 0
    )


def editor(game: Game | None = None, lang: str | None = None) -> "Widget":
    """The position editor, starting from a copy of `game`'s position.

    Its trait `game` is a new game from the position, after each edit.

    >>> editor = catan.editor()
    >>> widget = catan.play(editor.game)    # in a later cell
    """
    from catan_nb.widgets.app.notebook_widgets import EditorWidget

    if game is not None:
        _require_game(game)
    return EditorWidget(_language(lang), "editor", game)


def _read_names(names: object, game: Game) -> dict[Color, str]:
    from catan_nb.table.player_names import read_name

    with inside("names"):
        return entries(names or {}, game.colors, read_name)


def play(
    game: Game | None = None,
    *,
    bots: Mapping[str, object] | None = None,
    names: Mapping[str, str] | None = None,
    pause: float | None = None,
    open_hands: bool = False,
    lang: str | None = None,
) -> "Widget":
    """A live board for `game`, or the new-game form if there is none.

    `bots` maps colors to bots: a built-in one's name, a `.py` file, a class or object with `choose(view)`,
    or that function alone. By default bots play all but the first color.
    `pause` is the seconds between a bot's moves. A move made in a cell shows on the board.
    With `open_hands`, everyone's cards lie face up.
    Its trait `game` is the game on the board, also once the user has started another.

    >>> game = catan.Game.new(seed=1)
    >>> widget = catan.play(game, bots={"blue": "casual"}, names={"red": "Ana"})
    """
    from catan_nb.bots.entrants import read_bot
    from catan_nb.table.table import Table
    from catan_nb.widgets.app.notebook_widgets import GameWidget

    if game is None:
        if (bots, names, pause, open_hands) != (None, None, None, False):
            raise FormatError(
                N_("To choose bots, names or a pause here, give a game too: play(Game.new(), ...).")
            )
        return GameWidget(_language(lang), "new-game")
    _require_game(game)
    with inside("bots"):
        chosen = dict.fromkeys(game.colors[1:], "steady") if bots is None else bots
        seated = entries(chosen, game.colors, read_bot)
    named = _read_names(names, game)
    if pause is not None and not (isinstance(pause, Real) and 0 <= pause <= 60):
        raise FormatError(N_("The pause must be from 0 to 60 seconds, not {value}."), value=quoted(pause))
    table = Table(game, seated, named)
    table.pause, table.open_hands = table.pause if pause is None else float(pause), bool(open_hands)
    return GameWidget(_language(lang), "play table", table)


def replay(
    game: Game, *, move: int | None = None, names: Mapping[str, str] | None = None, lang: str | None = None
) -> "Widget":
    """A game's past to step through, with every hand showing, and to play on from.

    It opens after `move` moves. Its traits are `move`, which can be set, and `game`, a copy as it then stood.

    >>> game = catan.Game.new(seed=1)
    >>> events = game.play("roll 3 5") + game.play("end")
    >>> replay = catan.replay(game, move=1)
    >>> replay.move += 1
    >>> replay.game.move_count
    2
    """
    from catan_nb.bots import bot
    from catan_nb.table.table import Table
    from catan_nb.widgets.app.notebook_widgets import ReplayWidget

    _require_game(game)
    with inside("move"):
        at = None if move is None else between(move, 0, game.move_count)
    table = Table(game.copy(), {color: bot() for color in game.colors[1:]}, _read_names(names, game))
    return ReplayWidget(
        _language(lang), "own replay", table, viewer=None, all_hands=True, sealed=False, at=at
    )
