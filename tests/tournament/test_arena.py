"""Whole tournaments, in real processes. Games are short, to keep these quick."""

import csv
import random
import signal
import subprocess
import sys
import threading
from collections import Counter
from contextlib import suppress
from importlib import import_module
from random import choice

import psutil
import pytest
from distributed import LocalCluster
from openpyxl import load_workbook

import catan_nb as catan
from catan_nb.cli import main
from catan_nb.table.saved import read_table
from catan_nb.tournament import hosting
from catan_nb.tournament.results import wilson
from catan_nb.tournament.schedule import plan_of
from tests.browser.servers import PATIENCE, wait_until

SHORT = {"rules": {"points_to_win": 4}, "progress": False}
FIRST = "def choose(view):\n    return view.legal_moves()[0]\n"
LATER = "def choose(view):\n    if view.phase == 'setup':\n        return view.legal_moves()[0]\n    {}\n"
LUCK = "import random\nown = random.Random(1)\ndef pick(view): return own.choice(view.legal_moves())\n"


def write(folder, **sources):
    folder.mkdir(exist_ok=True)
    for name, source in sources.items():
        (folder / f"{name}.py").write_text(source, encoding="utf-8")
    return folder


def reasons(results, bot):
    return [record["forfeit"] for record in results.records if record["bot"] == bot]


def workers():
    """At any depth, as a cluster's are children of its own processes."""
    found = []
    for child in psutil.Process().children(recursive=True):
        with suppress(psutil.NoSuchProcess):  # a zombie too
            if "catan_nb.tournament.worker" in child.cmdline():
                found.append(child)
    return found


@pytest.mark.parametrize("count", [2, 4, 5, 30])
def test_every_bot_has_every_seat_equally_often_and_never_two_at_once(count):
    plan = plan_of(["casual"] * count, None, None, 0, "variable", "standard", 5)
    taken = Counter((bot.name, seat) for game in plan.fixtures for seat, bot in enumerate(game.seats))
    assert list(taken.values()) == [25] * count * min(count, 4)
    assert all(len(set(game.seats)) == len(game.seats) for game in plan.fixtures)
    assert len({game.seed for game in plan.fixtures}) == len(plan.fixtures)


def test_intervals_agree_with_those_published_by_newcombe():
    assert wilson(81, 263) == pytest.approx((0.2553, 0.3662), abs=1e-4)
    assert wilson(0, 20) == pytest.approx((0, 0.1611), abs=1e-4)
    assert wilson(0, 0) == pytest.approx((0, 1))


def test_one_core_two_cores_and_a_cluster_give_the_same_games(tmp_path):
    class Forgetful:  # it could not be imported, like a class in a notebook's cell
        def __init__(self):
            self.calls = 0

        def choose(self, view):
            self.calls += 1
            moves = list({str(move) for move in view.legal_moves()})
            return choice(moves) if self.calls % 2 else random.choice(moves)

    folder = write(tmp_path, quitter=LATER.format("__import__('os')._exit(1)"))
    write(folder, lucky="from _luck import pick\nchoose = pick\n", _luck=LUCK)

    def played(**settings):
        random.seed()
        results = catan.arena(Forgetful(), "steady", folder, games=5, **SHORT, **settings)
        return results.records, [results.game(number).position() for number in range(1, 6)]

    alone = played(jobs=1)
    assert played(jobs=2) == alone
    with LocalCluster(n_workers=2, threads_per_worker=1, host="127.0.0.1", dashboard_address=None) as cluster:
        assert played(dask=cluster.scheduler_address) == alone
        assert cluster.scheduler.n_tasks > 0
        wait_until(lambda: not workers(), "the cluster to end the bots' processes")
    assert played(jobs=2, seed=1) != alone
    quits = [record["forfeit"] for record in alone[0] if record["bot"] == "quitter"]
    assert ["crashed Python" in reason for reason in quits] == [True] * 3 + [False] * 2
    assert "left out" in quits[-1]
    assert workers() == []


def test_the_records_are_those_of_the_games():
    results = catan.arena({"<b>Ana</b>": "casual"}, games=4, **SHORT)
    assert {row["bot"] for row in results.standings} == {"<b>Ana</b>", "steady", "steady (2)", "steady (3)"}
    assert sum(row["wins"] for row in results.standings) == 4
    for record in results.records:
        game = results.game(record["game"])
        player = game.position()["players"][record["seat"] - 1]
        assert (player["color"], player["points"]) == (record["color"], record["points"])
        assert record["won"] == (game.winner == record["color"])
    assert "<b>" not in results._repr_html_()
    with pytest.raises(catan.FormatError, match="from 1 to 4"):
        results.game(0)


