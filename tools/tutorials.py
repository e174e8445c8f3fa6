"""Rewrite the parts of the tutorial notebooks that come from the lessons, and their pictures.

    python -m tools.tutorials

A lesson's text lives in its TOML file alone. Cells tagged `generated` are rewritten from it, by
catan_nb/handouts/generated.py; the others are the notebook's own, and stay.
"""

from pathlib import Path

import nbformat
from nbformat.v4 import new_code_cell, new_markdown_cell, new_notebook

from catan_nb.handouts.generated import TAG, Cell, Surround, pictures, surrounds

TUTORIALS = Path(__file__).parents[1] / "tutorials"
METADATA = {
    "kernelspec": {"display_name": "Python 3 (ipykernel)", "language": "python", "name": "python3"},
    "language_info": {"name": "python"},
}


def _generated(cell: Cell):
    make = new_code_cell if cell.kind == "code" else new_markdown_cell
    return make(cell.source, id=cell.id, metadata={"tags": [TAG]})


def _notebook(name: str, surround: Surround) -> str:
    path = TUTORIALS / name
    cells = nbformat.read(path, as_version=4).cells if path.exists() else []
    own = [cell for cell in cells if TAG not in cell.metadata.get("tags", [])]
    for cell in own:
        if cell.cell_type == "code":
            cell.outputs, cell.execution_count = [], None
    cells = [*map(_generated, surround.before), *own, *map(_generated, surround.after)]
    return nbformat.writes(new_notebook(cells=cells, metadata=METADATA)) + "\n"


def expected_files() -> dict[str, str]:
    return {name: _notebook(name, surround) for name, surround in surrounds().items()} | pictures()


if __name__ == "__main__":
    (TUTORIALS / "pictures").mkdir(exist_ok=True)
    for name, content in expected_files().items():
        (TUTORIALS / name).write_text(content, encoding="utf-8", newline="\n")
