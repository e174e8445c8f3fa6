"""Serves one notebook with Voila until it is told to stop."""

import asyncio
import json
import logging
import os
import socket
import sys
from collections.abc import Callable
from contextlib import ExitStack
from pathlib import Path
from typing import Any

import zmq
from tornado.httpserver import HTTPServer
from tornado.web import Application
from traitlets.config import Config
from voila.app import Voila
from voila.static_file_handler import AllowListFileHandler
from voila.tornado.handler import TornadoVoilaHandler

from catan_nb import sharing
from catan_nb.codes import fingerprint
from catan_nb.serve import (
    CLASS_SIZE,
    MAX_VISITORS,
    data_file,
    default_route,
    document,
    kernels,
    many_sockets,
    network,
    second_start,
    terminal,
)
from catan_nb.serve.assets import Assets
from catan_nb.serve.forks import Forks
from catan_nb.serve.head_start import HeadStart, HeadStartManager
from catan_nb.serve.hub import Service, find_service
from catan_nb.serve.notebooks import APP
from catan_nb.serve.page_handler import PageHandler
from catan_nb.serve.running import FolderLock, Running
from catan_nb.serve.settings import configure
from catan_nb.serve.signals import StopSignals
from catan_nb.serve.spares import Spares
from catan_nb.serve.teacher import find_teacher, kept_secret
from catan_nb.serve.visits import Visits
from catan_nb.text.catalog import _
from catan_nb.visitor import ADDRESS_VARIABLE, ALONE_VARIABLE, HOST_VARIABLE, TEACHER_VARIABLE

DEFAULT_PORT = 8866
# A tablet that sleeps for longer gets a new kernel when it wakes, and its game from the store.
CULL_SECONDS = 120
_FORK = "CATAN_NB_FORK"
_SOCKETS_A_KERNEL = 16
_IDLE_SECONDS = 75  # for an unused HTTP connection, which Tornado would keep for an hour


def serve(
    notebook: Path,
    *,
    as_document: bool = False,
    port: int | None = None,
    lan: bool = False,
    open_browser: bool = True,
    max_visitors: int = MAX_VISITORS,
    class_size: int = CLASS_SIZE,
    cull_seconds: float = CULL_SECONDS,
) -> None:
    """Serve `notebook` at `/`. A kernel ends when no browser has been connected for `cull_seconds`.

    A document has margins and may use any widget library. Otherwise the page is the app's, edge to edge.
    """
    service, is_app = find_service(), notebook == APP and not as_document
    os.environ.pop(ALONE_VARIABLE, None)  # as when this is run from a cell in `catan-nb lab`
    with ExitStack() as stack:
        lock = stack.enter_context(FolderLock())
        running = lock.take() if is_app and not service else None
        teacher = find_teacher(lan=lan, service=service is not None)
        if running and second_start.is_needless(running, port, lan=lan):
            second_start.lead_to(running, teacher, open_browser=open_browser)
            return
        asked_port = service.port if service else DEFAULT_PORT if port is None else port
        interface = service.host if service else network.EVERY_INTERFACE if lan else network.LOOPBACK
        listener = stack.enter_context(network.listen(interface, asked_port, or_another=not service))
        bound_port = listener.getsockname()[1]
        # The teacher's link is on loopback too: it outlasts a change of network, and its secret crosses none.
        url = f"http://{network.LOOPBACK}:{bound_port}{service.prefix if service else '/'}"
        shared = _share(bound_port) if lan else []
        notes = list(terminal.sharing(shared)) if lan else []
        if shared and asked_port not in (0, bound_port):
            notes.append(terminal.other_port(asked_port))
        host = teacher or kept_secret()
        link, about_link = terminal.private_link(host, url, teaches=teacher is not None)
        notes += about_link if teacher or is_app else ()
        if teacher:
            os.environ[TEACHER_VARIABLE] = fingerprint(teacher.secret)
        os.environ[HOST_VARIABLE] = "" if service else fingerprint(host.secret)
        lock.announce(Running(bound_port, lan, shared, fingerprint(host.secret)))
        notes += data_file.troubles()

        def ready() -> None:
            terminal.announce(url, port=bound_port, asked_port=asked_port, notes=notes)
            if open_browser:
                terminal.open_in_browser(link)

        stack.enter_context(data_file.kept_whole())
        folder = stack.enter_context(kernels.private_folder())
        config = Config(Visits={"max_visitors": max_visitors, "cull_seconds": cull_seconds})
        if service:
            service.configure(config)
        head_start = None
        if is_app:
            config.Visits.kernel_manager_class = f"{HeadStartManager.__module__}.{HeadStartManager.__name__}"
            head_start = _head_start(Path(folder), class_size if lan or service else 0, max_visitors)
        try:
            voila = _voila(notebook, config, folder, as_document=as_document)
            with asyncio.Runner(loop_factory=many_sockets.new_event_loop) as runner:
                runner.run(_run(voila, listener, ready, lock.withdraw, service, head_start, lan=lan))
        finally:
            if head_start:
                head_start.close()
    print(_("Stopped."))


