"""Finds the notebooks that ship with the package."""

from pathlib import Path

FOLDERS = ("notebooks", "tutorials")

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the folders inside the package; in a checkout they are beside it.
ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
APP = ROOT / "notebooks" / "app.ipynb"


def shipped_notebooks() -> list[Path]:
    return [path for name in FOLDERS for path in sorted((ROOT / name).glob("*.ipynb"))]
