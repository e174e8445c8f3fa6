"""A hint as an instruction."""

from catan_nb.engine.view import View
from catan_nb.text.catalog import N_, _, listing
from catan_nb.text.names import Names, cards_in_words, player_name, resource_name
from catan_nb.text.places import tile_in_words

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
    "decline": N_("Decline the offer"),
}


def surroundings(view: View, place: str) -> str:
    return listing(map(tile_in_words, view.board.tiles_at(place)))


def instruction(view: View, hint: Hint, names: Names | None = None) -> str:
    move = hint.move
    kind = hint.action if hint.action != "play" else "theft" if move.other else move.kind
    players = hint.partners or filter(None, [move.other])
    return _(
        _INSTRUCTIONS[kind],
        place=move.place and surroundings(view, move.place),
        players=listing(player_name(color, names) for color in players),
        give=cards_in_words(move.give),
        take=cards_in_words(move.take),
        resource=move.resource and resource_name(move.resource),
    )
