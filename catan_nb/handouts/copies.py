"""Writes the notebooks into a reader's folder. A file that is there may hold somebody's work, and stays."""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from pathlib import Path
from typing import Any

from catan_nb.lab.answer_key import solutions, solved
from catan_nb.serve import ServeError
from catan_nb.serve.notebooks import ROOT, shipped_notebooks
from catan_nb.text.catalog import LANGUAGES, _, speaking, translate_notebook_text

from . import generated
from .rewording import Reword, reworded_code, reworded_markdown

Notebook = dict[str, Any]

_LANGUAGE = "catan_language"  # in a copy's metadata
_IMPORT = re.compile(r"^import catan_nb as catan$\n?", re.MULTILINE)


def copy_notebooks(folder: Path, lang: str | None = None) -> Path:
    """Add the notebooks that are missing, and say where. With no `lang` they match those that are there.

    If `folder` has them in another language, they go into a folder inside it that is named for `lang`.
    """
    present = _language_in(folder)
    lang = lang or present or "en"
    if present not in (None, lang):
        folder /= lang
    with speaking(lang):
        files = {f"tutorials/{name}": picture for name, picture in generated.pictures().items()}
    files |= {_name(path): _dumps(_translated(path, _load(path), lang)) for path in shipped_notebooks()}
    _add_missing(folder, files)
    return folder


def write_answer_key(folder: Path, lang: str = "en") -> None:
    """The notebooks that have exercises, solved."""
    if _language_in(folder) or (folder / generated.INDEX).exists():
        raise ServeError(_("{folder} holds the students' notebooks. Choose another folder.", folder=folder))
    files = {}
    for path in shipped_notebooks():
        blank = _load(path)
        cells = [cell | {"source": solved(cell["source"])} for cell in blank["cells"]]
        if cells != blank["cells"]:
            cells = [cell for cell in cells if cell["id"] != "closing"]  # its links lead to other notebooks
            files[f"{path.stem}-answers-{lang}.ipynb"] = _dumps(
                _translated(path, blank | {"cells": cells}, lang)
            )
    _add_missing(folder, files)


def notebook_texts() -> Iterator[tuple[str, str]]:
    """Each text for the `notebooks` catalog, after the name of its file."""
    cells = [(_name(path), cell) for path in shipped_notebooks() for cell in _load(path)["cells"]]
    cells += [("lab/answers.toml", {"cell_type": "code", "source": code}) for code in solutions().values()]
    texts: list[str] = []

    def note(text: str) -> str:
        texts.append(text)
        return text

    for name, cell in cells:
        if not _is_generated(cell):
            _reworded(cell, note)
            yield from ((name, text) for text in texts)
            texts.clear()


def _name(path: Path) -> str:
    return path.relative_to(ROOT).as_posix()


def _load(path: Path) -> Notebook:
    notebook: Notebook = json.loads(path.read_bytes())
    for cell in notebook["cells"]:
        cell["source"] = "".join(cell["source"])
    return notebook


def _dumps(notebook: Notebook) -> str:
    """As Jupyter writes it."""
    cells = [cell | {"source": cell["source"].splitlines(keepends=True)} for cell in notebook["cells"]]
    return json.dumps(notebook | {"cells": cells}, ensure_ascii=False, indent=1, sort_keys=True) + "\n"


def _is_generated(cell: Mapping[str, Any]) -> bool:
    return generated.TAG in cell.get("metadata", {}).get("tags", [])


def _reworded(cell: Mapping[str, Any], reword: Reword) -> str:
    return (reworded_code if cell["cell_type"] == "code" else reworded_markdown)(cell["source"], reword)


def _translated(path: Path, notebook: Notebook, lang: str) -> Notebook:
    if lang == "en":
        return notebook
    with speaking(lang):
        before, after = generated.surrounds().get(path.name, ([], []))
        made = {cell.id: cell.source for cell in [*before, *after]}
        for cell in notebook["cells"]:
            cell["source"] = (
                made[cell["id"]] if _is_generated(cell) else _reworded(cell, translate_notebook_text)
            )
            if cell["cell_type"] == "code":
                setting = f'import catan_nb as catan\n\ncatan.set_language("{lang}")\n'
                cell["source"] = _IMPORT.sub(setting, cell["source"]).rstrip()
    notebook["metadata"][_LANGUAGE] = lang
    return notebook


def _language_in(folder: Path) -> str | None:
    """That of the copies in `folder`, if it has any."""
    for path in shipped_notebooks():
        with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):  # missing or broken
            lang: str = _load(folder / _name(path))["metadata"].get(_LANGUAGE, "en")
            if lang in LANGUAGES:
                return lang
    return None


def _add_missing(folder: Path, files: Mapping[str, str]) -> None:
    try:
        for name, content in files.items():
            if not (target := folder / name).exists():
                target.parent.mkdir(parents=True, exist_ok=True)
                target.write_text(content, encoding="utf-8", newline="\n")
    except OSError as error:
        raise ServeError(
            _("Cannot copy the notebooks to {folder}: {reason}", folder=folder, reason=error.strerror)
        ) from error
