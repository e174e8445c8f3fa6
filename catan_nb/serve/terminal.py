"""What the person who started a server is told."""

import threading
import webbrowser
from collections.abc import Iterable, Iterator, Sequence

from catan_nb.serve.teacher import VARIABLE, Teacher
from catan_nb.text.catalog import _


def announce(url: str, *, port: int, asked_port: int | None, notes: Iterable[str] = ()) -> None:
    lines = []
    if asked_port and asked_port != port:
        lines.append(_("Port {asked} is not free, so this is port {port}.", asked=asked_port, port=port))
    lines.append(_("Serving at {url}", url=url))
    lines += notes
    lines.append(_("Keep this window open while you play. Ctrl-C stops the server."))
    print("\n".join(lines), flush=True)


def open_in_browser(url: str) -> None:
    # Some browsers do not return until they are closed.
    threading.Thread(target=webbrowser.open, args=(url,), daemon=True).start()


def sharing(addresses: Sequence[str]) -> Iterator[str]:
    for url in addresses:
        yield _("Share this address: {url}", url=url)
    if addresses:
        yield _("Anyone on this network can open it. There is no password.")
    else:
        yield _("This computer seems to be on no network, so there is no address to share.")


def teaching(teacher: Teacher, address: str) -> Iterator[str]:
    if teacher.given:
        yield _("For the teacher's link, end the address with #teacher= and {name}'s value.", name=VARIABLE)
        return
    yield _("PRIVATE teacher link (keep it off the projector): {url}", url=teacher.link(address))
    if teacher.unsaved_in:
        yield _(
            "{folder} cannot be written to, so this link ends with this run. "
            "Set CATAN_NB_HOME to a folder of your own.",
            folder=teacher.unsaved_in,
        )


def private_link(host: Teacher, address: str, *, teaches: bool) -> tuple[str, list[str]]:
    """The link to open, and what to say about it."""
    if teaches:
        return host.link(address), list(teaching(host, address))
    link = host.own_link(address)
    return link, [_("For your own stars, games and classes, use this PRIVATE link: {url}", url=link)]


def other_port(usual: int) -> str:
    return _(
        "Other devices keep their progress by the address. "
        "To give them what they had, free port {usual} and start again.",
        usual=usual,
    )
