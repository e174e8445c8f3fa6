"""An IPython extension that sends tracebacks and warnings to the terminal, since they quote a cell's source.

The page gets an error's last line, and only where an `Output` widget catches it.
"""

import re
import sys
import warnings
from typing import Any

_COLOR = re.compile(r"\x1b\[[\d;]*m")


def load_ipython_extension(shell: Any) -> None:
    tell_page = shell._showtraceback  # the method that IPython leaves for its front ends to replace

    def show_traceback(kind: type[BaseException], error: BaseException, lines: list[str]) -> None:
        _tell_terminal("\n".join(lines))
        tell_page(kind, error, [f"{kind.__name__}: {error}"])

    def show_warning(
        message: Any, category: Any, filename: str, lineno: int, *rest: Any, **more: Any
    ) -> None:
        _tell_terminal(warnings.formatwarning(message, category, filename, lineno))

    shell._showtraceback = show_traceback
    warnings.showwarning = show_warning


def _tell_terminal(text: str) -> None:
    print(_COLOR.sub("", text), file=sys.__stderr__, flush=True)
