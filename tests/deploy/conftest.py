"""The slow checks, which `make test-all` runs: the package as strangers install and host it."""

import pytest

from tests.browser.conftest import browser, page, phone  # noqa: F401 (fixtures)
from tests.browser.servers import REPOSITORY, free_port
from tests.deploy.postgres import postgres_server
from tests.deploy.venvs import UV, install, run


@pytest.fixture(scope="session")
def clone(tmp_path_factory):
    """A repository with the checkout's files as they are now, committed or not."""
    folder = tmp_path_factory.mktemp("clone")
    git = ("git", "-C", folder, "-c", "user.name=test", "-c", "user.email=test@example.org")
    run(*git, "init")
    run(*git, "--work-tree", REPOSITORY, "-c", "core.excludesFile=", "add", "--all")
    run(*git, "rm", "--cached", "--force", "--ignore-unmatch", ".venv")  # ignored, unless it is a link
    run(*git, "commit", "--no-gpg-sign", "--no-verify", "--message", "Snapshot")
    run(*git, "reset", "--hard")
    return folder


@pytest.fixture(scope="session")
def sources(clone, tmp_path_factory):
    folder = tmp_path_factory.mktemp("dist")
    run(*UV, "build", "--sdist", "--wheel", "--out-dir", folder, clone)
    (wheel,), (sdist,) = folder.glob("*.whl"), folder.glob("*.tar.gz")
    return {"wheel": wheel, "sdist": sdist, "git": f"git+{clone.as_uri()}"}


@pytest.fixture(scope="session")
def school(sources, tmp_path_factory):
    """What a school's server has. Apart from the main environment: peewee loads psycopg wherever it is."""
    servers = ("configurable-http-proxy", "notebook>=7,<8", "jupyter-repo2docker")
    tools = ("pytest", "nbval", "hypothesis")
    return install(tmp_path_factory.mktemp("school"), f"{sources['wheel']}[hub,postgres]", *servers, *tools)


@pytest.fixture(scope="session")
def postgres():
    with postgres_server(free_port()) as url:
        yield url
