"""The coach's slow thinking, kept off the kernel's loop."""

from collections.abc import Callable
from typing import Generic, TypeVar

from htpy import Node, p

from catan_nb.text.catalog import _

from ..faults import log_fault
from .bot_runner import InBackground

Answer = TypeVar("Answer")


class BackgroundTask(Generic[Answer]):
    """One question. Whoever no longer wants the answer drops the object."""

    def __init__(self, in_background: InBackground, question: Callable[[], Answer]) -> None:
        self.answer: Answer | None = None
        self.failed = False

        def think() -> None:
            try:
                self.answer = question()
            except Exception as error:
                log_fault(error)
                self.failed = True

        in_background(think, lambda: None)

    def excuse(self) -> Node:
        """What shows while there is no answer."""
        return p(data_key="excuse")[
            _("Sorry, the coach cannot help here.") if self.failed else _("The coach is thinking…")
        ]
