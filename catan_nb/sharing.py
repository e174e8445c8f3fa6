"""What a teacher's page and the server tell each other: which address to share, and that a class is due."""

import json
import os
from contextlib import suppress
from pathlib import Path
from urllib.parse import urlsplit

from catan_nb.codes import fingerprint
from catan_nb.data_folder import data_folder
from catan_nb.formats.errors import N_, Refused

ADDRESSES_VARIABLE = "CATAN_NB_ADAPTERS"
DOORS_VARIABLE = "CATAN_NB_DOORS"
_FILE_NAME = "shared-address.txt"


def offered_addresses() -> dict[str, str]:
    """The server's addresses, the likeliest first, each with the name of its network adapter."""
    return dict(json.loads(os.environ.get(ADDRESSES_VARIABLE, "{}")))


def chosen_address() -> str | None:
    """A choice outlasts a change of port, and a new address on the same adapter."""
    offered = offered_addresses()
    if len(offered) < 2:
        return None
    try:
        host, _, adapter = (data_folder() / _FILE_NAME).read_text(encoding="utf-8").strip().partition(" ")
    except (OSError, UnicodeError):
        return None
    same = [address for address in offered if urlsplit(address).hostname == host]
    same += [address for address, name in offered.items() if name and name == adapter]
    return same[0] if same else None


def choose_address(address: str) -> None:
    offered, folder = offered_addresses(), data_folder()
    if address not in offered:
        raise Refused(N_("This computer does not have that address."))
    try:
        folder.mkdir(mode=0o700, parents=True, exist_ok=True)
        (folder / _FILE_NAME).write_text(f"{urlsplit(address).hostname} {offered[address]}\n", "utf-8")
    except OSError as error:
        refusal = Refused(N_("The choice could not be saved in {folder}."), folder=str(folder))
        refusal.for_guests = N_("The choice could not be saved.")
        raise refusal from error


def expect_class(class_id: str) -> None:
    """The server gets kernels ready for a class whose open door has lately been on a screen."""
    if folder := os.environ.get(DOORS_VARIABLE):
        with suppress(OSError):
            Path(folder, fingerprint(class_id)).touch()
