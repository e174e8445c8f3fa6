"""The secret in the teacher's link. On this computer it also tells the host, who runs the command."""

import os
import re
from contextlib import suppress
from dataclasses import dataclass, field
from pathlib import Path

from catan_nb.codes import new_secret
from catan_nb.data_folder import data_folder
from catan_nb.serve import ServeError
from catan_nb.text.catalog import _

VARIABLE = "CATAN_NB_TEACHER_SECRET"
_FILE_NAME = "teacher-secret.txt"
_WELL_FORMED = re.compile(r"\w{32,200}", re.ASCII)  # what the page takes from a link


@dataclass(frozen=True)
class Teacher:
    secret: str = field(repr=False)
    given: bool = False  # by the operator, who needs no reminder of it in a service's log
    unsaved_in: Path | None = None

    def link(self, address: str) -> str:
        return f"{address}#teacher={self.secret}"

    def own_link(self, address: str) -> str:
        """The same, for somebody who may be no teacher."""
        return f"{address}#own={self.secret}"


def find_teacher(*, lan: bool, service: bool = False) -> Teacher | None:
    # Taken out of the environment, which every kernel inherits.
    if given := os.environ.pop(VARIABLE, "").strip():
        if not _WELL_FORMED.fullmatch(given):
            raise ServeError(_("{name} must be 32 to 200 English letters and digits.", name=VARIABLE))
        return Teacher(given, given=True)
    if service:  # with none, every student could start a class; and a new link would go to the hub's log
        raise ServeError(
            _("To run under JupyterHub, set {name} to 32 to 200 English letters and digits.", name=VARIABLE)
        )
    return kept_secret() if lan else None


def kept_secret() -> Teacher:
    path = data_folder() / _FILE_NAME
    with suppress(OSError, UnicodeError):
        if _WELL_FORMED.fullmatch(secret := path.read_text(encoding="utf-8-sig").strip()):
            return Teacher(secret)
    secret = new_secret()
    try:
        path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
        path.unlink(missing_ok=True)
        path.touch(mode=0o600, exist_ok=False)
        path.write_text(secret + "\n", encoding="utf-8")
    except OSError:
        return Teacher(secret, unsaved_in=path.parent)
    return Teacher(secret)
