"""The benchmark and the tuner."""

import json
import sys
from math import log
from random import Random

import pytest

from benchmarks import bots as benchmark
from benchmarks.matches import win_rate
from catan_nb.bots.expert.weights import DEFAULT_WEIGHTS, WEIGHTS_FILE, Weights
from tools import tune


def test_a_win_rate_has_its_wilson_interval():
    assert win_rate(81, 263) == "81 of 263, 30.8% (25.5% to 36.6%)"  # Newcombe's worked example


def test_the_benchmark_says_when_the_peer_is_missing(monkeypatch, capsys):
    monkeypatch.setitem(sys.modules, "catanatron", None)
    benchmark.main(["--only", "peer"])
    said = capsys.readouterr().out
    assert said.startswith("Not measured: no catanatron with ValueFunctionPlayer")
    assert "(import of catanatron halted" in said


def test_the_tuner_sees_through_luck_to_the_weight_that_matters():
    random, trials = Random(1), []
    for _ in range(400):
        scaling, luck = [random.choice((-1, 1)) for _ in DEFAULT_WEIGHTS], random.gauss(0, 1)
        trials.append(tune.Trial(scaling, scaling[0] - scaling[1] + 5 * luck, luck))
    first, second, *others = (
        log(new / old)
        for new, old in zip(tune.improved(DEFAULT_WEIGHTS, trials, 1), DEFAULT_WEIGHTS, strict=True)
    )
    assert (first, second) == pytest.approx((0.7, -0.7), abs=0.1)
    assert max(map(abs, others)) < 0.25


def test_the_tuner_rewrites_the_file_that_it_is_given(tmp_path):
    file = tmp_path / "weights.json"
    file.write_bytes(WEIGHTS_FILE.read_bytes())
    tune.main(["1", "--pairs=1", "--jobs=1", f"--file={file}"])
    weights = Weights(**json.loads(file.read_text(encoding="utf-8")))
    assert weights != DEFAULT_WEIGHTS
    assert min(weights) > 0
