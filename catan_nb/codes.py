"""Codes and secrets."""

import secrets
from hashlib import sha256

# Nothing that can be misread on a projector: no 0 or O, and no 1, I or L.
_LETTERS = "ABCDEFGHJKMNPQRSTUVWXYZ23456789"


def new_secret() -> str:
    return secrets.token_hex(16)


def new_join_code() -> str:
    return "".join(secrets.choice(_LETTERS) for _ in range(6))


def tidy_join_code(typed: str) -> str:
    return "".join(letter for letter in typed[:100].upper() if letter.isascii() and letter.isalnum())


def game_mark(code: str) -> str:
    """What a browser's progress calls a game. Its code would open it."""
    return fingerprint(code)[:8]


def fingerprint(secret: str) -> str:
    """What the store keeps in place of a secret, so that reading it does not let anyone in."""
    return sha256(secret.encode(errors="replace")).hexdigest()[:32]


def knock_number(device: str) -> int:
    """Shown on a device that asks to be let in and to whoever decides, so that the right one gets in."""
    return 100 + int(device, 16) % 900
