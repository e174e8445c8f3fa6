"""What the command does when the app is running already."""

import os
import webbrowser

from catan_nb.codes import fingerprint
from catan_nb.data_folder import DATABASE_VARIABLE, data_folder
from catan_nb.serve import ServeError, network, terminal
from catan_nb.serve.running import Running
from catan_nb.serve.teacher import Teacher, kept_secret
from catan_nb.text.catalog import _


def is_needless(running: Running, port: int | None, *, lan: bool) -> bool:
    """Whoever names another port wants another server."""
    if not running.is_here and not os.environ.get(DATABASE_VARIABLE):
        raise ServeError(
            _(
                "catan-nb on {computer} is using {folder}. Computers that share a store need PostgreSQL. "
                "Set CATAN_NB_DATABASE, or set CATAN_NB_HOME to a folder on this computer.",
                computer=running.computer,
                folder=data_folder(),
            )
        )
    if not running.is_here or port not in (None, 0, running.port):
        return False
    if lan and not running.lan:
        raise ServeError(
            _(
                "catan-nb is running already (process {process}), but without --lan. "
                "Stop it with Ctrl-C in its window, then start again. Nothing is lost.",
                process=running.process,
            )
        )
    return True


def lead_to(running: Running, teacher: Teacher | None, *, open_browser: bool) -> None:
    url = f"http://{network.LOOPBACK}:{running.port}/"
    host = teacher or kept_secret()
    if fingerprint(host.secret) != running.host:  # a browser that opened this link would lose the right one
        raise ServeError(
            _(
                "catan-nb is running already (process {process}), but with another private link. "
                "Stop it with Ctrl-C in its window, then start again. Nothing is lost.",
                process=running.process,
            )
        )
    link, about_link = terminal.private_link(host, url, teaches=running.lan or teacher is not None)
    lines = [_("catan-nb is running already (process {process}), at {url}", process=running.process, url=url)]
    lines += terminal.sharing(running.shared) if running.lan else ()
    lines += [*about_link, _("To change its options, first stop it with Ctrl-C in its window.")]
    print("\n".join(lines), flush=True)
    if open_browser:
        webbrowser.open(link)  # not on a thread, which would end with this process
