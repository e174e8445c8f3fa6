"""The tutorials' cells and pictures that are made from the course, in the language of the moment."""

from collections.abc import Mapping
from typing import NamedTuple

from catan_nb.experiments.advice import ADVICE
from catan_nb.lessons.library import LESSON_IDS, built_in
from catan_nb.lessons.model import Lesson
from catan_nb.picture.scene import Marks
from catan_nb.picture.svg import board_svg
from catan_nb.text.catalog import N_, _, translate

INDEX = "00-start-here.ipynb"
WALKTHROUGH = "make-your-own-walkthrough.ipynb"
TAG = "generated"

# The lab's notebooks: the end of the file's name, the title, and what you do.
LABS = (
    ("two-dice", N_("Two dice"), N_("Find out why 7 is king, and watch the law of large numbers at work.")),
    (
        "expected-income",
        N_("What is a corner worth?"),
        N_("Predict a settlement's income, then simulate it."),
    ),
    (
        "eight-cards",
        N_("The risk of 8 cards"),
        N_("Work out what it costs to end your turn with a big hand."),
    ),
    (
        "going-first",
        N_("Is going first an advantage?"),
        N_("Run an experiment, and put error bars on the answer."),
    ),
    (
        "your-first-bot",
        N_("Your first bot"),
        N_("Write a bot in five lines, watch it, improve it, climb the ladder."),
    ),
)
_LAB_IMPORTS = """\
import catan_nb as catan

try:
    import matplotlib.pyplot as plt
    import pandas as pd
except ImportError:
    raise ImportError(
        "{advice}"
    ) from None

plt.style.use("tableau-colorblind10")
plt.rc("figure", figsize=(7.5, 3.6))
plt.rc("axes.spines", top=False, right=False)
pd.set_option("display.precision", 3)"""


class Cell(NamedTuple):
    id: str
    source: str
    kind: str = "markdown"


class Surround(NamedTuple):
    """What stands before and after a notebook's own cells."""

    before: list[Cell]
    after: list[Cell]


def surrounds() -> Mapping[str, Surround]:
    """By the notebook's file name."""
    found = {INDEX: Surround([], [_contents(), _lab_contents()]), WALKTHROUGH: Surround([], [_closing(None)])}
    found |= {_lab_name(number): _lab(number) for number in range(1, len(LABS) + 1)}
    return found | {_file_name(lesson.id): _lesson(lesson) for lesson in map(built_in, LESSON_IDS)}


def pictures() -> dict[str, str]:
    return {f"pictures/{lesson.id}.svg": _picture(lesson) for lesson in map(built_in, LESSON_IDS)}


def _picture(lesson: Lesson) -> str:
    """The first step that points something out, or else the first."""
    step = next((step for step in lesson.steps if step.highlight), lesson.steps[0])
    return board_svg(step.start.view(None), Marks(focus=step.highlight), width=420) + "\n"


def _file_name(lesson_id: str) -> str:
    return f"{LESSON_IDS.index(lesson_id) + 1:02}-{lesson_id}.ipynb"


def _lesson_link(lesson_id: str) -> str:
    return f"[{translate(built_in(lesson_id).title)}]({_file_name(lesson_id)})"


def _closing(onward: str | None) -> Cell:
    if onward is None:
        return Cell("closing", _("Go back to the [list of lessons]({index}).", index=INDEX))
    words = _("Next: {link}. Or go back to the [list of lessons]({index}).", link=onward, index=INDEX)
    return Cell("closing", words)


def _experiments(lesson_id: str) -> list[Cell]:
    names = [name for name, advice in ADVICE.items() if advice.lesson == lesson_id]
    if not names:
        return []
    about = [
        "## " + _("Test the advice"),
        _(
            "Two bots that follow a piece of advice play against two that ignore it. Each board is played "
            "twice with the same dice, and the second time they swap seats."
        ),
        _(
            "As they stand, the cells play so few games that either side may come out ahead. For the whole "
            "experiment, on which the lesson rests, set `boards = None` and run them again. Each then "
            "takes a few minutes. Add `seed=1` to a call to play on other boards."
        ),
    ]
    limits = _(
        "The first row is what the advice promises. If a row's interval includes 0, its difference may be "
        "luck. And these are bots: people bargain, bluff and take revenge."
    )
    return [
        Cell("experiments", "\n\n".join(about)),
        Cell("boards", "boards = 2", "code"),
        *(Cell(name, f'catan.experiment("{name}", boards)', "code") for name in names),
        Cell("limits", limits),
    ]


def _lesson(lesson: Lesson) -> Surround:
    number, picture = LESSON_IDS.index(lesson.id) + 1, _("The board in this lesson")
    opening = [
        f"# {number}. {translate(lesson.title)}",
        translate(lesson.summary),
        f"![{picture}](pictures/{lesson.id}.svg)",
        "\n".join(f"- {translate(point)}" for point in lesson.recap),
        _(
            "Run the next cell to try it yourself: {steps} steps, about {minutes} minutes.",
            steps=len(lesson.steps),
            minutes=lesson.minutes,
        ),
    ]
    widget = Cell("widget", f'import catan_nb as catan\n\ncatan.lesson("{lesson.id}")', "code")
    onward = _("[play a whole game]({notebook})", notebook="../notebooks/play.ipynb")
    if number < len(LESSON_IDS):
        onward = _lesson_link(LESSON_IDS[number])
    return Surround(
        [Cell("opening", "\n\n".join(opening)), widget], [*_experiments(lesson.id), _closing(onward)]
    )


def _table(headings: list[str], rows: list[list[str]]) -> str:
    """With the rows numbered."""
    lines = [f"| | {' | '.join(headings)} |", "|---" * (len(headings) + 1) + "|"]
    return "\n".join(lines + [f"| {number} | {' | '.join(row)} |" for number, row in enumerate(rows, 1)])


def _contents() -> Cell:
    rows = [
        [_lesson_link(lesson.id), translate(lesson.summary), str(lesson.minutes)]
        for lesson in map(built_in, LESSON_IDS)
    ]
    return Cell("contents", _table([_("Lesson"), _("What you do"), _("Minutes")], rows))


def _lab_name(number: int) -> str:
    return f"lab-{number}-{LABS[number - 1][0]}.ipynb"


def _lab_link(number: int) -> str:
    return f"[{_(LABS[number - 1][1])}]({_lab_name(number)})"


def _lab_contents() -> Cell:
    rows = [[_lab_link(number), _(lab[2])] for number, lab in enumerate(LABS, start=1)]
    parts = [
        "## " + _("The lab"),
        _("For probability and programming classes: plots, and exercises that check themselves."),
        _table([_("Notebook"), _("What you do")], rows),
    ]
    return Cell("lab", "\n\n".join(parts))


def _lab(number: int) -> Surround:
    title, summary = LABS[number - 1][1:]
    opening = [
        "# " + _("Lab {number}. {title}", number=number, title=_(title)),
        _(summary),
        _(
            "Run the cells in order with Shift+Enter. In an exercise, put your answer in place of the `...` "
            "and run the cell: it tells you whether you are right."
        ),
    ]
    advice = _("The lab needs matplotlib and pandas. Run  %pip install matplotlib pandas  in a new cell.")
    return Surround(
        [Cell("opening", "\n\n".join(opening)), Cell("imports", _LAB_IMPORTS.format(advice=advice), "code")],
        [_closing(_lab_link(number + 1) if number < len(LABS) else None)],
    )
