"""Generated puzzles, checked against the rules worked out a second way."""

import os
import subprocess
import sys
from collections import Counter
from dataclasses import replace
from functools import cache
from itertools import permutations

import pytest

from catan_nb.engine.geometry import HEXES, corners_of, read_place, sides_at
from catan_nb.engine.pieces import COSTS
from catan_nb.formats.errors import FormatError
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.lessons.goals import PickCards, PickNumber, PickPlayers
from catan_nb.lessons.puzzles import THEMES, next_theme, puzzle, quiz
from catan_nb.lessons.verify import verify_step
from catan_nb.picture.icons import icons
from catan_nb.text.catalog import translate

SEEDS = range(8)


@cache
def steps(theme):
    return [puzzle(theme, seed) for seed in SEEDS]


def after(game, move):
    game = game.copy()
    game.play(move)
    return game


def verdict(step, answers):
    attempt = Attempt(step)
    for answer in answers:
        if (reply := attempt.answer(answer)).verdict == "wrong":
            break
    return reply.verdict


@pytest.mark.parametrize("theme", THEMES)
def test_solutions_solve_and_mistakes_get_their_replies(theme):
    for step in steps(theme):
        verify_step(step)
        assert step.hints and step.mistakes and step.otherwise
        assert step.learner.title() in translate(step.say)
        assert not set("{@") & set("".join(map(translate, step.texts())))
        assert set(step.beliefs) <= set(BELIEFS)
        if isinstance(step.goal, PickNumber):
            assert int(step.goal.right) in step.goal.options


@pytest.mark.parametrize("theme", THEMES)
def test_puzzles_vary(theme):
    assert len({str(step.start.position()) for step in steps(theme)}) == len(SEEDS)
    assert len({step.solution for step in steps(theme)}) >= 4
    assert len({step.learner for step in steps(theme)}) > 1
    assert THEMES[theme].icon in icons()


@pytest.mark.parametrize(
    ("theme", "beliefs"),
    [
        ("who-collects", {"only-roller-collects"}),
        ("discard", {"seven-cards-discard", "nine-lose-five"}),
        ("where-to-settle", {"distance-ignores-own", "settle-without-road"}),
        ("cheapest-trade", {"harbor-mixed-cards", "harbor-sells"}),
        ("road-length", {"road-miscount", "roads-pass-through"}),
    ],
)
def test_a_theme_catches_its_wrong_beliefs(theme, beliefs):
    assert {belief for step in steps(theme) for belief in step.beliefs} == beliefs


def test_collectors_are_those_with_buildings_on_the_number():
    robbed = 0
    for step in steps("who-collects"):
        view, number = step.start.view(None), sum(Attempt(step).dice)
        gains = {
            color: Counter(
                tile.resource
                for corner in player.settlements + player.cities * 2
                for tile in view.board.tiles_at(corner)
                if tile.number == number and tile.name != view.robber
            )
            for color, player in view.players.items()
        }
        robbed += view.board.tile(view.robber).number == number
        if isinstance(step.goal, PickCards):
            answer = " ".join(gains[step.learner].elements())
        else:
            answer = " ".join(color for color in gains if gains[color])
        assert verdict(step, [answer]) == "solved"
    assert robbed >= len(SEEDS) // 2


def test_hands_over_seven_lose_half():
    for step in steps("discard"):
        sizes = {color: player.hand_size for color, player in step.start.view(None).players.items()}
        if isinstance(step.goal, PickPlayers):
            assert 7 in sizes.values()
            answer = " ".join(color for color, size in sizes.items() if size > 7)
        else:
            answer = sizes[step.learner] // 2 if sizes[step.learner] > 7 else 0
        assert verdict(step, [answer]) == "solved"


def test_the_corners_to_settle_are_on_a_road_and_clear_of_buildings():
    for step in steps("where-to-settle"):
        players = step.start.view(None).players
        built = [corner for player in players.values() for corner in player.buildings]
        crowded = {near for corner in built for side in sides_at(corner) for near in corners_of(side)}
        on_road = {corner for road in players[step.learner].roads for corner in corners_of(road)}
        assert step.goal.places == on_road - crowded
        assert len(step.goal.places) > 1
        assert not step.highlight


def trades(game, most):
    """Every run of bank trades, useful or not, with the hand that it leaves."""
    yield (), game.view(game.actor).hand
    for move in game.legal_moves() if most else ():
        if move.kind == "bank":
            yield from (((str(move), *rest), hand) for rest, hand in trades(after(game, move), most - 1))


def test_the_cheapest_trades_are_accepted_and_no_others():
    names = {"road": "road", "settlement": "settlement", "city": "city", "development card": "buy"}
    for step in steps("cheapest-trade"):
        [cost] = [COSTS[item] for name, item in names.items() if f"**{name}**" in translate(step.say)]
        runs = {line: hand for line, hand in trades(step.start, 3) if line}
        enough = {line: hand.total for line, hand in runs.items() if hand.covers(cost)}
        cheapest = {line for line, kept in enough.items() if kept == max(enough.values())}
        short = [line for line in runs if len(line) <= len(step.solution)]
        assert {line for line in short if verdict(step, line) == "solved"} == cheapest
        assert any(enough[line] < max(enough.values()) for line in short if line in enough)


