"""Ports and addresses."""

import errno
import socket
from ipaddress import ip_address, ip_network

from jupyter_client.localinterfaces import public_ips
from tornado.netutil import bind_sockets

from catan_nb.serve import ServeError
from catan_nb.serve.default_route import routed_addresses
from catan_nb.text.catalog import _

LOOPBACK = "127.0.0.1"
EVERY_INTERFACE = "0.0.0.0"
_PORTS_TRIED = 20
# Where Docker, VirtualBox, libvirt and VPNs usually put networks that no student is on.
_SELDOM_SHARED = ("172.17.0.0/16", "192.168.56.0/24", "192.168.122.0/24", "100.64.0.0/10")


def listen(host: str, port: int, *, or_another: bool = True) -> socket.socket:
    """A socket on `port`, or failing that on the next free one, so that the address stays easy to guess."""
    others = (*range(port + 1, min(port + _PORTS_TRIED, 2**16)), 0) if or_another else ()
    for candidate in (port, *others):
        try:
            if candidate and host == EVERY_INTERFACE:
                # macOS and Windows would allow both, and the teacher's link would lead to the other program.
                bind_sockets(candidate, LOOPBACK, socket.AF_INET)[0].close()
            return bind_sockets(candidate, host, socket.AF_INET)[0]
        except OSError as error:
            reason = error.strerror
            if error.errno != errno.EADDRINUSE and not isinstance(error, PermissionError):
                break
    raise ServeError(_("Cannot listen on port {port}: {reason}", port=port, reason=reason))


def lan_addresses() -> list[str]:
    """This machine's IPv4 addresses that another device may be able to reach, the likeliest first."""
    routed = routed_addresses()

    def rank(address: str) -> tuple[int, bool]:
        seldom = any(ip_address(address) in ip_network(net) for net in _SELDOM_SHARED)
        return routed.index(address) if address in routed else len(routed), seldom

    addresses = map(ip_address, sorted(public_ips(), key=rank))
    return [str(a) for a in addresses if a.version == 4 and not (a.is_loopback or a.is_link_local)]
