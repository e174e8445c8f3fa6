"""The examples and links in the README and the docs."""

import re
from pathlib import Path

import pytest

from catan_nb.lessons.reader import read_lesson
from catan_nb.lessons.verify import verify
from tools import gallery, guide_pictures, screenshots

ROOT = Path(__file__).parents[1]
PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]


def examples(language):
    return [
        pytest.param(source, id=page.name)
        for page in PAGES
        for source in re.findall(rf"```{language}\n(.*?)```", page.read_text(encoding="utf-8"), re.DOTALL)
    ]


@pytest.mark.parametrize("source", examples("python"))
def test_a_python_example_runs(source, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    exec(source, {})


@pytest.mark.parametrize("source", examples("toml"))
def test_a_lesson_example_plays(source):
    assert verify(read_lesson(source)).steps


def anchors(page):
    headings = re.findall(r"^#+ (.+)", page.read_text(encoding="utf-8"), re.MULTILINE)
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


@pytest.mark.parametrize("page", [*PAGES, ROOT / "CHANGELOG.md"], ids=lambda page: page.name)
def test_links_lead_somewhere(page):
    for path, anchor in re.findall(r"\]\(([^)#]*)#?([^)]*)\)", page.read_text(encoding="utf-8")):
        target = page.parent / path if path else page
        assert target.exists()
        assert not anchor or anchor in anchors(target)


def test_the_readme_lists_every_page():
    listed = re.findall(r"^\| \[.+?\]\(docs/(.+?)\)", PAGES[0].read_text(encoding="utf-8"), re.MULTILINE)
    assert sorted(listed) == [page.name for page in PAGES[1:]]


def test_the_gallery_s_pictures_are_what_their_lines_draw():
    committed = {path: path.read_text(encoding="utf-8") for path in gallery.FOLDER.iterdir()}
    drawn = gallery.pictures()
    assert drawn and drawn.keys() == committed.keys(), "run python -m tools.gallery"
    assert [path.name for path in drawn if drawn[path] != committed[path]] == [], (
        "run python -m tools.gallery"
    )
    assert max(map(len, committed.values())) < 60_000


def test_the_teacher_s_guide_shows_each_of_its_small_pictures():
    sizes = {path.name: path.stat().st_size for path in guide_pictures.FOLDER.iterdir()}
    guide = guide_pictures.FOLDER.with_suffix(".md").read_text(encoding="utf-8")
    assert sizes and sizes.keys() == set(re.findall(r"\]\(teaching/(\S+)\)", guide))
    assert max(sizes.values()) < 120_000


def test_each_of_the_gallery_s_widgets_has_a_small_screenshot():
    sizes = {path.name: path.stat().st_size for path in screenshots.FOLDER.iterdir()}
    assert sizes and sizes.keys() == screenshots.examples().keys(), "run python -m tools.screenshots"
    assert max(sizes.values()) < 60_000
