"""One dialog for the bank, the harbors and the players; and replies that make way."""

import pytest

import catan_nb as catan
from catan_nb.lessons.puzzles import puzzle
from tests.engine.helpers import ring
from tests.engine.test_dead_end import SOUTH, full, game_of
from tests.table.helpers import RICH, Scripted, hand, trading_table
from tests.widgets.test_challenges import OneQuestion
from tests.widgets.test_friends import friends as friends
from tests.widgets.test_game_screen import game_with


def wheat_harbor(**cards):
    return game_with(red={"settlements": ["A2@2"], "hand": cards})


def trading(show, game, *actions, **options):
    screen = show(catan.play(game, **options))
    screen.press(*["reveal"] * screen.offers("reveal"), "trade", *actions)
    return screen


def test_several_lots_go_to_the_bank_and_come_back_with_one_undo(show, visit):
    game = wheat_harbor(wheat=4, wood=5)
    screen = trading(show, game, *["give wheat"] * 4, "give wood", "take ore", "take ore", "take brick")
    assert "With your harbor, the bank asks 4 wood and 4 wheat." in screen.text
    screen.press("bank")
    assert hand(screen.table, "red") == {"brick": 1, "wood": 1, "ore": 2} and game.move_count == 3
    reloaded = visit(f"game={screen.game_code}")
    reloaded.press("undo")
    assert hand(reloaded.table, "red") == {"wood": 5, "wheat": 4} and not reloaded.offers("undo")


@pytest.mark.parametrize(
    ("actions", "reason"),
    [
        (
            ["give wood", "take brick", "take sheep", "take sheep"],
            "The bank asks 12 wood: more than you have",
        ),
        (["give wood", "take ore", "take ore"], "it is short of 1 ore"),
        (["give wood", "give wheat", "take brick"], "one card for each full set"),
        (["give wood", "take wood"], "the same resource"),
        (["give wood", "take any"], "you must name the card"),
    ],
)
def test_the_bank_says_why_not_and_takes_nothing(show, actions, reason):
    hands = {"red": {"wood": 8, "wheat": 4}, "blue": {"ore": 14}}
    game = trading_table(hands=hands).game
    screen = trading(show, game, *actions)
    assert reason in screen.text
    screen.press("bank")
    assert game.move_count == 0


def test_a_table_trades_all_the_lots_or_none():
    table = trading_table(hands={"red": {"wood": 8}, "blue": {"ore": 14}})
    give, take = catan.engine.pile("wood", 8), catan.engine.pile("ore", 2)
    with pytest.raises(catan.IllegalMove) as refusal:
        table.trade_with_bank("red", give, take)
    assert (refusal.value.rule, table.game.move_count) == ("bank-empty", 0)


def test_the_dialog_knows_the_size_of_other_hands_and_nothing_more(show):
    def dialog(*actions, **blues):
        game = trading_table(hands={"blue": blues}).game
        html = trading(show, game, "partner blue", "give wood", "take ore", *actions).html
        return html[html.index("cn-trade") : html.index('data-action="cancel"')]

    assert dialog(ore=1) == dialog(sheep=1) and "A player can do it" in dialog(sheep=1)
    assert "holds that many cards" in dialog("take ore", ore=1)


class Spares(Scripted):
    def __init__(self, card):
        super().__init__()
        self.card = card

    def respond(self, view, offer):
        return offer.take.as_dict() == {self.card: 1}


def test_bots_name_a_card_and_the_maker_picks(show):
    bots = {"blue": Spares("ore"), "white": Spares("wood"), "orange": Spares("sheep")}
    screen = trading(show, trading_table().game, "give wood", "take any", "confirm", bots=bots)
    assert "Red offers 1 wood for any card." in screen.text
    screen.wait()
    assert "1 ore from Blue" in screen.text and "White says no" in screen.text  # wood for wood is no trade
    screen.press("deal orange sheep")
    assert hand(screen.table, "red") == RICH | {"wood": 1, "sheep": 3}


@pytest.mark.parametrize("level", ["casual", "steady", "expert"])
def test_each_built_in_bot_takes_a_generous_offer_for_any_card(show, level):
    game = game_with(red={"hand": {"ore": 3}}, blue={"hand": {"wheat": 2, "sheep": 3}})
    bots = dict.fromkeys(game.colors[1:], level)
    screen = trading(show, game, "partner blue", *["give ore"] * 3, "take any", "confirm", bots=bots)
    screen.wait()
    assert game.view("blue").hand["ore"] == 3 and game.view("red").hand.total == 1


def test_people_name_a_card_at_one_screen_and_it_survives_a_reload(show, visit):
    game = trading_table(hands={"blue": {"wood": 1, "ore": 2}}).game
    screen = trading(show, game, "give wood", "take ore", "take any", "confirm", bots={})
    assert "1 ore and any card" in screen.text and not screen.offers("accept")
    screen.press("reveal")
    assert [action for action in screen.actions if action.startswith("accept")] == ["accept 1 ore"]
    screen.press("accept 1 ore", "decline 1 white", "decline 1 orange")
    reloaded = visit(f"game={screen.game_code}")
    reloaded.press("reveal", "deal blue ore")
    assert hand(reloaded.table, "blue") == {"wood": 2}


