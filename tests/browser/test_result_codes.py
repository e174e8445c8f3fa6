"""A list of codes from the box to the workbook, with names as long as they may be."""

from openpyxl import load_workbook

from catan_nb.codes import fingerprint, new_secret
from tests.browser.driver import Driver, assert_accessible
from tests.browser.servers import app_server

A, B = "NNDW-DRX7-9Z9B-W6CK", "NNDW-DRX7-9Z9B-TAFG"
LONG = "Muhammad Rizky Pratama Wijayakusuma Hadiningrat Mangkubumi I"


def test_a_list_is_previewed_taken_in_downloaded_and_undone(page, tmp_path):
    secret = new_secret()
    with app_server(env={"CATAN_NB_TEACHER": fingerprint(secret)}) as server:
        teacher = Driver(page).open(f"{server.url}#teacher={secret}")
        teacher.press("start class")
        teacher.press("tab students")
        teacher.root.locator("[name=codes]").fill(f"{LONG}\tMaple\t{A}\n=SUM(A1)\tCedar\t{B}")
        teacher.press(teacher.root.locator("[data-submit=codes] [type=submit]"))
        teacher.choose(name="1")
        with teacher.reaction():
            teacher.root.locator("[name='short codes']").select_option("yes")
        assert_accessible(teacher)
        teacher.press("take codes")
        teacher.press("tab lessons")
        with page.expect_download() as download:
            teacher.press("xlsx")
        download.value.save_as(tmp_path / "class.xlsx")
        rows = list(load_workbook(tmp_path / "class.xlsx", data_only=True).active.values)
        assert [(row[0], row[-4]) for row in rows[1:]] == [("=SUM(A1)", 4), (LONG, 7)]
        teacher.press("tab students")
        page.reload()
        teacher.ready().press(teacher.root.locator("[data-action^='undo codes']"))
        teacher.says("Nobody has joined yet.")
