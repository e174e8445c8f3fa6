"""Compression, lasting addresses, and the two faults of Windows."""

import gzip
import re
import sys
from contextlib import ExitStack, closing

import pytest

from catan_nb.serve.assets import Assets
from tests.browser.servers import notebook_server, running
from tests.serve.stand_in import write_notebook
from tests.serve.test_server import connect, get

SERVE = """
import pathlib, sys
from catan_nb.serve.app import serve
serve(pathlib.Path(sys.argv[1]), open_browser=False, port=0)
"""
BAD_REGISTRY = """
import mimetypes
mimetypes.add_type("text/plain", ".js")
mimetypes.add_type("text/plain", ".css")
"""
ONLY_SELECT = """
import select, selectors

def as_on_windows(self, read, write, _, timeout):
    if max(len(read), len(write)) > 512:
        raise ValueError("too many file descriptors in select()")
    return select.select(read, write, [], timeout)

selectors.SelectSelector._select = as_on_windows
selectors.DefaultSelector = selectors.SelectSelector
"""


def fetch(server, path, **headers):
    with closing(connect(server)) as connection:
        connection.request("GET", path, headers=headers)
        response = connection.getresponse()
        return response, response.read()


@pytest.fixture(scope="module")
def notebook(tmp_path_factory):
    return write_notebook(tmp_path_factory.mktemp("assets") / "small.ipynb", "6 * 7")


@pytest.fixture(scope="module")
def server(notebook):
    with notebook_server(notebook) as started:
        yield started


def test_the_page_and_all_that_it_names_come_compressed_and_only_the_page_is_never_kept(server):
    response, page = fetch(server, "/", **{"Accept-Encoding": "gzip"})
    assert "no-store" in response.getheader("Cache-Control")
    named = set(re.findall(r'(?:src|href)="(/[^"]+)"', gzip.decompress(page).decode()))
    assert len(named) >= 7
    for path in named:
        response, body = fetch(server, path, **{"Accept-Encoding": "gzip"})
        assert "immutable" in response.getheader("Cache-Control")
        assert gzip.decompress(body) == fetch(server, path)[1]


def test_an_address_from_before_an_upgrade_is_not_answered_for_good(server):
    response, _ = fetch(server, "/voila/lasting/0123abcd/static/voila.js")
    assert (response.status, response.getheader("Location")) == (302, "/voila/static/voila.js")
    assert response.getheader("Cache-Control") is None


def test_a_changed_file_changes_every_address(tmp_path):
    (script := tmp_path / "voila.js").write_text("one")
    before = Assets("/", [tmp_path], []).stamp
    assert Assets("/", [tmp_path], []).stamp == before
    script.write_text("another")
    assert Assets("/", [tmp_path], []).stamp != before


def test_scripts_are_scripts_whatever_the_registry_says(notebook):
    with running([sys.executable, "-c", BAD_REGISTRY + SERVE, notebook], None) as server:
        named = re.findall(r'(?:src|href)="(/[^"]+)"', get(server)[1])
        for path in (*named, "/voila/static/voila.js"):
            wanted = "text/css" if path.endswith(".css") else "text/javascript"
            assert fetch(server, path)[0].getheader("Content-Type").startswith(wanted)


def test_more_sockets_than_select_takes_are_all_answered(notebook):
    command = [sys.executable, "-c", ONLY_SELECT + SERVE, notebook]
    with running(command, None) as server, ExitStack() as stack:
        connections = [stack.enter_context(closing(connect(server))) for _ in range(600)]
        for connection in (*connections, connections[0]):
            connection.request("HEAD", "/")
            with connection.getresponse() as response:
                assert response.status == 200
        assert '"text/plain": "42"' in get(server)[1]
