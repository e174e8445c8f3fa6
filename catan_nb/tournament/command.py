"""`catan-nb arena`."""

import argparse
import signal
import sys
from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from pathlib import Path
from tempfile import TemporaryFile

from catan_nb.formats.errors import ExplainedError
from catan_nb.text.catalog import LANGUAGES, _, speaking

from . import arena

_SETTINGS = ("games", "players", "seed", "board", "seconds", "jobs", "dask")
_SWITCHES = ("preset", "robber", "hand_limit", "dice", "points_to_win")


def add_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument
    add("bots", metavar="BOT", nargs="+", help=_("casual, steady, expert, a .py file, or a folder of them"))
    add("--games", metavar="N", help=_("how many in all (default: 25 times the number of bots)"))
    add("--players", metavar="N", help=_("seats in each game, from 2 to 4; steady fills any spare ones"))
    add("--seed", metavar="N", help=_("another seed gives other games (default: 0)"))
    add("--board", metavar="NAME", help=_("variable (the default), balanced or beginner"))
    add("--rules", metavar="NAME", dest="preset", help=_("standard (the default), 2025 or family"))
    add("--robber", metavar="NAME", help=_("standard (the default) or friendly"))
    add("--hand-limit", metavar="N", help=_("the cards that are safe on a 7, from 5 to 20 (default: 7)"))
    add("--dice", metavar="NAME", help=_("random (the default) or deck"))
    add("--points", metavar="N", dest="points_to_win", help=_("the points that win (default: 10)"))
    add("--seconds", metavar="S", type=float, help=_("the time for one decision (default: 5)"))
    add("--jobs", metavar="N", help=_("how many cores to use (default: all)"))
    add("--dask", metavar="ADDRESS", help=_("play on the Dask cluster with this scheduler"))
    add("--csv", metavar="FILE", type=Path, help=_("write the standings for a spreadsheet"))
    add("--xlsx", metavar="FILE", type=Path, help=_("write the standings and the records as a workbook"))
    add("--save", metavar="FOLDER", type=Path, help=_("write the standings, the records and every game"))
    add("--lang", choices=LANGUAGES, default="en", help=_("the language of the results"))
    add("--quiet", action="store_true", help=_("show no progress bar"))
    parser.set_defaults(run=_run)


def _try_writing(folder: Path | None, *files: Path | None) -> None:
    """Before the games, so that an hour of them is not lost to a slip in a path."""
    if folder:
        folder.mkdir(parents=True, exist_ok=True)
        TemporaryFile(dir=folder).close()
    for file in filter(None, files):
        existed = file.exists()
        file.open("ab").close()
        if not existed:
            file.unlink()


@contextmanager
def _exiting_on_signals() -> Iterator[None]:
    """A plain kill or a closed terminal would otherwise skip the ending of the bots' processes."""
    with ExitStack() as stack:
        for name in ("SIGTERM", "SIGHUP"):
            number = getattr(signal, name, None)
            if number and signal.getsignal(number) is signal.SIG_DFL:  # nohup ignores one on purpose
                signal.signal(number, lambda received, _frame: sys.exit(128 + received))
                stack.callback(signal.signal, number, signal.SIG_DFL)
        yield


def _run(options: argparse.Namespace) -> int:
    settings = {name: value for name in _SETTINGS if (value := getattr(options, name)) is not None}
    settings["rules"] = {name: value for name in _SWITCHES if (value := getattr(options, name)) is not None}
    with speaking(options.lang), _exiting_on_signals():
        try:
            _try_writing(options.save, options.csv, options.xlsx)
            results = arena(*options.bots, **settings, progress=not options.quiet, lang=options.lang)
            print(results)
            if options.csv:
                results.to_csv(options.csv)
            if options.xlsx:
                results.to_xlsx(options.xlsx)
            if options.save:
                results.save(options.save)
                print(
                    _(
                        "The games are in {folder}. To watch one, run catan-nb and choose "
                        '"Your games", "Open a saved game" and then "Replay".',
                        folder=options.save,
                    )
                )
        except ExplainedError as error:
            print(error, file=sys.stderr)
            return 2
        except OSError as error:
            if not error.filename:
                raise
            print(
                _("Cannot use {path}: {reason}.", path=error.filename, reason=error.strerror), file=sys.stderr
            )
            return 2
    return 0
