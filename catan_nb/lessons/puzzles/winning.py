"""Win in this turn."""

from collections import Counter
from collections.abc import Iterator
from functools import partial, reduce
from itertools import product

from catan_nb.engine import (
    COSTS,
    NOTHING,
    ONE,
    PIECES,
    RESOURCES,
    SMALLEST_LARGEST_ARMY,
    Card,
    Cards,
    Color,
    Game,
    View,
)
from catan_nb.engine.events import AwardMoved, BankTraded, Built, Event
from catan_nb.text.catalog import N_, Text, _, ngettext

from ..goals import Play
from ..model import Mistake, Step
from .games import arranged
from .luck import Luck
from .shared_text import paragraph, you_are
from .trading import trade_in_words
from .win_search import KINDS, Line, TooWide, WinSearch

Plan = tuple[str, ...]

# What to deal the cards for, by the points that are missing. Whether a plan works is for the search to say.
_PLANS: dict[str, dict[int, tuple[Plan, ...]]] = {
    "build": {1: (("city",), ("settlement",), ("road", "settlement")), 2: (("city", "settlement"),)},
    "road": {
        1: (("road",), ("road", "road")),
        2: (("road",), ("road", "road"), ("road", "road", "road")),
        3: (("road", "city"), ("road", "road", "city"), ("road", "settlement")),
    },
    "army": {3: (("knight", "city"), ("knight", "settlement"), ("knight", "road", "settlement"))},
}
# An award is seldom within reach at just the right score, so Victory Point cards may make up the difference.
_MOST_POINT_CARDS = {"build": 0, "road": 1, "army": 2}
_FEWEST_MOVES, _MOST_MOVES = 2, 4
_ANY_LINE = 12  # more moves than any of these hands can pay for
_BUILT = {
    "settlement": N_("A new settlement adds 1 point."),
    "city": N_("Turning a settlement into a city adds 1 point."),
}
_HINTS = {
    "longest-road": N_("Compare your road length with the others'. Longest Road is worth 2 points."),
    "largest-army": N_("Count the Knights that everyone has played. Largest Army is worth 2 points."),
}


def make(game: Game, luck: Luck) -> Step | None:
    views = {color: game.view(color) for color in luck.shuffled(game.colors)}
    missing = {color: view.rules.points_to_win - view.players[color].points for color, view in views.items()}
    ideas = [luck.variant(("army", "road", "build"))]
    if min(missing.values()) <= 1:  # the game is nearly over, and another would take long to play
        ideas += ["road", "build"]
    for idea, learner in product(dict.fromkeys(ideas), views):
        for point_cards in range(_MOST_POINT_CARDS[idea] + 1):
            for plan in luck.shuffled(_PLANS[idea].get(missing[learner] - point_cards, ())):
                if _promising(views[learner], learner, idea, plan) and (
                    step := _try(game, learner, plan, point_cards, luck)
                ):
                    return step
    return None


def _promising(view: View, color: Color, idea: str, plan: Plan) -> bool:
    """A quick look, to spare the search most of the plans that cannot work."""
    me, players = view.players[color], view.players.values()
    if any(plan.count(piece) > me.pieces_left[piece] for piece in PIECES):
        return False
    if "settlement" in plan and "road" not in plan and not view.places_for(color, "settlement"):
        return False
    if idea == "road":
        gap = max(player.road_length for player in players) - me.road_length
        return view.longest_road != color and gap < plan.count("road") <= gap + 2
    if idea == "army":
        to_beat = max(SMALLEST_LARGEST_ARMY - 1, *(player.knights for player in players))
        return view.largest_army != color and me.knights == to_beat
    return True


def _hand(view: View, color: Color, plan: Plan, luck: Luck) -> Cards:
    """The plan's cost, with some cards still to be traded for, and a stray one."""
    hand = reduce(Cards.plus, (COSTS.get(item, NOTHING) for item in plan))
    rates = view.rates(color)
    wanted = luck.pick(list(hand.as_dict()))
    trades = luck.pick([n for n in (0, 1, 1, 2) if _FEWEST_MOVES <= len(plan) + n <= _MOST_MOVES])
    others = [resource for resource in RESOURCES if resource != wanted]
    for paid in luck.shuffled(others)[: min(trades, hand.amount(wanted))]:
        hand = hand.minus(ONE[wanted]).plus(Cards.of({paid: rates[paid]}))
    return hand.plus(ONE[luck.pick(others)])


