import os
import subprocess
import sys

import pytest

from catan_nb.cli import main
from tests.lessons.test_files import LESSON


@pytest.fixture
def started(monkeypatch):
    """What the command would have served."""
    calls = []
    for target in ("catan_nb.serve.app.serve", "catan_nb.serve.lab.serve_lab"):
        monkeypatch.setattr(target, lambda path, **options: calls.append((path, options)))
    return calls


def check(path, **env):
    command = [sys.executable, "-m", "catan_nb", "check", str(path)]
    return subprocess.run(command, capture_output=True, text=True, env=os.environ | env, check=False)


def test_check_prints_the_summary_even_to_a_terminal_that_lacks_its_letters(tmp_path):
    (tmp_path / "mine.toml").write_text(LESSON, encoding="utf-8")
    done = check(tmp_path / "mine.toml", PYTHONIOENCODING="ascii")
    assert (done.returncode, done.stderr) == (0, "")
    assert "tefan's lesson': 2 steps" in done.stdout


def test_check_reports_a_fault_in_one_message(tmp_path):
    (tmp_path / "game.json").write_text('{"players": [{"color": "mauve"}, {"color": "red"}]}')
    done = check(tmp_path / "game.json")
    assert (done.returncode, done.stdout, done.stderr.count("\n")) == (2, "", 1)
    assert "game.json > players: 'mauve'" in done.stderr


def test_check_reports_a_missing_file(tmp_path):
    done = check(tmp_path / "absent.json")
    assert done.returncode == 2
    assert "absent.json: The file cannot be opened" in done.stderr


@pytest.mark.parametrize(
    ("options", "variable", "most"), [([], "", 80), ([], "40", 40), (["--max-visitors=9"], "40", 9)]
)
def test_the_limit_on_visitors_comes_from_the_option_or_the_environment(
    started, monkeypatch, options, variable, most
):
    monkeypatch.setenv("CATAN_NB_MAX_VISITORS", variable)
    assert main(options) == 0
    assert started[0][1]["max_visitors"] == most


def test_a_bad_limit_is_named(started, monkeypatch, capsys):
    monkeypatch.setenv("CATAN_NB_MAX_VISITORS", "lots")
    assert (main([]), started) == (1, [])
    assert capsys.readouterr().err.startswith("CATAN_NB_MAX_VISITORS: the limit is a number")
