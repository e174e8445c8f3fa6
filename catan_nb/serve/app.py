"""Serves one notebook with Voila until it is told to stop."""

import asyncio
import logging
import socket
import tempfile
from collections.abc import Callable
from pathlib import Path

from tornado.httpserver import HTTPServer
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila

from catan_nb.serve import network, terminal
from catan_nb.serve.kernels import OwnPython
from catan_nb.serve.settings import configure
from catan_nb.serve.signals import StopSignals
from catan_nb.text.catalog import _

DEFAULT_PORT = 8866
# Long enough for a tablet that sleeps through a break to find its game again.
CULL_SECONDS = 30 * 60


def serve(
    notebook: Path,
    *,
    port: int | None = None,
    lan: bool = False,
    open_browser: bool = True,
    cull_seconds: int = CULL_SECONDS,
) -> None:
    """Serve `notebook` at `/`. A kernel with no browser connected ends after `cull_seconds` of silence."""
    host = network.EVERY_INTERFACE if lan else network.LOOPBACK
    listener = network.listen(host, DEFAULT_PORT if port is None else port)
    bound_port = listener.getsockname()[1]
    url = f"http://{network.LOOPBACK}:{bound_port}/"

    def ready() -> None:
        terminal.announce(url, port=bound_port, asked_port=port, lan=lan)
        if open_browser:
            terminal.open_in_browser(url)

    with listener, tempfile.TemporaryDirectory(prefix="catan-nb-", ignore_cleanup_errors=True) as folder:
        voila = _voila(notebook, cull_seconds)
        voila.connection_dir = folder
        asyncio.run(_run(voila, listener, ready, lan=lan))
    print(_("Stopped."))


def _voila(notebook: Path, cull_seconds: int) -> Voila:
    config = Config()
    configure(config)
    config.VoilaConfiguration.kernel_spec_manager_class = OwnPython
    config.MappingKernelManager.cull_idle_timeout = cull_seconds
    config.MappingKernelManager.cull_interval = min(cull_seconds, 60)
    # No config files: a voila.json that was written for another project is not meant for this app.
    voila = Voila.instance(config=config, config_file_paths=[], notebook_path=str(notebook))
    voila.log_level = logging.ERROR
    voila.initialize([])
    for name in ("tornado.access", "tornado.general"):
        logging.getLogger(name).setLevel(logging.ERROR)
    return voila


async def _run(voila: Voila, listener: socket.socket, ready: Callable[[], None], *, lan: bool) -> None:
    stop = StopSignals()
    # Without --lan, a web page that points its own host name at this machine is turned away too.
    settings = voila.init_settings() | {"allow_remote_access": lan}
    server = HTTPServer(Application(voila.init_handlers(), **settings))
    server.add_socket(listener)
    try:
        ready()
        await stop.wait()
    finally:
        server.stop()
        await voila.kernel_manager.shutdown_all()
