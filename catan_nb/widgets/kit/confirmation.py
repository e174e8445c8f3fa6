"""The question before something that cannot be undone."""

from collections.abc import Callable

from htpy import Node, div, p

from catan_nb.text.catalog import _

from ..screen.ui import Ui


def confirmation(
    ui: Ui, question: str, words: str, do: Callable[[], object], cancel: Callable[[], object]
) -> Node:
    return div(".cn-dialog", role="alert", data_key="confirm", data_reveal=question)[
        p[question],
        div(".cn-row")[
            ui.button("confirm", do)[words], ui.button("cancel", cancel, "cn-main", focus=True)[_("Cancel")]
        ],
    ]