def _try(game: Game, learner: Color, plan: Plan, point_cards: int, luck: Luck) -> Step | None:
    view = game.view(learner)
    cards: list[Card] = ["victory-point" for _card in range(view.players[learner].point_cards + point_cards)]
    if "knight" in plan:
        cards.append("knight")
    if Counter(cards) - Counter([*view.cards, *game.position()["deck"]]):
        return None
    game = arranged(game, learner, "trade", {learner: _hand(view, learner, plan, luck)}, tuple(cards))
    try:
        search = WinSearch(game)
    except TooWide:
        return None
    if not search.shortest or not _FEWEST_MOVES <= len(search.shortest) <= _MOST_MOVES:
        return None
    return _step(game, learner, search.shortest, tuple(_mistakes(search, _trades_first(game))))


def _trades_first(game: Game) -> bool:
    return game.state.rules.phases == "trade-then-build"


def _mistakes(search: WinSearch, trades_first: bool) -> Iterator[Mistake]:
    """A move is wrong as soon as it throws the win away, so that nobody plays on in vain."""
    for made, keeping, losing in search.dead_ends():
        must_trade = trades_first and all(move.kind in ("bank", "knight") for move in keeping)
        replies: dict[str, list[str]] = {}
        for move in losing:
            if move.kind == "bank":
                reply = N_("After that trade, your cards are not enough to win. Plan your builds first.")
            elif must_trade:
                reply = N_("Building ends your trading for this turn, and you still needed a trade.")
            elif move.kind == "road" and any(good.kind == "road" for good in keeping):
                reply = N_("A road there does not lead to a win. Look for a better place.")
            else:
                reply = N_("After that build, you cannot reach 10 points in this turn.")
            replies.setdefault(reply, []).append(str(move))
        for reply, (first, *also) in replies.items():
            yield Mistake((*map(str, made), first), reply, also=tuple(also))


def _told(event: Event) -> Text:
    match event:
        case BankTraded():
            return partial(trade_in_words, event)
        case Built():
            return _BUILT[event.piece]
        case AwardMoved(award="longest-road", size=size):
            return lambda: ngettext(
                "A route of {count} road takes Longest Road, for 2 points.",
                "A route of {count} roads takes Longest Road, for 2 points.",
                size,
            )
        case AwardMoved(size=size):
            return lambda: ngettext(
                "Playing your Knight makes {count} Knight and takes Largest Army, for 2 points.",
                "Playing your Knight makes {count} Knights and takes Largest Army, for 2 points.",
                size,
            )
    return ""


def _story(events: list[Event], learner: Color) -> Iterator[Text]:
    roads = [event for event in events if isinstance(event, Built) and event.piece == "road"]
    for event in events:
        if event in roads[:1]:
            yield lambda: ngettext("You build {count} road.", "You build {count} roads.", len(roads))
        elif event not in roads and not (isinstance(event, AwardMoved) and event.color != learner):
            yield _told(event)


def _step(game: Game, learner: Color, line: Line, mistakes: tuple[Mistake, ...]) -> Step:
    view, played = game.view(learner), game.copy()
    events = [event for move in line for event in played.play(move)]
    before, after = view.players[learner], played.view(learner).players[learner]
    first_trade = N_("Start with a trade: after you build, trading is over.")
    too_late = N_("That does not win. Count the points that you need, then trade first and build after.")
    if not _trades_first(game):
        first_trade = N_("You need a trade with the bank.")
        too_late = N_("That does not win. Count the points that you need, and the cards for them.")
    awards = [event.award for event in events if isinstance(event, AwardMoved) and event.color == learner]
    return Step(
        id="win-this-turn",
        say=paragraph(
            you_are(learner),
            lambda: ngettext(
                "You have rolled, and you have **{count} point**.",
                "You have rolled, and you have **{count} points**.",
                before.points,
            ),
            N_("Any Victory Point card in your hand is already counted.") if before.point_cards else "",
            N_("The other players will not trade with you."),
        ),
        task=N_("Reach 10 points in this turn."),
        learner=learner,
        start=game,
        goal=Play(
            tuple(kind for kind in KINDS if kind not in ("knight", "robber") or "knight" in view.cards),
            (),
            {"winner": learner},
            within=_ANY_LINE,
        ),
        solution=tuple(map(str, line)),
        show=("scores",),
        hints=(
            _HINTS[awards[0]] if awards else N_("A new settlement or a new city adds 1 point."),
            first_trade
            if any(move.kind == "bank" for move in line)
            else N_("You already hold all the cards that you need."),
        ),
        mistakes=mistakes,
        otherwise=too_late,
        success=paragraph(
            lambda: _(
                "You win! Here is one way from {before} to {after}.", before=before.points, after=after.points
            ),
            *_story(events, learner),
        ),
    )
