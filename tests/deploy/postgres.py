"""A PostgreSQL server of its own for a test run, on a free loopback port."""

import os
import secrets
import shutil
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path


def programs() -> Path | None:
    """Where the Makefile puts conda-forge's, else Debian's, else PATH's."""
    found = [*Path(sys.prefix).glob("postgres/bin/initdb"), *Path("/usr/lib/postgresql").glob("*/bin/initdb")]
    initdb = next(iter(found), shutil.which("initdb"))
    return Path(initdb).resolve().parent if initdb else None


@contextmanager
def postgres_server(port: int) -> Iterator[str]:
    """Its URL."""
    folder, password = programs(), secrets.token_hex(16)
    assert folder, "PostgreSQL is not installed. `make test-all` installs it."
    user = "nobody" if os.geteuid() == 0 else None  # it refuses to run as root
    with tempfile.TemporaryDirectory(prefix="catan-postgres-") as home:

        def run(program, *arguments):
            subprocess.run([folder / program, "-D", "data", *arguments], cwd=home, user=user, check=True)

        Path(home, "password").write_text(password, encoding="utf-8")
        for path in (home, Path(home, "password")) if user else ():
            shutil.chown(path, user)
        run(
            "initdb",
            "-U",
            "catan",
            "-A",
            "scram-sha-256",
            "--pwfile=password",
            "-E",
            "UTF8",
            "--no-locale",
            "-N",
        )
        options = f"-p {port} -h 127.0.0.1 -c unix_socket_directories= -c fsync=off"
        run("pg_ctl", "-l", "log", "-o", options, "start")
        try:
            yield f"postgresql://catan:{password}@127.0.0.1:{port}/postgres"
        finally:
            run("pg_ctl", "-m", "immediate", "stop")


if __name__ == "__main__":
    # The Makefile asks this whether there is one.
    sys.exit(programs() is None)
