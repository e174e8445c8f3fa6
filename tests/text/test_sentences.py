import json
import re
from pathlib import Path
from typing import get_args

import pytest

import catan_nb as catan
from catan_nb.engine import events
from catan_nb.engine.errors import RuleId
from catan_nb.engine.geometry import PLACES
from catan_nb.text.catalog import _, listing, speaking
from catan_nb.text.errors import explain
from catan_nb.text.names import player_name
from catan_nb.text.narration import narrate, since_last_turn
from catan_nb.text.places import place_in_words

CASES = [
    case
    for name in ("rules", "options")
    for case in json.loads((Path(__file__).parents[1] / f"data/{name}.json").read_bytes())
]


def replay_cases():
    for case in CASES:
        game = catan.Game.from_position(case["position"], seed=1)
        for move in (step["play"] for step in case["steps"] if "play" in step):
            try:
                yield game.play(move)
            except catan.IllegalMove as refusal:
                yield refusal


def is_plain_sentence(text):
    return text[0].isupper() and not re.search(r"[{}@_]|\w-\w+-\w|None", text) and len(text.split()) <= 26


def story(game, move, names=None):
    return [line.text for line in narrate(game.play(move), names)]


def test_every_refusal_reads_as_a_short_plain_sentence():
    refusals = [outcome for outcome in replay_cases() if isinstance(outcome, catan.IllegalMove)]
    refusals += [catan.IllegalMove("impossible-outcome", card="knight"), catan.IllegalMove("needs-consent")]
    assert {refusal.rule for refusal in refusals} == set(get_args(RuleId))
    assert [str(refusal) for refusal in refusals if not is_plain_sentence(str(refusal))] == []


def test_every_event_is_narrated():
    happened = [outcome for outcome in replay_cases() if isinstance(outcome, tuple)]
    happened.append(catan.Game.new(board="variable", seed=1).view(None).events)
    happened.append(catan.Game.from_position(catan.Game.new().position() | {"robber": "B2"}).play("roll 3 3"))
    kinds = {kind.__name__ for kind in events.Event.__subclasses__()}
    assert {type(event).__name__ for move in happened for event in move} == kinds
    assert all(is_plain_sentence(line.text) for move in happened for line in narrate(move))


def test_a_roll_says_who_gets_what():
    assert story(catan.Game.new(), "roll 2 3", {"blue": "Ana"}) == [
        "Red rolls 5.",
        "Ana gets 1 brick and 1 sheep.",
        "White gets 1 sheep.",
    ]


def test_a_refusal_uses_the_players_names_and_says_what_is_missing():
    game = catan.Game.new()
    with pytest.raises(catan.IllegalMove) as waiting:
        game.play("blue: roll")
    assert explain(waiting.value, {"red": "{Ana}"}) == "It is {Ana}'s turn. Wait for yours."
    game.play("roll 1 1")
    with pytest.raises(
        catan.IllegalMove, match=r"A city costs 2 wheat and 3 ore\. You still need 1 wheat and 3 ore\."
    ):
        game.play("city A1@4")


def test_the_log_names_a_stolen_card_only_to_the_two_who_saw_it():
    game = catan.Game.from_position(catan.Game.new().position() | {"phase": "robber"})
    game.play("robber E1 blue ore")
    last = {color: narrate(game.view(color).events)[-1].text for color in ("red", "blue", "white", None)}
    assert last["red"] == last["blue"] == "Red takes 1 ore from Blue."
    assert last["white"] == last[None] == "Red steals a card from Blue."


def test_a_new_turn_sums_up_what_the_others_rolled():
    game = catan.Game.new(players=2)
    for move in ("roll 4 4", "end", "roll 2 3", "end"):
        game.play(move)
    assert since_last_turn(game.view("blue")).endswith("you collected 1 brick and 1 sheep.")
    for move in ("roll 1 1", "end", "roll 3 4", "robber E1 blue ore", "end"):
        game.play(move)
    assert since_last_turn(game.view("blue")).endswith("you collected nothing, and lost 1 ore.")


@pytest.mark.parametrize("seed", range(5))
def test_no_two_places_sound_alike(seed):
    view = catan.Game.new(board="variable" if seed else "beginner", seed=seed).view(None)
    for places in PLACES.values():
        assert len({place_in_words(view, place) for place in places}) == len(places)


def test_what_the_robber_keeps_from_one_player_is_told_once():
    red = {"color": "red", "settlements": ["B2@12"], "cities": ["B2@6"]}
    game = catan.Game.from_position({"robber": "B2", "players": [red, {"color": "blue"}]})
    assert [line.text for line in narrate(game.play("roll 3 3"))][1:] == [
        "The robber keeps 3 brick from Red."
    ]


@pytest.mark.parametrize(
    ("lang", "name", "shown"),
    [
        ("en", "orange", "orange (Red)"),
        ("en", "Red", "Red"),
        ("ro", "Alb", "Alb (Roșu)"),
        ("en", "Alb", "Alb"),
    ],
)
def test_somebody_named_like_another_seat_is_told_apart_from_it(lang, name, shown):
    with speaking(lang):
        assert player_name("red", {"red": name}) == shown


def test_a_name_that_runs_right_to_left_is_kept_apart_from_the_words_around_it():
    assert _("{name} 1", name="مريم") == "\u2066مريم\u2069 1"
    assert _("{name} 1", name="Ștefan") == "Ștefan 1"
    assert "\u2066علي\u2069, \u2066مريم\u2069" in listing(["علي", "مريم", "Ana"])
