"""Work in another process: its news, its priority, the line for it, and stopping it."""

import os
from functools import partial
from itertools import count
from threading import Thread
from time import monotonic, sleep

import psutil
import pytest

from catan_nb.coach import worker
from catan_nb.coach.worker import Job


@pytest.fixture(autouse=True)
def one_place(tmp_path, monkeypatch):
    monkeypatch.setenv("CATAN_NB_HOME", str(tmp_path / "home"))
    monkeypatch.setattr(worker, "_places", lambda: 1)


def until(condition):
    deadline = monotonic() + 120
    while not condition():
        assert monotonic() < deadline
        sleep(0.01)


def started(job):
    thread = Thread(target=job.run, daemon=True)
    thread.start()
    return thread


def test_jobs_wait_in_line_at_a_low_priority_and_a_stopped_one_makes_room():
    endless, short, dropped = (Job(work, "review") for work in (count, partial(range, 3), count))
    threads = [started(endless)]
    try:
        until(lambda: endless.news)
        process = psutil.Process(endless._process.pid)
        assert (
            process.nice() == psutil.BELOW_NORMAL_PRIORITY_CLASS if os.name == "nt" else process.nice() >= 10
        )
        threads += [started(short), started(dropped)]
        until(lambda: short.waiting and dropped.waiting)
    finally:
        dropped.stop()
        endless.stop()
    until(lambda: not any(thread.is_alive() for thread in threads))
    assert (short.news, short.done, short.waiting) == (2, True, False)
    assert not (process.is_running() or endless.done or dropped.done) and dropped.news is None


def test_a_job_that_fails_says_so(capfd):
    job = Job(partial(int, "no number"), "review")
    with pytest.raises(RuntimeError, match="ended with code 1"):
        job.run()
    assert not job.done and "no number" in capfd.readouterr().err
