"""Kernels run the Python that runs the server."""

import os
import sys
from contextlib import suppress
from functools import partial
from tempfile import TemporaryDirectory

from jupyter_client.kernelspec import KernelSpec, KernelSpecManager

from catan_nb.visitor import ALONE_VARIABLE

_LONGEST_SOCKET_FOLDER = 52  # a socket's path has 103 bytes at most, and Jupyter's name for it takes 50
_FILES_A_KERNEL = 40


class OwnPython(KernelSpecManager):
    """Ignores installed kernelspecs: a user's own `python3` may well be a Python without this package."""

    def _kernel_dirs_default(self) -> list[str]:
        # With nowhere to look, Jupyter falls back on ipykernel under `sys.executable`.
        return []

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        # Or each visit prints a warning that the kernel's sockets, all on loopback, are not encrypted.
        spec.argv = [*spec.argv, "--IPKernelApp.log_level=ERROR"]
        return spec


class HostsPython(OwnPython):
    """For JupyterLab, whose token lets in only the host."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        spec.env = spec.env | {ALONE_VARIABLE: "1"}
        return spec


class LeanPython(OwnPython):
    """For the app, where thirty kernels start at once and nobody types code."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        spec.argv.insert(spec.argv.index("-m") + 1, "catan_nb.serve.lean")
        # The history is one SQLite file, for which the kernels would queue.
        spec.argv.append("--HistoryManager.enabled=False")
        # Or each of them compiles the whole package anew.
        spec.env = spec.env | {"PYTHONDONTWRITEBYTECODE": ""}
        return spec


class DocumentPython(LeanPython):
    """For a teacher's notebook, whose tracebacks belong in the terminal."""

    def get_kernel_spec(self, kernel_name: str) -> KernelSpec:
        spec = super().get_kernel_spec(kernel_name)
        spec.argv.append("--IPKernelApp.extra_extensions=catan_nb.serve.tracebacks")
        # Or what is written to the terminal would be sent to the page as well.
        spec.argv.append("--IPKernelApp.capture_fd_output=False")
        return spec


def private_folder() -> TemporaryDirectory[str]:
    """For connection files and sockets. The usual place may have too long a path for those, as on macOS."""
    new_folder = partial(TemporaryDirectory, prefix="catan-nb-", ignore_cleanup_errors=True)
    folder = new_folder()
    if os.name == "posix" and transport(folder.name) != "ipc":
        with suppress(OSError):
            too_long, folder = folder, new_folder(dir="/tmp")
            too_long.cleanup()
    return folder


def transport(folder: str) -> str:
    """Sockets in a private folder if possible: any user of this machine can listen in on a port."""
    return "ipc" if os.name == "posix" and len(os.fsencode(folder)) <= _LONGEST_SOCKET_FOLDER else "tcp"


def allow_open_files(kernels: int) -> None:
    """macOS starts a program with room for 256, which a dozen kernels use up."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        wanted = 256 + _FILES_A_KERNEL * kernels
        if 0 <= soft < wanted:
            with suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (wanted if hard < 0 else min(wanted, hard), hard))
