"""However a file was saved or spelled, it gives the same result."""

import codecs
import re

import pytest

import catan_nb as catan
from catan_nb.check import summarize
from catan_nb.lessons.reader import read_lesson
from catan_nb.lessons.toml_fields import pattern
from catan_nb.lessons.verify import verify
from tests.files.samples import GAME, LESSON, POSITION, edited, game_content, lesson_content

OTHER_NAMES = {"wood": "lumber", "sheep": "wool", "wheat": "grain", "color": "colour", "harbor": "harbour"}


def other_names(source):
    """Where the file names things, and not in a lesson's sentences."""

    def rename(line):
        for ours, theirs in (OTHER_NAMES | {"knight": "soldier"}).items():
            line = re.sub(rf"(?<!A ){ours}", theirs, line)
        return line

    lines = source.splitlines(keepends=True)
    return "".join(line if re.match("say|task|recap", line) else rename(line) for line in lines)


WAYS = {
    "bom": lambda text: codecs.BOM_UTF8 + text.encode(),
    "two boms": lambda text: codecs.BOM_UTF8 * 2 + text.encode(),
    "notepad": lambda text: codecs.BOM_UTF16_LE + text.replace("\n", "\r\n").encode("utf-16-le"),
    "utf-16 be": lambda text: codecs.BOM_UTF16_BE + text.encode("utf-16-be"),
    "utf-16 le, no bom": lambda text: text.encode("utf-16-le"),
    "utf-16 be, no bom": lambda text: text.encode("utf-16-be"),
    "utf-32": lambda text: text.encode("utf-32"),
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "blank lines": lambda text: ("\n \n" + text.replace("\n", " \t\n\n")).encode(),
    "no-break spaces": lambda text: text.replace(" ", "\xa0").replace("\n", "\u200b\n").encode(),
    "spaces in quotes": lambda text: re.sub(r'"([^"\n]*)"', r'" \1  "', text).encode(),
    "fenced": lambda text: f"\n```text\n{text}```\n".encode(),
    "capitals": lambda text: text.upper().encode(),
    "title case": lambda text: text.title().encode(),
    "other names": lambda text: other_names(text).encode(),
}


@pytest.mark.parametrize("way", WAYS)
@pytest.mark.parametrize(
    ("source", "content"),
    [(GAME, game_content), (POSITION, game_content), (LESSON, lesson_content)],
    ids=["game", "position", "lesson"],
)
def test_the_same_result(source, content, way):
    assert WAYS[way](source) != source.encode()
    assert content(WAYS[way](source)) == content(source.encode())


def test_constants_inside_texts_keep_their_capitals():
    source = edited(LESSON, '"Both."', "'''True, \"TRUE\"\nFalse''' # it's True")
    source = edited(source, '"Yes."', r'"Say \"True\"."').replace("unaided = true", "unaided = True")
    steps = read_lesson(source).steps
    assert (steps[0].success, steps[1].success) == ('Say "True".', 'True, "TRUE" False')
    assert steps[-1].unaided


@pytest.mark.parametrize(
    ("source", "start"), [(GAME, "A saved game"), (POSITION, "A position"), (LESSON, "Lesson")], ids=range(3)
)
@pytest.mark.parametrize("name", ["mine.toml.txt", "mine.JSON", "mine.TOML"])
def test_check_goes_by_the_contents_and_not_the_name(tmp_path, name, source, start):
    (tmp_path / name).write_bytes(WAYS["notepad"](source))
    assert summarize(tmp_path / name).startswith(start)


@pytest.mark.parametrize(
    ("written", "read"),
    [
        ("Year of Plenty", "year-of-plenty"),
        ("Soldier", "knight"),
        ("road c3 @ 1", "road B3@7"),
        ("BANK 4 Wool for", "bank 4 sheep for"),
        ("discard 2 ore 2 lumber", "discard 2 wood 2 ore"),
        ("robber b2", "robber B2"),
    ],
)
def test_the_first_words_of_a_move_are_read_as_a_move_is(written, read):
    assert pattern(written) == read


def test_a_lone_place_stands_for_a_list_of_one():
    assert verify(read_lesson(edited(LESSON, '"harbor wood"', '"b1@8"'))).steps[0].goal.places == {"B1@8"}


def test_a_goal_to_reach_is_read_as_a_position_is():
    reach = 'reach = { Red.hand = { wool = "0" }, Red.Knights = "0", robber = "c 3", phase = "Trade" }'
    assert verify(read_lesson(edited(LESSON, "reach = { red.hand = { sheep = 0 } }", reach)))


def test_a_number_between_odd_spaces():
    assert catan.Game.new(players="\x1f3\xa0").colors == ("blue", "white", "orange")
