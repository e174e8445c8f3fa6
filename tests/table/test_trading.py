import pytest

import catan_nb as catan
from catan_nb.engine.events import Traded
from catan_nb.table.bot_turns import BotFault
from catan_nb.table.table import Outdated, Table
from tests.table.helpers import RICH, Scripted, hand, run_bots, terms, trading_table

DEAL = terms("1 wood for 1 ore")
OTHERS = ["blue", "white", "orange"]


def refused(call, *args):
    with pytest.raises(catan.IllegalMove) as refusal:
        call(*args)
    return refusal.value.rule


@pytest.mark.parametrize(
    "move", ["roll 3 3", "buy knight", "robber E1 blue ore", "trade blue 1 wood for 1 ore", "blue: roll"]
)
def test_a_seat_can_neither_fix_chance_nor_act_for_another(move):
    assert refused(Table(catan.Game.new(), {}).play, "red", move) == "needs-consent"


def test_an_offer_to_one_is_closed_by_their_yes_and_nobody_elses():
    table = trading_table()
    number = table.propose("red", *DEAL, ["blue"]).number
    assert table.awaited[0] == "blue"
    for color in ("red", "white"):
        assert refused(table.answer, color, number, True) == "needs-consent"
    assert refused(table.pick, "red", number, "blue") == "needs-consent"
    table.answer("blue", number, True)
    assert hand(table, "red") == RICH | {"wood": 1, "ore": 3}
    assert hand(table, "blue") == RICH | {"wood": 3, "ore": 1}


def test_the_active_player_picks_among_those_who_accept():
    table = trading_table()
    number = table.propose("red", *DEAL, OTHERS).number
    for color, accept in zip(OTHERS, (True, True, False), strict=True):
        table.answer(color, number, accept)
    assert table.game.move_count == 0
    assert refused(table.pick, "red", number, "orange") == "needs-consent"
    assert refused(table.pick, "blue", number, "blue") == "needs-consent"
    table.answer("blue", number, False)
    assert refused(table.pick, "red", number, "blue") == "needs-consent"
    table.pick("red", number, "white")
    assert (hand(table, "white")["wood"], hand(table, "blue"), table.market.offers) == (3, RICH, {})


def test_a_counter_offer_is_a_no_with_other_terms():
    table = trading_table()
    offer = table.propose("red", *DEAL, ["blue"])
    table.counter("blue", offer.number, *terms("1 ore for 2 wood"))
    assert (offer.answers, table.awaited) == ({"blue": False}, ["red"])
    table.answer("red", table.market.offers["blue"].number, True)
    assert (hand(table, "blue")["wood"], hand(table, "red")["ore"]) == (4, 3)


def test_a_waiting_player_may_offer_to_the_active_one_alone():
    table = trading_table()
    assert refused(table.propose, "blue", *DEAL, ["white"]) == "not-your-turn"
    assert refused(table.propose, "blue", *DEAL, ["red", "white"]) == "not-your-turn"
    assert refused(table.propose, "blue", *terms("3 wood for 1 ore"), ["red"]) == "not-held"
    table.answer("red", table.propose("blue", *DEAL, ["red"]).number, True)
    assert hand(table, "blue") == RICH | {"wood": 1, "ore": 3}
    table.play("red", "road B2@3")
    assert refused(table.propose, "blue", *DEAL, ["red"]) == "trading-closed"
    assert refused(table.ask_to_offer, "blue") == "trading-closed"


def test_a_yes_needs_the_cards_but_an_offer_does_not_reveal_them():
    table = trading_table({"white": Scripted(reply=True)}, {"blue": {}, "white": {}})
    offer = table.propose("red", *DEAL, ["blue", "white"])
    assert refused(table.answer, "blue", offer.number, True) == "not-held"
    run_bots(table)
    assert offer.answers == {"blue": None, "white": False}


@pytest.mark.parametrize(
    "spoil",
    [
        lambda table: table.play("red", "end"),
        lambda table: table.play("red", "buy"),
        lambda table: (table.game.play("end"), table.game.undo()),
        lambda table: table.market.withdraw("red"),
        lambda table: table.propose("red", *terms("1 wood for 2 ore"), ["blue"]),
        lambda table: table.hold(True),
    ],
)
def test_a_stale_offer_cannot_be_accepted(spoil):
    table = trading_table()
    number = table.propose("red", *DEAL, ["blue"]).number
    spoil(table)
    with pytest.raises(Outdated):
        table.answer("blue", number, True)
    assert hand(table, "blue") == RICH


