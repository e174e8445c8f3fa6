"""What cannot be read is named, with its file, its place and its cause. Nothing is passed over."""

import functools
import json
import os
import random

import pytest

import catan_nb as catan
from catan_nb.check import summarize
from catan_nb.engine import record
from catan_nb.formats.files import MOST_BYTES
from catan_nb.lessons.library import load_lesson
from tests.files.samples import FOLDER, GAME, LESSON, POSITION, edited
from tools.fuzz import TARGETS


@pytest.fixture
def fault(tmp_path):
    def message(data, read=summarize, name="mine.txt"):
        (tmp_path / name).write_bytes(data if isinstance(data, bytes) else data.encode())
        with pytest.raises(catan.FormatError) as caught:
            read(tmp_path / name)
        assert caught.value.where[0] == str(tmp_path / name)
        return str(caught.value)

    return message


def cases(*rows):
    return pytest.mark.parametrize(("old", "new", "told"), rows, ids=[row[-1] for row in rows])


@cases(
    ('"robber": "B2"', "“robber”: “B2”", "Line 4, column 3 needs a straight double quote"),
    ('"robber": "B2"', "'robber': 'B2'", "Line 4, column 3 needs a straight double quote"),
    ('"B2"', '"B2”', "A text on line 4 does not end"),
    ('"B2",', '"B2"', "A comma or a closing bracket is missing before line 5, column 3"),
    ("[3, 4]", "[3, 4,]", "a comma too many, at or just before line 8"),
    ('"B2",', '"B2", // moved', "Line 4, column 19 has a comment"),
    ('"B2"', "B2", "not JSON: see line 4, column 13"),
    ("  ]\n}", "  ]\n}\n{}", "more text after the end, at line 36, column 1"),
    ("  ]\n}", "", "cut short"),
    ('"ore": 4', '"ore": 4, "ore": 1', "players > 2 > hand: 'ore' is given twice"),
    ('"wood": 2', '"wood": 2, "Lumber": 1', "red > hand: 'Lumber' is given twice"),
    ('"color": "red"', '"color": "red", "colour": "white"', "players > 1: 'colour' is given twice"),
    ('"wood": 2', '"lumbr": 2', "Did you mean 'wood'?"),
    ('"ore": 4', '"ore": NaN', "blue > hand > ore: Expected a whole number, but found nan"),
    ('"ore": 4', '"ore": 1.5', "blue > hand > ore: Expected a whole number, but found 1.5"),
    ('"ore": 4', '"ore": true', "blue > hand > ore: Expected a whole number, but found True"),
    ('"ore": 4', '"ore": ' + "9" * 300, "blue > hand > ore: A number can have at most 200 digits"),
    ('"ore": 4', '"ore": ' + "9" * 5000, "a number that is too long"),
    ('"B2"', r'"\ud800"', r"robber: '\ud800' is not a hex"),
    ('"B2"', "[" * 20 + "]" * 20, "the limit is 20 levels"),
    ('"B2"', "[" * 100_000, "nested too deeply"),
    ('"rolls": 41', '"bank": {"gold": 3}', "bank: 'gold' is not known"),
    ('"rolls": 41', '"winner": "Ana"', "winner: 'Ana' is not known"),
    ('"knights": 3', '"points": "many"', "red > points: Expected a whole number"),
    ('"rolls": 41', '"table": {}', "'table' is not known"),
    ('"deck": [', '"deck": [' + '"knight",' * 100, "deck: This list is too long: the limit is 100"),
)
def test_in_a_position(fault, old, new, told):
    assert told in fault(edited(POSITION, old, new))


@cases(
    ('"version": 1', '"Version": 2, "novelty": 1', "version: This is from a newer catan_nb"),
    ('"format": "catan-nb game",', "", "'format' is missing"),
    ('"catan-nb game",\n "version": 1', '"chess", "version": 7', "format: 'chess' is not known"),
    ('"expert"', '"exprt"', "table > bots > white: 'exprt' is not known here. Did you mean 'expert'?"),
    ('"orange": "Dewi"', '"RED": "Dewi"', "table > names: 'RED' is given twice"),
    ('"white": "expert"', '"Blue": "expert"', "table > bots: 'Blue' is given twice"),
    ('"Dewi"', '"ștefan"', "table > names: Two players have the same name"),
    ('"seconds": 2700', '"seconds": -1', "table > seconds: Expected a number from 0 to 86400"),
    ('"open_hands"', '"open_hand"', "table: 'open_hand' is not known here. Did you mean 'open_hands'?"),
    ('"moves": [', '"moves": ["end",', "moves > 1: 'end' cannot be played here"),
    ('"moves": [', '"moves": [' + '"fly",' * 50_000, "at most 50000 moves, not 50297"),
    ('"opening": [', '"opening": [' + "0," * 500, "opening: This list is too long"),
)
def test_in_a_saved_game(fault, old, new, told):
    assert told in fault(edited(GAME, old, new))


