"""PostgreSQL, and a real JupyterHub with the config that we ship."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from catan_nb.codes import fingerprint, new_secret
from tests.browser.driver import Driver, assert_board_painted
from tests.browser.servers import PATIENCE, free_port, running, wait_until
from tests.deploy.venvs import OUTSIDE, run

TEACHER, PASSWORD = new_secret(), new_secret()
LOCAL_HUB = """
load_subconfig({shipped!r})
service = c.JupyterHub.services[0]
service["url"] = "http://127.0.0.1:{ports[0]}"
del service["user"]  # a test makes no system account
c.JupyterHub.bind_url = "http://127.0.0.1:{ports[1]}"
c.JupyterHub.hub_bind_url = "http://127.0.0.1:{ports[2]}"
c.ConfigurableHTTPProxy.api_url = "http://127.0.0.1:{ports[3]}"
c.ConfigurableHTTPProxy.command = [{proxy!r}]
c.JupyterHub.authenticator_class = "shared-password"
c.SharedPasswordAuthenticator.user_password = {password!r}
c.Authenticator.allow_all = True
"""


def test_the_stores_tests_pass_on_postgresql(school, clone, postgres):
    env = {"CATAN_NB_TEST_POSTGRES": postgres}
    print(run(school / "python", "-m", "pytest", "-q", "tests/store", cwd=clone, env=env))
    assert count(school, postgres, "pg_tables WHERE tablename = 'moves' AND schemaname LIKE 'test%'") > 10


def count(school, url, rows):
    script = "import psycopg, sys; print(psycopg.connect(sys.argv[1]).execute(sys.argv[2]).fetchone()[0])"
    return int(run(school / "python", "-c", script, url, f"SELECT count(*) FROM {rows}"))


@pytest.fixture
def hub(school, clone, postgres, tmp_path):
    ports = set()
    while len(ports) < 4:
        ports.add(free_port())
    ports = list(ports)
    config = LOCAL_HUB.format(
        shipped=str(clone / "deploy" / "jupyterhub_config.py"),
        proxy=str(school / "configurable-http-proxy"),
        ports=ports,
        password=PASSWORD,
    )
    (tmp_path / "hub.py").write_text(config, encoding="utf-8")
    env = OUTSIDE | {"CATAN_NB_DATABASE": postgres, "CATAN_NB_TEACHER_SECRET": TEACHER}
    with running([school / "jupyterhub", "-f", tmp_path / "hub.py"], env) as server:
        wait_until(lambda: "JupyterHub is now running" in server.output(), "the hub", 2 * PATIENCE)
        server.url = f"http://127.0.0.1:{ports[1]}/services/catan/"
        yield server


def log_in(page, link, user):
    page.goto(link)
    assert urlsplit(page.url).path == "/hub/login"
    page.get_by_label("Username").fill(user)
    page.get_by_label("Password").fill(PASSWORD)
    page.keyboard.press("Enter")
    return Driver(page).ready()


def test_two_users_of_a_hub_play_at_one_table(hub, school, postgres, page, phone):
    host = log_in(page, hub.url, "first")
    page.goto(f"{hub.url}#teacher={TEACHER}")  # only now: the hub's login drops what follows a #
    page.wait_for_function("secret => localStorage['catan_nb teacher'] === secret", arg=TEACHER)
    host.start_game(seat_white="friend")
    code = host.root.locator("[data-code]").get_attribute("data-code")
    host.says(f"{hub.url}?join={code}")

    guest = log_in(phone, f"{hub.url}?join={code}", "second")
    guest.root.locator("input[type=text]").fill("Ștefan")
    guest.key()
    host.says("Ștefan")
    host.press("roll")
    guest.says("rolls")
    assert_board_painted(guest)
    assert count(school, postgres, "public.moves") >= 1

    first, second = sorted(hub.kernels(), key=lambda kernel: kernel.create_time())
    assert first.environ()["CATAN_NB_TEACHER"] == fingerprint(TEACHER)
    game = page.evaluate("new URLSearchParams(location.search).get('game')")
    with phone.expect_event("load"):
        second.kill()
    expect(guest.ready().root.locator(".cn-bar")).to_have_attribute("data-page", "game")
    page.close(run_before_unload=True)
    wait_until(lambda: not first.is_running(), "the closed tab's kernel to end", 30)
    assert [secret for secret in (TEACHER, game, postgres) if secret in hub.output()] == []
