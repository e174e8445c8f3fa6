import pytest
from hypothesis import given
from hypothesis import strategies as st

from catan_nb.text.names import full_name, player_name
from catan_nb.text.short_names import short_names


@pytest.mark.parametrize(
    ("names", "short"),
    [
        (("Ana Maria", "Alexandru Popescu"), ("Ana Maria", "Alexandru")),
        (("Muhammad Rizky Pratama", "Muhammad Fajar Pratama"), ("M. Rizky", "M. Fajar")),
        (("Ana", "Ana Maria Constantinescu"), ("Ana", "A. Maria")),
        (("W" * 59 + "a", "W" * 59 + "b"), ("1. WWWWWWWW…", "2. WWWWWWWW…")),
    ],
)
def test_a_long_name_is_shortened_to_what_tells_it_apart(names, short):
    assert short_names(names) == short


WORDS = st.lists(
    st.sampled_from(["Ana", "A.", "1.", "Alexandru", "Alexandra", "W" * 20]), min_size=1, max_size=4
)


@given(st.lists(WORDS.map(" ".join), min_size=2, max_size=4, unique=True))
def test_no_two_at_a_table_share_a_short_name(names):
    short = short_names(tuple(names))
    assert len(set(short)) == len(names) and max(map(len, short)) <= 16


def test_exports_have_the_whole_name():
    names = {"red": "Blue Alexandru Popescu"}
    assert (player_name("red", names), full_name("red", names)) == ("Blue (Red)", names["red"])
