"""The button that opens a class from its file."""

from functools import partial

from htpy import Node

from catan_nb.text.catalog import _

from ..screen.ui import Ui
from ..session import Navigator


def class_upload(ui: Ui, navigator: Navigator) -> Node:
    opener = partial(navigator.go, "class file")
    return ui.upload_bytes("upload class", opener, _("Open a class file"), accept=".catanclass")
