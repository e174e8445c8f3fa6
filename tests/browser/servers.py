"""Real servers and a real browser, as context managers, for tests and benchmarks.

Each server gets a free loopback port and a temporary folder for all that it and Jupyter would keep.
"""

import os
import re
import secrets
import shutil
import socket
import subprocess
import sys
import tempfile
import time
from collections.abc import Callable, Iterator, Mapping, Sequence
from contextlib import AbstractContextManager, contextmanager, suppress
from dataclasses import dataclass
from pathlib import Path
from urllib.parse import parse_qs, urlsplit

import psutil
from playwright.sync_api import Browser, Playwright, sync_playwright

from catan_nb.handouts.copies import copy_notebooks

REPOSITORY = Path(__file__).resolve().parents[2]
COMMAND = (sys.executable, "-m", "catan_nb")
COMMAND_OPTIONS = ("--no-browser", "--port", "0")
WAITING = "catan_nb.serve.waiting"
PATIENCE = 90  # seconds; only a failing test waits this long

Command = Sequence[str | Path]
Environment = Mapping[str, str] | None


@dataclass
class Server:
    process: subprocess.Popen
    folder: Path  # the working directory, with the notebooks of a Lab or a Binder
    home: Path  # CATAN_NB_HOME
    log: Path
    url: str = ""  # ends in a slash
    token: str = ""

    def link(self, path: str = "") -> str:
        """The address of `path`, with the token if the server has one."""
        if not self.token:
            return self.url + path
        return f"{self.url}{path}{'&' if '?' in path else '?'}token={self.token}"

    def output(self) -> str:
        return self.log.read_text(encoding="utf-8", errors="replace")

    def teacher_link(self) -> str:
        return re.search(r"http://\S+#teacher=\w+", self.output())[0]

    def kernels(self) -> list[psutil.Process]:
        """Those that have a visitor."""
        return self._children(
            lambda child: (
                "ipykernel_launcher" in child.cmdline()
                or (WAITING in child.cmdline() and child.num_threads() > 1)
            )
        )

    def waiting(self) -> list[psutil.Process]:
        """The Pythons that were started ahead. Each has one thread until it becomes a kernel."""
        return self._children(lambda child: WAITING in child.cmdline() and child.num_threads() == 1)

    def spares(self) -> list[psutil.Process]:
        """Those of them that will not fork, and have finished loading."""
        return self._children(lambda child: child.num_threads() == 1 and Path(child.cmdline()[-1]).is_file())

    def _children(self, wanted: Callable[[psutil.Process], bool]) -> list[psutil.Process]:
        found = []
        for child in psutil.Process(self.process.pid).children(recursive=True):
            with suppress(psutil.NoSuchProcess, IndexError):
                if wanted(child):
                    found.append(child)
        return found


def has_ended(process: psutil.Process) -> bool:
    """Also where nobody collects an orphan, as in some containers."""
    try:
        return not process.is_running() or process.status() == psutil.STATUS_ZOMBIE
    except psutil.NoSuchProcess:
        return True


def wait_until(condition: Callable[[], object], what: str, seconds: float = PATIENCE):
    """The first true value of `condition`."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        if time.monotonic() > deadline:
            raise TimeoutError(f"Waited {seconds} s for {what}")
        time.sleep(0.05)
    return value


def app_server(*options: str, env: Environment = None) -> AbstractContextManager[Server]:
    """The `catan-nb` command."""
    return running([*COMMAND, *COMMAND_OPTIONS, *options], env)


def notebook_server(notebook: Path, env: Environment = None, **options) -> AbstractContextManager[Server]:
    """Any notebook, served as the app is. `options` go to `serve`."""
    script = (
        "import pathlib, sys; from catan_nb.serve.app import serve;"
        f"serve(pathlib.Path(sys.argv[1]), open_browser=False, **{ {'port': 0} | options!r})"
    )
    return running([sys.executable, "-c", script, str(notebook.resolve())], env)


def lab_server(env: Environment = None) -> AbstractContextManager[Server]:
    """`catan-nb lab`, on its own copy of the notebooks."""
    return running([*COMMAND, "lab", ".", *COMMAND_OPTIONS], env)


def binder_server(
    env: Environment = None, python: Path | str = sys.executable
) -> AbstractContextManager[Server]:
    """JupyterLab as Binder starts it: a token, a path prefix, and Voila as an extension."""
    return jupyter_server([python, "-m", "jupyterlab"], env, "/user/visitor/", _build_like_binder)


@contextmanager
def jupyter_server(
    program: Command, env: Environment, prefix: str = "/", prepare: Callable[[Path], None] | None = None
) -> Iterator[Server]:
    """One of Jupyter's own servers, on a copy of the notebooks."""
    token = f"t{secrets.token_hex(16)}"
    command = [
        *(*program, "--no-browser", "--allow-root", "--ip=127.0.0.1", f"--port={free_port()}"),
        f"--ServerApp.base_url={prefix}",
        f"--IdentityProvider.token={token}",
        "--LabApp.news_url=None",
        "--LabApp.check_for_updates_class=jupyterlab.NeverCheckForUpdate",
        "--LabApp.extension_manager=readonly",
    ]
    with running(command, env, prefix, prepare) as server:
        copy_notebooks(server.folder)
        server.token = token
        yield server


