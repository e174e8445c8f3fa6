"""Small notebooks that stand in for the app, so that serving is tested apart from the game."""

from pathlib import Path

import nbformat

CANVAS = """
import os
from ipycanvas import Canvas, hold_canvas
from ipywidgets import HTML, VBox

canvas = Canvas(width=100, height=100, layout={"width": "100px"})

def paint():
    with hold_canvas():
        canvas.fill_style = "#ff0000"
        canvas.fill_rect(0, 0, 100, 100)

canvas.on_client_ready(paint)
style = "<style>.bar { position: sticky; top: 0 }</style>"
bar = HTML(f"{style}<span id='query'>{os.getenv('QUERY_STRING')}</span>")
tall = HTML("<div style='height: calc(2 * var(--cn-height))'></div>")
VBox([bar.add_class("bar"), canvas, tall]).add_class("stand-in")
"""


def write_notebook(path: Path, source: str = CANVAS) -> Path:
    kernelspec = {"name": "python3", "display_name": "Python 3", "language": "python"}
    notebook = nbformat.v4.new_notebook(
        cells=[nbformat.v4.new_code_cell(source)], metadata={"title": "Stand-in", "kernelspec": kernelspec}
    )
    nbformat.write(notebook, path)
    return path
