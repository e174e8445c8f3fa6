"""Which moves the coach names, during a game and after it, and what it may know."""

import json
import re

import pytest

import catan_nb as catan
from benchmarks import coach as benchmark
from benchmarks.matches import moves_of, play
from catan_nb.coach.hints import Hint, answers, hints
from catan_nb.coach.instructions import instruction
from catan_nb.coach.reasons import reasons
from catan_nb.coach.review import biggest_chances
from catan_nb.coach.win_chance import WEIGHTS_FILE, chances_over, win_chances
from catan_nb.engine.notation import read_move
from catan_nb.engine.rules import FEWEST_POINTS, MOST_POINTS
from catan_nb.report.figures import report_of
from tests.bots.helpers import home
from tests.bots.test_honesty import with_other_secrets
from tests.engine.helpers import fragment, hand
from tools import fit_win_chance

NEARLY_THERE = {"settlements": ["D2@4"], "cities": ["A1@12", "A3@12"], "cards": ["victory-point"] * 4}


def all_it_says(view):
    view.events = ()  # the past is public, and a position has none
    return [(hint, reasons(view, hint)) for hint in hints(view)], win_chances(view)


def test_hidden_cards_change_neither_hints_nor_reasons_nor_chances():
    game, differed = catan.Game.new(board="variable", seed=2), 0
    for _ in moves_of(game, [catan.bot("steady", 1)] * 4):
        twin = with_other_secrets(game)
        if len(game.legal_moves()) > 1 and not twin.winner:
            differed += twin.position()["players"] != game.position()["players"]
            assert all_it_says(twin.view(game.actor)) == all_it_says(game.view(game.actor))
    assert differed > 50


@pytest.mark.parametrize("rules", ["standard", "family"])
def test_every_hint_is_legal_and_a_promised_win_comes_in_that_turn(rules):
    game, promised = catan.Game.new(2, "variable", rules, seed=5), False
    while not game.winner:
        found = hints(game.view(game.actor), offers=False)
        assert 1 <= len(found) <= 3 and {hint.move for hint in found} <= {*game.legal_moves()}
        places = [hint.move.place for hint in found if hint.move.place]
        assert len(places) == len({*places})
        promised |= found[0].wins
        assert not (promised and found[0].move.kind == "end")
        game.play(found[0].move)
    assert promised


def test_a_deal_is_suggested_to_those_who_may_have_the_card():
    view = fragment(red=home("2 wheat 2 ore 1 sheep"), blue={"hand": hand("2 ore")}).view("red")
    first = hints(view)[0]
    assert (first.action, first.partners, str(first.move)) == ("offer", ("blue",), "trade 1 sheep for 1 ore")
    assert {hint.action for hint in hints(view, offers=False)} == {"play"}


@pytest.mark.parametrize("card", ["knight", "victory-point", None])
def test_no_deal_with_a_rival_whose_hidden_card_may_bring_the_win_within_reach(card):
    rival = {"cities": ["E1@6"], "settlements": ["E3@6"], "hand": hand("2 ore"), "cards": [card] * bool(card)}
    buyer, rules = home("2 wheat 2 ore 1 sheep"), {"points_to_win": 5}
    view = fragment(rules=rules, red=rival, blue=buyer).view("blue")
    [answer] = answers(view, read_move("red: trade blue 1 ore for 1 sheep"))
    assert answer.action == ("decline" if card else "accept")
    assert ("Red shows 3 of 5 points and holds 1 hidden card." in reasons(view, answer)) == bool(card)
    asking = hints(fragment(rules=rules, red=buyer, blue=rival).view("red"))
    assert any(hint.action == "offer" for hint in asking) == (not card)


def test_a_trade_names_only_the_card_that_is_hard_to_come_by():
    view = fragment(red=home("4 wheat 1 brick")).view("red")
    trade = Hint(read_move("bank 4 wheat for 1 wood"))
    assert reasons(view, trade)[-1] == "Your buildings earn no wood."


def test_a_trade_names_the_purchase_that_comes_next():
    named = 0
    for seed in (1, 12):
        game, promised = catan.Game.new(3, "variable", {"points_to_win": 8}, seed=seed), None
        while not game.winner:
            view = game.view(game.actor)
            found = hints(view, offers=False)
            move = found[0].move
            if promised and move.kind != "bank":
                assert move.kind == promised[1].lower().replace("development card", "buy")
                named += 1
            paid_for = "enough for (?:a|two purchases:|all of these:) (development card|city|settlement|road)"
            promised = move.kind == "bank" and re.search(
                paid_for, reasons(view, found[0])[found[0].wins], re.I
            )
            game.play(move)
    assert named > 10


def test_a_trade_names_the_purchases_up_to_the_one_that_it_is_for():
    view = fragment(red=home("5 wheat 2 ore 1 sheep 2 brick 2 wood"), blue={"hand": hand("2 ore")}).view(
        "red"
    )
    assert reasons(view, hints(view)[0])[0].endswith("all of these: Road, Settlement and City.")


