"""Events as the lines of a game's log."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import groupby
from typing import NamedTuple

from catan_nb.engine import NOTHING, Board, Cards, Color, View
from catan_nb.engine import events as e

from .catalog import N_, _, ngettext
from .names import Names, award_name, card_name, cards_in_words, counted, player_name, resource_name
from .places import place_in_brief, tile_in_words

ROLL_EVENTS = (e.Rolled, e.Produced, e.RobberBlocked, e.BankShort)
_BUILT = {
    "road": N_("{player} builds a road."),
    "settlement": N_("{player} builds a settlement."),
    "city": N_("{player} turns a settlement into a city."),
}
_PLACED = {"road": N_("{player} places a road."), "settlement": N_("{player} places a settlement.")}
_BUILT_AT = {
    "road": N_("{player} builds a road between {place}."),
    "coast": N_("{player} builds a road on the coast by {place}."),
    "settlement": N_("{player} builds a settlement by {place}."),
    "city": N_("{player} turns the settlement by {place} into a city."),
}
_PLACED_AT = {
    "road": N_("{player} places a road between {place}."),
    "coast": N_("{player} places a road on the coast by {place}."),
    "settlement": N_("{player} places a settlement by {place}."),
}
_SHORT_STORY = 80  # letters, which fit above a phone's board


class Line(NamedTuple):
    text: str
    color: Color | None = None
    opens_turn: bool = False
    event: e.Event | None = None  # unless the line sums several up

    @property
    def place(self) -> str | None:
        if isinstance(self.event, e.RobberMoved | e.RobberBlocked):
            return self.event.hex
        return self.event.place if isinstance(self.event, e.Built) else None


def income(events: Iterable[e.Event]) -> dict[Color, Cards]:
    """What each player collected from the bank for their buildings."""
    gained: dict[Color, Cards] = {}
    for event in events:
        if isinstance(event, e.Produced | e.StartingCards):
            cards = Cards.of({event.resource: event.count}) if isinstance(event, e.Produced) else event.cards
            gained[event.color] = gained.get(event.color, NOTHING).plus(cards)
    return gained


def since_last_turn(view: View) -> str:
    """What the others' turns did to the hand of a player whose turn has just begun."""
    if view.color != view.turn or view.phase != "roll":
        return ""
    starts = [at for at, event in enumerate(view.events) if isinstance(event, e.TurnStarted)]
    own = [number for number, at in enumerate(starts[:-1]) if view.events[at] == e.TurnStarted(view.turn)]
    if not own and view.rules.phases == "combined":
        return _("Roll first. Then trade and build in any order.")
    if not own:
        return _("A turn has three parts: roll, trade, build.")
    since, lost = view.events[starts[own[-1] + 1] :], NOTHING
    for event in since:
        if isinstance(event, e.Stole | e.Monopolized) and event.victim == view.turn and event.resource:
            lost = lost.plus(Cards.of({event.resource: _taken(event)}))
        elif isinstance(event, e.Discarded) and event.color == view.turn:
            lost = lost.plus(event.cards)
    collected = cards_in_words(income(since).get(view.turn, NOTHING))
    if any(lost):
        return _(
            "Since your last turn you collected {cards}, and lost {lost}.",
            cards=collected,
            lost=cards_in_words(lost),
        )
    return _("Since your last turn you collected {cards}.", cards=collected)


def _taken(event: e.Stole | e.Monopolized) -> int:
    return event.count if isinstance(event, e.Monopolized) else 1


def headline(events: Iterable[e.Event], names: Names, reader: Color | None) -> str:
    """A short story whole. Of a long one, how it began and what it means for the `reader`."""
    lines = narrate(events, names)
    if sum(len(line.text) for line in lines) > _SHORT_STORY:
        lines[1:] = [
            line
            for line in lines[1:]
            if reader and reader in (line.color, getattr(line.event, "victim", None))
        ]
    return " ".join(line.text for line in lines)


def narrate(events: Iterable[e.Event], names: Names | None = None, board: Board | None = None) -> list[Line]:
    """The lines for whole moves. A roll's payments are summed by player. With a `board`, they say where."""
    lines: list[Line] = []
    for roll, group in _by_roll(events):
        if roll:
            lines += _roll_lines(roll, group, names)
        else:
            lines += [_line(event, names, board) for event in group]
    return lines


def _by_roll(events: Iterable[e.Event]) -> Iterator[tuple[e.Rolled | None, list[e.Event]]]:
    for of_roll, run in groupby(events, lambda event: isinstance(event, ROLL_EVENTS)):
        group = list(run)
        yield (group[0], group[1:]) if of_roll and isinstance(group[0], e.Rolled) else (None, group)


def _roll_lines(roll: e.Rolled, effects: list[e.Event], names: Names | None) -> list[Line]:
    lines = [_line(roll, names)]
    for color, cards in income(effects).items():
        gets = _("{player} gets {cards}.", player=player_name(color, names), cards=cards_in_words(cards))
        lines.append(Line(gets, color))
    blocked: dict[Color, e.RobberBlocked] = {}
    for claim in (event for event in effects if isinstance(event, e.RobberBlocked)):
        so_far = blocked[claim.color].count if claim.color in blocked else 0
        blocked[claim.color] = replace(claim, count=so_far + claim.count)
    others = (event for event in effects if not isinstance(event, e.Produced | e.RobberBlocked))
    lines += [_line(event, names) for event in (*blocked.values(), *others)]
    if not effects and sum(roll.dice) != 7:
        lines.append(Line(_("Nobody has a building on that number.")))
    return lines


