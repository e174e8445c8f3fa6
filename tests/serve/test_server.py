"""The server as a process, with no browser."""

import errno
import json
import re
import signal
import socket
import sys
from contextlib import closing
from http.client import HTTPConnection
from pathlib import Path
from unittest.mock import Mock
from urllib.parse import urlsplit

import psutil
import pytest
from websocket import create_connection

from catan_nb.codes import fingerprint
from catan_nb.serve import kernels, network, terminal
from catan_nb.visitor import ALONE_VARIABLE, HOST_VARIABLE
from tests.browser.servers import (
    COMMAND,
    PATIENCE,
    app_server,
    has_ended,
    lab_server,
    notebook_server,
    running,
    wait_until,
)
from tests.serve.stand_in import write_notebook


def connect(server):
    return HTTPConnection(urlsplit(server.url).netloc, timeout=PATIENCE)


def get(server, **headers):
    with closing(connect(server)) as connection:
        connection.request("GET", "/", headers=headers)
        response = connection.getresponse()
        return response.status, response.read().decode()


def listening_on(server):
    connections = psutil.Process(server.process.pid).net_connections()
    return {each.laddr.ip for each in connections if each.status == psutil.CONN_LISTEN}


@pytest.fixture
def notebook(tmp_path):
    return write_notebook(tmp_path / "small.ipynb", "6 * 7")


@pytest.mark.parametrize("stop", [signal.SIGINT, signal.SIGTERM], ids=["ctrl-c", "sigterm"])
def test_stopping_is_quiet_and_leaves_no_kernel(notebook, stop):
    with notebook_server(notebook) as server:
        get(server)
        (kernel,) = server.kernels()
        server.process.send_signal(stop)
        assert server.process.wait(PATIENCE) == 0
        assert not kernel.is_running()
        assert server.output().splitlines() == [
            f"Serving at {server.url}",
            "Keep this window open while you play. Ctrl-C stops the server.",
            "Stopped.",
        ]


def test_ctrl_c_stops_lab_quietly_and_leaves_no_kernel():
    with lab_server() as server, closing(connect(server)) as connection:
        connection.request("POST", "/api/kernels", headers={"Authorization": f"token {server.token}"})
        assert connection.getresponse().status == 201
        (kernel,) = wait_until(server.kernels, "a kernel")
        secret, settings = (server.home / "teacher-secret.txt").read_text().strip(), kernel.environ()
        assert (settings[HOST_VARIABLE], settings[ALONE_VARIABLE]) == (fingerprint(secret), "1")
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
        assert not kernel.is_running()
        assert server.output().count("http://") == 1
        assert "/lab/tree/tutorials/00-start-here.ipynb?" in server.output()
        assert "Warning" not in server.output()


def test_a_kernel_that_no_browser_connects_to_is_culled(notebook):
    with notebook_server(notebook, cull_seconds=2) as server, closing(connect(server)) as connection:
        connection.request("GET", "/")
        wait_until(server.kernels, "a kernel")
        wait_until(lambda: not server.kernels(), "the kernel to be culled")


def test_the_users_own_kernelspec_is_ignored(notebook, tmp_path):
    spec = tmp_path / "kernels" / "python3" / "kernel.json"
    spec.parent.mkdir(parents=True)
    spec.write_text('{"argv": ["no-such-python"], "display_name": "Mine", "language": "python"}')
    with notebook_server(notebook, env={"JUPYTER_PATH": str(tmp_path)}) as server:
        assert '"text/plain": "42"' in get(server)[1]


def test_a_taken_port_gives_way_to_a_free_one_on_loopback_only():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        port = taken.getsockname()[1]
        with app_server("--port", str(port)) as server:
            assert f"Port {port} is not free, so this is port {urlsplit(server.url).port}." in server.output()
            assert listening_on(server) == {"127.0.0.1"}
            assert get(server, Host="classroom.example")[0] == 403


def test_lan_passes_over_a_port_that_is_taken_on_loopback_alone(monkeypatch):
    def bind_as_on_macos(port, host, family):
        if (host, port) == ("127.0.0.1", 8866):
            raise OSError(errno.EADDRINUSE, "Address already in use")
        return [Mock(address=(host, port))]

    monkeypatch.setattr(network, "bind_sockets", bind_as_on_macos)
    assert network.listen(network.EVERY_INTERFACE, 8866).address == ("0.0.0.0", 8867)


def test_kernels_have_private_sockets_even_if_the_temporary_folder_has_a_long_path(tmp_path, monkeypatch):
    (long := tmp_path / ("long" * 12)).mkdir()
    monkeypatch.setattr("tempfile.tempdir", str(long))
    with kernels.private_folder() as folder:
        assert (kernels.transport(folder), Path(folder).stat().st_mode & 0o777) == ("ipc", 0o700)
        assert list(long.iterdir()) == []


