"""Entries in words. The engine's events say nearly all of it."""

from catan_nb.engine import COSTS, NOTHING
from catan_nb.engine import events as e
from catan_nb.odds import dice_for
from catan_nb.text.catalog import _
from catan_nb.text.names import Names, player_name
from catan_nb.text.narration import narrate
from catan_nb.text.places import place_in_brief

from .entries import Step
from .scorebook import Episode, Scorebook


def _deed(step: Step, names: Names) -> str:
    """What was entered, whether it counts or not."""
    color, kind, place, number = step.entry
    player = player_name(color, names)
    event: e.Event
    match kind:
        case "point":
            return _("{player} reveals a Victory Point card.", player=player)
        case "turn":
            return _("It is {player}'s turn.", player=player)
        case "hand":
            return (
                narrate(step.events, names)[0].text
                if step.events
                else _("{player} discards nothing.", player=player)
            )
        case "robber" if step.before.phase != "robber":
            return _("The robber is put where it really stands.")
        case "robber":
            event = e.RobberMoved(color, place, step.before.robber)
        case "roll":
            event = e.Rolled(color, dice_for(number))
        case "knight":
            event = e.CardPlayed(color, "knight")
        case "road" | "settlement" | "city":
            free = step.before.phase == "setup" and kind != "city"
            event = e.Built(color, kind, place, NOTHING if free else COSTS[kind])
    return narrate([event], names)[0].text


def news(book: Scorebook) -> list[str]:
    """What the last entry did."""
    names, last = book.start.names, book.latest
    told = [line.text for line in narrate(book.latest_events, names) if not line.opens_turn]
    if not last:
        return told
    if last.entry.kind == "robber" and last.before.phase != "robber":
        return [_deed(last, names)]
    if last.entry.kind in ("point", "turn") or not told:
        told.insert(0, _deed(last, names))
    if victims := book.victims():
        players = ", ".join(player_name(victim, names) for victim in victims)
        told.append(_("Steal a card from one player there: {players}.", players=players))
    elif last.entry.kind == "robber":
        told.append(_("There is nobody to steal from."))
    return told


def episode_in_words(book: Scorebook, episode: Episode) -> str:
    steps = [step for step in episode if step.entry.kind != "hand"] or episode
    words, place = " ".join(_deed(step, book.start.names) for step in steps), steps[-1].entry.place
    return f"{words.removesuffix('.')} ({place_in_brief(book.view.board, place)})." if place else words
