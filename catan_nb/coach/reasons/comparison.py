"""What a better move has over the one that was played. Each sentence sets a count of one against the other's.

Both moves are followed to the end of the turn, so a trade is judged by what it buys. A count that does not
favor the better move is never named, and there may be none that does.
"""

from collections.abc import Callable, Iterator

from catan_nb.bots.counting import Count
from catan_nb.bots.robbing import loss
from catan_nb.engine import COSTS, RESOURCES, SHORTEST_LONGEST_ROAD, Piece, discard_due
from catan_nb.text.catalog import N_, _, listing
from catan_nb.text.names import Names, award_name, card_name, cards_in_words, player_name, resource_name

from ..facts import goals, paying_rolls, within_reach
from ..instructions import surroundings
from ..lines import Line

# A sentence, after its weight: about the points that the difference is worth.
Differences = Iterator[tuple[float, str]]

_MOST = 2
_SLIGHT = 0.25  # of the weightiest
_DOT, _CARD = 0.12, 0.1
_SCARCE = 3  # cards in 36 rolls
_IN_SIGHT = 2  # cards, roads or knights short
_BUILDS = {
    "city": N_("It leads to a city this turn, and your move does not."),
    "settlement": N_("It leads to a settlement this turn, and your move does not."),
}
_NEARER = {
    "city": N_("Cards that you still lack for a city: {better} instead of {played}."),
    "settlement": N_("Cards that you still lack for a settlement: {better} instead of {played}."),
    "buy": N_("Cards that you still lack for a development card: {better} instead of {played}."),
}
_FED = N_("The deal gave {cards} to {player}, who showed {points} of {target} points.")
_FED_HIDDEN = N_(
    "The deal gave {cards} to {player}, who showed {points} of {target} points. "
    "Their face-down cards, which may be points: {hidden}."
)
_HELPS: dict[Piece, str] = {
    "city": N_("The deal gave {player} the last cards for a city."),
    "settlement": N_("The deal gave {player} the last cards for a settlement."),
}


def _points(better: Line, played: Line, names: Names | None) -> Differences:
    if better.hint.wins and not played.hint.wins:
        yield 100, _("With this you can win in this very turn.")
    if better.me.points <= played.me.points:
        return
    for piece, sentence in _BUILDS.items():
        if better.built[piece] and not played.built[piece]:
            yield 2, _(sentence)
            return
    for award, holders in (
        (award_name("longest-road"), (better.view.longest_road, played.view.longest_road)),
        (award_name("largest-army"), (better.view.largest_army, played.view.largest_army)),
    ):
        if holders[0] == better.me.color != holders[1]:
            yield 2, _("It leads to {award} this turn, and your move does not.", award=award)
            return
    points = {"better": better.me.points, "played": played.me.points}
    yield 2, _("Your points at the end of the turn: {better} instead of {played}.", **points)


def _income(better: Line, played: Line, names: Names | None) -> Differences:
    more, less = better.earnings, played.earnings
    if more.total > less.total:
        sentence = _(
            "Cards that your buildings draw in 36 rolls: {better} instead of {played}.",
            better=more.total,
            played=less.total,
        )
        yield _DOT * (more.total - less.total), sentence
    scarce = [kind for kind in RESOURCES if less[kind] <= _SCARCE and more[kind] >= less[kind] + 2]
    if len(more.as_dict()) > len(less.as_dict()):
        new = [kind for kind in more.as_dict() if not less[kind]]
        resources = listing(map(resource_name, new))
        sentence = _("It earns you {resources}, and your move earns none.", resources=resources)
        yield _DOT * sum(more[kind] for kind in new), sentence
    elif scarce:
        kind = max(scarce, key=more.minus(less).amount)
        sentence = _(
            "Your {resource} in 36 rolls: {better} instead of {played}.",
            resource=resource_name(kind),
            better=more[kind],
            played=less[kind],
        )
        yield _DOT * (more[kind] - less[kind]) / 2, sentence
    rolls, fewer = (
        paying_rolls(tile for corner in line.me.buildings for tile in line.view.board.tiles_at(corner))
        for line in (better, played)
    )
    if rolls > fewer and more.total <= less.total:
        sentence = _(
            "Rolls of the 36 that pay you: {better} instead of {played}.", better=rolls, played=fewer
        )
        yield _DOT * (rolls - fewer) / 3, sentence
    if cheaper := [kind for kind in more.as_dict() if better.rates[kind] < played.rates[kind]]:
        kind = max(cheaper, key=more.amount)
        sentence = _(
            "It gets you a harbor that trades your {resource} at {better}:1 instead of {played}:1.",
            resource=resource_name(kind),
            better=better.rates[kind],
            played=played.rates[kind],
        )
        yield _DOT * more[kind] * (1 - better.rates[kind] / played.rates[kind]), sentence


