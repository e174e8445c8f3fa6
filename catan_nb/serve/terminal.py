"""What the person who started a server is told."""

import threading
import webbrowser

from catan_nb.serve.network import lan_addresses
from catan_nb.text.catalog import _


def announce(url: str, *, port: int, asked_port: int | None, lan: bool = False) -> None:
    lines = []
    if asked_port and asked_port != port:
        lines.append(_("Port {asked} is not free, so this is port {port}.", asked=asked_port, port=port))
    lines.append(_("Serving at {url}", url=url))
    if lan:
        lines += _sharing(port)
    lines.append(_("Keep this window open while you play. Ctrl-C stops the server."))
    print("\n".join(lines), flush=True)


def open_in_browser(url: str) -> None:
    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def _sharing(port: int) -> list[str]:
    addresses = lan_addresses()
    if not addresses:
        return [_("This computer seems to be on no network, so there is no address to share.")]
    urls = [f"http://{address}:{port}/" for address in addresses]
    return [
        *(_("Share this address: {url}", url=url) for url in urls),
        _("Anyone on this network can open it. There is no password."),
    ]
