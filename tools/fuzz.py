"""Fuzz a reader, and play and draw whatever it accepts. Only `FormatError` or `IllegalMove` may come out.

python -m tools.fuzz TARGET [libFuzzer's options, such as -max_total_time=180]

It needs atheris. An input that fails is kept in a `crash-` file. Give that in place of the options to retry.
"""

import json
import random
import sys
import tomllib
from collections.abc import Callable, Iterator
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import catan_nb as catan
from catan_nb.companion import record as companion
from catan_nb.companion.scorebook import Scorebook
from catan_nb.companion.start import Start
from catan_nb.editing.edited_position import EditedPosition
from catan_nb.engine.notation import read_move
from catan_nb.formats.files import decode
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.library import COURSE_DIR
from catan_nb.lessons.progress import Progress
from catan_nb.lessons.reader import read_lesson
from catan_nb.lessons.verify import verify
from catan_nb.picture.svg import board_svg
from catan_nb.table.saved import read_table, saved_game
from catan_nb.text.narration import narrate
from catan_nb.text.prompts import prompt

SAMPLES = Path(__file__).parents[1] / "tests" / "data" / "format-1"
JUNK = [
    *(None, True, False, 0, 1, -1, 7, 19, 20, 2.0, 1.5, float("nan"), float("inf"), 10**30, 10**400),
    *("", " ", "\ud800", "\0", "\x1f3", "²", "İ", "{x}", "<b>", "a" * 600, [], [[]], {}, {"": {}}),
]


@cache
def _moments() -> list[catan.Game]:
    """One game, at the first moment of each phase."""
    game = catan.Game.load(SAMPLES / "finished-game.json")
    moments = (game.at(count) for count in range(game.move_count, -1, -1))
    return list({moment.phase: moment for moment in moments}.values())


def _show(game: catan.Game) -> None:
    view = game.view(game.actor)
    "".join([board_svg(view), prompt(view), *(line.text for line in narrate(view.events[-40:], {}))]).encode()


def _notation(source: str) -> None:
    move = read_move(source)
    for moment in _moments():
        with suppress(catan.IllegalMove):
            moment.copy().play(move)
            assert read_move(str(move)) == move


def _game(source: str) -> None:
    table = read_table(source)
    game, chance = table.game, random.Random(0)
    try:  # from here on, a refusal is a fault too
        assert catan.Game.from_position(game.position()).position() == game.position()
        with suppress(catan.FormatError):
            EditedPosition().open(source)
        for _ in range(12):
            if not game.winner:
                game.play(chance.choice(game.legal_moves()))
        if not game.winner:
            game.play(catan.bot("steady", 0).choose(game.view(game.actor)))
        _show(game)
        again = read_table(decode(json.dumps(saved_game(table), ensure_ascii=False).encode()))
        assert again.game.position() == game.position()
    except (catan.FormatError, catan.IllegalMove) as refusal:
        raise AssertionError(f"Accepted, and then: {refusal}") from refusal


def _lesson(source: str) -> None:
    lesson = verify(read_lesson(source))
    "".join(lesson.texts()).encode()
    for step in lesson.steps:
        attempt = Attempt(step)
        _show(attempt.game)
        attempt.show_solution()
        assert attempt.solved
        _show(attempt.game)


def _storage(source: str) -> None:
    progress = Progress()
    progress.merge(source)
    progress.language = "id"
    assert progress.language == "id"
    json.dumps([progress.beliefs(), progress.practice(), progress.quiz_answers(7), progress.stars("seven")])
    progress.dumps().encode(errors="backslashreplace")
    kept = companion.read_record(progress.companion, progress.companion_game.changes)
    board_svg((Scorebook(kept) if isinstance(kept, Start) else kept).view)


def _game_samples() -> list[Any]:
    app = json.loads((SAMPLES / "finished-game.json").read_bytes())
    short = [app | {"moves": app["moves"][:count]} for count in (0, 20, 60)]
    return [*short, *(catan.Game.from_position(moment.position(), 1).as_data() for moment in _moments())]


def _lesson_samples() -> list[Any]:
    files = [SAMPLES / "lesson.toml", SAMPLES / "walkthrough.toml", *sorted(COURSE_DIR.glob("*.toml"))]
    lessons = [tomllib.loads(file.read_text(encoding="utf-8")) for file in files]
    return [lesson | {"step": [step]} for lesson in lessons for step in lesson["step"]]


def _storage_samples() -> list[Any]:
    played = ["red roll 8", "red road B2@3", "blue roll 7", "red hand 9", "blue robber A1", "blue point"]
    placed = ["red settlement C3@12", "red road C3@1"]
    samples = []
    for start, entries in ((Start(names={"red": "Ana"}), played), (Start().laid_out("shuffled", 1), placed)):
        kept = {
            "companion": companion.write_record(start) | {"entries": entries},
            "language": "ro",
            "belief nine-lose-five seven/how-many caught": True,
            "practice discard": [True, False],
            "quiz 7 0": True,
            "@1": ["lw1", "seven", 0, 7, "how-many", "", "!nine-lose-five", "0123abcd", "5"],
        }
        samples.append({"version": 1, "entries": {key: [5, value] for key, value in kept.items()}})
    return samples


