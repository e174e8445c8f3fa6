"""Serves a folder with JupyterLab until it is told to stop."""

import os
import warnings
from importlib import import_module
from pathlib import Path
from typing import Any

from jupyterlab.labapp import LabApp
from tornado.web import RequestHandler

from catan_nb.codes import fingerprint
from catan_nb.serve import data_file, network, no_delay, terminal
from catan_nb.serve.kernels import HostsPython
from catan_nb.serve.signals import StopSignals
from catan_nb.serve.teacher import find_teacher, kept_secret
from catan_nb.text.catalog import _
from catan_nb.visitor import HOST_VARIABLE

DEFAULT_PORT = 8888
_FIRST_NOTEBOOK = "tutorials/00-start-here.ipynb"
_NEWS_PLUGIN = "@jupyterlab/apputils-extension:announcements"


def serve_lab(folder: Path, copies: Path, *, port: int | None = None, open_browser: bool = True) -> None:
    """Serve `folder` on loopback, behind Jupyter's usual token, and open the index in `copies`."""
    asked_port = DEFAULT_PORT if port is None else port
    with network.listen(network.LOOPBACK, asked_port) as probe:
        free_port = probe.getsockname()[1]
    host = find_teacher(lan=False) or kept_secret()
    os.environ[HOST_VARIABLE] = fingerprint(host.secret)
    # Jupyter loads Voila, whose import turns on warnings about Jupyter's own deprecated settings.
    with warnings.catch_warnings():
        import_module("voila")
    no_delay.install()
    server = LabApp.initialize_server(  # type: ignore[no-untyped-call]
        [
            f"--ServerApp.root_dir={folder.resolve()}",
            f"--ServerApp.ip={network.LOOPBACK}",
            f"--ServerApp.port={free_port}",
            f"--ServerApp.kernel_spec_manager_class={HostsPython.__module__}.{HostsPython.__name__}",
            "--ServerApp.log_level=ERROR",
            "--ServerApp.allow_root=True",
            "--ServerApp.open_browser=False",
            "--LabApp.open_browser=False",
            "--LabApp.log_level=ERROR",
            # These three would each ask an outside host.
            "--LabApp.news_url=None",
            "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
            "--LabApp.extension_manager=readonly",
        ]
    )
    server.web_app.settings["page_config_hook"] = _without_news_prompt
    first = copies / _FIRST_NOTEBOOK
    start = f"lab/tree/{first.relative_to(folder).as_posix()}" if first.exists() else "lab"
    token = server.identity_provider.token
    url = server.connection_url + start + (f"?token={token}" if token else "")

    # Jupyter's own greeting, which names its jpserver-*.html file, would only repeat ours.
    server.log.addFilter(lambda record: "jpserver-" not in record.getMessage())
    # Jupyter's own Ctrl-C asks first, or on Windows and with no terminal leaves the kernels behind.
    stop = StopSignals()

    async def run() -> None:
        print(_("Your notebooks are in {folder}", folder=copies.resolve()))
        terminal.announce(url, port=server.port, asked_port=asked_port, notes=data_file.troubles())
        if open_browser:
            terminal.open_in_browser(url)
        await stop.wait()
        server.stop()

    server.io_loop.add_callback(run)
    with data_file.kept_whole():
        server.start()
    print(_("Stopped."))


def _without_news_prompt(handler: RequestHandler, page_config: dict[str, Any]) -> dict[str, Any]:
    return page_config | {"disabledExtensions": [*page_config.get("disabledExtensions", []), _NEWS_PLUGIN]}
