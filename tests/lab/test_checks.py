"""The lab's self-checks, against the answer key that ships."""

import ast
import random
import re
import sys
from types import SimpleNamespace

import cloudpickle
import nbformat
import pandas as pd
import pytest

import catan_nb as catan
from catan_nb.lab import EXERCISES
from catan_nb.lab.answer_key import solutions, solved
from tools.tutorials import TUTORIALS

# As from a notebook's cell. Otherwise each of the arena's processes would import this file, and pandas.
cloudpickle.register_pickle_by_value(sys.modules[__name__])


def run_the_key():
    """What the solved cells hand to `check_answer`, and lab 5's names. Other cells only define."""
    answers = {}
    recorder = SimpleNamespace(Game=catan.Game, check_answer=answers.__setitem__)
    for path in sorted(TUTORIALS.glob("lab-*.ipynb")):
        names = {"__name__": "__main__"}
        for cell in nbformat.read(path, as_version=4).cells:
            if cell.cell_type == "code":
                code = ast.parse(solved(cell.source))
                if solved(cell.source) == cell.source:
                    definitions = ast.Import | ast.ImportFrom | ast.FunctionDef | ast.ClassDef
                    code.body = [node for node in code.body if isinstance(node, definitions)]
                exec(compile(code, path.name, "exec"), names)
                names["catan"] = recorder
    return answers, names


SOLUTIONS, LAB_5 = run_the_key()
Builder, resources = LAB_5["Builder"], LAB_5["resources"]


def dizzy(view):
    return random.choice(view.legal_moves())


MISTAKES = [
    ("chance-of-8", 1 / 11, "not equally likely"),
    ("chance-of-8", 13.9, "not as a percentage"),
    ("chance-of-8", "5/36", "Give one number"),
    ("ways", lambda total: 6 - abs(7 - total), "For 20 your function gives -7, but it should give 0."),
    ("ways", 5, "the function itself"),
    ("ways", lambda total: None, "return missing"),
    ("ways", lambda total: total / 0, "ZeroDivisionError"),
    ("overdue-seven", 0.9, "Can the dice know"),
    ("ten-times-closer", 1000, "about 3 times"),
    ("cards-in-72-rolls", 11, "for 36 rolls"),
    ("expected-cards", lambda numbers, rolls: 22, "For [6], 36"),
    ("best-corner", "A2@12", "36 rolls: 1."),
    ("best-corner", "Z9", "Z9"),
    ("chance-to-collect", 13 / 36, "count it once"),
    ("cards-lost", lambda held: held // 2 if held >= 7 else 0, "For 7 "),
    ("seven-in-four-rolls", 4 / 6, "do not add up"),
    ("expected-loss", 4, "Multiply"),
    ("win-rate", lambda records, seat: sum(record["won"] for record in records) / len(records), "that seat"),
    ("margin", lambda rate, games: 1.96 * (rate * (1 - rate)) ** 0.5 / games, "inside the square root"),
    ("games-needed", 500, "more and more games"),
    ("builds-first", dizzy, "It could build"),
    ("builds-first", lambda view: "end", "not allowed"),
    ("builds-first", lambda view: view.legal_moves(), "not a move"),
    ("new-resources", lambda view, corner: len(resources(view, [corner])), "should give"),
    ("robber", Builder, "It put the robber on"),
    ("rival", lambda view: view.legal_moves()[-1], "Games won: 0 of 40"),
    ("rival", lambda view: view.legal_moves()[0] if view.phase == "roll" else 1 / 0, "ZeroDivisionError"),
]


def test_a_blank_inside_a_bots_score_is_a_blank():
    class Unfinished(Builder):
        def score(self, view, move):
            return ...

    assert catan.check_answer("robber", Unfinished).state == "blank"


def test_each_exercise_stands_in_a_notebook_once_and_has_a_solution_and_a_mistake_here():
    notebooks = [nbformat.read(path, as_version=4) for path in TUTORIALS.glob("lab-*.ipynb")]
    sources = "\n".join(cell.source for notebook in notebooks for cell in notebook.cells)
    assert sorted(re.findall(r'check_answer\("([^"]+)"', sources)) == sorted(EXERCISES) == sorted(SOLUTIONS)
    assert {name for name, *_ in MISTAKES} == set(EXERCISES) == set(solutions())


@pytest.mark.parametrize("name", SOLUTIONS)
def test_the_solution_is_right(name):
    reply = catan.check_answer(name, SOLUTIONS[name])
    assert reply, reply


@pytest.mark.parametrize(
    ("name", "answer"),
    [
        ("chance-of-8", 0.14),
        ("overdue-seven", 0.17),
        ("seven-in-four-rolls", 0.52),
        ("expected-loss", 2.1),
        ("games-needed", 1800),
        ("best-corner", "E1@12"),
        ("robber", LAB_5["Mine"]()),
        ("builds-first", Builder),
        ("win-rate", lambda records, seat: pd.DataFrame(records).groupby("seat")["won"].mean()[seat]),
    ],
)
def test_a_rounded_answer_or_another_way_is_right_too(name, answer):
    assert catan.check_answer(name, answer)


@pytest.mark.parametrize(("name", "answer", "advice"), MISTAKES)
def test_a_mistake_gets_advice(name, answer, advice):
    reply = catan.check_answer(name, answer)
    assert not reply
    assert advice in repr(reply)


@pytest.mark.parametrize("name", EXERCISES)
def test_a_blank_is_invited_and_nonsense_is_refused_without_an_error(name):
    assert catan.check_answer(name, ...).state == "blank"
    if callable(SOLUTIONS[name]) or name == "robber":
        assert catan.check_answer(name, lambda *arguments: ...).state == "blank"
    for nonsense in ("<b>", [1, 2], float("nan"), 10**400, pd.Series([1, 2]), int):
        reply = catan.check_answer(name, nonsense)
        assert reply.state == "wrong"
        assert "<b>" not in reply._repr_html_()
