"""Corners of the rules that the case file leaves out."""

import pytest

from tests.engine.helpers import fragment, hand, play, player, refusal, ring

HOME = {"settlements": ["C3@12"], "roads": ["C3@1"]}


def test_discards_come_once_and_in_any_order():
    big = {"red": {"hand": {"ore": 8}}, "blue": {"hand": {"wood": 19}}, "white": {"hand": {"sheep": 9}}}
    game = fragment("roll", turn="blue", **big)
    game.play("roll 3 4")
    assert game.position()["discards"] == {"red": 4, "blue": 9, "white": 4}
    game.play("discard 9 wood")
    assert game.actor == "white"
    assert refusal(game, "blue: discard 5 wood").rule == "discard-count"
    game.play("red: discard 4 ore")
    assert (game.phase, game.actor) == ("discard", "white")
    game.play("discard 4 sheep")
    assert (game.phase, game.actor) == ("robber", "blue")


def test_the_robber_may_go_to_the_desert_and_steal_there():
    game = fragment("robber", robber="A1", blue=HOME | {"hand": {"ore": 1}})
    game.play("robber C3 blue")
    assert player(game, "red")["hand"] == {"ore": 1}


def test_an_empty_handed_victim_may_be_named_beside_a_rich_one():
    game = fragment("robber", blue=HOME, white={"settlements": ["B2@12"], "hand": {"ore": 3}})
    game.play("robber B2 blue")
    assert (game.phase, player(game, "white")["hand"]) == ("trade", {"ore": 3})


def test_every_card_is_as_likely_to_be_stolen():
    victim = HOME | {"hand": hand("3 wood 1 ore")}
    stolen = [
        fragment("robber", seed, blue=victim).play("robber B2 blue")[-1].resource for seed in range(400)
    ]
    assert 70 < stolen.count("ore") < 130


def test_the_dice_are_two_fair_dice():
    game, rolls = fragment("roll"), []
    while len(rolls) < 3600:
        if game.phase == "roll":
            rolls.append(game.play("roll")[0].dice)
        game.play(game.legal_moves()[-1])
    counts = [rolls.count((first, second)) for first in range(1, 7) for second in range(1, 7)]
    assert 60 < min(counts) <= max(counts) < 140


def test_the_robber_blocks_neither_harbors_nor_building():
    holdings = {"settlements": ["D4@4"], "hand": hand("2 sheep 2 ore 2 wheat")}
    game = fragment(robber="D4", red=holdings)
    play(game, "bank 2 sheep for 1 ore", "city D4@4")
    assert player(game, "red")["points"] == 2


def test_a_claim_under_the_robber_does_not_make_the_bank_short():
    game = fragment(
        "roll",
        robber="A3",
        board={"hexes": fragment().position()["board"]["hexes"] | {"C1": "forest 9"}},
        red={"cities": ["C1@10"]},
        blue={"cities": ["A3@12"], "hand": {"wood": 18}},
    )
    game.play("roll 4 5")
    assert player(game, "red")["hand"] == {"wood": 1}


def test_a_bank_with_just_enough_pays_everyone():
    game = fragment("roll", red={"cities": ["A3@12"]}, blue={"settlements": ["A3@4"], "hand": {"wood": 16}})
    game.play("roll 4 5")
    assert (player(game, "red")["hand"], player(game, "blue")["hand"]) == ({"wood": 2}, {"wood": 17})


@pytest.mark.parametrize("phase", ["roll", "trade", "build"])
@pytest.mark.parametrize(
    "moves",
    [
        ["knight", "robber A1"],
        ["road-building", "road C3@3", "road C3@5"],
        ["year-of-plenty 2 ore"],
        ["monopoly ore"],
    ],
    ids=lambda moves: moves[0],
)
def test_a_card_returns_to_its_phase_unless_cards_come_last(phase, moves):
    holdings = HOME | {"cards": [moves[0].split()[0]]}
    game, family = fragment(phase, red=holdings), fragment(phase, red=holdings, rules="family")
    play(game, *moves)
    assert game.phase == phase
    if phase == "roll":
        assert list(map(str, family.legal_moves())) == ["roll"]
    else:
        play(family, *moves)
        assert (family.phase, list(map(str, family.legal_moves()))) == ("closing", ["end"])


def test_an_old_card_plays_beside_a_new_one_of_its_kind():
    game = fragment(red={"cards": ["monopoly"], "new_cards": ["monopoly"]})
    game.play("monopoly ore")
    assert (player(game, "red")["cards"], player(game, "red")["new_cards"]) == ([], ["monopoly"])


def test_each_turn_allows_its_own_card():
    game = fragment(red={"cards": ["monopoly"]}, blue={"cards": ["monopoly"], "hand": {"ore": 2}})
    play(game, "monopoly ore", "end", "monopoly ore")
    assert player(game, "blue")["hand"] == {"ore": 2}


def test_year_of_plenty_takes_one_from_a_bank_of_one():
    nearly_all = hand("19 brick 19 wood 19 sheep 19 wheat 18 ore")
    game = fragment("roll", red={"cards": ["year-of-plenty"]}, blue={"hand": nearly_all})
    assert list(map(str, game.legal_moves())) == ["roll", "year-of-plenty 1 ore"]
    game.play("year-of-plenty 1 ore")
    assert player(game, "red")["hand"] == {"ore": 1}


def test_free_roads_stop_when_the_room_runs_out():
    game = fragment(
        red={"settlements": ["A1@12"], "cards": ["road-building"]}, blue={"roads": ["A1@1", "A1@9"]}
    )
    play(game, "road-building", "road A1@11")
    assert game.phase == "trade"


def test_a_purchase_ends_trading_and_takes_the_top_card():
    game = fragment(deck=["monopoly", "knight"], red={"hand": hand("sheep wheat ore")})
    game.play("buy")
    assert (game.phase, player(game, "red")["new_cards"]) == ("build", ["monopoly"])


def test_unplayed_knights_are_no_army():
    assert fragment(red={"cards": ["knight"] * 3, "knights": 2}).position()["largest_army"] is None


def test_a_knight_wins_before_the_robber_moves():
    game = fragment("roll", rules={"points_to_win": 3}, red=HOME | {"knights": 2, "cards": ["knight"]})
    game.play("knight")
    assert (game.winner, game.phase, game.legal_moves()) == ("red", "over", [])


def test_the_first_free_road_can_win():
    holdings = HOME | {"roads": ring("C3", 4), "cards": ["road-building"]}
    game = fragment(rules={"points_to_win": 3}, red=holdings)
    play(game, "road-building", "road C3@9")
    assert game.winner == "red"


def test_free_trades_allow_like_for_like():
    game = fragment(rules={"player_trades": "free"}, red={"hand": {"ore": 2}}, blue={"hand": {"ore": 1}})
    game.play("trade blue 2 ore for 1 ore")
    assert (player(game, "red")["hand"], player(game, "blue")["hand"]) == ({"ore": 1}, {"ore": 2})
