"""The notebooks in JupyterLab, and the app as Binder serves it."""

from playwright.sync_api import expect

from catan_nb.lessons.library import built_in
from catan_nb.picture.font import FAMILY
from tests.browser.driver import Driver, assert_board_painted, fonts_drawn, is_color
from tests.browser.servers import wait_until
from tests.browser.test_own_notebook import write


def run_cell(page, source):
    # Lab also says "idle" before it has a kernel, and drops a cell that is run then.
    expect(page.locator(".jp-Toolbar-kernelName")).to_contain_text("Python")
    page.locator(".jp-CodeCell .cm-content", has_text=source).first.click()
    expect(page.locator(".jp-Notebook-ExecutionIndicator")).to_have_attribute("data-status", "idle")
    page.keyboard.press("Control+Enter")


def test_a_live_board_in_lab_follows_a_cell_and_survives_a_reload(page, lab):
    page.set_viewport_size({"width": 1366, "height": 1300})
    page.goto(lab.link("lab/tree/notebooks/play.ipynb?reset"))
    run_cell(page, "catan.play(game)")
    driver = Driver(page).ready()
    assert_board_painted(driver)
    run_cell(page, 'game.play("roll")')
    expect(driver.root.get_by_role("log")).to_contain_text("Red rolls")
    driver.click("B2@2")
    expect(driver.root.get_by_role("alert")).to_contain_text("Too close!")
    driver.wait_for_color("A1@4", is_color("#e0102f"), dx=-24)
    assert fonts_drawn(page, ".cn-app") == {FAMILY}
    patched = driver.pixels()

    with page.expect_response(
        lambda response: response.request.method == "PUT" and "play.ipynb" in response.url
    ):
        page.keyboard.press("Control+s")
    page.on("dialog", lambda dialog: dialog.accept())
    page.reload()
    assert_board_painted(driver.ready())
    wait_until(lambda: driver.differs_from(patched) == 0, "painting all to give what repainting changes gave")
    driver.press("end")
    expect(driver.root.get_by_role("log")).to_contain_text("Blue rolls")


def test_a_tutorials_lesson_takes_clicks_and_keys_in_lab(page, lab):
    page.goto(lab.link("lab/tree/tutorials/02-production.ipynb?reset"))
    picture = page.get_by_alt_text("The board in this lesson")
    expect(picture).to_have_js_property("naturalWidth", 420)
    run_cell(page, "catan.lesson")
    driver = Driver(page).ready()
    first, second = built_in("production").steps[:2]
    driver.solve(first)
    driver.button("next").focus()
    driver.key()
    driver.with_keys().solve(second)


def test_a_tutorials_slider_lights_who_collects(page, lab):
    page.goto(lab.link("lab/tree/tutorials/02-production.ipynb?reset"))
    run_cell(page, "catan.lesson")
    Driver(page).ready()
    run_cell(page, "def show_roll")
    board = Driver(page)
    board.root = page.locator(".cn-lone-board")
    board.canvas = board.root.locator("canvas")
    ring = is_color("#7a1fd1")
    expect(board.root).to_contain_text("Roll: 8. Cards paid: 3.")
    board.wait_for_color("C1@4", ring, dx=-24)
    page.get_by_role("slider").press("ArrowLeft")
    expect(board.root).to_contain_text("Roll: 7. Cards paid: 0.")
    page.get_by_role("slider").press("ArrowLeft")
    expect(board.root).to_contain_text("Roll: 6. Cards paid: 3.")
    board.wait_for_color("A1@4", ring, dx=-24)
    assert not ring(board.color_at("C1@4", dx=-24))


def test_long_names_stay_inside_a_question_in_labs_narrow_panel(page, lab):
    source = 'import catan_nb as catan\ncatan.ask(catan.Game.new(), "?", {"players": "turn"}, lang="ro")'
    write(lab.folder / "names.ipynb", source)
    page.set_viewport_size({"width": 1280, "height": 900})
    page.goto(lab.link("lab/tree/names.ipynb?reset"))
    expect(page.get_by_role("button", name="| Idle")).to_be_visible()
    run_cell(page, "catan.ask")
    row = Driver(page).ready().root.locator(".cn-toggles")
    assert row.evaluate("row => row.scrollWidth - row.clientWidth") == 0


def test_binder_opens_the_app(page, binder):
    driver = Driver(page).open(binder.link("voila/render/notebooks/app.ipynb?lesson=production"))
    assert_board_painted(driver)
    driver.solve(built_in("production").steps[0])
