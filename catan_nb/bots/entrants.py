"""Who takes part. An entrant is plain data, from which any process can make a fresh bot."""

import io
import os
import pickle
import random
import sys
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, nullcontext
from dataclasses import dataclass, replace
from importlib.util import decode_source
from itertools import count
from pathlib import Path
from types import ModuleType, SimpleNamespace
from typing import Any, Literal

from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import inside, one_of, quoted, text

from . import LEVELS, bot, level_of
from .fault_line import SOURCE, described
from .own_modules import OwnModules

NO_BOT = N_("Its file has no function choose(view), and no class with that method.")
NOT_LOADED = N_("It could not be loaded: {error}")


class NoBot(Exception):
    """A file has nothing in it that can choose a move."""


@dataclass(frozen=True)
class Entrant:
    name: str
    kind: Literal["level", "file", "object"]
    origin: str = ""  # the level, or the file's path
    code: bytes = b""  # the file's bytes, or a pickle: a cluster's machines may not share a disk

    @property
    def folder(self) -> Path | None:
        return Path(self.origin).parent if self.kind == "file" else None

    def make(self, seed: int | None) -> Any:
        """This runs the entrant's own code, from the top, so that no game depends on an earlier one."""
        if self.kind == "level":
            return bot(self.origin, seed)
        return _ready(_bot_in(self._run_file()) if self.kind == "file" else pickle.loads(self.code))

    def _run_file(self) -> ModuleType:
        module = ModuleType(f"entrant {self.name}")
        module.__file__ = self.origin
        sys.modules[module.__name__] = module  # dataclasses look there
        program = compile(self.code, self.origin, "exec", dont_inherit=True)
        setattr(module, SOURCE, decode_source(self.code))
        exec(program, vars(module))
        return module


def _ready(found: Any) -> Any:
    if isinstance(found, type):
        return found()
    return found if hasattr(found, "choose") else SimpleNamespace(choose=found)


def _bot_in(module: ModuleType) -> object:
    """The file's own `choose` function, or else its last object that has one, or else its last such class."""
    if callable(getattr(module, "choose", None)):
        return module
    able = [
        value
        for value in vars(module).values()
        if callable(getattr(value, "choose", None)) and getattr(value, "__module__", None) == module.__name__
    ]
    if not able:
        raise NoBot
    return ([value for value in able if not isinstance(value, type)] or able)[-1]


def _shared_generator() -> object:
    return getattr(random.random, "__self__", None)


def _pickled(value: object) -> bytes:
    from cloudpickle import Pickler

    class BotPickler(Pickler):  # type: ignore[misc]  # cloudpickle has no types
        def reducer_override(self, thing: object) -> Any:
            # After `from random import choice`, a copy of the generator would escape each game's seed.
            if thing is _shared_generator():
                return _shared_generator, ()
            return super().reducer_override(thing)

    out = io.BytesIO()
    try:
        BotPickler(out).dump(value)
    except Exception as error:
        raise FormatError(
            N_("This bot cannot be copied to another process: {reason}. Put it in a .py file instead."),
            reason=error,
        ) from error
    return out.getvalue()


def _from_file(path: Path) -> Entrant:
    try:
        return Entrant(path.stem, "file", str(path.absolute()), path.read_bytes())
    except OSError as error:
        with inside(str(path)):
            raise FormatError(N_("The file cannot be opened: {reason}."), reason=error.strerror) from error


def _from_folder(folder: Path) -> list[Entrant]:
    files = [path for path in folder.iterdir() if path.suffix.lower() == ".py" and path.name[0] not in "._"]
    if not files:
        raise FormatError(N_("There is no .py file in the folder {folder}."), folder=folder)
    return [_from_file(path) for path in sorted(files, key=lambda path: path.name)]


def _require_bot(value: object) -> None:
    if not callable(getattr(value, "choose", None)) and (isinstance(value, type) or not callable(value)):
        raise FormatError(N_("{value} is not a bot: it has no choose(view) method."), value=quoted(value))


def _from_object(value: Any) -> Entrant:
    _require_bot(value)
    name = level_of(value) or getattr(value, "__name__", type(value).__name__).strip("<>")
    with inside(name):
        return Entrant(name, "object", code=_pickled(value))


def _entrants_in(value: object) -> Iterator[Entrant]:
    if isinstance(value, Mapping):
        for name, each in value.items():
            yield from (replace(entrant, name=text(name)) for entrant in _entrants_in(each))
    elif isinstance(value, list | tuple):
        for each in value:
            yield from _entrants_in(each)
    elif not isinstance(value, str | os.PathLike):
        yield _from_object(value)
    elif value not in LEVELS and Path(value).is_dir() and value != "":
        yield from _from_folder(Path(value))
    elif isinstance(value, os.PathLike) or set(value) & set("./\\"):
        yield _from_file(Path(value))
    else:
        level = one_of(value, LEVELS)
        yield Entrant(level, "level", level)


def read_entrants(bots: Iterable[object]) -> list[Entrant]:
    with inside("bots"):
        return list(_entrants_in(list(bots)))


@contextmanager
def _loading() -> Iterator[None]:
    try:
        yield
    except NoBot:
        raise FormatError(NO_BOT) from None
    except (Exception, SystemExit) as error:
        raise FormatError(NOT_LOADED, error=described(error)) from error


def read_bot(value: object) -> Any:
    """One bot, ready to play in this process. An object is not copied, so that its author can look inside."""
    if not isinstance(value, str | os.PathLike):
        _require_bot(value)
        with _loading():
            return _ready(value)
    entrant, *others = _entrants_in(value)
    if others:
        raise FormatError(N_("A seat takes one bot. Name one file in the folder {folder}."), folder=value)
    # Only while it loads: it will think on a thread, beside cells that have imports of their own.
    with _loading(), OwnModules(entrant.folder) if entrant.folder else nullcontext():
        return entrant.make(None)


def told_apart(entrants: Iterable[Entrant]) -> tuple[Entrant, ...]:
    named: dict[str, Entrant] = {}
    for entrant in entrants:
        names = (f"{entrant.name} ({number})" if number > 1 else entrant.name for number in count(1))
        name = next(name for name in names if name not in named)
        named[name] = replace(entrant, name=name)
    return tuple(named.values())
