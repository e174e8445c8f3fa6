"""Somebody's own bot on a live board."""

import pickle
import subprocess
import sys
from contextvars import ContextVar

import pytest

import catan_nb as catan
from catan_nb.bots.steady import Steady

SLIP = "def choose(view):\n    return view.legal_moves[0]\n"


def first(view):
    return view.legal_moves()[0]


class First:
    def choose(self, view):
        return first(view)


def against(show, bot):
    game = catan.Game.new(players=2, seed=1, first="blue")
    screen = show(catan.play(game, bots={"blue": bot}, pause=0))
    screen.wait()
    return game, screen


@pytest.mark.parametrize("bot", [first, First, First(), "class/ana.py", "class"])
def test_a_board_seats_what_the_arena_takes(show, bot, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (folder := tmp_path / "class").mkdir()
    (folder / "ana.py").write_text("from _help import choose")
    (folder / "_help.py").write_text("def choose(view): return view.legal_moves()[0]")
    game, _screen = against(show, bot)
    assert game.actor != "blue"


def test_its_author_sees_the_error_and_the_line_that_ran(show, faults, tmp_path):
    (file := tmp_path / "ana.py").write_text(SLIP + "open(__file__, 'w').close()")
    _game, screen = against(show, file)
    assert "not subscriptable (ana.py, line 2: return view.legal_moves[0])" in screen.text
    assert "fault log" not in screen.text
    faults.unlink()


def test_a_built_in_bots_error_goes_only_to_the_log(show, faults, monkeypatch):
    monkeypatch.setattr(Steady, "choose", lambda self, view: {}["a hidden card"])
    _game, screen = against(show, "steady")
    assert "fault log" in screen.text and "a hidden card" not in screen.html
    faults.unlink()


@pytest.mark.parametrize(
    ("sources", "message"),
    [([""], "no function choose"), (["oops"], r"\(0.py, line 1: oops\)"), ([SLIP, SLIP], "takes one bot")],
)
def test_a_file_that_cannot_be_seated_is_refused_with_the_reason(tmp_path, sources, message):
    for number, source in enumerate(sources):
        (tmp_path / f"{number}.py").write_text(source)
    with pytest.raises(catan.FormatError, match=f"bots > red: .*{message}"):
        catan.play(catan.Game.new(), bots={"red": tmp_path})


def test_the_repr_of_an_error_is_its_sentence_also_after_pickling():
    with pytest.raises(catan.FormatError) as caught:
        catan.play(catan.Game.new(), bots={"red": 7})
    expected = "FormatError('bots > red: 7 is not a bot: it has no choose(view) method.')"
    assert repr(caught.value) == repr(pickle.loads(pickle.dumps(caught.value))) == expected


def test_the_app_starts_without_the_arena():
    script = (
        "import sys, catan_nb; catan_nb.app();assert not {'joblib', 'catan_nb.tournament'} & set(sys.modules)"
    )
    subprocess.run([sys.executable, "-c", script], check=True)


def test_a_bot_thinks_in_its_cells_context_by_which_jupyter_places_what_it_prints(show):
    origin, seen = ContextVar("origin"), set()

    def noting(view):
        seen.add(origin.get())
        return first(view)

    origin.set("cell")
    screen = show(catan.play(catan.Game.new(seed=1, first="blue"), bots={"blue": noting}, pause=0))
    origin.set("click")
    screen.wait()
    assert seen == {"cell"}