HAND = "red.hand = { sheep = 5, wheat = 4 }"
REACH = "reach = { red.hand = { sheep = 0 } }"


@cases(
    ("version = 1", "VERSION = 2\nnovelty = 1", "newer catan_nb"),
    ("minutes = 9", "minutes = 9\nminutes = 8", "Line 7 gives a key that was given before"),
    ("minutes = 9", "minutes = 9\nMinutes = 8", "'Minutes' is given twice"),
    ("minutes = 9", "minutes = 0x" + "f" * 5000, "minutes: A number can have at most 200 digits"),
    ("minutes = 9", "minutes = " + "9" * 5000, "a number that is too long"),
    ("minutes = 9", "minutes = " + "[" * 5000, "the limit is 20 levels"),
    ('"All goals"', '"All goals”', "Line 4 has curly quotes"),
    ('["Hexes pay."', "[“Hexes pay.”", "Line 8 has curly quotes"),
    ('reply = "Roll first." }]\n', 'reply = "Ro', "cut short"),
    ('you = "red"', "you = false", "mine.txt > you: False is not known"),
    ("[position]", '[position]\nturn = "red"\nTurn = "blue"', "position: 'Turn' is given twice"),
    ("[position]", "[position]\nbank = { ore = 2 }", "position: 'bank.ore' is worked out"),
    (HAND, "red.points = 9", "(number) > change: 'points' is worked out"),
    (HAND, "bank.ore = 0", "(number) > change: 'bank' is worked out"),
    (HAND, f"{HAND}, RED.hand = {{}}", "(number) > change: 'RED' is given twice"),
    (HAND, "bleu.knights = 1", "change: 'bleu' is not known here. Did you mean 'blue'?"),
    (HAND, HAND + ', players = [{ color = "red" }, { color = "blue" }]', "not both"),
    ("from = [0, 4, 5]", "from = [4, 4, 5]", "goal > from: 4 is given twice"),
    ('monopoly = "A Monopoly"', 'soldier = "A", b = "B"', "goal > from: 'soldier' is given twice"),
    ('{ knight = "knight" }', '{ knight = "knight", Knight = "deck" }', "icons: 'Knight' is given twice"),
    ('click = "corner"', 'clik = "corner"', "goal: 'clik' is not known here. Did you mean 'click'?"),
    (
        'id = "players"',
        'ID = "players"\ndice = "4 4"',
        "step 2 (players): 'dice' does nothing without 'play'",
    ),
    ('rule = "wrong-phase", ', "", "mistake 1: 'always' does nothing without 'rule'"),
    ('accept = ["road"]', 'accept = ["road", "city"]', "accept: 'city' is not known"),
    ('accept = ["road"]', 'accept = ["road", "road Z9"]', "accept: 'z9' is not a place"),
    ('accept = ["road"]', 'accept = ["road", "bank 4 shep"]', "accept: 'shep' is not known here. Did you"),
    (REACH, "reach.red.hand.ore = false", "reach > hand > ore: Expected a whole number"),
    (REACH, 'reach.phase = "trad"', "reach > phase: 'trad' is not known here. Did you mean 'trade'?"),
    (REACH, "reach.dice = [1, 2]", "'dice' cannot be a goal"),
)
def test_in_a_lesson(fault, old, new, told):
    assert told in fault(edited(LESSON, old, new))


@pytest.mark.parametrize("read", [summarize, catan.Game.load, load_lesson])
@pytest.mark.parametrize(
    ("data", "told"),
    [
        (b" \r\n", "The file is empty"),
        ('\ntitle = "Lecţia"'.encode("cp1250"), "Line 2, column 13 has a letter that is not in UTF-8"),
        ("\n\n“é”".encode("cp1252"), "Line 3, column 1 has a letter"),
        (GAME.encode("utf-16")[:101], "not readable text"),
        (b"PK\x03\x04\x14\0\x08\0\xdf\xff", "not readable text"),
        (rb"{\rtf1\ansi", "line 1, column"),
        (b" " * (MOST_BYTES + 1), "larger than 5 MB"),
    ],
    ids=range(7),
)
def test_in_any_file(fault, read, data, told):
    assert told in fault(data, read)


