"""Every page in every language, at the sizes of phones, a tablet and a laptop.

The kernel's markup is laid out with the real style sheets in one page, which is much quicker than a visit.
"""

import re
from pathlib import Path
from urllib.parse import quote

import pytest

import catan_nb
from catan_nb.picture.layout import HEIGHT, WIDTH
from catan_nb.widgets.app.routes import ROUTES
from catan_nb.widgets.screen.panel import Panel
from tests.browser import tour
from tests.browser.conftest import visitor
from tests.widgets.conftest import faults, join, show, teacher, visit  # noqa: F401

PACKAGE = Path(catan_nb.__file__).parent
DEVICES = {
    "small phone": (360, 640, True),
    "phone": (390, 844, True),
    "tablet": (820, 1180, True),
    "wide tablet": (1366, 1024, True),
    "laptop": (1366, 768, False),
    "cell": (848, 490, False),  # what JupyterLab leaves of 1280 by 620 beside its file browser
}
PAGE = f"""<!doctype html><style>
  .jupyter-widgets {{ box-sizing: border-box; }} .widget-box {{ display: flex; }}
  {(PACKAGE / "serve/jupyter/voila/templates/catan/page.css").read_text(encoding="utf-8")} {Panel._css}
</style>
<div class="cn-app jupyter-widgets widget-box"><div class="cn-grid jupyter-widgets widget-box">
  <div class="cn-panel"></div>
  <div class="cn-board jupyter-widgets widget-box"><canvas width="{WIDTH}" height="{HEIGHT}"></canvas></div>
</div></div>"""
SCRIPTS = [
    f"data:text/javascript,{quote(path.read_text(encoding='utf-8'))}"
    for path in (
        PACKAGE / "widgets/screen/layout.js",
        PACKAGE / "widgets/presenter/presenter.js",
        Path(__file__).with_name("layout.js"),
    )
]
INSPECT = """async ([scripts, markups, touch]) => {
  const [{ markLayout }, presenter, checks] = await Promise.all(scripts.map((script) => import(script)));
  await Promise.all(["normal", "bold"].map((weight) => document.fonts.load(`${weight} 1em "Island Sans"`)));
  const panel = document.querySelector(".cn-panel"), fit = presenter.default(panel);
  return markups.map((markup) => {
    panel.innerHTML = markup;
    markLayout(panel);
    fit();
    const overflow = panel.matches(".cn-playing") ? checks.overflowOfGame(panel) : null;
    return { overflow, faults: checks.faultsIn(panel, touch) };
  });
}"""


def inspect(browser, device, markups):
    width, height, touch = DEVICES[device]
    options = {"viewport": {"width": width, "height": height}, "has_touch": touch, "reduced_motion": "reduce"}
    with visitor(browser, **options) as page:
        page.set_content(PAGE)
        return page.evaluate(INSPECT, [SCRIPTS, markups, touch])


@pytest.fixture(autouse=True)
def no_event_loop(monkeypatch):
    """Playwright's own is running in this thread, and a screen would take it for a kernel's."""
    for module in ("screen.screen", "board.board_widget"):
        monkeypatch.setattr(f"catan_nb.widgets.{module}.running_loop", lambda: None)


@pytest.fixture
def album(monkeypatch):
    return tour.Album(monkeypatch)


def test_every_page_can_be_read_and_pressed_on_every_device(browser, album, show, visit, teacher, join):  # noqa: F811
    for walk in (tour.learn, tour.prepare, tour.play):
        walk(album, show, visit)
    tour.teach(album, visit, teacher, join)
    assert album.routes == set(ROUTES), "Visit each route in tour.py"

    found = {}
    for device in DEVICES:
        results = inspect(browser, device, [sight.markup for sight in album.sights])
        for sight, result in zip(album.sights, results, strict=True):
            beyond, where = result["overflow"], f"{sight.name} on a {device}"
            # A tip or a hint stands above the hand until it is closed.
            if beyond and beyond["controls"] > 1 and not re.search("cn-hints|cn-tip", sight.markup):
                result["faults"].append((f"the hand or the purchases are out of sight in {where}", beyond))
            # The reference has no log, and is meant to be scrolled.
            if beyond and beyond["side"] > 1 and device != "cell" and "cn-reference" not in sight.markup:
                result["faults"].append((f"the log is pushed out of sight in {where}", beyond))
            for fault, detail in result["faults"]:
                found.setdefault(fault, f"{detail!r} ({sight.name}, {sight.lang}, {device})")
    assert not found, "\n".join(f"{fault} {example}" for fault, example in sorted(found.items()))


@pytest.mark.parametrize(
    ("markup", "fault"),
    [
        ('<p style="font-size:11px">Ore</p>', "small text"),
        ('<p style="height:1.3em;overflow:hidden">Red must discard<br>4.</p>', "cut off"),
        (f'<p style="white-space:nowrap">{"sheep " * 20}</p>', "cut off"),
        ('<p>Wood</p><p style="margin-top:-1.8em">Brick</p>', "overlap"),
        ('<button style="all:unset;height:43px">Roll the dice</button>', "small target"),
        ('<button style="width:44px;height:44px">Settlements</button>', "spills"),
        ('<p style="position:sticky;bottom:0">End turn</p>', "seam"),
    ],
)
def test_the_checks_find_what_they_look_for(browser, markup, fault):
    [result] = inspect(browser, "phone", [f'<section class="cn-side">{markup}</section>'])
    assert [name.startswith(fault) for name, _ in result["faults"]] == [True]
