"""The positions that the coach imagines, and what it takes to confirm a mistake."""

from collections import Counter
from itertools import islice
from random import Random

import pytest

import catan_nb as catan
from benchmarks import review as benchmark
from benchmarks.matches import moves_of
from catan_nb.bots.counting import Count
from catan_nb.coach import playouts
from catan_nb.coach.doubts import decision_at
from catan_nb.coach.grades import first_look, second_look
from catan_nb.coach.hints import Hint, hints
from catan_nb.coach.playouts import Trial, play_out
from catan_nb.coach.review import biggest_chances
from catan_nb.coach.sampling import Sampler
from catan_nb.engine import Move, read_move
from catan_nb.engine.lowlevel import points
from tests.bots.test_honesty import with_other_secrets
from tests.coach.helpers import bad_deal, poor_opening

END = Move("end")


def all_cards(state):
    return Counter(card for cards in (state.deck, *state.cards, *state.new_cards) for card in cards)


def test_an_imagined_position_fits_all_that_the_player_has_seen():
    game, random, varied = catan.Game.new(4, "variable", seed=3), Random(1), 0
    for _ in islice(moves_of(game, [catan.bot("steady", 1)] * 4, deals=True), 0, None, 9):
        if game.winner:
            break
        view, real = game.view(game.colors[0]), game.state
        count, state = Count(view), Sampler(view, END).world(random).state
        assert (state.hands[0], state.cards[0]) == (real.hands[0], real.cards[0]) and state.seed != real.seed
        assert [*map(sum, state.hands)] == [*map(sum, real.hands)]
        assert [*map(sum, zip(*state.hands, strict=True))] == [*map(sum, zip(*real.hands, strict=True))]
        assert all_cards(state) == all_cards(real) and len(state.deck) == len(real.deck)
        for seat, color in enumerate(game.colors[1:], 1):
            assert count.most(color).covers(state.hands[seat]) and state.hands[seat].covers(
                count.least(color)
            )
            assert points(state, seat) < 10
        varied += state.hands != real.hands
    assert varied


def test_a_dice_deck_goes_on_with_the_cards_that_have_not_come():
    game, rolled = catan.Game.new(2, rules={"dice": "deck", "points_to_win": 15}, seed=1), []
    for move in moves_of(game, [catan.bot("steady", 1)] * 2):
        rolled += [game.state.dice] * (move.kind == "roll")
        if len(rolled) == 31 + 20:
            break
    dice = Sampler(game.view(game.actor), END).world(Random(1)).dice
    assert len(set(dice)) == 11 and not set(dice) & set(rolled[31:])


def test_play_outs_do_not_depend_on_what_is_hidden(monkeypatch):
    monkeypatch.setattr(playouts, "_MOST", 8)
    game = catan.Game.new(3, "variable", seed=2)
    for _ in moves_of(game, [catan.bot("steady", 1)] * 3):
        if game.move_count > 90 and game.phase == "robber":
            break
    views = [each.view(game.actor) for each in (game, with_other_secrets(game))]
    views[0].events = ()  # a position has no past
    one, other = Hint(game.legal_moves()[0]), hints(views[0])[0]
    assert game.position() != with_other_secrets(game).position()
    first, second = (play_out(view, one, other) for view in views)
    assert first == second and first.gain


def test_a_move_is_no_better_than_itself_since_both_get_the_same_luck():
    game, roll = catan.Game.new(2, seed=1), Hint(read_move("roll"))
    trial = play_out(game.view(game.actor), roll, roll)
    assert trial.gain == trial.error == 0 < trial.played and not trial.confirms


@pytest.mark.parametrize(
    ("pairs", "gain", "error", "confirms"),
    [(24, 0.1, 0.03, True), (24, 0.1, 0.05, False), (8, 0.3, 0.01, False), (96, 0.03, 0.001, False)],
)
def test_a_gain_must_be_large_and_sure(pairs, gain, error, confirms):
    assert Trial(pairs, 0.2, 0.2 + gain, error).confirms == confirms


def test_a_doubt_is_a_mistake_only_if_the_play_outs_agree(monkeypatch):
    game = poor_opening()
    [chance] = biggest_chances(game, "red")
    grade = first_look(decision_at(game, 0, "red"))
    assert chance.trial.confirms and grade.mark == "doubtful"
    assert next(second_look(grade))[::3] == ("mistake", chance.trial)
    outcome = benchmark.judge(game, "red", (0, chance.doubt.better.hint.made), pairs=6)
    assert outcome.better > outcome.played
    monkeypatch.setattr(playouts, "play_out", lambda *case: Trial(96, 0.3, 0.31, 0.02))
    assert not biggest_chances(game, "red") and next(second_look(grade)).mark == "fine"


def test_the_benchmark_counts_a_tie_against_the_coach():
    outcomes = [benchmark.Outcome(better, 5, 4) for better in (8, 5, 3)]
    said = " ".join(benchmark._summary(outcomes, pairs=10))
    assert "won more in 1 of 3" in said and "against it: 1" in said and "won: 3.3%" in said


@pytest.mark.parametrize("turn", ["red", "blue"])
def test_a_deal_is_reviewed_on_either_partners_turn(turn):
    game = bad_deal(turn)
    [chance] = biggest_chances(game, "red")
    assert str(chance.doubt.played.hint.move) == "trade blue 3 ore for 1 brick"
    assert chance.doubt.better.hint.made is None and chance.trial.confirms
    assert not biggest_chances(game, "blue")