@pytest.mark.parametrize(
    ("source", "read", "told"),
    [
        (POSITION, catan.Game.load, "This is a position, not a saved game"),
        (LESSON, catan.Game.load, "This is a lesson"),
        (GAME, load_lesson, "A lesson is a TOML file"),
        ('{"cells": [], "nbformat": 4}', summarize, "This is a notebook"),
    ],
    ids=range(4),
)
def test_a_file_of_another_kind(fault, source, read, told):
    assert told in fault(source, read)


def test_a_saved_game_given_as_a_position():
    with pytest.raises(catan.FormatError, match="This is a saved game, not a position"):
        catan.Game.from_position(json.loads(GAME))


def test_a_game_that_is_cut_anywhere_is_said_to_be(fault):
    for length in [*range(1, 420), *range(420, len(GAME) - 2, 97)]:
        assert "cut short" in fault(GAME[:length], catan.Game.load), GAME[:length]


@pytest.mark.parametrize(
    ("path", "told"),
    [
        (FOLDER, "a folder, not a file"),
        (FOLDER / "Finished-game", "no such file. Did you mean 'finished-game.json'"),
        (FOLDER / "nowhere" / "a.json", "cannot be opened"),
        (None, "not the name of a file"),
        ("a\0", "not the name of a file"),
    ],
    ids=range(5),
)
def test_what_is_not_a_file(path, told):
    with pytest.raises(catan.FormatError, match=told):
        catan.Game.load(path)


@pytest.mark.parametrize(
    "value", [10**5000, functools.reduce(lambda inner, _: [inner], range(5000), [])], ids=["long", "deep"]
)
def test_a_value_that_python_cannot_even_print(value):
    for use in (catan.Game.new, catan.Game.from_position, catan.Game.new().play):
        with pytest.raises(catan.FormatError) as caught:
            use(value)
        assert len(str(caught.value)) < 200
    with pytest.raises(catan.FormatError, match="seed"):
        catan.Game.new(seed=value)


def test_a_move_made_by_hand_out_of_a_dict():
    with pytest.raises(catan.FormatError):
        catan.Game.new().play(catan.Move("discard", give={"ore": 2}))


def test_check_says_what_it_worked_out_otherwise(tmp_path):
    source = edited(POSITION, '"rolls": 41', '"bank": {"ore": 2, "brick": 18}, "winner": "Red"')
    (tmp_path / "a.json").write_text(edited(source, '"knights": 3', '"knights": 3, "points": 9'))
    assert summarize(tmp_path / "a.json").splitlines()[4:] == [
        "Note: winner is written as red, but works out as null.",
        "Note: bank > ore is written as 2, but works out as 15.",
        "Note: red > points is written as 9, but works out as 3.",
    ]
    assert "Note" not in summarize(FOLDER / "finished-game.json") + summarize(FOLDER / "position.json")


def test_a_save_that_fails_leaves_the_old_file_and_nothing_else(tmp_path, monkeypatch):
    path, game = tmp_path / "game.json", catan.Game.new(seed=1)
    game.save(path)
    before = path.read_bytes()
    game.play("roll")

    def disk_full(descriptor):
        raise OSError(28, "No space left on device")

    monkeypatch.setattr(os, "fsync", disk_full)
    with pytest.raises(OSError, match=r"No space.*game\.json"):
        game.save(path)
    monkeypatch.setattr(record, "MOST_MOVES", 0)
    with pytest.raises(catan.FormatError, match="at most 0 moves"):
        game.save(path)
    assert [file.read_bytes() for file in tmp_path.iterdir()] == [before]


@pytest.mark.parametrize("name", TARGETS)
def test_a_little_fuzzing(name):
    target, chance = TARGETS[name](), random.Random(name)
    verdicts = {target.accepts(target.mutated(chance.choice(target.samples), chance)) for _ in range(100)}
    assert verdicts == {True, False}


@pytest.mark.skipif(os.name == "nt", reason="Windows has no such modes, and links need a privilege")
def test_saving_again_keeps_a_link_and_who_may_read(tmp_path):
    real, link = tmp_path / "real.json", tmp_path / "link.json"
    real.touch(mode=0o600)
    link.symlink_to(real)
    catan.Game.new(players=2).save(link)
    assert (link.is_symlink(), real.stat().st_mode & 0o777) == (True, 0o600)
    assert catan.Game.load(real).colors == ("blue", "orange")
