"""The command and its data folder: the file is whole, and a second start leads to the first."""

import os
import shutil
import signal
import sqlite3
import subprocess
import sys
from contextlib import closing, suppress

import pytest

from catan_nb.codes import fingerprint
from catan_nb.serve import ServeError, data_file, second_start
from catan_nb.serve.running import FolderLock, Running
from catan_nb.serve.teacher import kept_secret
from catan_nb.store.database import FILE_NAME, Database
from tests.browser.servers import COMMAND, PATIENCE, app_server, notebook_server, wait_until
from tests.serve.stand_in import write_notebook
from tests.serve.test_server import get

STORES_A_GAME = "import catan_nb as catan; screen = catan.app(); screen.go('first game')"


@pytest.fixture
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CATAN_NB_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def games_in_a_copy(home, tmp_path):
    with closing(sqlite3.connect(shutil.copy(home / FILE_NAME, tmp_path))) as db, suppress(sqlite3.Error):
        return db.execute("SELECT COUNT(*) FROM games").fetchone()[0]


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGHUP], ids=["ctrl-c", "closed terminal"])
def test_the_file_alone_has_everything_after_a_stop(tmp_path, stop):
    with notebook_server(write_notebook(tmp_path / "game.ipynb", STORES_A_GAME)) as server:
        get(server)
        server.process.send_signal(stop)
        server.process.terminate()  # under nohup a hang-up is ignored
        assert server.process.wait(PATIENCE) == 0
        assert games_in_a_copy(server.home, tmp_path) == 1
        assert [file.name for file in server.home.glob(f"{FILE_NAME}*")] == [FILE_NAME]


def test_the_file_is_kept_whole_meanwhile_in_case_there_is_no_stop(home, tmp_path):
    with data_file.kept_whole(), closing(Database(home / FILE_NAME)) as db:
        db.run("INSERT INTO games VALUES ('a', NULL, NULL, '', '', 0, 0, 0, 0)")
        wait_until(lambda: games_in_a_copy(home, tmp_path), "the game to be in the file")


def test_a_damaged_file_is_named_in_the_terminal_and_left_alone(home):
    assert data_file.troubles() == [] and not home.exists()
    home.mkdir()
    (file := home / FILE_NAME).write_text("holiday photos" * 100)
    with data_file.kept_whole():
        assert f"{file} is damaged" in data_file.troubles()[0]
    assert file.read_text() == "holiday photos" * 100


def test_a_file_that_goes_while_the_server_runs_is_named_in_the_terminal(home, capsys):
    with closing(Database(file := home / FILE_NAME)) as db:
        db.probe()
    with data_file.kept_whole():
        shutil.rmtree(home)
        said = wait_until(lambda: capsys.readouterr().out, "the notice")
    assert f"{file} has been deleted or moved" in said


def test_a_second_start_opens_the_first_and_a_killed_one_is_not_in_the_way(home, tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser.py"
    browser.write_text(f"import sys; print(sys.argv[1], file=open({str(opened)!r}, 'a'))", encoding="utf-8")
    settings = {"CATAN_NB_HOME": str(home), "BROWSER": f"{sys.executable} {browser} %s"}
    with app_server(env=settings) as first:
        second = subprocess.run(
            [*COMMAND, "--port", "0"],
            env=os.environ | settings,
            capture_output=True,
            text=True,
            timeout=PATIENCE,
        )
        assert second.returncode == 0 and "running already" in second.stdout
        link = opened.read_text().strip()
        assert link.startswith(f"{first.url}#own=") and link in first.output()
        first.process.kill()
        first.process.wait()
        with FolderLock() as lock:
            assert lock.take() is None


def test_a_second_start_opens_no_link_that_the_first_does_not_know(home, capsys):
    running = Running(8866, True, [], fingerprint(kept_secret().secret))
    second_start.lead_to(running, None, open_browser=False)
    assert kept_secret().secret in capsys.readouterr().out
    (home / "teacher-secret.txt").unlink()
    with pytest.raises(ServeError, match="with another private link"):
        second_start.lead_to(running, None, open_browser=False)


def test_what_a_second_start_does_depends_on_what_it_asks_for(home):
    with FolderLock() as first, FolderLock() as second:
        assert first.take() is None
        first.announce(Running(8867, False, []))
        running = second.take()
    assert second_start.is_needless(running, None, lan=False)
    assert not second_start.is_needless(running, 9000, lan=False)
    with pytest.raises(ServeError, match="without --lan"):
        second_start.is_needless(running, None, lan=True)
    assert second_start.is_needless(Running(8866, False, [], computer="its old name"), None, lan=False)
    with pytest.raises(ServeError, match=r"on library is using .* need PostgreSQL"):
        second_start.is_needless(Running(8866, False, [], computer="library", started=0), None, lan=False)
