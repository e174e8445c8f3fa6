"""The `catan-nb` command. Each subcommand imports what it needs, so that `--help` answers at once."""

import argparse
import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper
from pathlib import Path

import catan_nb
from catan_nb.serve import CLASS_SIZE, MAX_VISITORS, ServeError
from catan_nb.text.catalog import LANGUAGES, _, speaking
from catan_nb.tournament import command as arena

HIGHEST_PORT = 65535
LAB_FOLDER = Path("catan-notebooks")
ANSWERS_FOLDER = Path("catan-answers")
_VISITORS_VARIABLE = "CATAN_NB_MAX_VISITORS"
_CLASS_VARIABLE = "CATAN_NB_CLASS_SIZE"
_MOST_VISITORS = 1000


def main(argv: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")  # a title may have letters that the terminal lacks
    parser = _parser()
    options = parser.parse_args(argv)
    if options.lan and options.run is not _app:
        parser.error(_("--lan shares only the app: leave it out here."))
    if options.max_visitors and options.run is not _app:
        parser.error(_("--max-visitors limits only the app: leave it out here."))
    try:
        status: int = options.run(options)
    except ServeError as error:
        print(error, file=sys.stderr)
        return 1
    except KeyboardInterrupt:
        return 130
    return status


def _app(options: argparse.Namespace) -> int:
    from catan_nb.serve.app import serve
    from catan_nb.serve.document import check_notebook
    from catan_nb.serve.notebooks import APP

    most = options.max_visitors or _visitors_in(_VISITORS_VARIABLE, MAX_VISITORS)
    if options.notebook:
        check_notebook(options.notebook)
    serve(
        options.notebook or APP,
        as_document=bool(options.notebook),
        port=options.port,
        lan=options.lan,
        open_browser=not options.no_browser,
        max_visitors=most,
        class_size=_visitors_in(_CLASS_VARIABLE, CLASS_SIZE),
    )
    return 0


def _visitors_in(variable: str, default: int) -> int:
    try:
        return _visitors(os.environ.get(variable) or str(default))
    except argparse.ArgumentTypeError as error:
        raise ServeError(f"{variable}: {error}") from error


def _lab(options: argparse.Namespace) -> int:
    from catan_nb.handouts.copies import copy_notebooks
    from catan_nb.serve.lab import serve_lab

    with speaking(options.lang or "en"):
        copies = copy_notebooks(options.folder, options.lang)
        serve_lab(options.folder, copies, port=options.port, open_browser=not options.no_browser)
    return 0


def _answers(options: argparse.Namespace) -> int:
    from catan_nb.handouts.copies import write_answer_key

    with speaking(options.lang):
        write_answer_key(options.folder, options.lang)
        print(_("The solved notebooks are in {folder}", folder=options.folder.resolve()))
    return 0


def _check(options: argparse.Namespace) -> int:
    from catan_nb.check import summarize

    try:
        summary = summarize(options.file)
    except catan_nb.FormatError as error:
        print(error, file=sys.stderr)
        return 2
    print(summary)
    return 0


def _parser() -> argparse.ArgumentParser:
    # Suppressed defaults, or `lab` would reset an option that was given before it.
    serving = argparse.ArgumentParser(add_help=False, argument_default=argparse.SUPPRESS)
    _add_serving_options(serving)

    parser = argparse.ArgumentParser(
        prog="catan-nb", description=_("Learn and play CATAN. With no command, opens the app in a browser.")
    )
    _add_serving_options(parser)
    _add_sharing_options(parser)
    parser.set_defaults(run=_app, notebook=None)
    commands = parser.add_subparsers(title=_("commands"))

    own = commands.add_parser(
        "serve",
        parents=[serving],
        argument_default=argparse.SUPPRESS,
        help=_("serve a notebook of your own as a page, without its code"),
    )
    own.add_argument("notebook", metavar="NOTEBOOK", type=Path)
    _add_sharing_options(own)

    lab = commands.add_parser("lab", parents=[serving], help=_("copy the notebooks and open JupyterLab"))
    lab.add_argument(
        "folder",
        metavar="FOLDER",
        nargs="?",
        type=Path,
        default=LAB_FOLDER,
        help=_("where to copy them, overwriting none (default: {folder})", folder=LAB_FOLDER),
    )
    lab.add_argument("--lang", choices=LANGUAGES, help=_("the language of the notebooks"))
    lab.set_defaults(run=_lab)

    answers = commands.add_parser("answers", help=_("write the lab's notebooks with every exercise solved"))
    answers.add_argument(
        "folder",
        metavar="FOLDER",
        nargs="?",
        type=Path,
        default=ANSWERS_FOLDER,
        help=_("where to copy them, overwriting none (default: {folder})", folder=ANSWERS_FOLDER),
    )
    answers.add_argument("--lang", choices=LANGUAGES, default="en", help=_("the language of the notebooks"))
    answers.set_defaults(run=_answers)

    check = commands.add_parser("check", help=_("read a position, saved game or lesson and sum it up"))
    check.add_argument("file", metavar="FILE", type=Path)
    check.set_defaults(run=_check)

    arena.add_options(commands.add_parser("arena", help=_("hold a tournament of bots")))
    return parser


def _add_serving_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--port", metavar="N", type=_port, help=_("the port to try first; 0 is any free one"))
    parser.add_argument("--no-browser", action="store_true", help=_("only print the address"))


def _add_sharing_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--lan", action="store_true", help=_("let other devices on this network in"))
    parser.add_argument(
        "--max-visitors",
        metavar="N",
        type=_visitors,
        help=_("ask newcomers to wait while this many tabs are open (default: {most})", most=MAX_VISITORS),
    )


def _port(text: str) -> int:
    if text.isdecimal() and int(text) <= HIGHEST_PORT:
        return int(text)
    raise argparse.ArgumentTypeError(_("a port is a number from 0 to {highest}", highest=HIGHEST_PORT))


def _visitors(text: str) -> int:
    if text.strip().isdecimal() and 1 <= int(text) <= _MOST_VISITORS:
        return int(text)
    raise argparse.ArgumentTypeError(_("the limit is a number from 1 to {highest}", highest=_MOST_VISITORS))