def _toml(value: Any, top: bool = True) -> str:
    if isinstance(value, dict):
        rows = [f"{json.dumps(key)} = {_toml(item, False)}" for key, item in value.items()]
        return "\n".join(rows) if top else f"{{{', '.join(rows)}}}"
    if isinstance(value, list):
        return f"[{', '.join(_toml(item, False) for item in value)}]"
    return str(value) if isinstance(value, float) else json.dumps(value)


def _slots(data: Any) -> Iterator[tuple[Any, Any]]:
    for key in data if isinstance(data, dict) else range(len(data)) if isinstance(data, list) else ():
        yield data, key
        yield from _slots(data[key])


class Target:
    def __init__(
        self,
        read: Callable[[str], None],
        samples: list[Any],
        parse: Callable[[str], Any] = json.loads,
        write: Callable[[Any], str] = json.dumps,
    ) -> None:
        self._read, self._parse, self._write = read, parse, write
        self.samples = [write(sample).encode() for sample in samples]
        self._parts = [(key, nest[key]) for nest, key in _slots(samples)]
        texts = (part for _, part in self._parts if isinstance(part, str))
        self._words = sorted({word for text in texts for word in text.split()})

    def accepts(self, data: bytes) -> bool:
        try:
            self._read(decode(data))
        except (catan.FormatError, catan.IllegalMove) as refusal:
            assert str(refusal).encode()  # it can be worded, and sent to a browser
            return False
        return True

    def mutated(self, data: bytes, chance: random.Random) -> bytes:
        """With one part replaced, added or taken out, so that it still parses and reaches the checks."""
        try:
            root = [self._parse(data.decode())]
            nest, key = chance.choice(list(_slots(root)))
        except (ValueError, RecursionError):
            return chance.choice(self.samples)
        name, part = chance.choice(self._parts)
        match chance.randrange(6), nest[key]:
            case 0, _:
                nest[key] = chance.choice([*JUNK, part])
            case 1, _ if nest is not root:
                del nest[key]
            case 2, dict(inner):
                inner[str(name)] = part
            case 2, list(inner):
                inner.append(chance.choice([*inner, part]))
            case 2 | 3, str(words):
                spoken, at = words.split(), chance.randint(0, words.count(" "))
                spoken[at : at + chance.randrange(2)] = chance.sample(self._words, chance.randrange(2))
                nest[key] = " ".join(spoken)
            case _:
                nest[key] = chance.choice([other for label, other in self._parts if label == key] or [part])
        try:
            return self._write(root[0]).encode(errors="replace")
        except TypeError:  # a date, out of TOML
            return data


def _moves() -> list[str]:
    moves = json.loads((SAMPLES / "finished-game.json").read_bytes())["moves"]
    return sorted({*moves, *(move.partition(": ")[2] for move in moves)})


def _positions() -> list[Any]:
    return [json.loads((SAMPLES / "position.json").read_bytes()), *(game.position() for game in _moments())]


TARGETS: dict[str, Callable[[], Target]] = {
    "notation": lambda: Target(_notation, _moves(), str, str),
    "position": lambda: Target(_game, _positions()),
    "game": lambda: Target(_game, _game_samples()),
    "lesson": lambda: Target(_lesson, _lesson_samples(), tomllib.loads, _toml),
    "storage": lambda: Target(_storage, _storage_samples()),
}


def main() -> None:
    if len(sys.argv) < 2 or sys.argv[1] not in TARGETS:
        sys.exit(f"{__doc__}\nTargets: {', '.join(TARGETS)}")
    import atheris

    target, options = TARGETS[sys.argv[1]](), sys.argv[2:]
    atheris.instrument_all()

    def mutate(data: bytes, most: int, seed: int) -> bytes:
        chance = random.Random(seed)
        return atheris.Mutate(data, most) if chance.random() < 0.3 else target.mutated(data, chance)[:most]

    def run(data: bytes) -> None:
        target.accepts(data)

    with TemporaryDirectory() as corpus:
        for number, sample in enumerate(target.samples):
            Path(corpus, str(number)).write_bytes(sample)
        folders = [corpus] if all(option.startswith("-") for option in options) else []
        arguments = [sys.argv[0], "-timeout=20", "-max_len=8192", "-mutate_depth=3", *options, *folders]
        atheris.Setup(arguments, run, custom_mutator=mutate)
        atheris.Fuzz()


if __name__ == "__main__":
    main()