def _room(better: Line, played: Line, names: Names | None) -> Differences:
    """A corner that the played move leaves further off, with none as good in its place."""
    if better.built["settlement"] != played.built["settlement"]:
        return
    dots = better.view.board.dots
    unmatched = [
        corner
        for corner, roads in better.sites.items()
        if roads <= _IN_SIGHT
        and corner not in played.me.buildings
        and not any(far <= roads and dots(other) >= dots(corner) for other, far in played.sites.items())
    ]
    if not unmatched:
        return
    corner = max(unmatched, key=lambda each: dots(each) / (1 + better.sites[each]))
    roads, place = better.sites[corner], surroundings(better.view, corner)
    rival = max((dots(other) for other, far in played.sites.items() if far <= roads), default=0)
    if corner in played.sites:
        sentence = _(
            "Roads still to build to the corner by {place}: {better} instead of {played}.",
            place=place,
            better=roads,
            played=played.sites[corner],
        )
    else:
        sentence = _("It has the free corner by {place} within reach, and your move does not.", place=place)
    yield _DOT * (dots(corner) - rival) / (2 + roads), sentence


def _races(better: Line, played: Line, names: Names | None) -> Differences:
    longer, shorter = better.me.road_length, played.me.road_length
    needed = max(SHORTEST_LONGEST_ROAD, *(rival.road_length + 1 for rival in better.rivals))
    if longer > shorter and longer >= needed - _IN_SIGHT:
        sentence = _("Your longest route: {better} instead of {played}.", better=longer, played=shorter)
        yield 2 * _CARD * (longer - shorter), sentence
    if better.knights > played.knights:
        army = {"better": better.me.knights, "played": played.me.knights}
        yield 3 * _CARD, _("Knights in your army: {better} instead of {played}.", **army)
    holder = played.view.longest_road
    if (
        holder
        and holder != better.view.longest_road
        and better.me.color not in (holder, better.view.longest_road)
    ):
        sentence = _(
            "It takes Longest Road from {player}, and your move does not.", player=player_name(holder, names)
        )
        yield 0.8, sentence


def _freed_hex(better: Line, played: Line, names: Names | None) -> Differences:
    if better.knights > played.knights and (blocked := loss(better, better.me, better.before.robber)):
        sentence = _(
            "It chases the robber away. Your cards blocked in 36 rolls: 0 instead of {played}.",
            played=blocked,
        )
        yield _DOT * blocked, sentence


def _development_cards(better: Line, played: Line, names: Names | None) -> Differences:
    if better.built["buy"] > played.built["buy"]:
        bought = {"better": better.built["buy"], "played": played.built["buy"]}
        yield 5 * _CARD, _("Development cards bought this turn: {better} instead of {played}.", **bought)
    for card in dict.fromkeys(better.view.cards):
        if better.view.cards.count(card) > played.view.cards.count(card):
            yield 2 * _CARD, _("You keep your {card} card, which your move spends.", card=card_name(card))


