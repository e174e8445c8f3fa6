"""Serves one notebook with Voila until it is told to stop."""

import asyncio
import logging
import os
import socket
from collections.abc import Callable
from pathlib import Path
from typing import Any

import zmq
from tornado.httpserver import HTTPServer
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila
from voila.static_file_handler import AllowListFileHandler
from voila.tornado.handler import TornadoVoilaHandler

from catan_nb.codes import fingerprint
from catan_nb.serve import MAX_VISITORS, document, kernels, network, terminal
from catan_nb.serve.hub import Service, find_service
from catan_nb.serve.page_handler import PageHandler
from catan_nb.serve.settings import configure
from catan_nb.serve.signals import StopSignals
from catan_nb.serve.teacher import find_teacher
from catan_nb.serve.visits import Visits
from catan_nb.text.catalog import _

DEFAULT_PORT = 8866
# A tablet that sleeps for longer gets a new kernel when it wakes, and its game from the store.
CULL_SECONDS = 120
_ADDRESS = "CATAN_NB_ADDRESS"
_SOCKETS_A_KERNEL = 16


def serve(
    notebook: Path,
    *,
    as_document: bool = False,
    port: int | None = None,
    lan: bool = False,
    open_browser: bool = True,
    max_visitors: int = MAX_VISITORS,
    cull_seconds: float = CULL_SECONDS,
) -> None:
    """Serve `notebook` at `/`. A kernel ends when no browser has been connected for `cull_seconds`.

    A document has margins and may use any widget library. Otherwise the page is the app's, edge to edge.
    """
    service = find_service()
    teacher = find_teacher(lan=lan, service=service is not None)
    if service:
        listener = network.listen(service.host, service.port, or_another=False)
    else:
        host = network.EVERY_INTERFACE if lan else network.LOOPBACK
        listener = network.listen(host, DEFAULT_PORT if port is None else port)
    bound_port = listener.getsockname()[1]
    # The teacher's link is on loopback too: it outlasts a change of network, and its secret crosses none.
    url = f"http://{network.LOOPBACK}:{bound_port}{service.prefix if service else '/'}"
    notes = list(terminal.sharing(_share(bound_port))) if lan else []
    if teacher:
        os.environ["CATAN_NB_TEACHER"] = fingerprint(teacher.secret)
        notes += terminal.teaching(teacher, url)

    def ready() -> None:
        terminal.announce(url, port=bound_port, asked_port=port, notes=notes)
        if open_browser:
            terminal.open_in_browser(teacher.link(url) if teacher else url)

    with listener, kernels.private_folder() as folder:
        config = Config(Visits={"max_visitors": max_visitors, "cull_seconds": cull_seconds})
        if service:
            service.configure(config)
        voila = _voila(notebook, config, folder, as_document=as_document)
        asyncio.run(_run(voila, listener, ready, service, lan=lan))
    print(_("Stopped."))


def _share(port: int) -> list[str]:
    """The addresses to share. Kernels are told the first, for their QR codes."""
    chosen = os.environ.get(_ADDRESS)
    addresses = [chosen] if chosen else [f"http://{host}:{port}/" for host in network.lan_addresses()]
    if addresses:
        os.environ[_ADDRESS] = addresses[0]
    return addresses


def _voila(notebook: Path, config: Config, folder: str, *, as_document: bool) -> Voila:
    configure(config)
    config.VoilaConfiguration.kernel_spec_manager_class = kernels.LeanPython
    config.VoilaConfiguration.multi_kernel_manager_class = Visits
    config.VoilaConfiguration.http_keep_alive_timeout = 2
    config.VoilaExecutor.startup_timeout = 300  # a whole class at once, on an old laptop
    config.KernelManager.transport = kernels.transport(folder)
    config.KernelManager.autorestart = False  # it would come back empty
    if as_document:
        document.configure(config)
    # No config files: a voila.json that was written for another project is not meant for this app.
    voila = Voila.instance(config=config, config_file_paths=[], notebook_path=str(notebook))
    voila.connection_dir = folder
    voila.log_level = logging.ERROR
    voila.initialize([])
    for name in ("tornado.access", "tornado.general"):
        logging.getLogger(name).setLevel(logging.ERROR)
    # Being full is no fault of the server's, and every waiting page asks again and again.
    logging.getLogger("tornado.access").addFilter(lambda record: not record.getMessage().startswith("503"))
    return voila


async def _run(
    voila: Voila, listener: socket.socket, ready: Callable[[], None], service: Service | None, *, lan: bool
) -> None:
    stop = StopSignals()
    settings = voila.init_settings()
    visits: Visits = voila.kernel_manager
    kernels.allow_open_files(2 * visits.max_visitors)
    visits.context.set(zmq.MAX_SOCKETS, 1024 + 2 * visits.max_visitors * _SOCKETS_A_KERNEL)
    settings |= {
        "catan_notebook": Path(voila.notebook_path),
        # Otherwise even a web page that points its own host name at this machine is turned away.
        "allow_remote_access": lan or service is not None,
        # In milliseconds. A tab that vanishes without a word is noticed by its silence.
        "ws_ping_interval": visits.cull_seconds * 1000 / 8,
        "ws_ping_timeout": visits.cull_seconds * 1000 / 2,
    }
    routes: list[Any] = service.login_routes(voila.identity_provider) if service else []
    ours = {TornadoVoilaHandler: PageHandler, AllowListFileHandler: document.PictureHandler}
    routes += [(path, ours.get(handler, handler), *rest) for path, handler, *rest in voila.init_handlers()]
    server = HTTPServer(Application(routes, **settings))
    server.add_socket(listener)
    sweeping = asyncio.create_task(visits.sweep_forever())
    try:
        ready()
        await stop.wait()
    finally:
        server.stop()
        sweeping.cancel()
        await visits.end_all()
