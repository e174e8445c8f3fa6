"""Finds the notebooks that ship with the package, and hands out copies."""

import shutil
from pathlib import Path

from catan_nb.serve import ServeError
from catan_nb.text.catalog import _

FOLDERS = ("notebooks", "tutorials")

_PACKAGE = Path(__file__).resolve().parents[1]
# A wheel carries the folders inside the package; in a checkout they are beside it.
ROOT = _PACKAGE / "bundled" if (_PACKAGE / "bundled").is_dir() else _PACKAGE.parent
APP = ROOT / "notebooks" / "app.ipynb"


def copy_notebooks(folder: Path) -> None:
    """Add the notebooks that `folder` lacks. One that is there may hold somebody's work, and stays."""
    try:
        for name in FOLDERS:
            for source in [*(ROOT / name).glob("*.ipynb"), *(ROOT / name).glob("pictures/*.svg")]:
                target = folder / source.relative_to(ROOT)
                if not target.exists():
                    target.parent.mkdir(parents=True, exist_ok=True)
                    # Not the permissions: a system-wide install is read-only.
                    shutil.copyfile(source, target)
    except OSError as error:
        raise ServeError(
            _("Cannot copy the notebooks to {folder}: {reason}", folder=folder, reason=error.strerror)
        ) from error
