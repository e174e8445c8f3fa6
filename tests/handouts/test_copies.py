"""The notebooks in each language, and the answer key."""

import ast
import re

import nbformat
import pytest
from nbclient import NotebookClient

from catan_nb.cli import main
from catan_nb.handouts.copies import copy_notebooks
from catan_nb.handouts.rewording import reworded_code, reworded_markdown
from catan_nb.serve.notebooks import ROOT, shipped_notebooks
from tools.catalog import TRANSLATED

NAMES = [path.relative_to(ROOT).as_posix() for path in shipped_notebooks()]
SEVEN = "tutorials/03-seven.ipynb"
ENGLISH = re.compile(r"\b(the|and|of|is|you|your|with|what|each|cards|rolls|games)\b", re.IGNORECASE)


def read(path):
    return nbformat.read(path, as_version=4)


def contents(folder):
    return {path: path.read_bytes() for path in folder.rglob("*.*")}


def outputs_of(path):
    notebook = NotebookClient(read(path), kernel_name="python3").execute()
    return [output for cell in notebook.cells for output in cell.get("outputs", [])]


@pytest.fixture(scope="module", params=TRANSLATED)
def copies(request, tmp_path_factory):
    return request.param, copy_notebooks(tmp_path_factory.mktemp("copies"), request.param)


def without_words(source):
    """The code's structure, with each string for the reader reduced to its fields."""
    tree = ast.parse(re.sub(r"(?m)^catan\.set_language.*", "", source))
    for node in ast.walk(tree):
        if isinstance(node, ast.JoinedStr):
            node.values = sorted(
                (part for part in node.values if not isinstance(part, ast.Constant)), key=ast.dump
            )
        elif isinstance(node, ast.Constant) and re.match(r"[A-ZĂÂÎȘȚ][^\dA-Z]", str(node.value)):
            node.value = ""
    return ast.dump(tree)


def test_no_english_is_left_and_the_code_is_the_same(copies):
    lang, folder = copies
    for name in NAMES:
        notebook = read(folder / name)
        nbformat.validate(notebook)
        code = "\n".join(cell.source for cell in notebook.cells if cell.cell_type == "code")
        assert not code or f'catan.set_language("{lang}")' in code, name
        for cell, english in zip(notebook.cells, read(ROOT / name).cells, strict=True):
            if cell.cell_type == "code":
                assert without_words(cell.source) == without_words(english.source), name
                words = " ".join(re.findall(r'#.*|"[A-Z][^"\n]*"', cell.source))
            else:
                assert cell.source != english.source, name
                words = cell.source
            assert not ENGLISH.search(re.sub(r"`[^`]*`|\]\([^)]*\)|\{[^}]*\}|Year of Plenty", "", words)), (
                name
            )


def test_every_link_leads_somewhere(copies):
    _, folder = copies
    for name in NAMES:
        prose = "\n".join(cell.source for cell in read(folder / name).cells if cell.cell_type == "markdown")
        anchors = {"#" + title.replace(" ", "-") for title in re.findall(r"(?m)^#+ (.*)", prose)}
        for target in re.findall(r"\]\(([^)]*)\)", prose):
            assert target in anchors or (folder / name).parent.joinpath(target).is_file(), (name, target)


def test_a_translated_tutorial_runs_and_refuses_in_its_language(copies):
    lang, folder = copies
    printed = "".join(output.get("text", "") for output in outputs_of(folder / SEVEN))
    assert {"id": "kartu", "ro": "cărți"}[lang] in printed


def test_english_copies_are_the_shipped_files(tmp_path):
    copy_notebooks(tmp_path)
    assert len(contents(tmp_path)) > len(NAMES)
    for path, content in contents(tmp_path).items():
        assert content == (ROOT / path.relative_to(tmp_path)).read_bytes()


def test_a_second_language_goes_beside_the_first_and_no_edit_is_lost(tmp_path):
    assert copy_notebooks(tmp_path, "ro") == tmp_path
    (tmp_path / SEVEN).write_text("my work")
    before = contents(tmp_path)
    (tmp_path / "tutorials/06-turn.ipynb").unlink()
    assert copy_notebooks(tmp_path) == copy_notebooks(tmp_path, "ro") == tmp_path
    assert contents(tmp_path) == before
    for lang, word in (("id", "Dengan Python"), ("en", "In Python")):
        assert copy_notebooks(tmp_path, lang) == tmp_path / lang
        assert word in (tmp_path / lang / SEVEN).read_text(encoding="utf-8")
    assert before.items() <= contents(tmp_path).items()


def test_the_answer_key_runs_in_its_language_and_every_check_says_right(tmp_path):
    assert main(["answers", str(tmp_path), "--lang", "ro"]) == 0
    assert len(contents(tmp_path)) == 5
    assert not any(re.search(rb"(=|return) \.\.\.", content) for content in contents(tmp_path).values())
    shown = [output.get("data", {}) for output in outputs_of(tmp_path / "lab-1-two-dice-answers-ro.ipynb")]
    assert sum(data.get("text/plain", "").startswith("✓ Corect!") for data in shown) == 4


def test_the_answer_key_stays_out_of_the_students_folder(tmp_path, capsys):
    copy_notebooks(tmp_path)
    before = contents(tmp_path)
    for folder in (tmp_path, tmp_path / "tutorials"):
        assert main(["answers", str(folder)]) == 1
        assert "students' notebooks" in capsys.readouterr().err
    assert contents(tmp_path) == before


def test_only_the_readers_words_in_code_are_reworded():
    source = '%pip list\nf("é×", "Two dice", "Blues_r", "B2", label=f"{n:.1f} rolls")  # a note\nprint("so")'
    assert reworded_code(source, lambda text: f'<{text}">') == (
        '%pip list\nf("é×", "<Two dice\\">", "Blues_r", "B2", label=f"<{n:.1f} rolls\\">")  # <a note">\n'
        'print("<so\\">")'
    )


def test_markdown_is_reworded_a_block_at_a_time():
    source = "## Title\n\nOne\nline:\n- item\n\n```\ncode here\n```\n\n| `name` | Cell |\n|---|---|"
    assert reworded_markdown(source, lambda text: f"<{text}>") == (
        "## <Title>\n\n<One line:>\n- <item>\n\n```\ncode here\n```\n\n| `name` | <Cell> |\n|---|---|"
    )
