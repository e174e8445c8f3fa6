"""A hint as an instruction."""

from collections.abc import Iterable

from catan_nb.engine import View, kind_of
from catan_nb.text.catalog import N_, _, listing
from catan_nb.text.names import Names, cards_in_words, player_name, resource_name
from catan_nb.text.places import direction_in_words, tile_in_words, tile_with_row

from .hints import Hint

_INSTRUCTIONS = {
    "roll": N_("Roll the dice"),
    "end": N_("End turn"),
    "buy": N_("Buy a development card"),
    "settlement": N_("Settle by {place}"),
    "city": N_("Build a city by {place}"),
    "road": N_("Build a road by {place}"),
    "robber": N_("Move the robber to {place}"),
    "theft": N_("Move the robber to {place}, and rob {players}"),
    "discard": N_("Discard {give}"),
    "bank": N_("Give the bank {give} for {take}"),
    "knight": N_("Play a Knight"),
    "road-building": N_("Play Road Building"),
    "year-of-plenty": N_("Play Year of Plenty for {take}"),
    "monopoly": N_("Play Monopoly on {resource}"),
    "offer": N_("Offer {give} for {take} to {players}"),
    "counter": N_("Counter: offer {give} for {take}"),
    "accept": N_("Accept the offer"),
    "name-card": N_("Accept, and give {give}"),
    "decline": N_("Decline the offer"),
    "deal": N_("Trade {give} for {take} with {players}"),
    "no-deal": N_("Pass up this deal"),
}


def surroundings(view: View, place: str) -> str:
    return listing(map(tile_in_words, view.board.tiles_at(place)))


def _told_apart(view: View, place: str, others: Iterable[Hint]) -> str:
    """Places along the coast share their hex, and two hexes may look alike."""
    words, places = surroundings(view, place), (hint.move.place for hint in others)
    twins = [other for other in places if other and other != place and surroundings(view, other) == words]
    if not twins:
        return words
    if kind_of(place) == "hex" and all(twin[0] != place[0] for twin in twins):
        return tile_with_row(view.board.tile(place))
    ways = [direction_in_words(each) for each in (place, *twins) if kind_of(each) != "hex"]
    plain = kind_of(place) != "hex" and ways.count(ways[0]) == 1
    return f"{words} ({ways[0] if plain else place})"


def instruction(view: View, hint: Hint, names: Names | None = None, among: Iterable[Hint] = ()) -> str:
    """It differs from those of the hints that it stands `among`."""
    move = hint.move
    kind = hint.action if hint.action != "play" else "theft" if move.other else move.kind
    players = hint.partners or filter(None, [move.other])
    return _(
        _INSTRUCTIONS[kind],
        place=move.place
        and _told_apart(view, move.place, (other for other in among if other.move.kind == move.kind)),
        players=listing(player_name(color, names) for color in players),
        give=cards_in_words(move.give),
        take=cards_in_words(move.take),
        resource=move.resource and resource_name(move.resource),
    )