def test_no_two_hints_have_one_title():
    game = catan.Game.new(3, "variable", seed=12)
    game.play("settlement C5@2")
    view = game.view(game.actor)
    roads = [Hint(move) for move in view.legal_moves()]
    assert {instruction(view, road, among=roads) for road in roads} == {
        "Build a road by forest 5 (upper right side)",
        "Build a road by forest 5 (right side)",
    }


def test_a_missed_win_is_the_biggest_chance():
    game = fragment(red=NEARLY_THERE | {"hand": hand("2 wheat 2 ore 4 wood")})
    game.play("end")
    [chance] = biggest_chances(game, "red")
    played, better = chance.doubt.played.hint, chance.doubt.better.hint
    assert (chance.at, str(played.move), played.wins) == (0, "end", False)
    assert (str(better.move), better.wins) == ("bank 4 wood for 1 ore", True)
    assert not biggest_chances(game, "blue")


def test_whoever_plays_as_the_coach_would_has_no_chances_and_a_careless_player_has_some(tmp_path):
    game = play(catan.Game.new(2, "variable", seed=1), [catan.bot("expert", 1), catan.bot("casual", 1)])
    game.save(tmp_path / "game.json")
    loaded = catan.Game.load(tmp_path / "game.json")  # whose moves carry their dice, cards and thefts
    expert, casual = game.colors
    assert not biggest_chances(loaded, expert)
    chances = biggest_chances(loaded, casual)
    assert [each.at for each in chances] == [each.at for each in biggest_chances(game, casual)]
    assert chances and all(each.trial.confirms for each in chances)
    for chance in chances:
        then = game.at(chance.at)
        assert chance.doubt.view.position() == then.view(casual).position()
        then.play(chance.doubt.played.hint.move)
        assert then.position() == game.at(chance.at + 1).position()


def test_win_chances_follow_the_turns_and_end_with_the_winner():
    game = play(catan.Game.new(3, "variable", seed=1), [catan.bot("steady", 1)] * 3)
    chances = chances_over(game, "blue")
    assert len(chances) == len(report_of(game).points["blue"])
    assert all(sum(each.values()) == pytest.approx(1) for each in chances)
    assert max(chances[0].values()) < 0.7 and chances[-1][game.winner] == 1


def test_a_player_counts_their_own_point_cards_and_the_others_can_only_guess():
    def reds_chance(card, viewer):
        game = fragment("roll", red=NEARLY_THERE | {"cards": [card] * 4}, blue={"cities": ["C2@12", "D4@12"]})
        return win_chances(game.view(viewer))["red"]

    assert reds_chance("victory-point", "red") > reds_chance("knight", "red")
    assert reds_chance("victory-point", "blue") == reds_chance("knight", "blue")


@pytest.mark.parametrize("target", [FEWEST_POINTS + 1, 7, 10, MOST_POINTS])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_point_more_raises_the_chance_at_any_target(players, target):
    position = catan.Game.new(players, rules={"points_to_win": target}, seed=1).position()
    del position["deck"]
    color = position["players"][0]["color"]
    before = win_chances(catan.Game.from_position(position).view(color))[color]
    position["players"][0]["cards"] = ["victory-point"]
    assert before < win_chances(catan.Game.from_position(position).view(color))[color] < 1


def test_the_shipped_weights_beat_an_even_guess_on_games_that_they_never_saw():
    views = [(view, winner) for views, winner in benchmark.samples(range(12)) for view in views]
    ours = sum(benchmark.brier(win_chances(view), winner) for view, winner in views)
    assert ours < 0.9 * sum(1 - 1 / len(view.players) for view, _ in views)


def test_the_fit_recovers_known_odds():
    games = [benchmark.Sample([None], "red" if number % 4 else "blue") for number in range(4000)]
    weights = benchmark.fit(games, lambda view: {"red": {"ahead": 1}, "blue": {"ahead": 0}})
    assert weights["ahead"] == pytest.approx(1.0986, abs=0.01)  # three to one


def test_the_tool_and_the_benchmark_run(tmp_path, capsys):
    fit_win_chance.main(["2", f"--file={tmp_path / 'weights.json'}"])
    fitted, shipped = (json.loads(file.read_bytes()) for file in (tmp_path / "weights.json", WEIGHTS_FILE))
    assert list(fitted) == list(shipped) and fitted != shipped
    benchmark.main(["2", "--experts=0"])
    assert "| All | 2 |" in capsys.readouterr().out


def test_a_deal_that_wins_now_is_accepted_even_from_a_rival_who_is_near_a_win():
    players = [
        {"color": "red", "settlements": ["A1@4", "C1@4"], "hand": {"wheat": 2, "ore": 2, "wood": 1}},
        {"color": "blue", "settlements": ["D3@4", "D1@4"], "hand": {"ore": 1}},
    ]
    game = catan.Game.from_position({"rules": {"points_to_win": 3}, "phase": "trade", "players": players})
    [hint] = answers(game.view("red"), read_move("blue: trade red 1 ore for 1 wood"))
    assert hint.action == "accept" and "you can win" in " ".join(reasons(game.view("red"), hint))
