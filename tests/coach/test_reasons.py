"""What the coach says is true: the numbers are counted again here, by playing the game."""

import re
from collections import Counter
from itertools import product

import pytest

import catan_nb as catan
from benchmarks.matches import moves_of
from catan_nb.coach.facts import heat
from catan_nb.coach.hints import Hint, answers
from catan_nb.coach.instructions import instruction
from catan_nb.coach.reasons import reasons
from catan_nb.engine.events import Produced, RobberBlocked
from catan_nb.engine.notation import read_move
from catan_nb.text.catalog import LANGUAGES, speaking
from tests.bots.helpers import home
from tests.engine.helpers import cards, fragment, hand, player, ring

ITEMS = {"city": "city", "settlement": "settlement", "development card": "buy", "road": "road"}
PRICES = {
    "city": "2 wheat 3 ore",
    "settlement": "1 brick 1 wood 1 sheep 1 wheat",
    "buy": "1 sheep 1 wheat 1 ore",
    "road": "1 brick 1 wood",
}


def said(game, move):
    return " ".join(reasons(game.view(game.actor), Hint(read_move(move))))


def every_roll(position):
    """The events of each of the 36 rolls, with a full bank."""
    players = [{key: each[key] for key in ("color", "settlements", "cities")} for each in position["players"]]
    game = catan.Game.from_position(
        {"board": position["board"], "robber": position["robber"], "players": players, "phase": "roll"}
    )
    return [game.copy().play(f"roll {a} {b}") for a, b in product(range(1, 7), repeat=2)]


def lone_settlement(position, corner):
    nobody = {"settlements": [], "cities": []}
    players = [nobody | {"color": "red", "settlements": [corner]}, nobody | {"color": "blue"}]
    rolls = every_roll(position | {"players": players})
    due = [[event for event in roll if isinstance(event, Produced | RobberBlocked)] for roll in rolls]
    return sum(map(bool, due)), Counter(event.resource for roll in due for event in roll)


def counts(words):
    return {name: int(count) for count, name in re.findall(r"(\d+) (brick|wood|sheep|wheat|ore)", words)}


def true_claims(game, move):
    """Check each claim that is known here, and yield its name."""
    color, before, words, twin = game.actor, game.position(), said(game, move), game.copy()
    twin.play(move)
    mine = player(twin, color)
    if claim := re.search(r"It pays on (\d+) of 36 rolls(?:: (.*?) in all)?", words):
        rolls, drawn = lone_settlement(before, move.place)
        assert int(claim[1]) == rolls and (not claim[2] or counts(claim[2]) == drawn)
        yield "pays"
    if claim := re.search(r"another (.*?) in 36", words):
        assert counts(claim[1]) == lone_settlement(before, move.place)[1]
        yield "doubles"
    if claim := re.search(r"gives you the (.*?) you lack", words):
        had = player(game, color)
        old = {kind for at in had["settlements"] + had["cities"] for kind in lone_settlement(before, at)[1]}
        assert set(re.split(", | and ", claim[1])) == set(lone_settlement(before, move.place)[1]) - old
        yield "lacks"
    if claim := re.search(r"your points to (\d+)", words):
        assert int(claim[1]) == mine["points"]
        yield "points"
    if claim := re.search(r"(?:[Rr]oute|Road) (?:grows to|stays at|of) (\d+)", words):
        assert int(claim[1]) == twin.view(color).players[color].road_length
        yield "route"
    if claim := re.search(r"It opens .*? pays on (\d+)", words):
        opened = {*twin.view(color).places_for(color, "settlement")}
        [corner] = opened - {*game.view(color).places_for(color, "settlement")}
        assert int(claim[1]) == lone_settlement(before, corner)[0]
        yield "opens"
    if claim := re.search(r"You (?:collect|draw (\w+)) on (\d+)", words):
        paid = [
            {event.resource for event in roll if isinstance(event, Produced) and event.color == color}
            for roll in every_roll(before)
        ]
        assert int(claim[2]) == sum(claim[1] in kinds if claim[1] else bool(kinds) for kinds in paid)
        yield "collects"
    if move.kind == "robber":
        blocked = Counter()
        for event in (event for roll in every_roll(twin.position()) for event in roll):
            if isinstance(event, RobberBlocked):
                blocked["own" if event.color == color else event.color] += event.count
        told = re.findall(r"(\d+) cards? (?:for|of your) (\w+)", words)
        assert {whose.lower(): int(count) for count, whose in told} == blocked
        yield "blocks"
    if claim := re.search(r"leaves you (?:enough for|(.*?) short of) a (.*?)(?: next turn)?\.", words):
        missing = Counter(hand(PRICES[ITEMS[claim[2]]])) - Counter(mine["hand"])
        assert counts(claim[1] or "") == missing
        yield "short"
    if claim := re.search(r"shrinks from (\d+) to (\d+)", words):
        assert int(claim[1]) == sum(player(game, color)["hand"].values()) > 7
        assert int(claim[2]) == sum(mine["hand"].values()) <= 7
        yield "shrinks"
    if claim := re.search(r"(\d+) in (\d+) are Knights, and (\d+) in", words):
        others = [each for each in before["players"] if each["color"] != color]
        unseen = before["deck"] + [card for each in others for card in each["cards"]]
        assert [*map(int, claim.groups())] == [
            unseen.count("knight"),
            len(unseen),
            unseen.count("victory-point"),
        ]
        yield "unseen"


