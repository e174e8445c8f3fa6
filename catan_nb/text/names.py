"""What things are called."""

from collections.abc import Mapping

from catan_nb.engine import Card, Cards, Color, Resource, Terrain
from catan_nb.engine.events import Award

from .catalog import N_, _, listing, ngettext, spoken_language
from .short_names import short_names

Names = Mapping[Color, str]

_COLORS: dict[Color, str] = {
    "red": N_("Red"),
    "blue": N_("Blue"),
    "white": N_("White"),
    "orange": N_("Orange"),
}
_RESOURCES: dict[Resource, str] = {
    "brick": N_("brick"),
    "wood": N_("wood"),
    "sheep": N_("sheep"),
    "wheat": N_("wheat"),
    "ore": N_("ore"),
}
_TERRAINS: dict[Terrain, str] = {
    "hills": N_("hills"),
    "forest": N_("forest"),
    "pasture": N_("pasture"),
    "fields": N_("fields"),
    "mountains": N_("mountains"),
    "desert": N_("desert"),
}
_CARDS: dict[Card, str] = {
    "knight": N_("Knight"),
    "victory-point": N_("Victory Point"),
    "road-building": N_("Road Building"),
    "year-of-plenty": N_("Year of Plenty"),
    "monopoly": N_("Monopoly"),
}
_CARD_EFFECTS: dict[Card, str] = {
    "knight": N_("Move the robber and steal a card. Three played Knights can earn Largest Army."),
    "victory-point": N_("One secret point. It counts without being played."),
    "road-building": N_("Place two roads for free."),
    "year-of-plenty": N_("Take any two cards from the bank."),
    "monopoly": N_("Name a resource. Everyone gives you all of theirs."),
}
_AWARDS: dict[Award, str] = {"longest-road": N_("Longest Road"), "largest-army": N_("Largest Army")}
_ENGLISH_BOX = {"id"}  # languages whose readers mostly have cards printed in English
_PURCHASES = {
    "road": N_("Road"),
    "settlement": N_("Settlement"),
    "city": N_("City"),
    "buy": N_("Development card"),
}


def color_name(color: Color) -> str:
    return _(_COLORS[color])


def bare_name(color: Color, names: Names | None) -> str:
    return (names or {}).get(color) or color_name(color)


def player_name(color: Color, names: Names | None = None) -> str:
    """Short enough for a scoreboard or a sentence, and unlike any other at the table."""
    if not names or not names.get(color):
        return color_name(color)
    seats = [seat for seat in _COLORS if names.get(seat)]
    return _unlike_a_color(
        short_names(tuple(names[seat] for seat in seats))[seats.index(color)], color, names
    )


def full_name(color: Color, names: Names | None = None) -> str:
    """For lists and exports."""
    return _unlike_a_color(bare_name(color, names), color, names)


def _unlike_a_color(name: str, color: Color, names: Names | None) -> str:
    """Somebody who is named like another seat's color gets their own after it."""
    if names and any(name.casefold() == color_name(other).casefold() for other in _COLORS if other != color):
        return f"{name} ({color_name(color)})"
    return name


def resource_name(resource: Resource) -> str:
    return _(_RESOURCES[resource])


def terrain_name(terrain: Terrain) -> str:
    return _(_TERRAINS[terrain])


def card_name(card: Card) -> str:
    return _(_CARDS[card])


def card_effect(card: Card) -> str:
    return _(_CARD_EFFECTS[card])


def award_name(award: Award) -> str:
    return _(_AWARDS[award])


def name_at_a_box(thing: Card | Award) -> str:
    """With the name that is printed on the card after it, where that is in another language."""
    printed = (_CARDS | _AWARDS)[thing]
    return f"{_(printed)} ({printed})" if spoken_language() in _ENGLISH_BOX else _(printed)


def purchase_name(item: str) -> str:
    return _(_PURCHASES[item])


def counted(resource: Resource, count: int) -> str:
    match resource:
        case "brick":
            return ngettext("{count} brick", "{count} brick", count)
        case "wood":
            return ngettext("{count} wood", "{count} wood", count)
        case "sheep":
            return ngettext("{count} sheep", "{count} sheep", count)
        case "wheat":
            return ngettext("{count} wheat", "{count} wheat", count)
        case "ore":
            return ngettext("{count} ore", "{count} ore", count)


def cards_in_words(cards: Cards) -> str:
    """`2 sheep and 1 ore`, or `nothing`."""
    return listing(counted(resource, count) for resource, count in cards.as_dict().items()) or _("nothing")
