"""What a widget can find out about the kernel that it runs in."""

import asyncio
import os
from typing import Any

from IPython.core import getipython


def running_loop() -> asyncio.AbstractEventLoop | None:
    try:
        return asyncio.get_running_loop()
    except RuntimeError:
        return None


def kernel_shell() -> Any:
    """IPython's shell, if there is one and it belongs to a kernel."""
    shell: Any = getipython.get_ipython()
    return shell if hasattr(shell, "kernel") else None


def answering_a_widget() -> bool:
    """Rather than running a cell."""
    shell = kernel_shell()
    return bool(shell) and shell.kernel.get_parent().get("msg_type") == "comm_msg"


def served_by_voila() -> bool:
    return "VOILA_PREHEAT" in os.environ or "VOILA_KERNEL_ID" in os.environ
