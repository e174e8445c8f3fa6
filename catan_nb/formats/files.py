"""Reading text files however they were saved, and writing them whole or not at all."""

import json
import os
from contextlib import suppress
from pathlib import Path

from .errors import N_, FormatError
from .fields import quoted

FilePath = str | os.PathLike[str]

MOST_BYTES = 5 * 2**20


def read_text(path: FilePath) -> str:
    return decode(read_bytes(path))


def read_bytes(path: FilePath) -> bytes:
    if not isinstance(path, str | os.PathLike) or "\0" in str(path):
        raise FormatError(N_("{value} is not the name of a file."), value=quoted(path))
    try:
        with Path(path).open("rb") as file:
            data = file.read(MOST_BYTES + 1)
    except OSError as error:
        raise _unopened(Path(path), error) from error
    require_size(len(data))
    return data


def _unopened(path: Path, error: OSError) -> FormatError:
    from difflib import get_close_matches

    with suppress(OSError):
        if path.is_dir():
            return FormatError(N_("This is a folder, not a file."))
        if isinstance(error, FileNotFoundError):
            # Notepad adds `.txt` to a name, and Windows then hides it.
            names = {other.name.lower(): other.name for other in path.parent.iterdir()}
            if near := get_close_matches(path.name.lower(), names, n=1, cutoff=0.75):
                return FormatError(
                    N_("There is no such file. Did you mean {guess}?"), guess=quoted(names[near[0]])
                )
    return FormatError(N_("The file cannot be opened: {reason}."), reason=error.strerror)


def require_size(size: int) -> None:
    if size > MOST_BYTES:
        raise FormatError(N_("The file is larger than {size} MB."), size=MOST_BYTES // 2**20)


def decode(data: bytes) -> str:
    require_size(len(data))
    try:
        return data.decode(json.detect_encoding(data)).lstrip("\ufeff")
    except UnicodeDecodeError as error:
        if b"\0" in data:  # no line and column would help
            raise FormatError(N_("The file is not readable text. Save it as UTF-8.")) from None
        # "ANSI" is not guessed at: one byte is ă on a Romanian computer and ã on an English one.
        raise FormatError(
            N_(
                "Line {line}, column {column} has a letter that is not in UTF-8. "
                "Save the file again, with the encoding UTF-8 in place of ANSI."
            ),
            **place_after(error.object[: error.start].decode(errors="replace")),
        ) from None


def place_after(text: str) -> dict[str, int]:
    """The line and the column of whatever follows this much of a file."""
    return {"line": text.count("\n") + 1, "column": len(text) - text.rfind("\n")}


def write_json(path: FilePath, data: object) -> None:
    target = Path(os.path.realpath(path))  # so that a link stays a link
    draft = target.parent / f".catan-{os.urandom(4).hex()}.tmp"
    try:
        with draft.open("w", encoding="utf-8") as file:
            file.write(json.dumps(data, indent=1) + "\n")
            file.flush()
            os.fsync(file.fileno())
        with suppress(OSError):  # a file that was private stays so
            draft.chmod(target.stat().st_mode)
        draft.replace(target)
    except OSError as error:
        raise OSError(error.errno, error.strerror, str(path)) from None  # name their file, not our draft
    finally:
        with suppress(OSError):
            draft.unlink()
