"""The top bar. Its attributes also tell the page's scripts how things stand."""

from collections.abc import Callable, Mapping
from functools import partial

from htpy import Attribute, Node, button, header, nav, span

from catan_nb.text.catalog import LANGUAGES, _, spoken_language

from ..kit.inputs import dropdown
from ..screen.page import Page
from ..screen.ui import Handler, Ui, icon, remembered
from ..session import Navigator


@remembered
def _language_field() -> Node:
    return dropdown("language", _("Language"), LANGUAGES, spoken_language(), titled=False)


@remembered
def sound_button(starts_on: bool) -> Node:
    """The browser keeps the choice, and answers the press by itself."""
    state = {"data-sound": "on" if starts_on else "off", "aria-pressed": "false"}
    return button(".cn-button.cn-sound", state, type="button", data_key="sound")[
        icon("sound"), icon("muted"), _("Sound")
    ]


def _way_home(ui: Ui, navigator: Navigator, page: Page) -> Node:
    session = navigator.session
    in_class = (session.room or session.membership) and page.name != "class"
    route = "leave class" if page.name == "class" else "home"
    return ui.button("home", partial(navigator.go, route), "cn-quiet")[_("Class") if in_class else _("Home")]


def top_bar(
    ui: Ui,
    navigator: Navigator,
    page: Page,
    tools: Node,
    for_scripts: Mapping[str, Attribute],
    on_language: Handler,
    on_rules: Callable[[], None],
) -> Node:
    at_home = page.name in ("home", "student")
    if navigator.session.game_in_progress and not (at_home or page.of_the_game):
        tools = ui.button("resume", partial(navigator.go, "game"), "cn-quiet cn-ready")[_("Back to the game")]
    return header(
        ".cn-bar",
        {"lang": spoken_language(), "data-page": page.name, **for_scripts},
        data_key="bar",
        data_board=_("The game board. Each place you can pick is also in a list beside it."),
        data_title=_("Learn CATAN"),
    )[
        span(".cn-brand", data_key="brand")[icon("settlement-orange"), not tools and span[_("Learn CATAN")]],
        tools,
        ui.form("language", "cn-tools", on_language, on_language)[_language_field()],
        nav(data_key="navigation", aria_label=_("Pages"))[
            ui.button("rules", on_rules, "cn-quiet")[_("Rules")],
            not at_home and page.name != "question" and _way_home(ui, navigator, page),
        ],
    ]