def _share(port: int) -> list[str]:
    """The addresses to share. Kernels are told the first, for their QR codes."""
    if given := os.environ.get(ADDRESS_VARIABLE):
        return [given]
    adapters = default_route.adapters()
    offered = {f"http://{host}:{port}/": adapters.get(host, "") for host in network.lan_addresses()}
    os.environ[sharing.ADDRESSES_VARIABLE] = json.dumps(offered)
    chosen = sharing.chosen_address()
    addresses = sorted(offered, key=lambda address: address != chosen)
    if addresses:
        os.environ[ADDRESS_VARIABLE] = addresses[0]
    return addresses


def _head_start(folder: Path, class_size: int, most: int) -> HeadStart:
    """Windows cannot fork, and on macOS it is unsafe once the system's frameworks are loaded."""
    if sys.platform == "linux" and os.environ.get(_FORK) != "0":
        return Forks()
    spares = Spares(folder, class_size, most)
    os.environ[sharing.DOORS_VARIABLE] = str(spares.doors)
    return spares


def _voila(notebook: Path, config: Config, folder: str, *, as_document: bool) -> Voila:
    configure(config)
    config.VoilaConfiguration.kernel_spec_manager_class = kernels.LeanPython
    config.VoilaConfiguration.multi_kernel_manager_class = Visits
    config.VoilaConfiguration.http_keep_alive_timeout = 2
    config.VoilaExecutor.startup_timeout = 300  # a whole class at once, on an old laptop
    config.VoilaExporter.default_preprocessors = []  # our template uses nothing that they make
    config.KernelManager.transport = kernels.transport(folder)
    config.KernelManager.autorestart = False  # it would come back empty
    if as_document:
        document.configure(config)
    # No config files: a voila.json that was written for another project is not meant for this app.
    voila = Voila.instance(config=config, config_file_paths=[], notebook_path=str(notebook))
    voila.connection_dir = folder
    voila.log_level = logging.ERROR
    voila.initialize([])
    voila.log.setLevel(logging.ERROR)  # or every debugging line is made, and only then dropped
    assets = Assets(voila.base_url, voila.static_paths, voila.labextensions_path)
    voila.tornado_settings = {"catan_assets": assets}
    voila.voila_configuration.page_config_hook = lambda page_config, **_: assets.for_page(
        page_config, mathematics=as_document
    )
    for name in ("tornado.access", "tornado.general"):
        logging.getLogger(name).setLevel(logging.ERROR)
    # Being full is no fault of the server's, and every waiting page asks again and again.
    logging.getLogger("tornado.access").addFilter(lambda record: not record.getMessage().startswith("503"))
    return voila


async def _run(
    voila: Voila,
    listener: socket.socket,
    ready: Callable[[], None],
    stopping: Callable[[], None],
    service: Service | None,
    head_start: HeadStart | None,
    *,
    lan: bool,
) -> None:
    stop = StopSignals()
    settings = voila.init_settings()
    visits: Visits = voila.kernel_manager
    visits.head_start = head_start
    assets: Assets = voila.tornado_settings["catan_assets"]
    kernels.allow_open_files(2 * visits.max_visitors)
    visits.context.set(zmq.MAX_SOCKETS, 1024 + 2 * visits.max_visitors * _SOCKETS_A_KERNEL)
    settings |= {
        "compress_response": True,
        # A hub's proxy may pass on the browser's offer to compress, and then fail on our yes.
        "websocket_compression_options": None if service else {"compression_level": 4},
        "catan_notebook": Path(voila.notebook_path),
        # Otherwise even a web page that points its own host name at this machine is turned away.
        "allow_remote_access": lan or service is not None,
        # In milliseconds. A tab that vanishes without a word is noticed by its silence.
        "ws_ping_interval": visits.cull_seconds * 1000 / 8,
        "ws_ping_timeout": visits.cull_seconds * 1000 / 2,
    }
    routes: list[Any] = service.login_routes(voila.identity_provider) if service else []
    routes.append(assets.route())
    ours = {TornadoVoilaHandler: PageHandler, AllowListFileHandler: document.PictureHandler}
    routes += [(path, ours.get(handler, handler), *rest) for path, handler, *rest in voila.init_handlers()]
    server = HTTPServer(Application(routes, **settings), idle_connection_timeout=_IDLE_SECONDS)
    server.add_socket(listener)
    chores: list[asyncio.Future[Any]] = [asyncio.create_task(visits.sweep_forever()), assets.compressed()]
    if head_start:
        chores.append(asyncio.create_task(head_start.tend_forever()))
    try:
        ready()
        await stop.wait()
    finally:
        stopping()
        server.stop()
        for chore in chores:
            chore.cancel()
        await visits.end_all()
