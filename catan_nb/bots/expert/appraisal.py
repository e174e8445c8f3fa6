"""What a player's position is worth, in victory points: those held, and those that it promises."""

from collections.abc import Iterator
from functools import cached_property
from math import comb, exp
from operator import mul

from catan_nb.engine import (
    AWARD_POINTS,
    BANK_RATE,
    COSTS,
    DECK,
    SHORTEST_LONGEST_ROAD,
    SMALLEST_LARGEST_ARMY,
    Card,
    View,
)
from catan_nb.engine.lowlevel import (
    CORNER_NEIGHBORS,
    SIDE_ENDS,
    State,
    bits,
    open_corners,
    places_for,
    points,
    spread,
)
from catan_nb.odds import ROLLS

from .economy import Five, Means, means_by_corner, means_of, paces, shortfall
from .weights import Weights

WIN = 30.0
_GAME = 8  # the points to gain in an ordinary game
_HORIZON = 3  # roads
_ENOUGH_SITES = 5  # with so many at hand, or fewer a little further out, it looks no further
_TRICKLE = 3  # cards in 36 rolls
_HANDFUL = 3  # cards of one resource; more are a surplus
_LUCKY_WIN = 5.0  # less than `WIN`, since a player one card from winning may well win anyway

Goal = tuple[Five, float]  # a cost, and the gain


def _roads_and(roads: int, settlements: int) -> Five:
    both = zip(COSTS["road"], COSTS["settlement"], strict=True)
    return tuple(roads * road + settlements * settlement for road, settlement in both)


_SITE_COSTS = [_roads_and(roads, 1) for roads in range(_HORIZON + 1)]
_ROAD_COSTS = [_roads_and(roads, 0) for roads in range(_HORIZON + 2)]


def _chance(lead: float) -> float:
    return 1 / (1 + exp(-2 * lead))


def sites_by_distance(state: State, seat: int, most_roads: int) -> Iterator[int]:
    """The corners that could be settled after no road, after one, and so on."""
    reach, seen = state.copy(), 0
    for roads in range(min(most_roads, state.pieces_left(seat, "road")) + 1):
        if roads:
            reach.road_ends[seat] |= spread(places_for(reach, seat, "road"), SIDE_ENDS)
        sites = places_for(reach, seat, "settlement")
        yield sites & ~seen
        seen = sites


class Appraiser:
    """All that stays the same while one player weighs one decision."""

    def __init__(self, view: View, weights: Weights) -> None:
        if view.color is None:
            raise ValueError("A bot needs a player's view, not an onlooker's.")
        self.view, self.weights = view, weights
        state = self.state = view.known_state()
        self.seat = state.colors.index(view.color)
        self.players = list(view.players.values())
        self.rivals = [seat for seat in range(len(self.players)) if seat != self.seat]
        self.by_corner = means_by_corner(view.board)
        self._means: dict[tuple[int, int], Means] = {}
        self._incomes: dict[Means, float] = {}
        self._gains: dict[tuple[Means, int], float] = {}
        self._estates: dict[tuple[object, ...], Estate] = {}
        self.cards_worths: dict[tuple[object, ...], tuple[float, float]] = {}

        lead = max(2, *(player.points for player in self.players))
        self.ahead = min(1.0, max(0, view.rules.points_to_win - lead - 1) / (_GAME - 1))
        self.card = weights.card * (1 + weights.early_card * self.ahead)
        self._by_resource = [
            self.blend(weights.early_brick, weights.late_brick),
            self.blend(weights.early_wood, weights.late_wood),
            self.blend(weights.early_sheep, weights.late_sheep),
            self.blend(weights.early_wheat, weights.late_wheat),
            self.blend(weights.early_ore, weights.late_ore),
        ]
        self._by_pace = [
            self.blend(weights.early_growing, 0),
            self.blend(weights.early_everything, weights.late_everything),
            self.blend(weights.early_upgrading, weights.late_upgrading),
        ]
        self._by_harbor = self.blend(weights.early_harbors, weights.late_harbors)
        self.threats = self._threats()
        self.draws = self._draws()
        self.rival_sites, self.contested = self._contests()
        self.rival_army = max(
            state.knights[seat] + weights.hidden_knight * self.players[seat].card_count
            for seat in self.rivals
        )

    def blend(self, early: float, late: float) -> float:
        return late + (early - late) * self.ahead

    def means(self, state: State, seat: int) -> Means:
        key = state.settlements[seat], state.cities[seat]
        if key not in self._means:
            self._means[key] = means_of(self.by_corner, *key)
        return self._means[key]

    def income_worth(self, means: Means) -> float:
        worth = self._incomes.get(means)
        if worth is None:
            earnings, rates, rolls = means
            variety = sum([earned if earned < _TRICKLE else _TRICKLE for earned in earnings])
            savings = 0.0
            for earned, rate in zip(earnings, rates, strict=True):
                savings += earned / rate - earned / BANK_RATE
            worth = self._incomes[means] = (
                sum(map(mul, earnings, self._by_resource))
                + sum(map(mul, paces(earnings, rates), self._by_pace))
                + self._by_harbor * savings
                + self.ahead * (self.weights.variety * variety + self.weights.numbers * rolls.bit_count())
            )
        return worth

    def gain(self, means: Means, corner: int) -> float:
        """What a settlement on this corner adds, or a city in place of one: a point, and the income."""
        gain = self._gains.get((means, corner))
        if gain is None:
            more = means.plus(self.by_corner[corner])
            gain = self._gains[means, corner] = 1 + self.income_worth(more) - self.income_worth(means)
        return gain

    def estate(self, state: State, bought: int = 0) -> "Estate":
        """The viewer's, in a state where they have also bought so many cards that they have not yet seen."""
        seat = self.seat
        key = state.all_buildings, state.settlements[seat], state.roads[seat], state.cards[seat], bought
        if key not in self._estates:
            self._estates[key] = Estate(self, state, bought)
        return self._estates[key]

    def _threats(self) -> dict[int, float]:
        """Each rival's share of the danger."""
        odds = {}
        for seat in self.rivals:
            player, earned = self.players[seat], sum(self.means(self.state, seat).earnings)
            strength = player.points + player.card_count / 2 + self.weights.rival_income * earned
            odds[seat] = exp(self.weights.leader * strength)
        return {seat: each / sum(odds.values()) for seat, each in odds.items()}

    def _draws(self) -> dict[Card, float]:
        """The chance of each card, among those that this player has not seen."""
        seen = self.view.cards + self.view.new_cards + self.state.played_cards
        unseen = {card: count - seen.count(card) for card, count in DECK.items()}
        unseen["knight"] -= sum(self.state.knights)
        return {card: count / max(1, sum(unseen.values())) for card, count in unseen.items()}

    def _contests(self) -> tuple[int, list[int]]:
        """The rivals' nearest corners, and the corners that they could spoil after no road and after one."""
        near = [0, 0]
        for seat in self.rivals:
            if self.state.pieces_left(seat, "settlement"):
                for roads, sites in enumerate(sites_by_distance(self.state, seat, 1)):
                    near[roads] |= sites
        return near[0] | near[1], [sites | spread(sites, CORNER_NEIGHBORS) for sites in near]

    @cached_property
    def rival_supply(self) -> int:
        return max(_road_supply(self.means(self.state, seat)) for seat in self.rivals)


