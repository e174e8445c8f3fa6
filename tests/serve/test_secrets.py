"""The teacher's secret, a visitor's address, and what logs may say."""

import logging
import os
from functools import partial
from ipaddress import ip_network

import pytest

from catan_nb.cli import main
from catan_nb.serve import ServeError, logs, terminal
from catan_nb.serve.client import client_address
from catan_nb.serve.teacher import VARIABLE, find_teacher

SECRET = "0123456789abcdef" * 2


@pytest.fixture(autouse=True)
def home(tmp_path, monkeypatch):
    monkeypatch.setenv("CATAN_NB_HOME", str(tmp_path / "home"))
    return tmp_path / "home"


def test_the_secret_is_private_and_the_same_next_week(home):
    assert find_teacher(lan=False) is None
    first = find_teacher(lan=True)
    (file,) = home.iterdir()
    assert file.stat().st_mode & 0o777 == 0o600
    assert find_teacher(lan=True) == first
    file.write_bytes(b"\xff short")
    assert first != find_teacher(lan=True) == find_teacher(lan=True)


def test_a_folder_that_cannot_be_written_to_gives_a_link_for_this_run(home):
    home.touch()
    teacher = find_teacher(lan=True)
    link, warning = terminal.teaching(teacher, "http://here/")
    assert link.endswith(f"http://here/#teacher={teacher.secret}")
    assert warning.startswith(f"{home} cannot be written to")


def test_an_operators_secret_is_neither_printed_nor_inherited(monkeypatch):
    monkeypatch.setenv(VARIABLE, SECRET)
    teacher = find_teacher(lan=False)
    assert teacher.secret == SECRET
    assert SECRET not in str([*terminal.teaching(teacher, "http://here/"), teacher, os.environ])


@pytest.mark.parametrize("options", [[], ["--lan"]])
def test_a_hubs_service_does_not_start_without_a_secret(monkeypatch, capsys, options):
    monkeypatch.delenv(VARIABLE, raising=False)
    monkeypatch.setenv("JUPYTERHUB_SERVICE_NAME", "catan")
    monkeypatch.setenv("JUPYTERHUB_SERVICE_URL", "http://127.0.0.1:8866")
    monkeypatch.setattr("catan_nb.serve.network.listen", lambda *_, **__: pytest.fail("It started."))
    assert main(["--no-browser", *options]) == 1
    assert f"set {VARIABLE}" in capsys.readouterr().err


@pytest.mark.parametrize("secret", ["short", "with-dashes" * 4])
def test_a_secret_that_the_page_would_ignore_is_refused(monkeypatch, secret):
    monkeypatch.setenv(VARIABLE, secret)
    with pytest.raises(ServeError, match=VARIABLE):
        find_teacher(lan=True)


@pytest.mark.parametrize(
    ("peer", "forwarded", "client"),
    [
        ("192.0.2.1", "192.0.2.66", "192.0.2.1"),
        ("127.0.0.1", "", "127.0.0.1"),
        ("127.0.0.1", "192.0.2.66, 192.0.2.1", "192.0.2.1"),
        ("127.0.0.1", "192.0.2.66,::ffff:192.0.2.1,127.0.0.1", "192.0.2.1"),
        ("127.0.0.1", "192.0.2.66, nonsense", "127.0.0.1"),
        ("127.0.0.1", "2001:db8::1", "2001:db8::1"),
    ],
)
def test_only_a_trusted_proxy_is_believed(peer, forwarded, client):
    assert client_address(peer, forwarded, [ip_network("127.0.0.1")]) == client
    assert client_address(peer, forwarded, []) == peer


def test_no_log_line_or_traceback_shows_a_secret(caplog, request):
    request.addfinalizer(partial(logging.setLogRecordFactory, logging.getLogRecordFactory()))
    logs.hide_secrets()
    error = KeyError(SECRET)
    logging.getLogger("any").error("GET %s", "/?lang=ro&game=sly&next=%3Fclass%3Dsly", exc_info=error)
    assert "/?lang=ro&game=[hidden]&next=%3Fclass%3D[hidden]\nKeyError: '[hidden]'" in caplog.text