@pytest.mark.parametrize(("seed", "rules"), [(3, "standard"), (4, "family")])
def test_the_numbers_are_true_all_through_a_game_for_good_moves_and_bad(seed, rules):
    game, checked = catan.Game.new(4, "variable", rules, seed), Counter()
    for _ in moves_of(game, [catan.bot("steady", seed)] * 4):
        moves = game.legal_moves()
        if len(moves) > 1:
            turned = moves[game.move_count % len(moves) :] + moves
            for move in {move.kind: move for move in reversed(turned)}.values():
                checked.update(true_claims(game, move))
                for lang in LANGUAGES:
                    with speaking(lang):
                        assert said(game, move) or move.kind in ("road", "bank", "year-of-plenty")  # aimless
                        assert instruction(game.view(game.actor), Hint(move))
    assert len(checked) == 11, checked


def test_a_number_on_two_hexes_is_one_paying_roll_but_two_cards():
    game = fragment("setup")
    assert said(game, "settlement D2@4").startswith("It pays on 10 of 36 rolls: 8 wheat and 2 ore in all.")
    twice = catan.Game.new(2, "variable", seed=1).position()
    twice["board"]["hexes"] |= {"D2": "fields 6", "D3": "forest 6", "E2": "hills 2"}
    game = catan.Game.from_position(twice | {"robber": "A1"})
    assert "pays on 6 of 36 rolls: 1 brick, 5 wood and 5 wheat" in said(game, "settlement D2@4")


def test_the_heat_map_counts_the_cards_of_every_free_corner():
    game = catan.Game.new(seed=1)
    view = game.view("red")
    assert (
        heat(view)
        == {at: lone_settlement(game.position(), at)[1].total() for at in view.open_corners()}
        != {}
    )


def test_a_monopoly_is_counted_from_the_bank():
    others = {"blue": {"hand": hand("4 ore 1 wood")}, "white": {"hand": hand("1 ore")}}
    game = fragment(red=home("2 wheat 1 ore", cards=["monopoly"]), **others)
    assert said(game, "monopoly ore") == (
        "The others hold 5 ore: of the 19 in the game, the bank has 13 and you have 1. "
        "That leaves you enough for a city."
    )


def test_a_knight_tells_of_the_hex_that_it_frees_and_of_the_army():
    game = fragment("roll", red=home(cards=["knight"], knights=2), blue={"knights": 3}, robber="B2")
    lost = sum(e.count for roll in every_roll(game.position()) for e in roll if isinstance(e, RobberBlocked))
    assert said(game, "knight") == (
        f"It frees your own hex, worth {lost} cards in 36 rolls. Your army grows to 3; Largest Army needs 4."
    )
    game = fragment("roll", red=home(cards=["knight"], knights=2))
    assert said(game, "knight") == "An army of 3 takes Largest Army. It brings your points to 4 of 10."


