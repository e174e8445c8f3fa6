"""The players' cards, laid out under a figure's board."""

from collections import Counter
from collections.abc import Iterable
from typing import NamedTuple

from catan_nb.engine import DECK, Card, Player, View
from catan_nb.text.catalog import _, ngettext
from catan_nb.text.names import card_name, color_name, counted

from .icons import icons
from .layout import WIDTH
from .lettering import text_width
from .pieces import OUTLINE, piece_drawing
from .resources import ICONS, TINTS
from .shapes import Drawing, Group, Label, Path, Shape, box

_SIZE, _ROW, _GAP, _NAME, _FAN = 15, 72, 8, 94, 5
_MOST_FANNED = 19
_DEVELOPMENT = "#e6dcf7"


class _Pile(NamedTuple):
    card: Drawing
    size: int
    words: str

    @property
    def fanned(self) -> int:
        return min(self.size, _MOST_FANNED)

    @property
    def width(self) -> int:
        return round(max(30 + _FAN * (self.fanned - 1), text_width(self.words, _SIZE))) + 10


def _card(fill: str, *face: Shape) -> Drawing:
    return Path(box(-15, -20, 30, 40, 4), fill, OUTLINE, 1.4), *face


def _development(cards: Iterable[Card]) -> list[_Pile]:
    counts = Counter(cards)
    return [
        _Pile(
            _card(_DEVELOPMENT, Group(icons()[card], scale=0.6)),
            counts[card],
            f"{counts[card]} \N{MULTIPLICATION SIGN} {card_name(card)}",
        )
        for card in DECK
        if counts[card]
    ]


def _face_up(view: View) -> list[_Pile]:
    resources = [
        _Pile(_card(TINTS[resource], Group(ICONS[resource], scale=0.66)), count, counted(resource, count))
        for resource, count in view.hand.as_dict().items()
    ]
    return resources + _development((*view.cards, *view.new_cards))


def _face_down(player: Player) -> list[_Pile]:
    unknown = player.card_count - player.point_cards
    shown: list[Card] = ["victory-point"] * player.point_cards
    return [
        _Pile(
            _card("#ffffff", Label("?", 0, 8, 23, OUTLINE)),
            player.hand_size,
            ngettext("{count} resource card", "{count} resource cards", player.hand_size),
        ),
        *_development(shown),
        _Pile(
            _card("#6b3fb5", Label("?", 0, 8, 23, "#ffffff")),
            unknown,
            ngettext("{count} development card", "{count} development cards", unknown),
        ),
    ]


def _seat(player: Player, piles: list[_Pile], width: int) -> tuple[Drawing, int]:
    """One player's frame, and its height."""
    shapes: list[Shape] = [
        Group(piece_drawing("settlement", player.color), _NAME / 2, 30, 1.15),
        Label(color_name(player.color), _NAME / 2, 63, 16, OUTLINE),
    ]
    x, top = _NAME, 0
    for pile in piles:
        if x + pile.width > width:
            x, top = _NAME, top + _ROW
        middle = x + pile.width / 2
        first = middle - _FAN * (pile.fanned - 1) / 2
        shapes += [Group(pile.card, first + _FAN * index, top + 26) for index in range(pile.fanned)]
        shapes.append(Label(pile.words, middle, top + 63, _SIZE, OUTLINE))
        x += pile.width
    if not piles:
        words = _("No cards")
        shapes.append(Label(words, round(x + 5 + text_width(words, _SIZE) / 2), 42, _SIZE, "#555555"))
    return (Path(box(0, 0, width, top + _ROW, 8), "", "#8a8a8a", 1.2), *shapes), top + _ROW


def hands_drawing(views: list[View]) -> tuple[Drawing, int]:
    """The drawing and its height. Only the hands of these views' own players lie face up."""
    known = {view.color: view for view in views}
    seats = [
        (
            player,
            [
                pile
                for pile in (_face_up(known[color]) if color in known else _face_down(player))
                if pile.size
            ],
        )
        for color, player in views[0].players.items()
    ]
    half = (WIDTH - 3 * _GAP) // 2
    abreast = 2 if all(_NAME + sum(pile.width for pile in piles) <= half for _player, piles in seats) else 1
    width = half if abreast == 2 else WIDTH - 2 * _GAP
    shapes, top = [], _GAP
    for index, (player, piles) in enumerate(seats):
        drawing, height = _seat(player, piles, width)
        shapes.append(Group(drawing, _GAP + index % abreast * (width + _GAP), top))
        if (index + 1) % abreast == 0 or index + 1 == len(seats):
            top += height + _GAP
    return tuple(shapes), top
