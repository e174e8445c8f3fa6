"""Keeping each bot's own modules apart from other bots', and from earlier games'."""

import sys
import sysconfig
from functools import cache
from importlib.machinery import ExtensionFileLoader
from itertools import islice
from pathlib import Path
from types import ModuleType


@cache
def _holds_libraries(folder: Path) -> bool:
    return folder.is_relative_to(sysconfig.get_path("stdlib")) or any(folder.glob("*.dist-info"))


def _package_of(name: str) -> str:
    return name.partition(".")[0]


def _is_homemade(module: ModuleType) -> bool:
    """For a top-level module: whether it is a file or a folder that nobody installed."""
    if not (spec := getattr(module, "__spec__", None)):
        return False
    places = spec.submodule_search_locations or ([spec.origin] if spec.has_location else [])
    return any(not _holds_libraries(Path(place).parent) for place in places)


class OwnModules:
    """While it is entered, imports are those of one bot in one game. Installed libraries stay shared."""

    def __init__(self, folder: Path | None) -> None:
        self._modules: dict[str, ModuleType] = {}
        self._path = list(sys.path)
        if folder:  # after the libraries, so that a student's random.py hides nothing
            libraries = [entry for entry in sys.path if _holds_libraries(Path(entry))]
            self._path = list(dict.fromkeys([*libraries, str(folder), *sys.path]))

    def __enter__(self) -> None:
        self._shared_path, sys.path = sys.path, self._path
        sys.modules.update(self._modules)
        self._count = len(sys.modules)

    def __exit__(self, *_error: object) -> None:
        if (added := len(sys.modules) - self._count) > 0:
            self._claim(dict(islice(reversed(sys.modules.copy().items()), added)))
        for name in self._modules:
            sys.modules.pop(name, None)
        self._path, sys.path = sys.path, self._shared_path

    def _claim(self, new: dict[str, ModuleType]) -> None:
        homemade = {name for name, module in new.items() if "." not in name and _is_homemade(module)}
        compiled = {  # these cannot be loaded twice
            _package_of(name)
            for name, module in new.items()
            if _package_of(name) in homemade
            and isinstance(getattr(module, "__loader__", None), ExtensionFileLoader)
        }
        own = (homemade - compiled) | self._modules.keys()
        self._modules |= {name: module for name, module in new.items() if _package_of(name) in own}