def test_a_fifth_road_takes_the_award():
    game = fragment(red={"settlements": ["C3@12"], "roads": ring("C3", 4), "hand": hand("1 brick 1 wood")})
    assert said(game, "road C3@9").startswith(
        "A route of 5 takes Longest Road. It brings your points to 3 of"
    )


def test_ending_with_a_big_hand_names_the_risk():
    game = fragment(red=home("9 wheat"))
    assert said(game, "end").startswith("A 7 comes on 6 of 36 rolls, and would cost you 4 of your 9 cards.")


@pytest.mark.parametrize(
    ("deal", "reason"),
    [
        ("1 wheat for 1 wood", "You swap what comes easily"),
        ("1 wood for 2 wheat", "You give 1 and get 2."),
    ],
)
def test_a_deal_that_completes_nothing_is_judged_by_what_is_earned(deal, reason):
    assert said(fragment(red=home("3 wheat 2 wood")), f"trade blue {deal}").startswith(reason)


def test_a_move_with_nothing_to_be_said_for_it_gets_no_reason():
    assert said(fragment(red=home("3 wheat 2 wood")), "trade blue 1 wood for 1 wheat") == ""


def test_a_trade_may_pay_for_two_purchases():
    game = fragment(red=home("1 brick 4 sheep 2 wheat 3 ore"))
    assert said(game, "bank 4 sheep for 1 wood").startswith(
        "That leaves you enough for two purchases: City and Road."
    )


@pytest.mark.parametrize(
    ("held", "red", "action", "reason"),
    [
        ("2 wheat 2 ore 1 sheep", {}, "accept", "That leaves you enough for a city next turn."),
        ("2 wheat 2 ore", {}, "decline", "You lack 1 sheep to pay for it."),
        (
            "2 wheat 2 ore 1 sheep",
            {"cities": ["A1@12", "A3@12", "E1@6", "E3@6"]},
            "decline",
            "Red shows 8 of 10 points: too close to winning to be helped.",
        ),
    ],
)
def test_an_offer_is_answered_with_a_reason(held, red, action, reason):
    view = fragment(red={"hand": hand("1 ore")} | red, blue=home(held)).view("blue")
    hint = answers(view, read_move("red: trade blue 1 ore for 1 sheep"))[-1]
    assert (hint.action, hint.move.give, reasons(view, hint)[0]) == (action, cards("1 sheep"), reason)


def steady_game(rules, seed, moves):
    game, steady = catan.Game.new(board="variable", rules=rules, seed=seed), catan.bot("steady", 1)
    while game.move_count < moves:
        game.play(steady.choose(game.view(game.actor)))
    return game


def roads_in_words(game):
    return " ".join(said(game, move) for move in game.legal_moves() if move.kind == "road")


def test_no_corner_is_promised_without_a_settlement_in_stock():
    game = steady_game("standard", 2, 131)
    assert not game.view(game.actor).players[game.actor].pieces_left["settlement"]
    assert roads_in_words(game) and "corner" not in roads_in_words(game)


@pytest.mark.parametrize(("laid", "promised"), [(13, True), (14, False)])
def test_no_corner_is_promised_beyond_the_roads_in_stock(laid, promised):
    roads = ring("A1") + ring("E3") + ring("E1", laid - 12)
    red = {"settlements": ["A1@12", "E3@6", "E1@12", "C3@12"], "roads": roads, "hand": hand("1 brick 1 wood")}
    assert ("1 more road reaches" in said(fragment(red=red), "road C3@1")) == promised


@pytest.mark.parametrize(("rules", "when"), [("standard", ""), ("family", " next turn")])
@pytest.mark.parametrize("move", ["monopoly ore", "year-of-plenty 2 ore"])
def test_a_card_that_closes_the_turn_buys_only_in_the_next(rules, when, move):
    game = fragment(
        rules=rules, red=home("2 wheat 1 ore", cards=move.split()[:1]), blue={"hand": hand("2 ore")}
    )
    assert said(game, move).endswith(f"enough for a city{when}.")
    game.play(move)
    assert any(move.kind == "city" for move in game.legal_moves()) == (not when)


def test_ending_the_turn_buys_only_in_the_next():
    assert said(fragment(red=home("2 wheat 3 ore")), "end") == "That leaves you enough for a city next turn."
