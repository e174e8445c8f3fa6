"""Voila's scripts and styles: compressed once, and at addresses that a browser may keep for good.

Voila sends 5 MB uncompressed, in over a hundred files, and a browser asks about most of them again at each
visit. Our addresses hold a stamp of all the files, so an upgrade changes them.
"""

import asyncio
import gzip
import hashlib
import mimetypes
import re
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any
from urllib.parse import quote

import voila
from tornado.web import RequestHandler

_BUNDLE = "static/voila-start.js"
_ENTRY = "static/voila.js"
_COMPRESSIBLE = (".js", ".css", ".json", ".svg", ".ttf")
# Voila always loads MathJax, a sixth of the download. It can only be given another one, such as this.
_NO_MATHJAX = (
    "data:text/javascript,MathJax={Hub:{Config(){},Configured(){},Queue(){},Register:{StartupHook(){}}}}//"
)


class Assets:
    def __init__(self, base_url: str, static: Iterable[str], extensions: Iterable[str]) -> None:
        self.base_url = base_url
        # Of two folders with the same file the first counts, as in Voila.
        self._files = dict(reversed([*_listed("static", static), *_listed("labextensions", extensions)]))
        facts = [
            (name, (stat := file.stat()).st_size, stat.st_mtime_ns) for name, file in self._files.items()
        ]
        self.stamp = hashlib.sha256(repr([voila.__version__, sorted(facts)]).encode()).hexdigest()[:12]
        self._compressed: dict[str, asyncio.Future[bytes]] = {}

    def __contains__(self, name: str) -> bool:
        return name == _BUNDLE or name in self._files

    def route(self) -> Any:
        return (f"{self.base_url}voila/lasting/(\\w+)/(.+)", AssetHandler, {"assets": self})

    def for_page(self, page_config: dict[str, Any], *, mathematics: bool) -> dict[str, Any]:
        """Voila's settings for a page, pointing here."""
        root = f"{self.base_url}voila/lasting/{self.stamp}"
        return page_config | {
            "fullStaticUrl": f"{root}/static",
            "fullLabextensionsUrl": f"{root}/labextensions",
            "catanScript": f"{root}/{_BUNDLE}",
            "catanMathjax": None if mathematics else _NO_MATHJAX,
        }

    def read(self, name: str) -> bytes:
        return self._bundle() if name == _BUNDLE else self._files[name].read_bytes()

    def compressed(self, name: str = _BUNDLE) -> asyncio.Future[bytes]:
        """In a thread, so that play goes on meanwhile."""
        known = self._compressed.get(name)
        if not known or (known.done() and known.exception()):
            work = asyncio.to_thread(lambda: gzip.compress(self.read(name), mtime=0))
            self._compressed[name] = asyncio.ensure_future(work)
        return self._compressed[name]

    def _bundle(self) -> bytes:
        """The entry script, after the fifty or so chunks that it names. It fetches any that it misses."""
        entry = self.read(_ENTRY)
        numbers = dict.fromkeys(re.findall(rb"\.e\((\d+)\)", entry))
        chunks = [name for number in numbers if (name := f"static/{number.decode()}.voila.js") in self]
        return b"\n;".join([*map(self.read, chunks), entry])


def _listed(kind: str, folders: Iterable[str]) -> Iterator[tuple[str, Path]]:
    for folder in map(Path, folders):
        for file in sorted(folder.rglob("*")):
            if file.is_file():
                yield f"{kind}/{file.relative_to(folder).as_posix()}", file


class AssetHandler(RequestHandler):
    def initialize(self, assets: Assets) -> None:
        self._assets = assets

    async def get(self, stamp: str, name: str) -> None:
        assets = self._assets
        if stamp != assets.stamp or name not in assets:  # for an older page, or installed a moment ago
            self.redirect(f"{assets.base_url}voila/{quote(name)}")
            return
        if name.endswith(_COMPRESSIBLE) and "gzip" in self.request.headers.get("Accept-Encoding", ""):
            self.write(await assets.compressed(name))
            self.set_header("Content-Encoding", "gzip")
        else:
            self.write(assets.read(name))
        self.set_header("Content-Type", mimetypes.guess_type(name)[0] or "application/octet-stream")
        self.set_header("X-Content-Type-Options", "nosniff")
        self.set_header("Cache-Control", "public, max-age=31536000, immutable")

    def compute_etag(self) -> None:
        """Nobody asks again, and it would hash the whole file for each visitor."""
