"""Which rule to explain, the first time that it matters: in the guided game, and at a class's table."""

from collections.abc import Iterator, Sequence
from itertools import islice

from catan_nb.engine import BANK_RATE, Game, View
from catan_nb.engine import events as e
from catan_nb.table.saved import seat_bot
from catan_nb.table.table import Table

from .library import GUIDED_GAME
from .progress import MOST_STARS, Progress
from .reference import Rule, rules

_BY_EVENT: dict[type[e.Event], str] = {
    e.Produced: "production",
    e.RobberBlocked: "robber-blocks",
    e.BankShort: "bank-short",
    e.MustDiscard: "discard",
    e.RobberMoved: "robber-move",
    e.Stole: "steal",
    e.BankTraded: "bank-trade",
    e.Traded: "player-trade",
    e.Bought: "buy-card",
}
# What a kind of move brings up, whether somebody has made it or the learner now could.
_BY_MOVE = {
    "road": ("road",),
    "settlement": ("settlement", "distance"),
    "city": ("city",),
    "buy": ("buy-card",),
    "bank": ("bank-trade",),
    "robber": ("robber-move", "steal"),
    "knight": ("play-card", "knight"),
    "road-building": ("play-card", "road-building"),
    "year-of-plenty": ("play-card", "year-of-plenty"),
    "monopoly": ("play-card", "monopoly"),
}


def _from_events(events: Sequence[e.Event]) -> Iterator[str]:
    for event in events:
        if type(event) in _BY_EVENT:
            yield _BY_EVENT[type(event)]
        match event:
            case e.Produced(count=2):
                yield "city-income"
            case e.Built():
                yield from _BY_MOVE[event.piece]
            case e.CardPlayed():
                yield from _BY_MOVE[event.card]
            case e.Bought(card="victory-point"):
                yield "victory-point"
            case e.AwardMoved():
                yield event.award
                if event.award == "longest-road" and event.previous:
                    yield "road-cut"


def _from_position(view: View) -> Iterator[str]:
    kinds = dict.fromkeys(move.kind for move in view.legal_moves())
    if view.turn == view.color and view.phase == "trade":
        yield "costs"
        if kinds.keys() & {"road", "settlement", "city", "buy"}:
            yield "trade-then-build"
        yield "player-trade"
    for kind in kinds:
        yield from _BY_MOVE.get(kind, ())
    for color, player in view.players.items():
        if min(view.rates(color).values()) < BANK_RATE:
            yield "harbors"
        if not all(player.pieces_left.values()):
            yield "piece-limits"
        if player.points >= view.rules.points_to_win - 2:
            yield "winning"


def guided_table() -> Table:
    """Gentle bots that make no offers: a first game has enough to take in."""
    game = Game.new(players=3)
    table = Table(game, {color: seat_bot(game, color, "casual") for color in game.colors[1:]})
    table.guided = True
    table.mute_bots(game.colors[0], True)
    return table


class Guide:
    def __init__(self, view: View, progress: Progress) -> None:
        """In a game that is taken up again, what has happened before is not explained twice."""
        self._progress = progress
        begun = any(isinstance(event, e.Rolled) for event in view.events)
        self._met = {"goal", "turn", *_from_events(view.events)}
        self._waiting = [] if begun else ["goal", "turn"]

    @property
    def tip(self) -> Rule | None:
        return rules()[self._waiting[0]] if self._waiting else None

    def notice(self, view: View, events: Sequence[e.Event]) -> None:
        """What has just happened is explained first. What is merely possible can wait, one rule a move."""
        happened = [rule for rule in dict.fromkeys(_from_events(events)) if rule not in self._met]
        self._met.update(happened)
        possible = [rule for rule in _from_position(view) if rule not in self._met][:1]
        self._met.update(possible)
        self._waiting = [*happened, *possible, *self._waiting]
        if view.winner:
            self._progress.award(GUIDED_GAME, MOST_STARS)

    def dismiss(self) -> None:
        if self._waiting:
            self._progress.explain_rule(self._waiting.pop(0))


class TableGuide:
    """For a student at a class's table, where the game goes on while they read."""

    def __init__(self, view: View, progress: Progress) -> None:
        self._progress = progress
        self._waiting = ["goal", "turn"] + ["family-rules"] * (view.rules.preset == "family")

    def _is_new(self, rule: str) -> bool:
        return not (self._progress.rule_explained(rule) or self._progress.stars(rules()[rule].lesson))

    @property
    def tip(self) -> Rule | None:
        return next((rules()[rule] for rule in self._waiting if self._is_new(rule)), None)

    def notice(self, view: View, events: Sequence[e.Event]) -> None:
        """The tip that is being read stays, and what has just happened comes next."""
        waiting = list(filter(self._is_new, self._waiting))
        happened = filter(self._is_new, dict.fromkeys(_from_events(events)))
        possible = (rule for rule in _from_position(view) if rule not in waiting and self._is_new(rule))
        self._waiting = list(dict.fromkeys([*waiting[:1], *happened, *waiting[1:], *islice(possible, 1)]))

    def dismiss(self, rule: str) -> None:
        self._progress.explain_rule(rule)
