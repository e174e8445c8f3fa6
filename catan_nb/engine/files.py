"""Reading text files however they were saved, and writing them whole or not at all."""

import codecs
import json
import os
from pathlib import Path

from .errors import N_, FormatError
from .reading import given_twice

FilePath = str | os.PathLike[str]

MOST_BYTES = 5 * 2**20


def read_text(path: FilePath) -> str:
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise FormatError(N_("The file cannot be opened: {reason}."), reason=error.strerror) from error
    return decode(data)


def require_size(size: int) -> None:
    if size > MOST_BYTES:
        raise FormatError(N_("The file is larger than {size} MB."), size=MOST_BYTES // 2**20)


def decode(data: bytes) -> str:
    require_size(len(data))
    try:
        return data.decode(
            "utf-16" if data[:2] in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE) else "utf-8-sig"
        )
    except UnicodeDecodeError:
        raise FormatError(N_("The file is not readable text. Save it as UTF-8.")) from None


def _unique_keys(pairs: list[tuple[str, object]]) -> dict[str, object]:
    found: dict[str, object] = {}
    for key, value in pairs:
        if key in found:
            raise given_twice(key)
        found[key] = value
    return found


def parse_json(source: str) -> object:
    try:
        return json.loads(source, object_pairs_hook=_unique_keys)
    except json.JSONDecodeError as error:
        raise FormatError(
            N_("The file is cut short or is not JSON: see line {line}, column {column}."),
            line=error.lineno,
            column=error.colno,
        ) from None
    except FormatError:
        raise
    except (RecursionError, ValueError):
        raise FormatError(N_("The file is nested too deeply, or holds a number that is too long.")) from None


def write_json(path: FilePath, data: object) -> None:
    target = Path(path)
    draft = target.with_name(f".{target.name}.{os.urandom(4).hex()}.tmp")
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(json.dumps(data, indent=1) + "\n")
            file.flush()
            os.fsync(file.fileno())
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(target)) from None  # name their file, not our draft
    finally:
        draft.unlink(missing_ok=True)
