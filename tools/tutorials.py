"""Rewrite the parts of the tutorial notebooks that come from the lessons, and their pictures.

    python -m tools.tutorials

A lesson's text lives in its TOML file alone. Cells tagged `generated` are rewritten from it; the others
are the notebook's own, and stay.
"""

from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from catan_nb.lessons.library import LESSON_IDS, built_in
from catan_nb.lessons.model import Lesson
from catan_nb.picture.scene import Marks
from catan_nb.picture.svg import board_svg

TUTORIALS = Path(__file__).parents[1] / "tutorials"
INDEX = "00-start-here.ipynb"
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}

# The lab's notebooks: the end of the file's name, the title, and what you do.
LABS = (
    ("two-dice", "Two dice", "Find out why 7 is king, and watch the law of large numbers at work."),
    ("expected-income", "What is a corner worth?", "Predict a settlement's income, then simulate it."),
    ("eight-cards", "The risk of 8 cards", "Work out what it costs to end your turn with a big hand."),
    ("going-first", "Is going first an advantage?", "Run an experiment, and put error bars on the answer."),
    (
        "your-first-bot",
        "Your first bot",
        "Write a bot in five lines, watch it, improve it, climb the ladder.",
    ),
)
_LAB_INTRODUCTION = (
    "Run the cells in order with Shift+Enter. In an exercise, put your answer in place of the `...` and run "
    "the cell: it tells you whether you are right."
)
_LAB_IMPORTS = """\
import catan_nb as catan

try:
    import matplotlib.pyplot as plt
    import pandas as pd
except ImportError:
    raise ImportError(
        "The lab needs matplotlib and pandas. Run  %pip install matplotlib pandas  in a new cell."
    ) from None

plt.style.use("tableau-colorblind10")
plt.rc("figure", figsize=(7.5, 3.6))
plt.rc("axes.spines", top=False, right=False)
pd.set_option("display.precision", 3)"""


def file_name(lesson_id: str) -> str:
    return f"{LESSON_IDS.index(lesson_id) + 1:02}-{lesson_id}.ipynb"


def _generated(make, cell_id: str, source: str):
    return make(source, id=cell_id, metadata={"tags": ["generated"]})


def _picture(lesson: Lesson) -> str:
    """The first step that points something out, or else the first."""
    step = next((step for step in lesson.steps if step.highlight), lesson.steps[0])
    return board_svg(step.start.view(None), Marks(focus=step.highlight), width=420) + "\n"


def _opening(lesson: Lesson) -> list:
    rules = "\n".join(f"- {point}" for point in lesson.recap)
    title = f"# {LESSON_IDS.index(lesson.id) + 1}. {lesson.title}"
    picture = f"![The board in this lesson](pictures/{lesson.id}.svg)"
    invitation = (
        f"Run the next cell to try it yourself: {len(lesson.steps)} steps, about {lesson.minutes} minutes."
    )
    return [
        _generated(
            new_markdown_cell,
            "opening",
            f"{title}\n\n{lesson.summary}\n\n{picture}\n\n{rules}\n\n{invitation}",
        ),
        _generated(new_code_cell, "widget", f'import catan_nb as catan\n\ncatan.lesson("{lesson.id}")'),
    ]


def _closing(lesson: Lesson) -> list:
    later = LESSON_IDS[LESSON_IDS.index(lesson.id) + 1 :]
    onward = "[play a whole game](../notebooks/play.ipynb)"
    if later:
        onward = f"[{built_in(later[0]).title}]({file_name(later[0])})"
    return [
        _generated(
            new_markdown_cell, "closing", f"Next: {onward}. Or go back to the [list of lessons]({INDEX})."
        )
    ]


def _contents() -> list:
    rows = [
        f"| {number} | [{lesson.title}]({file_name(lesson.id)}) | {lesson.summary} | {lesson.minutes} |"
        for number, lesson in enumerate(map(built_in, LESSON_IDS), start=1)
    ]
    table = "\n".join(["| | Lesson | What you do | Minutes |", "|---|---|---|---|", *rows])
    return [_generated(new_markdown_cell, "contents", table)]


def _lab_name(number: int) -> str:
    return f"lab-{number}-{LABS[number - 1][0]}.ipynb"


def _lab_link(number: int) -> str:
    return f"[{LABS[number - 1][1]}]({_lab_name(number)})"


def _lab_contents() -> list:
    rows = [f"| {number} | {_lab_link(number)} | {lab[2]} |" for number, lab in enumerate(LABS, start=1)]
    heading = (
        "## The lab\n\nFor probability and programming classes: plots, and exercises that check themselves.\n"
    )
    table = "\n".join([heading, "| | Notebook | What you do |", "|---|---|---|", *rows])
    return [_generated(new_markdown_cell, "lab", table)]


def _lab(number: int) -> str:
    _, title, summary = LABS[number - 1]
    onward = f"Next: {_lab_link(number + 1)}. Or go" if number < len(LABS) else "Go"
    opening = [
        _generated(
            new_markdown_cell, "opening", f"# Lab {number}. {title}\n\n{summary}\n\n{_LAB_INTRODUCTION}"
        ),
        _generated(new_code_cell, "imports", _LAB_IMPORTS),
    ]
    closing = _generated(new_markdown_cell, "closing", f"{onward} back to the [list of lessons]({INDEX}).")
    return _notebook(_lab_name(number), opening, [closing])


def _notebook(name: str, before: list, after: list) -> str:
    path = TUTORIALS / name
    cells = nbformat.read(path, as_version=4).cells if path.exists() else []
    own = [cell for cell in cells if "generated" not in cell.metadata.get("tags", [])]
    for cell in own:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    return nbformat.writes(new_notebook(cells=[*before, *own, *after], metadata=METADATA)) + "\n"


def expected_files() -> dict[str, str]:
    files = {INDEX: _notebook(INDEX, [], [*_contents(), *_lab_contents()])}
    files |= {_lab_name(number): _lab(number) for number in range(1, len(LABS) + 1)}
    for lesson in map(built_in, LESSON_IDS):
        files[file_name(lesson.id)] = _notebook(file_name(lesson.id), _opening(lesson), _closing(lesson))
        files[f"pictures/{lesson.id}.svg"] = _picture(lesson)
    return files


if __name__ == "__main__":
    (TUTORIALS / "pictures").mkdir(exist_ok=True)
    for name, content in expected_files().items():
        (TUTORIALS / name).write_text(content, encoding="utf-8", newline="\n")
