"""A browser and servers for the tests in this folder. With no Chromium they fail; they are never skipped."""

from contextlib import contextmanager, suppress
from pathlib import Path

import pytest
from playwright.sync_api import Error, expect, sync_playwright

from tests.browser.servers import app_server, binder_server, lab_server, launch_chromium

PATIENCE_MS = 60_000
PHONE = {
    "viewport": {"width": 390, "height": 844},
    "device_scale_factor": 2,
    "has_touch": True,
    "is_mobile": True,
}


@pytest.hookimpl(tryfirst=True)
def pytest_collection_modifyitems(items):
    for item in items:
        if Path(__file__).parent in item.path.parents:
            item.add_marker(pytest.mark.browser)


# Not for the whole run: Playwright keeps an event loop running, which other tests must not find.
@pytest.fixture(scope="package")
def browser():
    expect.set_options(timeout=PATIENCE_MS)
    with sync_playwright() as playwright:
        chromium = launch_chromium(playwright)
        yield chromium
        chromium.close()


@pytest.fixture(scope="session")
def app():
    with app_server() as server:
        yield server


@pytest.fixture(scope="session")
def app_url(app):
    return app.url


@pytest.fixture(scope="session")
def lab():
    with lab_server() as server:
        yield server


@pytest.fixture(scope="session")
def binder():
    with binder_server() as server:
        yield server


@pytest.fixture
def page(browser):
    with visitor(browser, viewport={"width": 1366, "height": 768}) as tab:
        yield tab


@pytest.fixture
def phone(browser):
    with visitor(browser, **PHONE) as tab:
        yield tab


@contextmanager
def visitor(browser, **options):
    with browser.new_context(**options) as context:
        context.set_default_timeout(PATIENCE_MS)
        yield context.new_page()
        # Playwright closes a page without unloading it, which would leave its kernel running.
        for tab in context.pages:
            with suppress(Error):  # the test may be closing it already
                tab.goto("about:blank")
