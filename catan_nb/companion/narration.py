"""Entries in words. The engine's events say nearly all of it."""

from catan_nb.text.catalog import _, listing
from catan_nb.text.names import Names, player_name
from catan_nb.text.narration import narrate
from catan_nb.text.places import tile_in_words

from .scorebook import Scorebook, Step


def _sentences(step: Step, names: Names) -> list[str]:
    """The first says what was entered, and the rest what came of it."""
    player = player_name(step.entry.color, names)
    told = [line.text for line in narrate(step.events, names) if not line.opens_turn]
    match step.entry.kind:
        case "point":
            return [_("{player} reveals a Victory Point card.", player=player), *told]
        case "turn":
            return [_("It is {player}'s turn.", player=player), *told]
        case "hand" if not told:
            return [_("{player} discards nothing.", player=player)]
    return told


def news(book: Scorebook) -> list[str]:
    """What the last entry did."""
    names = book.start.names
    if not book.steps:
        return [line.text for line in narrate(book.events, names) if not line.opens_turn]
    last = book.steps[-1]
    told = _sentences(last, names)
    if victims := book.victims():
        told.append(
            _(
                "Steal a card from one player there: {players}.",
                players=", ".join(player_name(victim, names) for victim in victims),
            )
        )
    elif last.entry.kind == "robber":
        told.append(_("There is nobody to steal from."))
    return told


def episode_in_words(book: Scorebook, episode: range) -> str:
    steps = book.steps[episode.start : episode.stop]
    sentences = (_sentences(step, book.start.names)[0] for step in steps if step.entry.kind != "hand")
    place = steps[-1].entry.place
    board = book.view.board
    where = f" ({listing(map(tile_in_words, board.tiles_at(place)))})" if place else ""
    return " ".join(sentences) + where
