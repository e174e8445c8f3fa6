"""Voila's settings, shared by the command and by a Jupyter Server that has Voila as an extension."""

import os
from pathlib import Path

from nbformat import NotebookNode
from tornado.web import RequestHandler
from traitlets.config import Config

from catan_nb.serve import client, guard, logs, media_types, no_delay, output_widgets, templates
from catan_nb.text.catalog import _, preferred_language, speaking, spoken_language

_JUPYTER_DATA = Path(__file__).resolve().with_name("jupyter")
_EXTENSIONS = [
    "@jupyter-widgets/jupyterlab-manager",
    "@voila-dashboards/widgets-manager8",
    "anywidget",
    "ipycanvas",
]


def configure(config: Config) -> None:
    """Make this process's Voila use our page and our guard."""
    guard.install()
    no_delay.install()
    output_widgets.install()
    media_types.install()
    templates.install()
    logs.hide_secrets()
    client.tell_kernels(config)
    _expose_template()
    # After four seconds, the default, a busy server sends the page without its widget.
    config.VoilaExecutor.iopub_timeout = 300
    voila = config.VoilaConfiguration
    voila.template = "catan"
    voila.allow_template_override = "NO"
    voila.allow_theme_override = "NO"
    voila.extension_allowlist = _EXTENSIONS
    voila.prelaunch_hook = prepare_page


def _expose_template() -> None:
    # Voila finds templates only on Jupyter's data path. A copy installed there would go stale in a checkout.
    others = os.environ.get("JUPYTER_PATH", "").split(os.pathsep)
    os.environ["JUPYTER_PATH"] = os.pathsep.join(dict.fromkeys(filter(None, [str(_JUPYTER_DATA), *others])))


def prepare_page(request: RequestHandler, notebook: NotebookNode, cwd: str) -> None:
    # Reading the token sets the _xsrf cookie, without which a closing tab may not shut its kernel down.
    request.xsrf_token  # noqa: B018
    with speaking(language_of(request)):
        notebook.metadata["catan_page"] = _page_words()


def language_of(request: RequestHandler) -> str:
    accepted = request.request.headers.get("Accept-Language", "").split(",")
    return preferred_language([request.get_argument("lang", ""), *accepted])


def _page_words() -> dict[str, str]:
    return {
        "lang": spoken_language(),
        "loading": _("Setting up the island…"),
        "slow": _("This is taking longer than usual. If nothing appears, reload the page."),
        "failed": _("The app could not start. The window that runs the server says why."),
        "offline": _("The connection to the server is lost. If it does not come back, reload the page."),
        "old": _(
            "This browser is too old for the app. Update it, or use another device. "
            "The app needs Safari 16, Firefox 115, Chrome 109 or newer."
        ),
        "no_script": _("This page needs JavaScript. Please turn it on."),
    }
