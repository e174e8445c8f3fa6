"""Sharing a tournament's games out with joblib, and gathering them in order."""

import os
import sys
from collections import Counter
from collections.abc import Iterator
from contextlib import ExitStack, closing, contextmanager
from typing import Any

from joblib import Parallel, delayed, parallel_config
from tqdm.auto import tqdm

from catan_nb.formats.errors import N_, FormatError, Unavailable
from catan_nb.formats.fields import between, inside, quoted
from catan_nb.text.catalog import _

from .match import Outcome
from .referee import IN_WORKER, Referee
from .results import Results, forfeit_notice
from .schedule import Plan

MOST_STOPS = 3  # or one endless loop would cost its time limit in every game
_CONNECTING_SECONDS = 10


def refuse_nesting() -> None:
    """A bot's file that enters itself in a tournament would start processes without end."""
    if IN_WORKER in os.environ:
        raise FormatError(
            N_("A bot cannot hold a tournament while it plays in one. Put {guard} above that call."),
            guard='if __name__ == "__main__":',
        )


@contextmanager
def _cluster(dask: object) -> Iterator[None]:
    try:
        from distributed import Client
    except ImportError as error:
        raise Unavailable(N_("Dask is not installed. Add it with: pip install distributed")) from error

    with ExitStack() as stack:
        client = dask
        if isinstance(dask, str):
            try:
                client = stack.enter_context(Client(dask, timeout=_CONNECTING_SECONDS, set_as_default=False))
            except (OSError, ValueError) as error:
                raise FormatError(N_("No Dask scheduler answers at {address}."), address=dask) from error
        if not isinstance(client, Client):
            raise FormatError(
                N_("{value} is not a Dask client or a scheduler's address."), value=quoted(dask)
            )
        with parallel_config(backend="dask", client=client, wait_for_workers_timeout=_CONNECTING_SECONDS):
            try:
                yield
            except TimeoutError as error:
                raise Unavailable(
                    N_("The Dask scheduler has no workers. Start one with: dask worker {address}"),
                    address=client.scheduler.address,
                ) from error


def _outcomes(plan: Plan, referee: Referee, jobs: int) -> Iterator[Outcome]:
    """Whether a bot is barred depends only on the games numbered before, however they were shared out."""
    stops: Counter[str] = Counter()
    done = 0

    def barred() -> list[str]:
        return [name for name, times in stops.items() if times >= MOST_STOPS]

    def tasks(start: int, out: list[str]) -> Iterator[Any]:
        for fixture in plan.fixtures[start:]:
            if barred() != out:
                return
            yield delayed(referee.play)(fixture, out)

    while done < len(plan.fixtures):
        out = barred()
        # Threads are enough: they only wait for the referee's processes.
        for outcome, stopped in Parallel(jobs, prefer="threads", return_as="generator")(tasks(done, out)):
            if barred() == out:  # otherwise it was begun too early, and is played again
                stops = stops + Counter(set(stopped))  # a new one, as `tasks` reads it on another thread
                done += 1
                yield outcome


def hold(plan: Plan, jobs: object, dask: object, progress: bool) -> Results:
    with inside("jobs"):
        workers = -1 if jobs in (None, -1) else between(jobs, 1, 1024)
    outcomes: list[Outcome] = []
    notices: dict[str, str] = {}
    with ExitStack() as stack:
        if dask is not None:
            stack.enter_context(_cluster(dask))
        referee = stack.enter_context(closing(Referee(plan.seconds, plan.lang)))
        bar = stack.enter_context(
            tqdm(desc=_("Games"), total=len(plan.fixtures), unit="", leave=False, disable=not progress)
        )
        try:
            for outcome in _outcomes(plan, referee, workers):
                fixture = plan.fixtures[len(outcomes)]
                outcomes.append(outcome)
                for seat, move, reason in outcome.forfeits:
                    name = fixture.seats[seat].name
                    if name not in notices:  # named at once, so that nobody waits for a broken bot
                        notices[name] = forfeit_notice(name, fixture.number, move, reason)
                        bar.set_postfix_str(f"{_('Forfeits')}: {', '.join(notices)}")
                bar.update()
        except KeyboardInterrupt:  # there will be no standings to give the reasons
            for notice in notices.values():
                bar.write(notice, file=sys.stderr)
            raise
    return Results(plan, outcomes)