FAULTS = {
    "raises": (LATER.format("1 / 0"), "ZeroDivisionError: division by zero (raises.py, line 4: 1 / 0)"),
    "exits": (LATER.format("__import__('sys').exit(3)"), "SystemExit: 3 (exits.py, line 4: "),
    "asks": (LATER.format("input()"), "EOFError"),
    "illegal": (LATER.format("return 'end'"), "It chose 'end', which is not allowed. Roll"),
    "cheats": (LATER.format("return 'roll 6 6'"), "nobody chooses the dice"),
    "forgets": (LATER.format("pass"), "It returned None, which is not a move."),
    "typo": ("def choose(view)\n", "could not be loaded: SyntaxError: expected ':' (typo.py, line 1)"),
    "imports": ("import no_such_thing\n", "No module named 'no_such_thing' (imports.py, line 1: import no_"),
    "empty": ("", "no function choose(view)"),
    "prints": ("print('[')\n" + FIRST.replace("return", "print('x' * 9999); return"), ""),
    "classy": ("from _help import first\nclass Mine:\n    def choose(self, view): return first(view)\n", ""),
}


def test_in_a_class_each_faulty_bot_forfeits_with_its_reason_and_the_others_play_on(tmp_path):
    sources = {name: source for name, (source, _) in FAULTS.items()}
    folder = write(tmp_path, **sources, _help=FIRST.replace("choose", "first"))
    results = catan.arena(folder, "steady", games=12, players=2, **SHORT)
    for name, (_, expected) in FAULTS.items():
        assert [expected in given and bool(given) == bool(expected) for given in reasons(results, name)] == [
            True
        ] * 2, (name, reasons(results, name))
        assert expected in repr(results)
    assert not any(record["won"] and record["forfeit"] for record in results.records)
    assert next(row for row in results.standings if row["bot"] == "steady")["wins"] > 0


def test_endless_loops_are_stopped_whatever_they_catch(tmp_path):
    stubborn = "while True:\n        try:\n            while True: pass\n        except BaseException: pass"
    folder = write(
        tmp_path, stubborn=LATER.format(stubborn), busy=LATER.format("9**9**9**9"), slow="while True: pass"
    )
    results = catan.arena(folder, "steady", games=1, seconds=0.5, **SHORT)
    assert "no answer in 0.5 s" in reasons(results, "stubborn")[0]
    assert "no answer in 0.5 s" in reasons(results, "busy")[0]
    assert "no answer in 2 s" in reasons(results, "slow")[0]
    assert results.standings[0]["bot"] == "steady"
    assert results.game(1).winner
    assert workers() == []


def test_each_bot_has_the_modules_of_its_own_folder_anew_in_each_game(tmp_path, monkeypatch):
    source = (
        "import _help\n_help.loads += 1\ndef choose(view):\n"
        "    from _kit import late\n    import _help as again\n"
        "    raise ValueError(_help.who, late.who, _help.loads, again is _help)\n"
    )
    for who in ("ana", "bob"):
        write(tmp_path / who, **{who: source}, _help=f"who, loads = {who!r}, 0")
        write(tmp_path / who / "_kit", late=f"who = {who!r}")
    monkeypatch.syspath_prepend(tmp_path / "ana")  # as in a notebook in that folder
    results = catan.arena(tmp_path / "ana", tmp_path / "bob", games=2, jobs=1, **SHORT)
    for who in ("ana", "bob"):
        assert [str((who, who, 1, True)) in reason for reason in reasons(results, who)] == [True] * 2


def test_the_module_of_an_imported_class_is_fresh_in_each_game_too(tmp_path, monkeypatch):
    source = "made = []\nclass Mine:\n    def choose(self, view): made.append(1); raise ValueError(made)"
    monkeypatch.syspath_prepend(write(tmp_path, imported_bot=source))
    results = catan.arena(import_module("imported_bot").Mine, games=2, players=2, jobs=1, **SHORT)
    assert ["ValueError: [1] " in reason for reason in reasons(results, "Mine")] == [True] * 2


def test_a_bot_that_holds_a_tournament_as_it_loads_is_told_of_the_guard(tmp_path):
    write(tmp_path, host=FIRST + "import catan_nb\ncatan_nb.arena('casual', games=1, jobs=1)")
    [reason] = reasons(catan.arena(tmp_path, "steady", games=1, **SHORT), "host")
    assert 'Put if __name__ == "__main__": above that call. (host.py, line 4' in reason


def test_a_cluster_with_no_workers_is_named(monkeypatch):
    monkeypatch.setattr("catan_nb.tournament.hosting._CONNECTING_SECONDS", 0.1)
    with (
        LocalCluster(n_workers=0, host="127.0.0.1", dashboard_address=None) as cluster,
        cluster.get_client() as client,
        pytest.raises(catan.Unavailable, match=f"no workers.*{cluster.scheduler_address}"),
    ):
        catan.arena("steady", dask=client, **SHORT)


