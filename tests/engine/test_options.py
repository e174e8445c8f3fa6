"""The 2025 rules and the table options."""

from itertools import combinations

import pytest

import catan_nb as catan
from catan_nb.engine import BEGINNER, CORNERS, HEXES, TOKENS, corners_of, hexes_at, read_place, refusal_of
from tests.engine.helpers import fragment, play, refusal, ring

FRIENDLY = {"robber": "friendly"}


def robber_moves(game):
    return {str(move) for move in game.legal_moves()}


@pytest.mark.parametrize("board", ["beginner", "variable", "balanced"])
def test_in_2025_the_highest_roll_starts_on_every_map(board, tmp_path):
    games = [catan.Game.new(board=board, rules="2025", seed=seed) for seed in range(20)]
    for game in games:
        rolled = {event.color: sum(event.dice) for event in game.events[:4]}
        assert rolled[game.actor] == max(rolled.values())
    games[0].save(tmp_path / "game.json")
    assert catan.Game.load(tmp_path / "game.json").events == games[0].events


def test_the_2025_names_are_read():
    red, blue = {"cards": ["Invention"], "roads": ring("A1", 5)}, {"roads": ring("E3", 5)}
    game = fragment(rules=2025, longest_route="blue", red=red, blue=blue)
    assert game.position()["longest_road"] == "blue"
    game.play("Invention 2 ore")
    assert game.position()["played_cards"] == ["year-of-plenty"]


def test_closed_trading_tells_of_the_newer_rule():
    assert "2025" in str(refusal(fragment("build"), "bank 4 ore for 1 wood"))


@pytest.mark.parametrize(
    "rules", [{"hand_limit": 4}, {"hand_limit": 21}, {"dice": "cards"}, {"robber": True}, 2024]
)
def test_an_unknown_option_is_refused(rules):
    with pytest.raises(catan.FormatError):
        catan.Game.new(rules=rules)


def test_options_are_written_only_when_they_are_on(tmp_path):
    options = {"robber": "friendly", "hand_limit": 9, "dice": "deck"}
    assert not options.keys() & catan.Game.new().position()["rules"].keys()
    catan.Game.new(rules=options).save(tmp_path / "game.json")
    assert catan.Game.load(tmp_path / "game.json").position()["rules"].items() >= options.items()


def test_hidden_points_leave_a_player_protected_but_an_award_does_not():
    blue = {"settlements": ["B2@12"], "hand": {"ore": 1}, "cards": ["victory-point"] * 3}
    refused = refusal(fragment("robber", rules=FRIENDLY, blue=blue), "robber B2 blue")
    assert (refused.rule, refused.places) == ("robber-friendly", (read_place("B2@12"),))
    assert "robber B2 blue" in robber_moves(fragment("robber", rules=FRIENDLY, blue=blue | {"knights": 3}))


def test_a_friendly_knight_may_block_its_owner_and_the_protected_still_discard():
    red, blue = {"settlements": ["B2@12"], "cards": ["knight"]}, {"cities": ["E1@6"], "hand": {"ore": 8}}
    game = fragment("roll", rules=FRIENDLY, red=red, blue=blue)
    game.play("knight")
    assert refusal(game, "robber E1").rule == "robber-friendly"
    play(game, "robber B2", "roll 3 4")
    assert game.position()["discards"] == {"blue": 4}


def crowded_island(robber):
    """Six protected settlements touch every hex but the one in the middle."""
    corners = [corner for corner in CORNERS if len(names := hexes_at(corner)) == 3 and "C3" not in names]
    six = next(
        group
        for group in combinations(corners, 6)
        if len({name for corner in group for name in hexes_at(corner)}) == 18
    )
    others = [
        {"color": color, "settlements": six[2 * n : 2 * n + 2], "hand": {"ore": 1}}
        for n, color in enumerate(("blue", "white", "orange"))
    ]
    players = [{"color": "red"}, *others]
    return catan.Game.from_position(
        {"rules": FRIENDLY, "phase": "robber", "robber": robber, "players": players}
    )