def test_across_devices_each_sees_only_their_own_cards_to_name(friends):
    ana, budi = friends
    ana.table.game.play("roll 1 1")
    ana.tick()
    held = ana.table.game.view("white").hand.as_dict()
    give = next(iter(ana.table.game.view("blue").hand.keys()))
    ana.press("trade", "partner white", f"give {give}", "take any", "confirm")
    assert not ana.offers("accept")
    choices = [action.split()[-1] for action in budi.poll().actions if action.startswith("accept")]
    assert choices == [card for card in held if card != give]
    budi.press(f"accept 1 {choices[0]}")
    assert ana.poll().table.game.moves[-1].take.as_dict() == {choices[0]: 1}


def test_the_coach_names_a_card(show):
    game = game_with(red={"hand": {"ore": 3}}, blue={"hand": {"wheat": 2, "sheep": 3}})
    picks = ("partner blue", *["give ore"] * 3, "take any", "confirm")
    screen = trading(show, game, *picks, "reveal", "hint", bots={})
    assert "Accept, and give 1 sheep" in screen.text
    screen.press("take name-card trade 1 sheep for 3 ore")
    assert game.view("red").hand.as_dict() == {"sheep": 1}


def test_a_puzzle_takes_its_lots_at_once(show):
    steps = (puzzle("cheapest-trade", seed) for seed in range(20))
    step = next(step for step in steps if len(step.solution) == 2)
    first, second = map(catan.engine.read_move, step.solution)
    screen, page = show(catan.app()), OneQuestion(step)
    screen.screen.show(page)
    screen.move(f"bank {first.give.plus(second.give)} for {first.take.plus(second.take)}", by_lot=False)
    assert [reply.verdict for reply in page.replies] == ["progress", "solved"]


def test_a_waiting_player_asks_the_active_one_for_any_card(show):
    screen = show(catan.play(trading_table().game, bots={"white": "steady", "orange": "steady"}))
    screen.press("reveal", "offer from blue", "reveal", "give ore", "take any")
    assert not screen.offers("bank")
    screen.press("confirm", "reveal", "accept 1 brick")
    assert hand(screen.table, "blue") == RICH | {"ore": 1, "brick": 3}


def test_a_refusal_is_not_left_above_the_curtain(show):
    game = trading_table(hands={"blue": {"ore": 1}}).game
    screen = trading(show, game, "give ore", "take wood", "confirm", "reveal", "accept 1", bots={})
    assert "Blue does not have 1 wood" in screen.text
    screen.press("counter 1")
    assert "does not have" not in screen.text
    screen.press("cancel", "accept 1", "menu")
    assert "does not have" not in screen.text
    screen.press("menu", "accept 1")
    screen.page.hide_hands()
    screen.tick()
    assert "Pass the screen" in screen.text and "does not have" not in screen.text


def test_in_a_game_and_on_the_projector_a_refusal_goes_with_the_next_thing_begun(show):
    for widget in (catan.play, catan.present):
        screen = show(widget(game_with(red={"hand": {"wood": 1}, "cards": ["monopoly"]})))
        screen.press("road")
        assert "cn-wrong" in screen.html
        screen.press("card monopoly")
        assert "cn-wrong" not in screen.html


def test_in_a_lesson_a_red_reply_makes_way_for_the_next_instruction(show):
    screen = show(catan.lesson("trading", step=7))
    screen.press("settlement")
    assert "no wheat for a settlement" in screen.text
    screen.press("road")
    assert "Click a glowing side" in screen.text and "cn-wrong" not in screen.html
    screen.press("road")
    assert "cn-wrong" not in screen.html

    screen = show(catan.lesson("seven", step=5))
    view = screen.step.start.view(screen.step.learner)
    screen.click(view.robber)
    assert "cn-wrong" in screen.html
    [hills] = [tile.name for tile in view.board.tiles if (tile.terrain, tile.number) == ("hills", 6)]
    screen.click(hills)
    assert "Steal a card from whom?" in screen.text and "cn-wrong" not in screen.html


def test_the_projector_trades_several_lots_too(show):
    screen = show(catan.present(wheat_harbor(wheat=4)))
    screen.press("trade", "give wheat", "take ore", "take ore", "bank")
    assert "2 ore" in screen.text and "cn-wrong" not in screen.html and screen.offers("end")


def test_the_final_screen_tells_of_a_dead_end_and_its_tie(show):
    roads = [*ring("E3"), "E1@7", "E1@9", "C2@1", "C2@11", "C3@1", "C3@11", "C4@1", "C3@5", "C3@7"]
    red = full(roads=ring("A1") + ring("A3") + ring("C5", 3))
    screen = show(
        catan.play(game_of(red=red, blue=SOUTH | {"roads": roads, "knights": 3}, longest_road="red"))
    )
    screen.press("end")
    for words in ("Nobody can score any more", "Blue wins with 15 points!", "A tie goes to"):
        assert words in screen.text
    screen.press("report")
    assert "The game in figures" in screen.text
