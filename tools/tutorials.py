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


def _notebook(name: str, before: list, after: list) -> str:
    path = TUTORIALS / name
    cells = nbformat.read(path, as_version=4).cells if path.exists() else []
    own = [cell for cell in cells if "generated" not in cell.metadata.get("tags", [])]
    for cell in own:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    return nbformat.writes(new_notebook(cells=[*before, *own, *after], metadata=METADATA)) + "\n"


def expected_files() -> dict[str, str]:
    files = {INDEX: _notebook(INDEX, [], _contents())}
    for lesson in map(built_in, LESSON_IDS):
        files[file_name(lesson.id)] = _notebook(file_name(lesson.id), _opening(lesson), _closing(lesson))
        files[f"pictures/{lesson.id}.svg"] = _picture(lesson)
    return files


if __name__ == "__main__":
    (TUTORIALS / "pictures").mkdir(exist_ok=True)
    for name, content in expected_files().items():
        (TUTORIALS / name).write_text(content, encoding="utf-8", newline="\n")
