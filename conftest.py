"""No test, and no notebook that a test runs, may store a game among the user's own."""

import os
import tempfile


def pytest_configure(config):
    folder = tempfile.TemporaryDirectory(prefix="catan-home-", ignore_cleanup_errors=True)
    config.add_cleanup(folder.cleanup)
    os.environ["CATAN_NB_HOME"] = folder.name
    os.environ.pop("CATAN_NB_DATABASE", None)