def test_a_bot_waits_for_people_even_when_another_bot_has_said_yes():
    offers = [f"trade {color} 1 wood for 1 ore" for color in OTHERS]
    table = trading_table({"red": Scripted(offers), "white": Scripted(reply=True)})
    run_bots(table)
    offer = table.market.offers["red"]
    assert (offer.answers, table.game.move_count) == ({"blue": None, "white": True, "orange": None}, 0)
    table.answer("blue", offer.number, True)
    table.answer("orange", offer.number, False)
    table.step_bot()
    assert hand(table, "blue")["wood"] == 3


def test_a_bot_asks_a_person_once_a_turn_and_never_repeats_what_they_declined():
    offers = ["trade blue 1 wood for 1 ore", "trade blue 1 wood for 1 wheat"]
    table = trading_table({"red": Scripted(offers), "white": Scripted(), "orange": Scripted()})
    asked = []
    for _ in range(4):
        run_bots(table)
        if offer := table.market.offers.get("red"):
            asked.append(str(offer.take))
            table.answer("blue", offer.number, False)
            run_bots(table)
        assert table.active == "blue"
        for move in ("roll 1 1", "end") * 3 + ("roll 1 1",):
            table.game.play(move)
    assert asked == ["1 ore", "1 wheat"]


def test_muted_bots_neither_offer_nor_counter():
    bot = Scripted(["trade blue 1 wood for 1 ore"], reply="trade blue 1 ore for 2 wood")
    table = trading_table({"red": bot})
    run_bots(table)
    table.mute_bots("blue", True)
    offer = table.propose("blue", *DEAL, ["red"])
    run_bots(table)
    assert (offer.answers, list(table.market.offers)) == ({"red": False}, ["blue"])


def test_a_bot_holds_its_turn_for_a_person_who_wants_to_offer():
    table = trading_table({"red": Scripted()})
    table.ask_to_offer("blue")
    assert not table.bot_to_move
    table.propose("blue", *DEAL, ["red"])
    run_bots(table)
    assert table.awaited == ["blue"]
    table.market.withdraw("blue")
    run_bots(table)
    assert table.active == "blue"


def test_bots_that_always_counter_come_to_an_end():
    haggler = Scripted(["trade blue 1 wood for 1 ore"], reply="trade red 1 ore for 2 wood")
    table = trading_table({"red": haggler, "blue": haggler})
    for _ in range(10):
        table.step_bot()
        if table.active == "blue":
            break
    assert (table.active, hand(table, "red")) == ("blue", RICH)


@pytest.mark.parametrize(
    "bot",
    [
        *(Scripted(move=move) for move in ("buy knight", "roll", "dance", "trade blue 1 wood for 1 ore")),
        *(
            Scripted([offer])
            for offer in ("trade blue 9 wood for 1 ore", "end", "blue: trade red 1 wood for 1 ore")
        ),
    ],
)
def test_a_bot_that_cheats_or_errs_leaves_the_game_alone(bot):
    table = trading_table({"red": bot})
    with pytest.raises(BotFault):
        table.step_bot()
    assert (table.game.move_count, table.market.offers) == (0, {})


@pytest.mark.parametrize("rules", ["standard", "family"])
def test_built_in_bots_trade_their_way_to_the_end(rules):
    game = catan.Game.new(board="variable", rules=rules, seed=5)
    run_bots(Table(game, {color: catan.bot(seed=seat) for seat, color in enumerate(game.colors)}))
    assert game.winner and any(isinstance(event, Traded) for event in game.view(None).events)


def test_a_counter_offer_takes_the_place_of_an_offer_that_nobody_else_may_want():
    table = trading_table()
    table.counter(
        "red", table.propose("blue", *terms("1 ore for 1 wood"), ["red"]).number, *terms("1 wood for 2 ore")
    )
    assert list(table.market.offers) == ["red"]
    offer = table.propose("red", *terms("1 wood for 1 ore"), ["blue", "white"])
    table.counter("blue", offer.number, *terms("1 ore for 2 wood"))
    assert list(table.market.offers) == ["red", "blue"]
