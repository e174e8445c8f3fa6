import asyncio
import select

import zmq
from nbclient import NotebookClient
from nbclient.output_widget import OutputWidget
from nbformat.v4 import new_code_cell, new_notebook

from catan_nb.serve import output_widgets
from tests.browser.servers import PATIENCE

# The cell ends only once the server has begun to handle its output.
CELL = """
import pathlib, time, ipywidgets
with ipywidgets.Output():
    display("inside")
while not pathlib.Path({flag!r}).exists():
    time.sleep(0.01)
"done"
"""


def test_a_reply_that_arrives_while_an_output_is_handled_is_not_missed(monkeypatch, tmp_path):
    sync_state, flag = OutputWidget.sync_state, tmp_path / "handling"

    def as_on_a_busy_server(widget):
        flag.touch()
        select.select([widget.kernel_client.shell_channel.socket.get(zmq.FD)], [], [], PATIENCE)
        sync_state(widget)

    monkeypatch.setattr(OutputWidget, "sync_state", as_on_a_busy_server)
    monkeypatch.setattr(OutputWidget, "send", OutputWidget.send)  # to put it back afterwards
    output_widgets.install()
    client = NotebookClient(new_notebook(cells=[new_code_cell(CELL.format(flag=str(flag)))]))
    notebook = asyncio.run(asyncio.wait_for(client.async_execute(), PATIENCE))
    assert notebook.cells[0].outputs[-1].data["text/plain"] == "'done'"
