"""Draw the pictures in docs/gallery/ from the examples that the docs show beside them.

    python -m tools.gallery

An example gets a picture when an image from that folder comes right after it. Its last line gives the figure.
"""

import ast
import re
from contextlib import chdir
from pathlib import Path
from tempfile import TemporaryDirectory

from catan_nb.picture.figure import Figure
from catan_nb.picture.font import font_faces

ROOT = Path(__file__).parents[1]
FOLDER = ROOT / "docs" / "gallery"
_EXAMPLE = re.compile(
    r"```python\n((?:(?!```).)*)```\s*!\[[^\]]*\]\([\w/]*gallery/([\w-]+\.svg)\)", re.DOTALL
)


def _drawn(source: str) -> str:
    """Without the font, which would be a third of each file."""
    *lines, last = ast.parse(source).body
    names: dict[str, object] = {}
    with TemporaryDirectory() as folder, chdir(folder):
        exec(compile(ast.Module(lines, []), "example", "exec"), names)
        figure = eval(ast.unparse(last), names)
    if not isinstance(figure, Figure):
        raise TypeError(f"This example does not end with a figure:\n{source}")
    return str(figure).replace(f"<style>{font_faces('bold')}</style>", "") + "\n"


def pictures() -> dict[Path, str]:
    drawn: dict[Path, str] = {}
    for page in (ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))):
        for source, name in _EXAMPLE.findall(page.read_text(encoding="utf-8")):
            picture = _drawn(source)
            if drawn.setdefault(FOLDER / name, picture) != picture:
                raise ValueError(f"Two examples draw different pictures as {name}.")
    return drawn


if __name__ == "__main__":
    wanted = pictures()
    FOLDER.mkdir(exist_ok=True)
    for unused in set(FOLDER.glob("*.svg")) - set(wanted):
        unused.unlink()
    for path, svg in wanted.items():
        path.write_text(svg, encoding="utf-8", newline="\n")
