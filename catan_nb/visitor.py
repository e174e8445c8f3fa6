"""Who is at a browser. There are no accounts: a browser is known by a secret that it made up itself."""

import os
from dataclasses import dataclass, field

from catan_nb.codes import fingerprint, new_secret

_SHORTEST_SECRET = 32


@dataclass(frozen=True)
class Visitor:
    device: str = field(default_factory=lambda: fingerprint(new_secret()))
    teacher: str = ""  # of the secret in a teacher's link, if this browser has opened one
    address: str = ""  # at which other devices find the app
    known: bool = False  # whether a browser has said so yet
    ballot_key: str = field(default_factory=new_secret, repr=False)  # unlike `device`, it is never stored

    @classmethod
    def from_secrets(cls, device: str, teacher: str, address: str) -> "Visitor":
        device = device if len(device) >= _SHORTEST_SECRET else new_secret()
        return cls(
            fingerprint(device),
            fingerprint(teacher) if len(teacher) >= _SHORTEST_SECRET else "",
            os.environ.get("CATAN_NB_ADDRESS") or address,
            known=True,
            ballot_key=fingerprint(f"ballot {device}"),
        )

    @property
    def may_teach(self) -> bool:
        """A server that has a teacher's link lets only its holders start a class."""
        return self.known and os.environ.get("CATAN_NB_TEACHER", "") in ("", self.teacher)