@pytest.mark.parametrize(("stop", "jobs"), [(signal.SIGTERM, 1), (signal.SIGHUP, 2)])
def test_a_command_that_is_told_to_stop_leaves_no_busy_bot(tmp_path, stop, jobs):
    # Unlike most calls, one through PyDLL lets no other thread run.
    write(tmp_path, busy="import ctypes\nopen(__file__ + '.on', 'w').close()\nctypes.PyDLL(None).sleep(600)")
    command = [
        sys.executable,
        "-m",
        "catan_nb",
        "arena",
        tmp_path,
        "--games=1",
        "--seconds=60",
        f"--jobs={jobs}",
    ]
    hang_up = signal.signal(signal.SIGHUP, signal.SIG_DFL)  # the tests may be under nohup
    process = subprocess.Popen(command)
    signal.signal(signal.SIGHUP, hang_up)
    started = []
    try:
        wait_until((tmp_path / "busy.py.on").exists, "the bot")
        started = workers()
        process.send_signal(stop)
        assert process.wait(PATIENCE) == 128 + stop
        assert [worker.is_running() for worker in started] == [False]
    finally:
        process.kill()
        process.wait()
        for worker in started:
            with suppress(psutil.NoSuchProcess):
                worker.kill()


@pytest.mark.parametrize(
    ("bots", "settings", "message"),
    [
        ([], {}, "at least one bot"),
        (["stedy"], {}, "Did you mean 'steady'"),
        (["missing.py"], {}, "missing.py: The file cannot be opened"),
        ([7], {}, "7 is not a bot"),
        ([lambda view, lock=threading.Lock(): lock], {}, "cannot be copied"),  # noqa: B008
        (["steady"], {"games": 0}, "games: Expected a number from 1"),
        (["steady"], {"players": 5}, "players: Expected a number from 2 to 4"),
        (["steady"], {"board": "round"}, "board: 'round' is not known"),
        (["steady"], {"seconds": 0}, "time to think"),
        (["steady"], {"jobs": 0}, "jobs: Expected a number from 1"),
        (["steady"], {"dask": 3}, "not a Dask client"),
    ],
)
def test_a_slip_is_named_before_any_game(bots, settings, message):
    with pytest.raises(catan.FormatError, match=message):
        catan.arena(*bots, **settings)


def test_the_command_prints_standings_and_writes_sheets_and_games(tmp_path, capsys):
    folder = write(tmp_path / "class", **{"007": "oops"})
    sheet, saved = tmp_path / "out.csv", tmp_path / "games"
    outputs = f"--csv={sheet}", f"--save={saved}", f"--xlsx={tmp_path / 'out.xlsx'}"
    assert main(["arena", str(folder), "steady", "--games=2", *outputs]) == 0
    out, err = capsys.readouterr()
    assert out.splitlines()[1].split()[:7] == ["steady", "2", "2", "100.0%", "34.2%", "-", "100.0%"]
    assert "007 forfeits game 1 at move 1." in out
    assert "forfeits game" not in err and "Forfeits: 007" in err
    assert "Open a saved game" in out
    assert "0/2" in err
    rows = list(csv.DictReader(sheet.read_text(encoding="utf-8-sig").splitlines()))
    for book in map(load_workbook, (tmp_path / "out.xlsx", saved / "results.xlsx")):
        assert book.sheetnames == ["standings", "records"]
        assert [cell.value for cell in book["standings"]["C"][1:]] == [int(row["wins"]) for row in rows]
    assert [(row["bot"], row["forfeits"]) for row in rows] == [("steady", "0"), ("'007", "2")]
    assert catan.Game.load(saved / "game-2.json").winner


def test_saved_games_say_who_played_which_color(tmp_path):
    fitted = {
        "a" * 60 + "-1": "a" * 60,
        "A" * 60 + "-2": "A" * 56 + " (2)",
        "\u200b": "?",
        "Ana": "Ana",
    }
    results = catan.arena(dict.fromkeys(fitted, "steady"), games=2, jobs=1, **SHORT)
    results.save(tmp_path)
    for record in results.records:
        table = read_table((tmp_path / f"game-{record['game']}.json").read_text(encoding="utf-8"))
        assert table.names[record["color"]] == fitted[record["bot"]]


def test_a_tournament_that_is_interrupted_gives_the_reasons_so_far(tmp_path, monkeypatch, capsys):
    def one_game(plan, referee, jobs):
        yield referee.play(plan.fixtures[0], [])[0]
        raise KeyboardInterrupt

    monkeypatch.setattr(hosting, "_outcomes", one_game)
    with pytest.raises(KeyboardInterrupt):
        catan.arena(write(tmp_path, ana="oops"), "steady", **SHORT)
    assert capsys.readouterr().err.count("(ana.py, line 1: oops)") == 1


def test_the_command_refuses_a_bad_path_or_an_empty_folder_at_once(tmp_path, capsys):
    assert main(["arena", "steady", "--csv", str(tmp_path / "no" / "out.csv")]) == 2
    assert main(["arena", str(tmp_path)]) == 2
    out, err = capsys.readouterr()
    assert (out, err.count("\n")) == ("", 2)
    assert "out.csv" in err
    assert "no .py file" in err
