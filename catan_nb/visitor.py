"""Who is at a browser. There are no accounts: a browser is known by a secret that it made up itself.

The host, who runs the command, is known by the link that it opens, and so is the same in every browser.
"""

import os
from dataclasses import dataclass, field
from ipaddress import ip_address
from urllib.parse import urlsplit

from catan_nb.codes import fingerprint, new_secret
from catan_nb.data_folder import DATABASE_VARIABLE

ADDRESS_VARIABLE = "CATAN_NB_ADDRESS"  # for links and QR codes
TEACHER_VARIABLE = "CATAN_NB_TEACHER"  # the fingerprint of the secret in the teacher's link
HOST_VARIABLE = "CATAN_NB_HOST"  # the fingerprint of the secret in the host's link
ALONE_VARIABLE = "CATAN_NB_HOST_ALONE"  # set where nobody but the host can get in
_SHORTEST_SECRET = 32


def is_loopback(host: str) -> bool:
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host in ("", "localhost")


def _is_host(teacher: str, address: str) -> bool:
    """On another device the same link makes a teacher, who may be a colleague."""
    hosts = os.environ.get("HTTP_X_CATAN_CLIENT", ""), urlsplit(address).hostname or ""
    return bool(teacher) and teacher == os.environ.get(HOST_VARIABLE) and all(map(is_loopback, hosts))


def _host_device(teacher: str) -> str:
    """A file has one host, wherever it is copied to. A database server may have several."""
    return teacher if os.environ.get(DATABASE_VARIABLE, "").strip() else "0" * len(teacher)


@dataclass(frozen=True)
class Visitor:
    device: str = field(default_factory=lambda: fingerprint(new_secret()))
    teacher: str = ""  # of the secret in a teacher's link, if this browser has opened one
    address: str = ""  # at which other devices find the app
    known: bool = False  # whether a browser has said so yet
    ballot_key: str = field(default_factory=new_secret, repr=False)  # unlike `device`, it is never stored
    browser: str = ""  # what `device` would be, if this were not the host

    @classmethod
    def from_secrets(cls, device: str, teacher: str, address: str) -> "Visitor":
        device = device if len(device) >= _SHORTEST_SECRET else new_secret()
        teacher = fingerprint(teacher) if len(teacher) >= _SHORTEST_SECRET else ""
        if ALONE_VARIABLE in os.environ:
            teacher = os.environ.get(HOST_VARIABLE, teacher)
        return cls(
            _host_device(teacher) if _is_host(teacher, address) else fingerprint(device),
            teacher,
            os.environ.get(ADDRESS_VARIABLE) or address,
            known=True,
            ballot_key=fingerprint(f"ballot {device}"),
            browser=fingerprint(device),
        )

    @property
    def is_host(self) -> bool:
        return self.browser not in ("", self.device)

    @property
    def came_to_teach(self) -> bool:
        """The host has the link's secret even where nothing is shared."""
        return bool(self.teacher) and (not self.is_host or TEACHER_VARIABLE in os.environ)

    @property
    def may_teach(self) -> bool:
        """A server that has a teacher's link lets only its holders start a class."""
        return self.known and os.environ.get(TEACHER_VARIABLE, "") in ("", self.teacher)
