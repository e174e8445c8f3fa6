"""Which of this machine's addresses leads to its router. It reads the routing table, and sends nothing."""

import re
import socket
import subprocess
import sys
from pathlib import Path

import psutil


def adapters() -> dict[str, str]:
    """The name of each IPv4 address's adapter."""
    return {
        each.address: name
        for name, addresses in psutil.net_if_addrs().items()
        for each in addresses
        if each.family == socket.AF_INET
    }


def routed_addresses() -> list[str]:
    """The preferred one first. There are none if the table cannot be read."""
    try:
        ways, known = ways_out(_routing_table()), adapters()
    except (OSError, subprocess.SubprocessError):
        return []
    return [address for way in ways for address, name in known.items() if way in (address, name)]


def ways_out(table: str) -> list[str]:
    """The adapters of the default routes: by name on Linux and macOS, and by address on Windows."""
    linux = re.findall(r"^(\S+)\t0{8}\t\w+\t\w+\t\d+\t\d+\t(\d+)\t0{8}", table, re.MULTILINE)
    windows = re.findall(r"^ *0\.0\.0\.0 +0\.0\.0\.0 .* ([\d.]+) +(\d+)\s*$", table, re.MULTILINE)
    macos = re.findall(r"^default +\S+ +\w+ +([a-z]\w+)", table, re.MULTILINE)
    return [way for way, _ in sorted(linux + windows, key=lambda route: int(route[1]))] + macos


def _routing_table() -> str:
    if sys.platform == "linux":
        return Path("/proc/net/route").read_text(encoding="utf-8")
    command = ["route", "print", "-4"] if sys.platform == "win32" else ["netstat", "-rn", "-f", "inet"]
    return subprocess.run(command, capture_output=True, timeout=5, check=True).stdout.decode("latin-1")
