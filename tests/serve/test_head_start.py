"""Kernels that are forked, or started ahead."""

import asyncio
import json
import os
import re
import signal
import subprocess
import sys
from contextlib import closing
from io import BytesIO
from pathlib import Path
from unittest.mock import Mock

import pytest
from websocket import create_connection

from catan_nb import sharing
from catan_nb.serve import spares
from catan_nb.serve.spares import Spares
from tests.browser.servers import PATIENCE, app_server, has_ended, running, wait_until
from tests.serve.stand_in import write_notebook
from tests.serve.test_assets import fetch
from tests.serve.test_server import get

AS_THE_APP = """
import pathlib, sys
from catan_nb.serve import app
app.APP = pathlib.Path(sys.argv[1])
app.serve(app.APP, open_browser=False, port=0)
"""
REPORT = """
import os, random, sys
from IPython.display import Markdown
facts = [os.environ[name] for name in ("QUERY_STRING", "HTTP_X_CATAN_CLIENT")]
facts += ["catan_nb.widgets.app.app" in sys.modules, os.getpid(), random.random()]
Markdown("facts " + " ".join(map(str, facts)) + " end")
"""


@pytest.fixture(params=["1", "0"], ids=["forked", "started ahead"])
def kind(request):
    return {"CATAN_NB_FORK": request.param}


def test_each_kernel_has_the_app_loaded_and_its_own_visitor_and_luck(tmp_path, kind):
    notebook = write_notebook(tmp_path / "report.ipynb", REPORT)
    with running(
        [sys.executable, "-c", AS_THE_APP, notebook], kind | {"CATAN_NB_PROXIES": "127.0.0.1"}
    ) as server:
        wait_until(server.waiting, "a waiting Python")
        pages = [fetch(server, f"/?n={n}", **{"X-Forwarded-For": f"192.0.2.{n}"})[1] for n in (1, 2)]
        first, second = (re.search(r"facts (.*?) end", page.decode())[1].split() for page in pages)
        assert first[:3] == ["n=1", "192.0.2.1", "True"]
        assert second[:3] == ["n=2", "192.0.2.2", "True"]  # though no spare was left
        assert first[4] != second[4]
        assert {int(first[3]), int(second[3])} == {kernel.pid for kernel in server.kernels()}


@pytest.mark.parametrize("stop", [signal.SIGTERM, signal.SIGKILL], ids=["stopped", "killed"])
def test_nothing_outlives_the_server(kind, stop):
    with app_server(env=kind) as server:
        started = wait_until(server.waiting, "a waiting Python")
        if kind["CATAN_NB_FORK"] == "1":
            get(server)
            started += wait_until(server.kernels, "a kernel")
        server.process.send_signal(stop)
        wait_until(lambda: all(map(has_ended, started)), "all of them to end")
        assert "Traceback" not in server.output()


def test_a_visitor_gets_in_after_the_waiting_python_has_died(kind):
    with app_server(env=kind) as server:
        (waiting,) = wait_until(server.waiting, "a waiting Python")
        waiting.kill()
        page = get(server)[1]
        assert "application/vnd.jupyter.widget-view+json" in page
        kernel_id = re.search(r'"kernelId": "([\w-]+)"', page)[1]
        address = f"{server.url.replace('http', 'ws')}api/kernels/{kernel_id}/channels?session_id=any"
        offer = ["Sec-WebSocket-Extensions: permessage-deflate"]
        with closing(create_connection(address, timeout=PATIENCE, header=offer)) as socket:
            assert "permessage-deflate" in socket.getheaders()["sec-websocket-extensions"]


def test_loading_the_app_leaves_nothing_that_forks_must_not_share(tmp_path):
    script = """
import json, psutil
from catan_nb.serve import waiting
waiting._load()
from ipywidgets.widgets.widget import _instances
me = psutil.Process()
widgets = [type(widget).__name__ for widget in _instances.values()]
print(json.dumps([me.num_threads(), len(me.net_connections("all")), widgets]))
"""
    environment = os.environ | {"CATAN_NB_HOME": str(tmp_path)}
    said = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, check=True)
    threads, sockets, widgets = json.loads(said.stdout)
    assert (threads, sockets, widgets, list(tmp_path.iterdir())) == (1, 0, [], [])


