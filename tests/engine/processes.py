"""Running a script in a fresh interpreter."""

import os
import subprocess
import sys
from pathlib import Path


def output_of(script, hash_seed=0):
    return subprocess.run(
        [sys.executable, "-c", script],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": str(hash_seed)},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    ).stdout.strip()
