"""Clean virtual environments. uv makes one in seconds."""

import os
import subprocess
import sys
from pathlib import Path

UV = (sys.executable, "-m", "uv", "--quiet")
# Nothing of the checkout. And with no bytecode, every start would compile all of Jupyter.
OUTSIDE = {"PYTHONPATH": "", "PYTHONDONTWRITEBYTECODE": ""}


def run(*command, cwd=None, env=None) -> str:
    environment = os.environ | OUTSIDE | (env or {})
    done = subprocess.run(
        command, cwd=cwd, env=environment, capture_output=True, encoding="utf-8", errors="replace"
    )
    assert done.returncode == 0, done.stdout + done.stderr
    return done.stdout + done.stderr


def install(folder: Path, *requirements, cwd=None) -> Path:
    """The folder of the new environment's programs."""
    run(*UV, "venv", "--python", sys.executable, folder)
    run(*UV, "pip", "install", "--python", folder, *requirements, cwd=cwd or folder)
    return folder / "bin"
