import sys
from types import SimpleNamespace

import pytest

import catan_nb
from catan_nb.cli import main
from catan_nb.serve import notebooks


@pytest.fixture
def started(monkeypatch):
    """What the command would have served."""
    calls = []
    for target in ("catan_nb.serve.app.serve", "catan_nb.serve.lab.serve_lab"):
        monkeypatch.setattr(target, lambda path, **options: calls.append((path, options)))
    return calls


def check_with(monkeypatch, summarize, path):
    monkeypatch.setitem(sys.modules, "catan_nb.check", SimpleNamespace(summarize=summarize))
    return main(["check", str(path)])


def test_with_no_arguments_the_app_opens_on_loopback(started):
    assert main([]) == 0
    assert started == [(notebooks.APP, {"port": None, "lan": False, "open_browser": True})]
    assert notebooks.APP.is_file()


@pytest.mark.parametrize("line", ["lab mine --port 9 --no-browser", "--port 9 --no-browser lab mine"])
def test_lab_takes_its_options_on_either_side(started, monkeypatch, tmp_path, line):
    monkeypatch.chdir(tmp_path)
    assert main(line.split()) == 0
    assert [(str(path), options) for path, options in started] == [
        ("mine", {"port": 9, "open_browser": False})
    ]


def test_lab_restores_missing_notebooks_and_overwrites_none(started, tmp_path):
    copy = tmp_path / "notebooks" / "app.ipynb"
    main(["lab", str(tmp_path)])
    copy.write_text("my work")
    main(["lab", str(tmp_path)])
    assert copy.read_text() == "my work"
    copy.unlink()
    main(["lab", str(tmp_path)])
    assert copy.read_bytes() == notebooks.APP.read_bytes()


def test_lab_says_when_the_folder_cannot_be_made(started, tmp_path, capsys):
    (tmp_path / "file").touch()
    assert main(["lab", str(tmp_path / "file")]) == 1
    assert "Cannot copy the notebooks" in capsys.readouterr().err
    assert not started


@pytest.mark.parametrize(
    ("line", "message"),
    [("--port 70000", "0 to 65535"), ("--port=-1", "0 to 65535"), ("--lan lab", "only the app")],
)
def test_bad_options_are_explained(started, capsys, line, message):
    with pytest.raises(SystemExit, match="2"):
        main(line.split())
    assert message in capsys.readouterr().err


def test_check_prints_the_summary(monkeypatch, capsys):
    assert check_with(monkeypatch, lambda path: f"About {path.stem}", "game.json") == 0
    assert capsys.readouterr() == ("About game\n", "")


def test_check_reports_a_fault_in_one_message(monkeypatch, capsys):
    def read_a_bad_position(path):
        catan_nb.Game.from_position({"players": [{"color": "mauve"}, {"color": "red"}]})

    assert check_with(monkeypatch, read_a_bad_position, "game.json") == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 1)
    assert "mauve" in err


def test_check_reports_a_missing_file(monkeypatch, capsys, tmp_path):
    assert check_with(monkeypatch, lambda path: path.read_text(), tmp_path / "absent.json") == 2
    assert "absent.json" in capsys.readouterr().err
