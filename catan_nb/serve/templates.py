"""Voila compiles the page's templates anew for each visitor, a third of what one costs the server."""

from typing import Any

from jinja2 import BytecodeCache, Environment
from jinja2.bccache import Bucket
from voila.exporter import VoilaExporter

_plain_environment = VoilaExporter._create_environment


class _InMemory(BytecodeCache):
    """Jinja checks a template's source against what it gets back, so an edit still shows."""

    def __init__(self) -> None:
        self._compiled: dict[str, bytes] = {}

    def load_bytecode(self, bucket: Bucket) -> None:
        if bucket.key in self._compiled:
            bucket.bytecode_from_string(self._compiled[bucket.key])

    def dump_bytecode(self, bucket: Bucket) -> None:
        self._compiled[bucket.key] = bucket.bytecode_to_string()


def install() -> None:
    """Mend Voila's exporter for the whole process."""
    cache = _InMemory()

    def create_environment(exporter: Any) -> Environment:
        environment: Environment = _plain_environment(exporter)
        environment.bytecode_cache = cache
        return environment

    VoilaExporter._create_environment = create_environment