def test_with_no_hex_left_the_robber_goes_anywhere_and_robs_nobody():
    game = crowded_island("C3")
    assert robber_moves(game) == {f"robber {name}" for name in HEXES if name != "C3"}
    assert refusal(game, "robber C3").rule == "robber-stays"
    assert {refusal(game, f"robber A1 {color}").rule for color in game.colors} == {"bad-victim"}
    assert robber_moves(crowded_island("A1")) == {"robber C3"}


@pytest.mark.parametrize("level", ["casual", "steady", "expert"])
def test_bots_play_with_every_option_and_the_listed_robber_moves_are_the_allowed_ones(level):
    rules = {"preset": "2025", "robber": "friendly", "hand_limit": 5, "dice": "deck", "points_to_win": 5}
    game, bot, looks = catan.Game.new(board="balanced", rules=rules, seed=2), catan.bot(level, 1), 0
    while not game.winner:
        if game.phase == "robber":
            tried = [f"robber {name} {color}".strip() for name in HEXES for color in ("", *game.colors)]
            assert robber_moves(game) == {move for move in tried if not refusal_of(game, move)}
            looks += 1
        game.play(bot.choose(game.view(game.actor)))
    assert looks


def test_the_hand_limit_is_in_a_position_and_in_a_refusal():
    game = fragment("discard", rules={"hand_limit": 5}, red={"hand": {"ore": 5}}, blue={"hand": {"wood": 6}})
    assert game.position()["discards"] == {"blue": 3}
    assert "more than 5 cards" in str(refusal(game, "red: discard 2 ore"))


def rolls(game, count):
    drawn = []
    while len(drawn) < count:
        events = game.play(game.legal_moves()[-1])
        drawn += [event.dice for event in events if event.kind == "rolled"]
    return drawn


def test_a_deck_repeats_no_pair_in_31_rolls_and_goes_on_alike_after_saving(tmp_path):
    game = fragment("roll", rules={"dice": "deck"})
    drawn = rolls(game, 40)
    game.save(tmp_path / "game.json")
    later = rolls(game, 53)
    assert rolls(catan.Game.load(tmp_path / "game.json"), 53) == later
    decks = [(drawn + later)[start : start + 31] for start in (0, 31, 62)]
    assert [len(set(deck)) for deck in decks] == [31] * 3
    assert len(set(map(frozenset, decks))) == 3


def test_a_fixed_roll_may_repeat_a_card():
    game = fragment("roll", rules={"dice": "deck"})
    play(game, "roll 1 1", "end", "roll 1 1")
    assert game.position()["dice"] == [1, 1]


@pytest.mark.parametrize("seed", range(25))
def test_a_balanced_board(seed):
    board = catan.Game.new(board="balanced", seed=seed).board
    assert sorted(tile.number for tile in board.tiles if tile.number) == sorted(TOKENS)
    assert sorted(tile.terrain for tile in board.tiles) == sorted(tile.terrain for tile in BEGINNER.tiles)
    assert board.tile(board.desert).number is None
    for one, other in combinations(board.tiles, 2):
        if set(corners_of(one.name)) & set(corners_of(other.name)):
            assert one.number != other.number and {one.number, other.number} != {6, 8}
    for corner in board.corners:
        terrains = [tile.terrain for tile in board.tiles_at(corner)]
        assert board.dots(corner) <= 12 and terrains.count(terrains[0]) < 3


def test_a_balanced_board_keeps_fixed_harbors_and_has_no_spiral():
    assert catan.Game.new(board="balanced", rules="family", harbors="fixed").board.harbors == BEGINNER.harbors
    with pytest.raises(catan.FormatError, match="spiral"):
        catan.Game.new(board="balanced", tokens="clockwise")
