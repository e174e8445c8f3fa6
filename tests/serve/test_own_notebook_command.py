import json

import pytest

from catan_nb.cli import main
from catan_nb.serve import CLASS_SIZE

EMPTY = {"nbformat": 4, "nbformat_minor": 5, "cells": [], "metadata": {}}
IN_R = EMPTY | {"metadata": {"kernelspec": {"name": "ir", "display_name": "R", "language": "R"}}}


@pytest.mark.parametrize(
    ("name", "content", "reason"),
    [
        ("mine.ipynb", None, "Cannot open"),
        ("mine.ipynb", "{", "is not a notebook"),
        ("mine.ipynb", "[]", "is not a notebook"),
        ("mine.ipynb", json.dumps(EMPTY | {"cells": [{}]}), "is not a notebook"),
        ("mine.txt", json.dumps(EMPTY), "is not a notebook"),
        ("mine.ipynb", json.dumps(IN_R), "Only Python"),
    ],
)
def test_a_file_that_cannot_be_served_gets_one_sentence(tmp_path, capsys, name, content, reason):
    if content:
        (tmp_path / name).write_text(content)
    assert main(["serve", str(tmp_path / name), "--no-browser"]) == 1
    (line,) = capsys.readouterr().err.splitlines()
    assert reason in line and name in line


@pytest.mark.parametrize("first", [True, False])
def test_the_serving_options_count_on_either_side_of_the_command(tmp_path, monkeypatch, first):
    asked = {}
    monkeypatch.setattr("catan_nb.serve.app.serve", lambda notebook, **options: asked.update(options))
    (tmp_path / "mine.ipynb").write_text(json.dumps(EMPTY))
    command, options = (
        ["serve", str(tmp_path / "mine.ipynb")],
        ["--lan", "--max-visitors", "3", "--port", "0", "--no-browser"],
    )
    assert main(options + command if first else command + options) == 0
    given = {"as_document": True, "lan": True, "max_visitors": 3, "port": 0, "open_browser": False}
    assert asked == given | {"class_size": CLASS_SIZE}
