"""Writes the README's Binder badges for this clone's git remote: `python -m tools.badges [REMOTE]`."""

import re
import subprocess
import sys
from pathlib import Path
from urllib.parse import quote, urlsplit

README = Path(__file__).resolve().parents[1] / "README.md"
BINDER = "https://mybinder.org"
LINKS = {"The app": "voila/render/notebooks/app.ipynb", "JupyterLab": "lab/tree/notebooks/play.ipynb"}
START, END = "<!-- badges -->", "<!-- end of badges -->"


def binder_address(remote: str) -> str:
    """Without any user name or password that the remote holds."""
    short = re.fullmatch(r"(?:[^@/]+@)?([\w-]+\.[\w.-]+):(?!//)(.+)", remote)
    url = urlsplit(f"ssh://{short[1]}/{short[2]}" if short else remote)
    host, path = url.hostname, url.path.strip("/")
    if not (host and path):
        raise ValueError("The remote is not on a server, so Binder cannot fetch it.")
    name = path.removesuffix(".git")
    if host == "github.com":
        return f"{BINDER}/v2/gh/{quote(name)}/HEAD"
    if host == "gitlab.com":
        return f"{BINDER}/v2/gl/{quote(name, safe='')}/HEAD"
    web = f"{url.scheme}://{url.netloc.rpartition('@')[2]}" if "http" in url.scheme else f"https://{host}"
    return f"{BINDER}/v2/git/{quote(f'{web}/{path}', safe='')}/HEAD"


def with_badges(readme: str, remote: str) -> str:
    badges = " · ".join(
        f'{name}: <a href="{binder_address(remote)}?urlpath={quote(path, safe="")}">'
        f'<img src="{BINDER}/badge_logo.svg" alt="{name} on Binder"></a>'
        for name, path in LINKS.items()
    )
    title, _, rest = re.sub(f"\n{START}.*{END}\n", "", readme, flags=re.DOTALL).partition("\n")
    return f"{title}\n\n{START}\n{badges}\n{END}\n{rest}"


def main(name: str = "origin") -> None:
    asked = subprocess.run(
        ["git", "remote", "get-url", name], cwd=README.parent, capture_output=True, encoding="utf-8"
    )
    if asked.returncode:
        sys.exit(f"This clone has no remote named {name}. Publish it first.")
    try:
        text = with_badges(README.read_text(encoding="utf-8"), asked.stdout.strip())
    except ValueError as error:
        sys.exit(str(error))
    README.write_text(text, encoding="utf-8", newline="\n")
    print(f"Wrote the badges into {README.name}.")


if __name__ == "__main__":
    main(*sys.argv[1:2])
