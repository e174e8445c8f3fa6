import csv
import io

import pytest

from catan_nb.formats.spreadsheet import to_csv


def cells(text, delimiter=","):
    return list(csv.reader(io.StringIO(text.removeprefix("\ufeff"), newline=""), delimiter=delimiter))


def test_the_file_has_a_byte_order_mark_and_windows_line_ends_and_numbers_stay_numbers():
    written = to_csv([["Name", "Luck"], ["Ștefan", -2.5], [None, True]])
    assert written == '\ufeff"Name","Luck"\r\n"Ștefan",-2.5\r\n"",1\r\n'


@pytest.mark.parametrize(
    "name",
    [
        *("=1+1", "+", "-", "-Ana", "@SUM(A1)", " =1+1", "\uff1d1+1", "#N/A", "\tAna", "TRUE", "Salah"),
        *("007", "1-2", "1/2", "3e5", "12:30", "50%", "$5", "(5)", "1,5", "Mar 1", "2 mei", "5 pm", " 7 "),
    ],
)
def test_text_that_a_spreadsheet_would_change_is_marked_as_text(name):
    assert cells(to_csv([[name]])) == [[f"'{name}"]]


@pytest.mark.parametrize("name", ["Ana", "Ana-Maria", "Budi 2", "R2D2", "May", 'a "b", c', "two\nlines", ""])
def test_other_text_is_left_alone(name):
    assert cells(to_csv([[name, 1]])) == [[name, "1"]]


def test_no_formula_begins_where_cells_are_parted_by_semicolons():
    parts = [cell for row in cells(to_csv([[1, "a;=1+1;", "b\n=2"]]), ";") for cell in row]
    assert len(parts) > 2
    assert not any(cell.startswith("=") for cell in parts)


def test_the_marks_that_keep_right_to_left_words_apart_on_a_screen_stay_out():
    assert to_csv([["\u2066=درس\u2069 (stars)"]]) == '\ufeff"\'=درس (stars)"\r\n'
