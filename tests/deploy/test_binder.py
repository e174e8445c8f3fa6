"""What can be tried of Binder without Docker."""

import psutil
from playwright.sync_api import expect

from tests.browser.driver import Driver, assert_board_painted
from tests.browser.servers import binder_server
from tests.browser.test_serving import WITHOUT_SUBPROTOCOL
from tests.deploy.test_installs import play_in_a_notebook
from tests.deploy.venvs import OUTSIDE, install, run
from tools.badges import LINKS


def test_repo2docker_copies_the_project_in_before_it_installs_it(school, clone):
    recipe = run(school / "repo2docker", "--no-build", clone)
    steps = ("COPY --chown=", "src/ ${REPO_DIR}/", '-r "binder/requirements.txt"', "./binder/postBuild")
    places = [recipe.index(step) for step in steps]
    assert places == sorted(places)
    assert "3.12" in recipe


def test_both_links_show_a_board_within_binders_memory(clone, tmp_path, page, phone):
    programs = install(tmp_path, "-r", "binder/requirements.txt", cwd=clone)
    with binder_server(OUTSIDE, programs / "python") as server:
        phone.add_init_script(WITHOUT_SUBPROTOCOL)  # only with the guard does a drawing arrive this way
        driver = Driver(phone).open(server.link(f"{LINKS['The app']}?lesson=production"))
        assert_board_painted(driver)
        expect(phone.locator("#catan-page .cn-app")).to_be_visible()
        play_in_a_notebook(page, server.link(LINKS["JupyterLab"]))

        assert len(server.kernels()) == 2
        main = psutil.Process(server.process.pid)
        megabytes = sum(each.memory_info().rss for each in [main, *main.children(recursive=True)]) / 1e6
        print(f"Resident, with both links open: {megabytes:.0f} MB")
        assert megabytes < 450

        # This server starts a dead kernel again, but empty.
        with phone.expect_event("load"):
            min(server.kernels(), key=psutil.Process.create_time).kill()
        assert_board_painted(driver.ready())
