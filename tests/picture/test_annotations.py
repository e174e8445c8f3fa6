from dataclasses import asdict
from decimal import Decimal
from fractions import Fraction

import numpy as np
import pandas as pd
import pytest

from catan_nb import FormatError
from catan_nb.picture.annotations import Annotations, read_annotations


def test_nothing_given_is_no_annotation():
    assert (
        read_annotations()
        == read_annotations(highlight=[], arrows=(), heat={}, labels={"B2": " "})
        == Annotations()
    )


@pytest.mark.parametrize(
    "given", ["c3@12", ["B2@4", "B3@8"], {"C3@12"}, iter(["B2@4"]), pd.Series(["B3@8"]), np.array(["B2@4"])]
)
def test_a_highlight_is_any_names_in_any_collection(given):
    assert read_annotations(highlight=given).highlight == ("B2@4",)


@pytest.mark.parametrize(
    "given",
    [
        ("C3", "c3@12"),
        [["C3", "B3@8"]] * 2,
        {"C3": "B2@4"},
        zip(["C3"], ["B2@4"], strict=True),
        np.array([["C3", "B2@4"]]),
    ],
)
def test_arrows_are_pairs(given):
    assert read_annotations(arrows=given).arrows == (("C3", "B2@4"),)


@pytest.mark.parametrize("half", [0.5, Fraction(1, 2), Decimal("0.5"), np.float32(0.5)])
@pytest.mark.parametrize("collection", [dict, pd.Series, dict.items])
def test_heat_is_any_numbers(half, collection):
    heat = read_annotations(heat=collection({"C3@12": half, "B2@4": half, "A1": np.int64(-3)})).heat
    assert heat == (("A1", -3), ("B2@4", 0.5)) and {type(value) for _, value in heat} == {float}


def test_annotations_read_again_are_the_same():
    notes = read_annotations(
        highlight="B2",
        arrows=[("A1", "A2"), ("A2", "A1")],
        heat={"A1": 1, "A2": 2},
        labels={"A1": 7},
        names="Sides",
    )
    assert (notes.labels, notes.names) == ((("A1", "7"),), "sides")
    assert {read_annotations(**asdict(notes))} == {notes}


@pytest.mark.parametrize(
    ("argument", "value", "cause"),
    [
        ("highlight", ["Z9"], "'Z9' is not a place"),
        ("highlight", 3, "Expected a list"),
        ("highlight", np.array(3), "Expected a list"),
        ("arrows", [("C3@12", "B2@4")], "starts and ends at the same place"),
        ("arrows", [("A1", "A2", "A3")], "a pair of places"),
        ("arrows", [{"A1", "A2"}], "a pair of places"),
        ("arrows", "A1", "Expected a list"),
        ("heat", {"A1": float("nan")}, "A1: nan is not a finite number"),
        ("heat", {"A1": -np.inf}, "-inf is not a finite number"),
        ("heat", {"A1": 10**400}, "too large"),
        ("heat", {"A1": "3"}, "Expected a number"),
        ("heat", {"A1": None}, "Expected a number"),
        ("heat", {"A1": pd.NA}, "Expected a number"),
        ("heat", {"A1": np.complex128(1j)}, "Expected a number"),
        ("heat", {"C3@12": 1, "B2@4": 2}, "'C3@12' and 'B2@4' are the same place"),
        ("heat", pd.Series([1, 2], ["A1", "A1"]), "different values"),
        ("heat", ["A1", "A2"], "a value for each"),
        ("labels", {"A1": ["a"]}, "Expected some text"),
        ("labels", {"A1": "a" * 301}, "at most 300"),
        ("names", "corner", "Did you mean 'corners'"),
        ("names", True, "hexes, corners, sides"),
    ],
)
def test_a_bad_argument_is_named_with_its_cause(argument, value, cause):
    with pytest.raises(FormatError, match=f"^{argument}.*{cause}"):
        read_annotations(**{argument: value})
