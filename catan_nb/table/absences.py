"""The stretches of a game in which a person's seat was played by somebody else."""

from dataclasses import dataclass, field
from typing import Self

from catan_nb.engine import Color, Game
from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import between, entries, items, quoted

Stretch = tuple[int, int]  # its first move and its last, counted from 0


@dataclass
class Absences:
    stretches: dict[Color, list[Stretch]] = field(default_factory=dict)

    def note(self, color: Color, first: int, move_count: int) -> None:
        """The seat's person has missed all from the move `first` until now."""
        if first >= move_count:
            return
        known = self.stretches.setdefault(color, [])
        while known and known[-1][1] >= first - 1:
            first = min(first, known.pop()[0])
        known.append((first, move_count - 1))

    def before(self, move_count: int) -> Self:
        """For a game whose later moves have been taken back."""
        kept = {
            color: [(first, min(last, move_count - 1)) for first, last in known if first < move_count]
            for color, known in self.stretches.items()
        }
        return type(self)({color: known for color, known in kept.items() if known})

    def moves(self, color: Color) -> set[int]:
        return {at for first, last in self.stretches.get(color, ()) for at in range(first, last + 1)}

    @classmethod
    def from_data(cls, data: object, game: Game) -> Self:
        def stretch(value: object) -> Stretch:
            if len(pair := items(value)) != 2:
                raise FormatError(N_("{name} does not agree with the rest of the file."), name=quoted(value))
            first = between(pair[0], 0, game.move_count - 1)
            return first, between(pair[1], first, game.move_count - 1)

        absences = cls()
        for color, known in entries(data, game.colors, lambda each: [*map(stretch, items(each))]).items():
            for first, last in sorted(known, key=max):  # those that overlap are joined
                absences.note(color, first, last + 1)
        return absences
