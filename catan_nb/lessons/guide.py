"""Which rule to explain, before it first matters: in the guided game, and at a class's table."""

from collections.abc import Iterator, Sequence

from catan_nb.engine import BANK_RATE, COSTS, Game, Rules, View
from catan_nb.engine import events as e
from catan_nb.table.saved import seat_bot
from catan_nb.table.table import Table

from .library import GUIDED_GAME
from .progress import MOST_STARS, Progress
from .reference import Rule, rules

_FEW_IN_THE_BANK = 5  # of one resource: about what a good roll pays
_CLOSE_TO_WINNING = 4  # points, which an award and hidden cards can bring at once
_BY_EVENT: dict[type[e.Event], str] = {
    e.RobberMoved: "robber-blocks",
    e.BankShort: "bank-short",
    e.BankTraded: "bank-trade",
    e.Traded: "player-trade",
}
_BY_BOX = {"family": "family-rules", "2025": "rules-2025"}
_OPTIONS = ("dice-deck", "friendly-robber")  # a finished lesson does not show that these are known
# What a kind of move or a card brings up, whether somebody has used it or the learner now could.
_BY_MOVE = {
    "road": ("road",),
    "settlement": ("settlement", "distance"),
    "city": ("city", "city-income"),
    "buy": ("buy-card",),
    "bank": ("bank-trade",),
    "robber": ("robber-move", "steal"),
    "victory-point": ("victory-point",),
    "knight": ("play-card", "knight", "robber-move", "steal"),
    "road-building": ("play-card", "road-building", "road"),
    "year-of-plenty": ("play-card", "year-of-plenty"),
    "monopoly": ("play-card", "monopoly"),
}


def _from_events(view: View, events: Sequence[e.Event]) -> Iterator[str]:
    for event in events:
        if type(event) in _BY_EVENT:
            yield _BY_EVENT[type(event)]
        match event:
            case e.Rolled() if sum(event.dice) == 7:
                yield from _BY_MOVE["robber"]
            case e.Rolled():
                yield from _before_building(view)
            case e.Produced(count=2):
                yield "city-income"
            case e.Built() if any(event.paid):
                yield from (*_before_building(view), *_BY_MOVE[event.piece])
            case e.Bought():
                yield from (*_before_building(view), "buy-card", *_BY_MOVE.get(event.card or "", ()))
            case e.CardPlayed():
                yield from _BY_MOVE[event.card]
            case e.AwardMoved():
                yield event.award


def _before_building(view: View) -> Iterator[str]:
    yield "costs"
    if view.rules.phases == "trade-then-build":
        yield "trade-then-build"


def _opening(view: View) -> Iterator[str]:
    """The very first roll may be a 7."""
    yield from ("goal", "turn")
    if view.rules.preset in _BY_BOX:
        yield _BY_BOX[view.rules.preset]
    if view.rules.dice == "deck":
        yield "dice-deck"
    if view.rules.robber == "friendly":  # it matters most at the start, when nobody has more than 2 points
        yield "friendly-robber"
    yield from ("snake-order", "distance") if view.phase == "setup" else ("production", "discard")


def _open_to_the_learner(view: View) -> Iterator[str]:
    if view.turn == view.color and view.phase in ("trade", "build"):
        yield from _before_building(view)
        for item, cost in COSTS.items():
            if view.hand.covers(cost):  # even with nowhere to put it, which is when its rules are met
                yield from _BY_MOVE[item]
        if view.hand.covers(COSTS["settlement"]):
            yield "harbors"
        if view.phase == "trade":
            yield "player-trade"
    for kind in dict.fromkeys(move.kind for move in view.legal_moves() if view.phase != "setup"):
        yield from _BY_MOVE.get(kind, ())


def _one_step_away(view: View) -> Iterator[str]:
    for color, player in view.players.items():
        if min(view.rates(color).values()) < BANK_RATE:
            yield "harbors"
        if len(player.roads) >= 4:  # one more may join them all up
            yield "longest-road"
        if player.knights >= 2:
            yield "largest-army"
        if not all(player.pieces_left.values()):
            yield "piece-limits"
        if player.points >= max(view.rules.points_to_win - _CLOSE_TO_WINNING, 3):  # all begin with 2
            yield from ("winning", "victory-point")
    if view.longest_road:
        yield "road-cut"
    if min(view.bank) <= _FEW_IN_THE_BANK:
        yield "bank-short"


class _Due:
    """The rules to be explained by now, in order. They follow from the game, so a reload finds the same."""

    def __init__(self, view: View) -> None:
        self._happened: dict[str, None] = {}
        self.notice(view, view.events)

    def notice(self, view: View, events: Sequence[e.Event]) -> None:
        self._happened |= dict.fromkeys(_from_events(view, events))
        coming = () if view.phase == "setup" else (*_open_to_the_learner(view), *_one_step_away(view))
        self.rules = list(dict.fromkeys((*_opening(view), *self._happened, *coming)))


def guided_table(chosen: Rules | None = None) -> Table:
    """Gentle bots that make no offers: a first game has enough to take in."""
    game = Game.new(players=3, rules=(chosen or Rules()).as_dict())
    table = Table(game, {color: seat_bot(game, color, "casual") for color in game.colors[1:]})
    table.guided = True
    table.mute_bots(game.colors[0], True)
    return table


class Guide:
    """Under the name of a `game`, the progress remembers which tips were read in it."""

    def __init__(self, view: View, progress: Progress, game: str = "") -> None:
        self._progress, self._game, self._due = progress, game, _Due(view)
        self._read: set[str] = set()

    def _is_new(self, rule: str) -> bool:
        return not (rule in self._read or (self._game and self._progress.explained_in(self._game, rule)))

    @property
    def tip(self) -> Rule | None:
        return next((rules()[rule] for rule in self._due.rules if self._is_new(rule)), None)

    def notice(self, view: View, events: Sequence[e.Event]) -> None:
        self._due.notice(view, events)
        if view.winner:
            self._progress.award(GUIDED_GAME, MOST_STARS)

    def dismiss(self) -> None:
        if tip := self.tip:
            self._read.add(tip.id)
            self._progress.explain_rule(tip.id, self._game)


class TableGuide:
    """For a student at a class's table, where the game goes on while they read."""

    def __init__(self, view: View, progress: Progress) -> None:
        self._progress, self._due = progress, _Due(view)
        self._waiting = self._due.rules

    def _is_new(self, rule: str) -> bool:
        taught = rule not in _OPTIONS and self._progress.stars(rules()[rule].lesson)
        return not (self._progress.rule_explained(rule) or taught)

    @property
    def tip(self) -> Rule | None:
        return next((rules()[rule] for rule in self._waiting if self._is_new(rule)), None)

    def notice(self, view: View, events: Sequence[e.Event]) -> None:
        """The tip that is being read stays, and what is about to matter comes next."""
        waiting = list(filter(self._is_new, self._waiting))
        self._due.notice(view, events)
        news = (rule for rule in self._due.rules if rule not in waiting and self._is_new(rule))
        self._waiting = [*waiting[:1], *news, *waiting[1:]]

    def dismiss(self, rule: str) -> None:
        self._progress.explain_rule(rule)