def test_numpy_is_loaded_only_when_an_array_is_drawn(tmp_path):
    script = """
import sys
from catan_nb.serve import waiting
waiting._load()
import catan_nb, ipycanvas
from tests.widgets.remote import Remote
Remote(catan_nb.play(catan_nb.Game.new(seed=1))).greet().press("roll")
print("numpy" in sys.modules, "PIL.Image" in sys.modules)
ipycanvas.Canvas(_canvas_manager=ipycanvas.canvas._CanvasManager()).fill_rects([1, 2], [3, 4], 5)
print("numpy" in sys.modules)
"""
    environment = os.environ | {"CATAN_NB_HOME": str(tmp_path)}
    said = subprocess.run([sys.executable, "-c", script], env=environment, capture_output=True, check=True)
    assert said.stdout.split() == [b"False", b"False", b"True"]


@pytest.fixture
def started(monkeypatch):
    """Stand-ins for the Pythons, which are ready at once."""
    processes = []

    def start(mark, orders):
        Path(mark).touch()
        processes.append(process := Mock(poll=lambda: None, stdin=BytesIO()))
        return process

    monkeypatch.setattr(spares, "start_waiting", start)
    monkeypatch.setattr(spares.psutil, "virtual_memory", lambda: Mock(available=2**33))
    return processes


def alive_after_tending(pool, started):
    for _ in range(20):
        pool.tend()
    return sum(not process.stdin.closed for process in started)


def test_spares_wait_for_a_class_only_while_it_is_due_and_are_not_replaced(tmp_path, monkeypatch, started):
    with closing(Spares(tmp_path, class_size=5, most=8)) as pool:
        monkeypatch.setenv(sharing.DOORS_VARIABLE, str(pool.doors))
        assert alive_after_tending(pool, started) == 1
        sharing.expect_class("one")
        assert alive_after_tending(pool, started) == 5
        assert [asyncio.run(pool.take(b"{}\n")) for _ in range(2)] == started[:2]
        sharing.expect_class("one")
        assert (alive_after_tending(pool, started), len(started)) == (3, 5)
        monkeypatch.setattr(spares, "_QUIET_SECONDS", 0)
        assert [asyncio.run(pool.take(b"{}\n")) for _ in range(4)] == started[2:]
        assert len(started) == 6  # the last visitor's was started for them
        assert alive_after_tending(pool, started) == 0
        sharing.expect_class("two")
        sharing.expect_class("three")
        assert alive_after_tending(pool, started) == 8
        for door in pool.doors.iterdir():
            os.utime(door, (0, 0))
        assert alive_after_tending(pool, started) == 1
    assert all(process.stdin.closed for process in started)


def test_a_python_that_dies_while_it_loads_leaves_the_kernel_to_start_the_usual_way(tmp_path, monkeypatch):
    def start(mark, orders):
        return subprocess.Popen([sys.executable, "-c", "import time; time.sleep(0.2)"], stdin=orders)

    monkeypatch.setattr(spares, "start_waiting", start)
    with closing(Spares(tmp_path, class_size=0, most=80)) as pool:
        pool.tend()
        assert asyncio.run(pool.take(b"{}\n")) is None


def test_a_server_that_is_not_shared_keeps_one_spare_even_for_a_class(tmp_path, monkeypatch, started):
    with closing(Spares(tmp_path, class_size=0, most=80)) as pool:
        monkeypatch.setenv(sharing.DOORS_VARIABLE, str(pool.doors))
        sharing.expect_class("one")
        assert alive_after_tending(pool, started) == 1


def test_no_spare_takes_the_last_of_the_memory(tmp_path, monkeypatch, started):
    monkeypatch.setattr(spares.psutil, "virtual_memory", lambda: Mock(available=2**28))
    assert alive_after_tending(Spares(tmp_path, class_size=5, most=80), started) == 0
