import pytest

from tools.badges import binder_address, with_badges


@pytest.mark.parametrize(
    ("remote", "ending"),
    [
        ("git@github.com:school/catan.git", "gh/school/catan"),
        ("https://me:password@github.com/school/catan/", "gh/school/catan"),
        ("ssh://git@gitlab.com/school/maths/catan.git", "gl/school%2Fmaths%2Fcatan"),
        (
            "https://me:password@git.example:8443/catan.git",
            "git/https%3A%2F%2Fgit.example%3A8443%2Fcatan.git",
        ),
    ],
)
def test_a_remote_becomes_a_binder_address(remote, ending):
    assert binder_address(remote) == f"https://mybinder.org/v2/{ending}/HEAD"


@pytest.mark.parametrize("remote", ["/srv/catan", "../catan.git", "file:///srv/catan", r"C:\catan"])
def test_no_address_is_made_up_for_a_folder(remote):
    with pytest.raises(ValueError, match="not on a server"):
        binder_address(remote)


def test_new_badges_replace_the_old():
    readme, old, new = "# Title\n\nText.\n", "git@github.com:a/old", "git@github.com:a/new"
    written = with_badges(with_badges(readme, old), new)
    assert written == with_badges(readme, new)
    assert written.startswith("# Title\n\n") and written.endswith("\n\nText.\n")
    assert "gh/a/new/HEAD?urlpath=voila%2Frender%2Fnotebooks%2Fapp.ipynb" in written
