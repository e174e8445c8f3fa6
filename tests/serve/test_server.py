"""The server as a process, with no browser."""

import signal
import socket
from contextlib import closing
from http.client import HTTPConnection
from urllib.parse import urlsplit

import psutil
import pytest

from catan_nb.serve import network, terminal
from tests.browser.servers import PATIENCE, app_server, lab_server, notebook_server, wait_until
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
        server.process.send_signal(signal.SIGINT)
        assert server.process.wait(PATIENCE) == 0
        assert not kernel.is_running()
        assert server.output().count("http://") == 1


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


def test_lan_lets_other_devices_in(notebook):
    with notebook_server(notebook, lan=True) as server:
        assert listening_on(server) == {"0.0.0.0"}
        assert get(server, Host="classroom.example")[0] == 200


@pytest.mark.parametrize(
    ("addresses", "line"),
    [
        (["fe80::1", "192.0.2.7"], "Share this address: http://192.0.2.7:8866/"),
        (["127.0.1.1"], "This computer seems to be on no network, so there is no address to share."),
    ],
)
def test_lan_names_the_address_to_share(monkeypatch, capsys, addresses, line):
    monkeypatch.setattr(network, "public_ips", lambda: addresses)
    terminal.announce("here", port=8866, asked_port=None, lan=True)
    assert capsys.readouterr().out.splitlines()[1] == line