def _hand(better: Line, played: Line, names: Names | None) -> Differences:
    if better.me.points < played.me.points:  # cards in hand are no answer to a point
        return
    limit, more, less = better.view.rules.hand_limit, better.hand.total, played.hand.total
    if discard_due(less, limit) and not discard_due(more, limit):
        sentence = _(
            "Cards in your hand: {better} instead of {played}, so a 7 takes none.", better=more, played=less
        )
        yield _CARD * discard_due(less, limit) / 2, sentence
    elif more > less and not discard_due(more, limit):
        sentence = _("Cards left in your hand: {better} instead of {played}.", better=more, played=less)
        yield _CARD * (more - less) / 2, sentence
    for item, missing in goals(better.view, better.hand):
        lacking = played.hand.lacks(COSTS[item]).total
        passed_up = item == "buy" and not missing.total and better.view.turn == better.me.color
        if item not in _NEARER or played.built[item] > better.built[item] or passed_up:
            continue
        if missing.total < lacking and missing.total <= _IN_SIGHT:
            weight = (1 if item == "buy" else 2) * _CARD * (lacking - missing.total)
            yield weight, _(_NEARER[item], better=missing.total, played=lacking)
            return


def _robber(better: Line, played: Line, names: Names | None) -> Differences:
    if better.hint.move.kind != "robber":
        return
    view, moves = better.before, (better.hint.move, played.hint.move)
    own, worse = (loss(better, better.me, move.place) for move in moves)
    if own < worse:
        sentence = _(
            "Your own cards blocked in 36 rolls: {better} instead of {played}.", better=own, played=worse
        )
        yield _DOT * (worse - own), sentence
    leader, *others = sorted(better.rivals, key=lambda rival: -rival.points)
    more, less = (loss(better, leader, move.place) for move in moves)
    if others and leader.points > others[0].points and more > less:
        sentence = _(
            "Cards blocked in 36 rolls for {player}, the rival with most points: "
            "{better} instead of {played}.",
            player=player_name(leader.color, names),
            better=more,
            played=less,
        )
        yield _DOT * (more - less) / 2, sentence
    more, less = (sum(loss(better, rival, move.place) for rival in better.rivals) for move in moves)
    if more > less:
        sentence = _(
            "Rivals' cards blocked in 36 rolls: {better} instead of {played}.", better=more, played=less
        )
        yield _DOT * (more - less) / 3, sentence
    victim, other = (move.other and view.players[move.other] for move in moves)
    if victim and victim.hand_size and not (other and other.hand_size):
        yield 3 * _CARD, _("It steals a card, and your move steals none.")
    elif victim and victim.hand_size and other and victim.points > other.points:
        sentence = _(
            "It robs {player}, who shows more points: {better} against {played}.",
            player=player_name(victim.color, names),
            better=victim.points,
            played=other.points,
        )
        yield _CARD * (victim.points - other.points) / 2, sentence


def _partner(better: Line, played: Line, names: Names | None) -> Differences:
    view, deal = played.before, played.hint.move
    if played.hint.action != "deal" or not deal.other:
        return
    partner, count = view.players[deal.other], Count(view)
    player = player_name(partner.color, names)
    if within_reach(view, partner.color):
        sentence = _(
            _FED_HIDDEN if partner.card_count else _FED,
            cards=cards_in_words(deal.give),
            player=player,
            points=partner.points,
            hidden=partner.card_count,
            target=view.rules.points_to_win,
        )
        yield 5 * _CARD, sentence
    least = count.least(partner.color)
    surely = least.plus(least.lacks(deal.take)).minus(deal.take).plus(deal.give)
    for piece, sentence in _HELPS.items():
        room = partner.pieces_left[piece] and view.places_for(partner.color, piece)
        if room and surely.covers(COSTS[piece]) and not count.most(partner.color).covers(COSTS[piece]):
            yield 6 * _CARD, _(sentence, player=player)


_COUNTS: tuple[Callable[[Line, Line, Names | None], Differences], ...] = (
    _points, _income, _room, _races, _freed_hex, _development_cards, _hand, _robber, _partner,
)  # fmt: skip


def differences(better: Line, played: Line, names: Names | None = None) -> list[str]:
    """The weightiest first, in the language of the moment."""
    # Whatever else a card does before the roll, it can as well do after it.
    counts = (_freed_hex,) if played.hint.move.kind == "roll" else _COUNTS
    found = [each for count in counts for each in count(better, played, names)]
    found.sort(key=lambda each: -each[0])
    return [sentence for weight, sentence in found[:_MOST] if weight >= _SLIGHT * found[0][0]]
