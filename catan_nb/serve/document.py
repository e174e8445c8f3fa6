"""What serving a teacher's own notebook takes, beyond serving the app."""

import logging
import re
from http import HTTPStatus
from pathlib import Path
from urllib.parse import quote, unquote

import nbformat
from nbclient.exceptions import CellExecutionError
from nbformat import NotebookNode
from tornado.web import HTTPError, RequestHandler
from traitlets.config import Config
from voila.static_file_handler import AllowListFileHandler

from catan_nb.serve import ServeError, kernels
from catan_nb.serve.settings import language_of, prepare_page
from catan_nb.text.catalog import _, speaking


def check_notebook(path: Path) -> None:
    """Say now what a visitor would otherwise meet as an error page."""
    metadata = _read(path).metadata
    language = metadata.get("kernelspec", {}).get("language") or metadata.get("language_info", {}).get("name")
    if language and language.lower() != "python":
        raise ServeError(
            _("{file} is in {language}. Only Python can be served.", file=path, language=language)
        )


def _read(path: Path) -> NotebookNode:
    not_a_notebook = _("{file} is not a notebook. Give an .ipynb file that Jupyter can open.", file=path)
    try:
        content = path.read_bytes()
    except OSError as error:
        raise ServeError(_("Cannot open {file}: {reason}", file=path, reason=error.strerror)) from error
    try:
        notebook: NotebookNode = nbformat.reads(content.decode(), 4, {})  # type: ignore[no-untyped-call]
        sound = all(isinstance(cell.source, str) and cell.cell_type for cell in notebook.cells)
    except Exception as error:  # nbformat raises many kinds
        raise ServeError(not_a_notebook) from error
    if path.suffix != ".ipynb" or not sound:
        raise ServeError(not_a_notebook)
    return notebook


def configure(config: Config) -> None:
    """On top of the app's settings."""
    voila = config.VoilaConfiguration
    voila.extension_allowlist = []  # all that are installed
    voila.file_allowlist = [r".*\.(png|jpe?g|gif|svg|webp|avif)"]
    voila.kernel_spec_manager_class = kernels.DocumentPython
    voila.language_kernel_mapping = {"": "python3"}  # for a notebook that names a kernel and no language
    voila.prelaunch_hook = _prepare_document
    config.ContentsManager.allow_hidden = True
    logging.getLogger("Voila").addFilter(_is_news)


def _is_news(record: logging.LogRecord) -> bool:
    """The kernel has printed a cell's traceback already."""
    return not (record.exc_info and isinstance(record.exc_info[1], CellExecutionError))


def _prepare_document(request: RequestHandler, notebook: NotebookNode, cwd: str) -> None:
    prepare_page(request, notebook, cwd)
    with speaking(language_of(request)):
        notebook.metadata["catan_page"]["document"] = {
            "failed": _("This part of the page did not work. The window that runs the server says why."),
            "empty": _("This notebook has no text, and its cells show nothing."),
        }
    for cell in notebook.cells:
        _embed_attachments(cell)


def _embed_attachments(cell: NotebookNode) -> None:
    """Pictures that were pasted into a Markdown cell."""
    for name, forms in cell.get("attachments", {}).items():
        for kind, data in forms.items():
            for spelling in (name, quote(name)):
                address = f"data:{kind};base64,{''.join(data.split())}"
                cell.source = cell.source.replace(f"attachment:{spelling}", address)


class PictureHandler(AllowListFileHandler):  # type: ignore[misc]
    """Serves a picture only if the notebook names it. Voila would serve every one in the folder."""

    def get_absolute_path(self, root: str, path: str) -> str:
        named = re.compile(rf"(?<![\w./-])(\./)?{re.escape(Path(path).as_posix())}(?![\w-])")
        try:
            cells = _read(self.settings["catan_notebook"]).cells
        except ServeError:  # it has changed since the server started
            cells = []
        if not any(named.search(unquote(cell.source)) for cell in cells):
            raise HTTPError(HTTPStatus.FORBIDDEN)
        return str(super().get_absolute_path(root, path))