def _road_supply(means: Means) -> int:
    return sum(map(mul, means.earnings, COSTS["road"]))


class Estate:
    """A player's pieces and development cards, appraised once for any hand."""

    def __init__(self, appraiser: Appraiser, state: State, bought: int) -> None:
        self.appraiser, self.state, self.bought = appraiser, state, bought
        seat, weights = appraiser.seat, appraiser.weights
        self.means = appraiser.means(state, seat)
        self.short = state.rules.points_to_win - points(state, seat)
        self.won = self.short <= 0
        self.goals: list[Goal] = []
        self._hands: dict[Five, float] = {}
        cards, one_more = self._cards_worths()
        self.room = self._room()
        self.worth = (
            points(state, seat)
            + appraiser.income_worth(self.means)
            + self.room
            + self._road_race()
            + cards
            + self._rivals_loss()
        )
        if state.pieces_left(seat, "city") and state.settlements[seat]:
            gain = max([appraiser.gain(self.means, corner) for corner in bits(state.settlements[seat])])
            self.goals.append((COSTS["city"], gain + self._finishing(1)))
        if appraiser.view.deck_size > bought:
            self.goals.append((COSTS["buy"], one_more - cards))
        self._card_worths = [
            appraiser.card * (1 + weights.scarce_card * _TRICKLE / (_TRICKLE + earned))
            for earned in self.means.earnings
        ]

    def with_hand(self, hand: Five) -> float:
        """The worth of ending the turn here."""
        worth = self._hands.get(hand)
        if worth is None:
            worth = self._hands[hand] = WIN + self.worth if self.won else self.worth + self._hand_worth(hand)
        return worth

    def _finishing(self, gained: int) -> float:
        return self.appraiser.weights.finishing if gained >= self.short else 0.0

    def _room(self) -> float:
        """The best few corners in reach, no two of them neighbors. The best at each distance is a goal."""
        appraiser, state = self.appraiser, self.state
        seat, weights = appraiser.seat, appraiser.weights
        in_stock = state.pieces_left(seat, "settlement")
        sites: list[tuple[float, int]] = []
        nearest = _HORIZON + 1
        first, second = appraiser.contested
        for roads, corners in enumerate(sites_by_distance(state, seat, _HORIZON)):
            gains = []
            for corner in bits(corners):
                rivalry = 2 if first >> corner & 1 else second >> corner & 1
                gain = appraiser.gain(self.means, corner) / (1 + weights.contest * rivalry * (roads + 0.5))
                gains.append(gain)
                sites.append((gain / (1 + weights.distance) ** roads, corner))
            if gains and roads < nearest:
                nearest = roads
            if gains and in_stock:
                self.goals.append((_SITE_COSTS[roads], max(gains) / (1 + roads / 8) + self._finishing(1)))
            if len(sites) >= _ENOUGH_SITES - roads:
                break
        shares = [weights.best_site, weights.second_site, weights.third_site]
        del shares[min(in_stock + bool(state.pieces_left(seat, "city")), self.short) :]
        # Once cities alone cannot win, the roads to the next corner are a debt.
        upgrades = min(state.pieces_left(seat, "city"), state.settlements[seat].bit_count())
        owed = nearest * weights.owed_road * appraiser.card if self.short > upgrades else 0.0
        room, taken = -owed, 0
        for gain, corner in sorted(sites, reverse=True):
            if shares and not taken >> corner & 1:
                room += shares.pop(0) * gain
                taken |= CORNER_NEIGHBORS[corner]
        return room

    def _road_race(self) -> float:
        """The promise of Longest Road, less the part of its points that may not last."""
        appraiser, state = self.appraiser, self.state
        seat, weights = appraiser.seat, appraiser.weights
        rival = max(SHORTEST_LONGEST_ROAD - 1, *[state.road_lengths[other] for other in appraiser.rivals])
        lead, in_stock = state.road_lengths[seat] - rival, state.pieces_left(seat, "road")
        held = appraiser.blend(weights.early_road_held, weights.late_road_held)
        holds = state.longest_road == seat
        if not holds and 1 - lead > in_stock:
            return 0.0
        if not holds and 0 < 1 - lead < len(_ROAD_COSTS):
            gain = weights.road_goal * (held + self._finishing(AWARD_POINTS))
            self.goals.append((_ROAD_COSTS[1 - lead], gain))
        supply = weights.road_supply * (_road_supply(self.means) - appraiser.rival_supply) * appraiser.ahead
        slope = weights.road_slope * (1 - appraiser.ahead / 2)
        race = weights.road_race * _chance(slope * (lead + supply - weights.road_lag))
        return race + holds * (held - AWARD_POINTS)

    def _cards_worths(self) -> tuple[float, float]:
        """As they are, and with one more bought."""
        state, known = self.state, self.appraiser.cards_worths
        key = state.cards[self.appraiser.seat], self.bought, self.short
        if key not in known:
            known[key] = self._cards_worth(self.bought), self._cards_worth(self.bought + 1)
        return known[key]

    def _cards_worth(self, bought: int) -> float:
        """The development cards, and the promise of Largest Army."""
        appraiser, state = self.appraiser, self.state
        seat, weights, draws = appraiser.seat, appraiser.weights, appraiser.draws
        held = state.cards[seat] + state.new_cards[seat]
        knights = held.count("knight") + bought * draws["knight"]
        in_cards = (
            weights.first_knight * min(1, knights)
            + weights.knight * max(0, knights - 1)
            + weights.road_building * (held.count("road-building") + bought * draws["road-building"])
            + weights.year_of_plenty * (held.count("year-of-plenty") + bought * draws["year-of-plenty"])
            + weights.monopoly * (held.count("monopoly") + bought * draws["monopoly"])
        )
        army = state.knights[seat] + weights.unplayed_knight * knights
        lead = army - max(SMALLEST_LARGEST_ARMY - 1, appraiser.rival_army)
        race = weights.army_race * _chance(weights.army_slope * (lead - weights.army_lag))
        if state.largest_army == seat:
            race += weights.army_held - AWARD_POINTS
        point = draws["victory-point"]
        wins = sum(
            comb(bought, count) * point**count * (1 - point) ** (bought - count)
            for count in range(max(1, self.short), bought + 1)
        )
        return appraiser.card * in_cards + race + weights.point_card * bought * point + _LUCKY_WIN * wins

    def _rivals_loss(self) -> float:
        appraiser, state = self.appraiser, self.state
        weights, threats = appraiser.weights, appraiser.threats
        awards = sum(
            threats.get(holder, 0)
            for holder in (state.longest_road, state.largest_army)
            if holder is not None
        )
        spoiled = (appraiser.rival_sites & ~open_corners(state)).bit_count()
        return weights.crowding * spoiled - weights.rival_award * AWARD_POINTS * awards

    def _hand_worth(self, hand: Five) -> float:
        """The cards themselves, the two purchases that they bring nearest, and the risk of a 7."""
        appraiser, means = self.appraiser, self.means
        weights = appraiser.weights
        first = second = 0.0
        for cost, gain in self.goals:
            if gain > second:
                missing, wait = shortfall(cost, hand, means)
                promise = gain / (1 + weights.waiting * wait + weights.lacking * missing)
                if promise > first:
                    first, second = promise, first
                elif promise > second:
                    second = promise
        worth = weights.first_goal * first + weights.second_goal * second
        for held, each, rate in zip(hand, self._card_worths, means.rates, strict=True):
            if held > _HANDFUL:
                worth += each * (_HANDFUL + (held - _HANDFUL) * min(1, weights.surplus_card * 3 / rate))
            else:
                worth += each * held
        size, limit = sum(hand), appraiser.state.rules.hand_limit
        coming = sum(means.earnings) * len(appraiser.rivals) / ROLLS
        risk = weights.near_limit * min(coming, max(0, size + coming - limit))
        if size > limit:
            risk += weights.over_limit * size
        return worth - appraiser.card * risk
