"""Where the table companion's changes are kept: each is an entry of its own, so copies merge whole.

A key holds a game's name and a change's, which are times. A game is named after its first change.
"""

from collections import defaultdict

from .entries import Entries

_CHANGE, _ENDED = "companion:", "companion ended "  # how their entries' keys begin
_LISTED = "list-"  # a game whose first entries are a list in the record is named after that record


class CompanionGame:
    """Of two games, the one that was played last is kept. One that has only begun replaces none."""

    def __init__(self, entries: Entries) -> None:
        self._entries = entries

    @property
    def name(self) -> str:
        listed = f"{_LISTED}{self._entries.written('companion')}"
        games: dict[str, list[str]] = defaultdict(list)
        for key, _ in self._entries.under(_CHANGE):
            game, _space, change = key.partition(" ")
            if (game == listed or not game.startswith(_LISTED)) and not self._entries.get(_ENDED + game):
                games[game].append(change)
        return max(games, key=lambda game: (games[game] != [game], max(games[game])), default=listed)

    @property
    def changes(self) -> dict[str, object]:
        return dict(self._entries.under(f"{_CHANGE}{self.name} "))

    @property
    def is_listed(self) -> bool:
        """Whether the record itself holds a game that has begun, as the first release kept it."""
        record = self._entries.get("companion")
        return isinstance(record, dict) and isinstance(record.get("entries"), list)

    # These name their game, since a merge may have brought another that the page has yet to show.

    def keep(self, game: str, key: str, change: object) -> None:
        self._entries.set(f"{_CHANGE}{game} {key}", change)

    def end(self, game: str) -> None:
        if any(self._entries.under(f"{_CHANGE}{game} ")):
            self._entries.set(_ENDED + game, True)
        self.drop_others()

    def drop_others(self) -> None:
        own = f"{_CHANGE}{self.name} "
        for key in [key for key in self._entries.all if key.startswith(_CHANGE) and not key.startswith(own)]:
            self._entries.drop(key)
