"""Slow work, kept off the kernel's loop."""

from collections.abc import Callable
from typing import Generic, TypeVar

from catan_nb.faults import log_fault
from catan_nb.table.bot_runner import InBackground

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