def test_lan_lets_other_devices_in(notebook):
    with notebook_server(notebook, lan=True) as server:
        assert listening_on(server) == {"0.0.0.0"}
        assert get(server, Host="classroom.example")[0] == 200


@pytest.mark.parametrize(
    ("found", "offered"),
    [(["fe80::1", "172.17.0.1", "192.0.2.7"], ["192.0.2.7", "172.17.0.1"]), (["127.0.1.1"], [])],
)
def test_lan_offers_the_addresses_that_others_may_reach(monkeypatch, found, offered):
    monkeypatch.setattr(network, "public_ips", lambda: found)
    assert network.lan_addresses() == offered
    assert ("on no network" in next(terminal.sharing(offered))) == (not offered)


@pytest.mark.parametrize("started", [True, False], ids=["running", "starting"])
def test_no_kernel_outlives_a_killed_server(notebook, started):
    with notebook_server(notebook) as server, closing(connect(server)) as connection:
        connection.request("GET", "/")
        if started:
            connection.getresponse().read()
        (kernel,) = wait_until(server.kernels, "a kernel")
        server.process.kill()
        wait_until(lambda: has_ended(kernel), "the kernel to end")


def test_a_page_that_is_left_while_it_loads_frees_its_kernel(notebook):
    with notebook_server(notebook, cull_seconds=10 * PATIENCE) as server:
        with closing(connect(server)) as connection:
            connection.request("GET", "/")
            wait_until(server.kernels, "a kernel")
        wait_until(lambda: not server.kernels(), "the kernel to end")


def test_a_class_gets_a_teacher_link_and_kernels_that_know_only_what_they_need(notebook):
    with notebook_server(notebook, {"CATAN_NB_ADDRESS": "http://class.example/"}, lan=True) as server:
        secret = server.teacher_link().partition("#teacher=")[2]
        made_up = dict.fromkeys(["X-Catan-Client", "X-Forwarded-For", "X-Real-Ip"], "192.0.2.9")
        get(server, **made_up)
        (kernel,) = server.kernels()
        environment = kernel.environ()
        assert environment["CATAN_NB_TEACHER"] == fingerprint(secret)
        assert environment["CATAN_NB_ADDRESS"] == "http://class.example/"
        assert environment["HTTP_X_CATAN_CLIENT"] == "127.0.0.1"
        assert secret not in str(environment)
        wiring = Path(kernel.cmdline()[kernel.cmdline().index("-f") + 1])
        assert json.loads(wiring.read_bytes())["transport"] == "ipc", "or other users could listen in"
        assert wiring.parent.stat().st_mode & 0o077 == 0
        assert "Share this address: http://class.example/" in server.output()
        assert server.output().count(secret) == 1


def test_a_failed_request_is_logged_without_its_codes(notebook):
    notebook.write_text(notebook.read_text(encoding="utf-8").replace("python", "cobol"), encoding="utf-8")
    with notebook_server(notebook) as server, closing(connect(server)) as connection:
        connection.request("GET", "/?game=private1&class=private2")
        connection.getresponse().read()
        wait_until(lambda: "game=[hidden]&class=[hidden]" in server.output(), "the log line")
        assert "private" not in server.output()


def test_a_tab_that_falls_silent_loses_its_kernel(notebook):
    with notebook_server(notebook, cull_seconds=4) as server:
        kernel_id = re.search(r'"kernelId": "([\w-]+)"', get(server)[1])[1]
        address = f"{server.url.replace('http', 'ws')}api/kernels/{kernel_id}/channels?session_id=asleep"
        # This client answers pings only while it is being read from, and it never is.
        with closing(create_connection(address, timeout=PATIENCE)):
            wait_until(lambda: not server.kernels(), "the kernel to be culled")


def test_the_browser_that_lan_opens_is_the_teachers(tmp_path):
    opened, browser = tmp_path / "opened", tmp_path / "browser.py"
    browser.write_text(f"import sys; print(sys.argv[1], file=open({str(opened)!r}, 'a'))", encoding="utf-8")
    opened.touch()
    with running([*COMMAND, "--lan", "--port", "0"], {"BROWSER": f"{sys.executable} {browser} %s"}) as server:
        assert wait_until(opened.read_bytes, "the browser").decode().strip() == server.teacher_link()


LATE_OUTPUT = """
import sys, time
for stream in (sys.stdout, sys.stderr):
    stream.flush = lambda: None  # or the reply would wait for the output
get_ipython().kernel.iopub_thread.schedule(lambda: time.sleep(5))
"shown " + "all the same"
"""


def test_a_page_waits_for_output_that_lags_behind_as_when_a_class_arrives_at_once(tmp_path):
    with notebook_server(write_notebook(tmp_path / "late.ipynb", LATE_OUTPUT)) as server:
        assert "shown all the same" in get(server)[1]