def _line(event: e.Event, names: Names | None, board: Board | None = None) -> Line:
    color = getattr(event, "color", None)
    player = player_name(color, names) if color else ""
    if board and isinstance(event, e.Built | e.RobberMoved):
        return Line(_saying_where(event, player, board), color, event=event)
    return Line(_sentence(event, player, names), color, isinstance(event, e.TurnStarted), event)


def _saying_where(event: e.Built | e.RobberMoved, player: str, board: Board) -> str:
    if isinstance(event, e.RobberMoved):
        return _(
            "{player} moves the robber to {place}.", player=player, place=tile_in_words(board.tile(event.hex))
        )
    kind = "coast" if event.piece == "road" and len(board.tiles_at(event.place)) == 1 else event.piece
    sentence = (_BUILT_AT if any(event.paid) else _PLACED_AT)[kind]
    return _(sentence, player=player, place=place_in_brief(board, event.place))


def _sentence(event: e.Event, player: str, names: Names | None) -> str:
    match event:
        case e.RolledForStart():
            return _("{player} rolls {total} to see who starts.", player=player, total=sum(event.dice))
        case e.StartingCards():
            return _("{player} starts with {cards}.", player=player, cards=cards_in_words(event.cards))
        case e.TurnStarted():
            return _("{player}'s turn", player=player)
        case e.Rolled():
            return _("{player} rolls {total}.", player=player, total=sum(event.dice))
        case e.Produced():
            return _("{player} gets {cards}.", player=player, cards=counted(event.resource, event.count))
        case e.RobberBlocked():
            return _(
                "The robber keeps {cards} from {player}.",
                player=player,
                cards=counted(event.resource, event.count),
            )
        case e.BankShort():
            return _bank_short(event, names)
        case e.MustDiscard():
            return ngettext(
                "{player} holds {count} card and must discard {due}.",
                "{player} holds {count} cards and must discard {due}.",
                event.held,
                player=player,
                due=event.count,
            )
        case e.Discarded():
            return _("{player} discards {cards}.", player=player, cards=cards_in_words(event.cards))
        case e.RobberMoved():
            return _("{player} moves the robber.", player=player)
        case e.Stole(resource=None):
            return _(
                "{player} steals a card from {victim}.",
                player=player,
                victim=player_name(event.victim, names),
            )
        case e.Monopolized(count=0):
            return _(
                "{victim} has no {resource}.",
                victim=player_name(event.victim, names),
                resource=resource_name(event.resource),
            )
        case e.Stole(resource=str()) | e.Monopolized():
            assert event.resource
            cards = counted(event.resource, _taken(event))
            return _(
                "{player} takes {cards} from {victim}.",
                player=player,
                cards=cards,
                victim=player_name(event.victim, names),
            )
        case e.NothingToSteal():
            return _("{victim} has no card to steal.", victim=player_name(event.victim, names))
        case e.BankTraded() | e.Traded():
            return _trade(event, player, names)
        case e.Built():
            return _((_BUILT if any(event.paid) else _PLACED)[event.piece], player=player)
        case e.Bought() if event.card:
            return _("{player} buys a development card: {card}.", player=player, card=card_name(event.card))
        case e.Bought():
            return _("{player} buys a development card.", player=player)
        case e.CardPlayed():
            return _("{player} plays a card: {card}.", player=player, card=card_name(event.card))
        case e.TookPlenty():
            return _(
                "{player} takes {cards} from the bank.", player=player, cards=cards_in_words(event.cards)
            )
        case e.AwardMoved():
            return _award(event, player, names)
        case e.Won(dead_end=True):
            return ngettext(
                "Nobody can score any more, so {player} wins with {count} point!",
                "Nobody can score any more, so {player} wins with {count} points!",
                event.points,
                player=player,
            )
        case e.Won():
            return ngettext(
                "{player} wins with {count} point!",
                "{player} wins with {count} points!",
                event.points,
                player=player,
            )
    raise NotImplementedError(f"no sentence for {event!r}")


def _bank_short(event: e.BankShort, names: Names | None) -> str:
    left, owed = counted(event.resource, event.left), counted(event.resource, event.claimed)
    if len(event.claimants) > 1:
        return _("The bank owes {owed} but has {left}, so nobody gets any.", owed=owed, left=left)
    player = player_name(event.claimants[0], names)
    return _("The bank owes {player} {owed} but has only {left}.", player=player, owed=owed, left=left)


def _trade(event: e.BankTraded | e.Traded, player: str, names: Names | None) -> str:
    give, take = cards_in_words(event.give), cards_in_words(event.take)
    if isinstance(event, e.Traded):
        partner = player_name(event.partner, names)
        return _(
            "{player} gives {partner} {give} for {take}.",
            player=player,
            partner=partner,
            give=give,
            take=take,
        )
    if event.harbor:
        return _("{player} trades {give} for {take} at a harbor.", player=player, give=give, take=take)
    return _("{player} trades {give} for {take} with the bank.", player=player, give=give, take=take)


def _award(event: e.AwardMoved, player: str, names: Names | None) -> str:
    award = award_name(event.award)
    if event.color is None:
        return _("{award} is set aside until one player leads alone with five roads or more.", award=award)
    if event.previous:
        previous = player_name(event.previous, names)
        return _(
            "{player} takes {award} and its 2 points from {previous}.",
            player=player,
            award=award,
            previous=previous,
        )
    return _("{player} earns {award}: 2 points.", player=player, award=award)
