"""What the themes' texts have in common."""

from collections.abc import Iterable

from catan_nb.engine import Color
from catan_nb.text.catalog import Text, _, translate
from catan_nb.text.names import color_name

from ..model import Mistake


def paragraph(*sentences: Text) -> Text:
    return lambda: " ".join(filter(None, map(translate, sentences)))


def you_are(color: Color) -> Text:
    return lambda: _("You are **{player}**.", player=color_name(color))


def distinct(right: str, mistakes: Iterable[Mistake]) -> tuple[Mistake, ...]:
    """Without those that happen to give the right answer, or an earlier mistake's."""
    kept: dict[tuple[str, ...], Mistake] = {}
    for mistake in mistakes:
        if mistake.answer != (right,):
            kept.setdefault(mistake.answer, mistake)
    return tuple(kept.values())
