"""A class goes from one server to another, through the browser both ways."""

from tests.browser.conftest import PHONE, visitor
from tests.browser.driver import Driver, assert_accessible
from tests.browser.servers import app_server
from tests.browser.test_classroom import join, submit


def test_a_saved_class_goes_on_at_another_server(browser, page, app_url):
    teacher = Driver(page).open(app_url)
    teacher.press("start class")
    with visitor(browser, **PHONE) as phone, app_server() as other:
        join(phone, teacher.root.locator(".cn-link-text").inner_text(), "Ana", touch=True)
        teacher.press("tab tables")
        teacher.says("Seat 1 student")
        submit(teacher)
        teacher.press("tab students")
        with page.expect_download() as download:
            teacher.press("save class")
        teacher.open(other.url)
        teacher.root.locator('[data-upload="upload class"]').set_input_files(download.value.path())
        teacher.says("you are its teacher")
        assert_accessible(teacher)
        teacher.press("open class")
        ana = Driver(phone, touch=True).open(teacher.root.locator(".cn-link-text").inner_text())
        ana.root.locator("[name=name]").fill("Ana")
        submit(ana)
        ana.press("knock")
        teacher.press(teacher.root.get_by_role("button", name="Let in"))
        teacher.press("tab tables")
        teacher.press("resume all")
        ana.root.locator(".cn-hand").wait_for()
