"""Tells each kernel its visitor's network address, in HTTP_X_CATAN_CLIENT."""

import os
from collections.abc import Sequence
from ipaddress import IPv4Network, IPv6Network, ip_address, ip_network
from typing import Any

from traitlets.config import Config
from voila.handler import VoilaHandler
from voila.tornado.handler import TornadoVoilaHandler

from catan_nb.serve import ServeError
from catan_nb.text.catalog import _

PROXIES = "CATAN_NB_PROXIES"
_HEADER = "X-Catan-Client"

Networks = Sequence[IPv4Network | IPv6Network]


def tell_kernels(config: Config) -> None:
    """Voila passes on only a request's headers, so ours is written over any that the visitor sent."""
    proxies = _trusted_proxies()

    def get_generator(handler: VoilaHandler, path: str | None = None) -> Any:
        request = handler.request
        # Not `remote_ip`: on some servers it comes from X-Real-Ip, which proxies pass on as it was sent.
        peer = request.connection.context.address
        forwarded = request.headers.get("X-Forwarded-For", "")
        request.headers[_HEADER] = client_address(peer[0] if peer else "127.0.0.1", forwarded, proxies)
        return VoilaHandler.get_generator(handler, path)

    TornadoVoilaHandler.get_generator = get_generator
    config.VoilaConfiguration.http_header_envs = [_HEADER]


def client_address(peer: str, forwarded: str, proxies: Networks) -> str:
    """Each proxy adds whom it heard from to the end of `forwarded`. What a stranger added may be made up."""
    client = ip_address(peer)
    for hop in reversed(forwarded.split(",")):
        if not any(client in network for network in proxies):
            break
        try:
            client = ip_address(hop.strip().removeprefix("::ffff:"))
        except ValueError:
            break
    return str(client)


def _trusted_proxies() -> Networks:
    try:
        return [ip_network(each) for each in os.environ.get(PROXIES, "").replace(",", " ").split()]
    except ValueError as error:
        raise ServeError(
            _("{name} must list addresses or networks, like 127.0.0.1, 10.0.0.0/8.", name=PROXIES)
        ) from error
