"""Starts the app's kernels from Pythons that have loaded it already, which is most of a visitor's cost.

Voila's own pool runs the notebook ahead too, so its kernels know the wrong visitor, and it stalls play while
it refills. Here a kernel starts only once its visitor has come, with their environment, in a `waiting.py`.
"""

import json
import os
import subprocess
import sys
from abc import ABC, abstractmethod
from pathlib import Path
from typing import Any

from jupyter_client.connect import KernelConnectionInfo
from jupyter_client.launcher import launch_kernel
from jupyter_client.provisioning.local_provisioner import LocalProvisioner
from jupyter_server.services.kernels.kernelmanager import ServerKernelManager


class HeadStart(ABC):
    @abstractmethod
    async def take(self, order: bytes) -> Any:
        """The process that carries out `order`, or None if the kernel has to start the usual way."""

    async def tend_forever(self) -> None:  # noqa: B027 - not every kind needs tending
        """Runs beside the server."""

    @abstractmethod
    def close(self) -> None:
        """End whatever still waits."""


def start_waiting(argument: str, orders: int) -> subprocess.Popen[bytes]:
    # With -P, a random.py in the user's folder is not imported in place of Python's own.
    command = [sys.executable, "-P", "-m", "catan_nb.serve.waiting", argument]
    return launch_kernel(command, stdin=orders, env=os.environ | {"PYTHONDONTWRITEBYTECODE": ""})


class _Provisioner(LocalProvisioner):
    async def launch_kernel(self, cmd: list[str], **kwargs: Any) -> KernelConnectionInfo:
        order = {
            "arguments": cmd[cmd.index("ipykernel_launcher") + 1 :],
            "cwd": str(kwargs.get("cwd") or Path.cwd()),
            "env": {name: value for name, value in kwargs["env"].items() if os.environ.get(name) != value},
        }
        visits: Any = self.parent.parent  # type: ignore[union-attr]
        self.process = await visits.head_start.take(json.dumps(order).encode() + b"\n")
        if not self.process:
            return await super().launch_kernel(cmd, **kwargs)
        self.pid = self.pgid = self.process.pid
        return self.connection_info


class HeadStartManager(ServerKernelManager):
    """Jupyter finds other provisioners only through an installed entry point."""

    async def _async_pre_start_kernel(self, **kwargs: Any) -> Any:
        self.provisioner = self.provisioner or _Provisioner(
            kernel_id=kwargs.get("kernel_id"), kernel_spec=self.kernel_spec, parent=self
        )
        return await super()._async_pre_start_kernel(**kwargs)