def free_port() -> int:
    with socket.create_server(("127.0.0.1", 0)) as probe:
        return probe.getsockname()[1]


def chromium_on_path(*, whole: bool = False) -> str | None:
    """The shell comes first, as the `whole` browser spends a third of a page's load on its own window."""
    shell = None if whole else shutil.which("chromium-headless-shell")
    return shell or shutil.which("chromium") or shutil.which("chromium-browser")


def launch_chromium(playwright: Playwright, *flags: str, whole: bool = False) -> Browser:
    """Chromium from PATH, else Playwright's own. Benchmarks time the `whole` browser, as people have it."""
    return playwright.chromium.launch(
        executable_path=chromium_on_path(whole=whole),
        args=["--disable-background-networking", "--disable-component-update", "--disable-quic", *flags],
    )


def _build_like_binder(root: Path) -> None:
    subprocess.run(
        ["bash", "binder/postBuild"],
        cwd=REPOSITORY,
        env=os.environ | {"NB_PYTHON_PREFIX": str(root)},
        check=True,
    )


@contextmanager
def running(
    command: Command, env: Environment, prefix: str = "/", prepare: Callable[[Path], None] | None = None
) -> Iterator[Server]:
    with tempfile.TemporaryDirectory(prefix="catan-test-", ignore_cleanup_errors=True) as name:
        root = Path(name)
        (root / "work").mkdir()
        if prepare:
            prepare(root)
        environment = os.environ | _private_folders(root) | dict(env or {})
        with (root / "log").open("wb") as log:
            process = subprocess.Popen(
                command, cwd=root / "work", env=environment, stdin=subprocess.DEVNULL, stdout=log, stderr=log
            )
        server = Server(process, root / "work", Path(environment["CATAN_NB_HOME"]), root / "log")
        try:
            address = urlsplit(wait_until(lambda: _announced_address(server), "the server's address"))
            server.url = f"http://{address.netloc}{prefix}"
            server.token = parse_qs(address.query).get("token", [""])[0]
            wait_until(lambda: _accepts(address.port), "the server to listen")
            yield server
        finally:
            _stop(process)


def _private_folders(root: Path) -> dict[str, str]:
    return {
        "CATAN_NB_HOME": str(root / "home"),
        "IPYTHONDIR": str(root / "ipython"),
        "JUPYTER_CONFIG_DIR": str(root / "etc" / "jupyter"),
        "JUPYTER_DATA_DIR": str(root / "data"),
        "JUPYTER_RUNTIME_DIR": str(root / "runtime"),
        "JUPYTERLAB_SETTINGS_DIR": str(root / "settings"),
        "JUPYTERLAB_WORKSPACES_DIR": str(root / "workspaces"),
    }


def _announced_address(server: Server) -> str | None:
    if server.process.poll() is not None:
        raise RuntimeError(f"The server ended with status {server.process.returncode}:\n{server.output()}")
    found = re.search(r"(http://127\.0\.0\.1:\d+/\S*)\s", server.output())
    return found[1] if found else None


def _accepts(port: int) -> bool:
    with socket.socket() as client:
        return client.connect_ex(("127.0.0.1", port)) == 0


def _stop(process: subprocess.Popen) -> None:
    if process.poll() is not None:
        return
    children = psutil.Process(process.pid).children(recursive=True)
    process.terminate()
    try:
        process.wait(10)
    except subprocess.TimeoutExpired:
        process.kill()
        process.wait()
    for child in children:
        with suppress(psutil.NoSuchProcess):
            child.kill()


if __name__ == "__main__":
    # The Makefile asks this whether a Chromium starts.
    with sync_playwright() as driver:
        launch_chromium(driver).close()
