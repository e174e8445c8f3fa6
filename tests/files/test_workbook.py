import io

from openpyxl import load_workbook
from openpyxl.utils.escape import unescape

from catan_nb.formats.workbook import to_xlsx


def test_names_stay_text_and_numbers_stay_numbers():
    names = ["=SUM(A1)", "007", "#N/A", "TRUE", "a\x01b", "_x0041_", "Ș" * 60]
    book = load_workbook(
        io.BytesIO(to_xlsx({"A": [["Name", "Luck"], *([n, -2.5] for n in names)], "B": [["x"]]}))
    )
    sheet = book["A"]
    assert [(unescape(cell.value), cell.data_type) for cell in sheet["A"][1:]] == [(n, "s") for n in names]
    assert {(cell.value, cell.data_type) for cell in sheet["B"][1:]} == {(-2.5, "n")}
    assert (book.sheetnames, sheet.freeze_panes) == (["A", "B"], "A2")
    assert sheet.column_dimensions["A"].width > 60 > 20 > sheet.column_dimensions["B"].width
