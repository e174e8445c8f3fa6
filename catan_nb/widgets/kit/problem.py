"""What went wrong with the last thing that somebody asked for."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager

from htpy import Node, div

from catan_nb.formats.errors import ExplainedError

from .notices import in_plain_words


class Problem:
    """It keeps the error and not its words, so that it follows a change of language."""

    def __init__(self) -> None:
        self._error: Exception | None = None
        self._sentence = ""
        self._count = 0

    def set(self, error: Exception | None, sentence: str = "") -> None:
        """A `sentence` has `{reason}` in it."""
        self._error, self._sentence, self._count = error, sentence, self._count + 1

    @contextmanager
    def catching(self, sentence: str = "") -> Iterator[None]:
        self.set(None)
        try:
            yield
        except ExplainedError as error:
            self.set(error, sentence)

    def guarding(self, work: Callable[..., object], *args: object, sentence: str = "") -> Callable[..., None]:
        """A handler that tells what went wrong, if anything."""

        def handle(*more: object) -> None:
            with self.catching(sentence):
                work(*args, *more)

        return handle

    def note(self) -> Node:
        if self._error is None:
            return None
        return div(".cn-note.cn-wrong", role="alert", data_key="problem", data_reveal=str(self._count))[
            in_plain_words(self._error, self._sentence)
        ]