def longest_trail(roads, stops):
    trails = [(end, {road}) for road in roads for end in corners_of(road)]
    for end, used in trails:
        onward = [] if end in stops else [side for side in sides_at(end) if side in roads - used]
        trails += [(far, used | {side}) for side in onward for far in corners_of(side) if far != end]
    return max(len(used) for _, used in trails)


def test_roads_are_measured_through_branches_cuts_and_rings():
    cuts = rings = 0
    for step in steps("road-length"):
        players = dict(step.start.view(None).players)
        roads = set(players.pop(step.learner).roads)
        length = longest_trail(roads, {corner for player in players.values() for corner in player.buildings})
        assert step.solution == (str(length),)
        assert length < len(roads)
        assert step.route == step.learner
        assert not {"scores", "players"} & set(step.show)  # they would give the answer away
        cuts += length < longest_trail(roads, set())
        rings += any({read_place(f"{name}@{hour}") for hour in range(1, 12, 2)} <= roads for name in HEXES)
    assert cuts >= 2
    assert rings >= 2


def test_winning_takes_two_to_four_moves_and_no_luck():
    for step in steps("win-this-turn"):
        assert 2 <= len(step.solution) <= 4
        assert not {move.split()[0] for move in step.solution} & {"buy", "robber", "trade", "roll"}
        moves = [move for move in step.start.legal_moves() if move.kind in step.goal.kinds]
        assert not any(after(step.start, move).winner for move in moves)
    kinds = {move.split()[0] for step in steps("win-this-turn") for move in step.solution}
    assert kinds >= {"bank", "road", "settlement", "city", "knight"}


def wins(game, kinds):
    """Every winning line that steals nothing."""
    if game.winner:
        yield ()
    moves = [move for move in game.legal_moves() if move.kind in kinds and not move.other]
    for move in moves[-1:] if game.phase == "robber" else moves:
        yield from ((str(move), *rest) for rest in wins(after(game, move), kinds))


def test_every_winning_line_is_accepted():
    others = 0
    for step in steps("win-this-turn"):
        for line in wins(step.start, step.goal.kinds):
            assert verdict(step, line) == "solved"
            others += line not in permutations(step.solution)
    assert others


def test_a_move_that_throws_the_win_away_is_wrong_at_once():
    for step in steps("win-this-turn"):
        for move in step.start.legal_moves():
            if move.kind in step.goal.kinds:
                alive = any(wins(after(step.start, move), step.goal.kinds))
                assert verdict(step, [str(move)]) == ("progress" if alive else "wrong")


def test_a_seed_without_a_fitting_moment_still_gets_a_puzzle(monkeypatch):
    real, lucks = THEMES["discard"], []

    def not_for_the_first_seed(game, luck):
        lucks.append(luck)
        return None if luck is lucks[0] else real.make(game, luck)

    sure = puzzle("discard", 0)
    monkeypatch.setattr("catan_nb.lessons.puzzles.themes._GAMES_PER_SEED", 1)
    monkeypatch.setitem(THEMES, "discard", replace(real, make=not_for_the_first_seed))
    assert puzzle("discard", 5).start.position() == sure.start.position()


def test_an_unknown_theme_is_refused():
    with pytest.raises(FormatError):
        puzzle("chess", 1)


def test_a_quiz_covers_every_theme_and_repeats_no_puzzle():
    questions = quiz(1)
    assert len(set(questions)) == len(questions) == 10
    assert {theme for theme, _ in questions} == set(THEMES)
    assert (questions[0][0], questions[-1][0]) == ("who-collects", "win-this-turn")
    assert set(questions).isdisjoint(quiz(2))


FINGERPRINT = """
import hashlib, json
from catan_nb.lessons.puzzles import puzzle, quiz
steps = [puzzle(*question) for question in quiz(2025)]
facts = [(s.start.position(), s.learner, s.solution, [m.answer for m in s.mistakes]) for s in steps]
print(hashlib.sha256(json.dumps(facts, sort_keys=True).encode()).hexdigest()[:16])
"""


@pytest.mark.parametrize("hash_seed", ["1", "2"])
def test_one_seed_gives_a_whole_class_the_same_quiz(hash_seed):
    """A change to the bots or the puzzles changes this, and with it every quiz that a teacher has noted."""
    env = os.environ | {"PYTHONHASHSEED": hash_seed}
    assert (
        subprocess.check_output([sys.executable, "-c", FINGERPRINT], env=env, text=True).strip()
        == "7506ae9cb3428877"
    )


def asked(recent):
    return Counter(next_theme(recent, 3, count) for count in range(2000))


KNOWN = {theme: [True] * 3 for theme in THEMES}


def test_missed_themes_come_back_more_often_and_none_disappears():
    counts = asked(KNOWN | {"discard": [True, True, False], "road-length": [False, True, True]})
    assert counts["discard"] > 2 * counts["road-length"] > 3 * counts["who-collects"]
    assert set(asked({theme: [False] * 9 for theme in THEMES} | {"discard": [True] * 9})) == set(THEMES)


def test_old_misses_are_forgiven():
    assert asked(KNOWN | {"discard": [False] * 5 + [True] * 3}) == asked(KNOWN)


def test_an_unseen_theme_comes_soon():
    assert asked(KNOWN | {"discard": []})["discard"] > 1200
    assert set(asked({})) == set(THEMES)
