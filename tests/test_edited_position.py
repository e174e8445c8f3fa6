"""The position being edited, with no screen."""

import json
import random
import tomllib
from contextlib import suppress

import pytest

from catan_nb.check import summarize
from catan_nb.editing.edited_position import EditedPosition
from catan_nb.engine.board import HARBOR_KINDS, YIELDS
from catan_nb.engine.errors import IllegalMove
from catan_nb.engine.game import Game
from catan_nb.engine.geometry import CORNERS, HEXES, SIDES
from catan_nb.engine.pieces import COLORS, DECK, RESOURCES
from catan_nb.formats.errors import FormatError

FAR_APART = ("A1@12", "A3@12", "C1@10", "C5@2", "E1@6", "E3@6")


@pytest.fixture
def draft():
    empty = EditedPosition()
    empty.start_from("empty")
    return empty


def test_a_file_holds_only_what_was_set(draft):
    draft.toggle_player("white")
    draft.toggle_player("orange")
    draft.give("red", "wood")
    draft.take("red", "wood")
    assert json.loads(draft.as_json()) == {"players": [{"color": "red"}, {"color": "blue"}]}
    draft.toggle_piece("blue", "city", "C3@12")
    draft.give("blue", "ore")
    draft.give("blue", "monopoly")
    draft.give("blue", "knights")
    draft.move_robber("A1")
    draft.set_turn("blue")
    draft.set_rolled(True)
    draft.set_rules("family")
    blue = {"color": "blue", "cities": ["B2@4"], "hand": {"ore": 1}, "cards": ["monopoly"], "knights": 1}
    assert json.loads(draft.as_json()) == {
        "rules": "family",
        "robber": "A1",
        "turn": "blue",
        "phase": "trade",
        "players": [{"color": "red"}, blue],
    }


def test_a_building_replaces_its_owners_other_one_and_goes_when_repeated(draft):
    seen = []
    for piece in ("settlement", "city", "city"):
        draft.toggle_piece("red", piece, "B2@4")
        seen.append((draft.view.players["red"].settlements, draft.view.players["red"].cities))
    assert seen == [(("B2@4",), ()), ((), ("B2@4",)), ((), ())]


@pytest.mark.parametrize(
    ("color", "place", "rule", "blamed"),
    [
        ("blue", "A1@12", "occupied", ["A1@12"]),
        ("blue", "A1@2", "distance", ["A1@12"]),
        ("red", FAR_APART[5], "no-pieces", FAR_APART[:5]),
    ],
)
def test_a_refusal_blames_the_pieces_in_the_way_and_is_not_an_edit(draft, color, place, rule, blamed):
    for corner in FAR_APART[:5]:
        draft.toggle_piece("red", "settlement", corner)
    before = draft.position()
    with pytest.raises(IllegalMove) as refusal:
        draft.toggle_piece(color, "settlement", place)
    assert (refusal.value.rule, set(refusal.value.places)) == (rule, set(blamed))
    assert draft.position() == before
    draft.undo()
    assert len(draft.view.players["red"].settlements) == 4


def test_moving_the_desert_moves_its_token_and_leaves_the_robber(draft):
    draft.set_terrain("A1", "desert")
    draft.set_terrain("C3", "forest")
    assert draft.view.board.tile("C3") == ("C3", "forest", 10)
    assert draft.position()["robber"] == "C3"


def test_the_first_to_an_award_keeps_it_in_a_tie(draft):
    for color in ("blue", "red") * 3:
        draft.give(color, "knights")
    assert Game.from_position(draft.position()).position()["largest_army"] == "blue"
    draft.give("red", "knights")
    assert draft.view.largest_army == "red"
    assert "largest_army" not in draft.position()
    draft.undo()
    assert draft.view.largest_army == "blue"


def test_a_player_who_leaves_gives_up_the_turn_and_returns_to_the_same_seat(draft):
    draft.set_turn("blue")
    draft.toggle_player("blue")
    assert draft.view.turn == "red"
    draft.toggle_player("blue")
    assert draft.game.colors == COLORS


def test_a_won_position_can_be_edited_back_into_a_game(draft, tmp_path):
    for corner in FAR_APART[:4]:
        draft.toggle_piece("red", "city", corner)
    draft.give("red", "victory-point")
    draft.give("red", "victory-point")
    assert draft.game.winner == "red"
    (tmp_path / "won.toml").write_text(draft.as_lesson(), encoding="utf-8")
    assert "1 step" in summarize(tmp_path / "won.toml")
    draft.erase(FAR_APART[0])
    assert draft.game.phase == "roll"


def test_a_saved_game_opens_as_it_stands(draft, tmp_path):
    game = Game.new(3, rules={"points_to_win": 8}, seed=1)
    game.play("roll 4 4")
    game.save(tmp_path / "game.json")
    draft.open((tmp_path / "game.json").read_text(encoding="utf-8"))
    reloaded = Game.from_position(draft.position()).position()
    for key in ("players", "rules", "phase", "turn"):
        assert reloaded[key] == game.position()[key]


@pytest.mark.parametrize("seed", range(5))
def test_any_edits_export_faithfully_and_undo_to_the_start(seed, tmp_path):
    draft, pick = EditedPosition(), random.Random(seed).choice
    start = draft.position()
    holdings = (*RESOURCES, *DECK, "knights")
    edits = (
        lambda color: draft.set_terrain(pick(HEXES), pick(list(YIELDS))),
        lambda color: draft.set_number(pick(HEXES), pick(range(2, 13))),
        lambda color: draft.toggle_harbor(pick(SIDES), pick((*HARBOR_KINDS, None))),
        lambda color: draft.toggle_piece(color, pick(("settlement", "city")), pick(CORNERS)),
        lambda color: draft.toggle_piece(color, "road", pick(SIDES)),
        lambda color: draft.erase(pick(CORNERS + SIDES)),
        lambda color: draft.give(color, pick(holdings)),
        lambda color: draft.take(color, pick(holdings)),
        lambda color: draft.toggle_player(pick(COLORS)),
        lambda color: draft.set_rolled(pick((True, False))),
        draft.set_turn,
    )
    for _ in range(200):
        with suppress(FormatError, IllegalMove):
            pick(edits)(pick(draft.game.colors))
    assert draft.position() != start
    assert Game.from_position(json.loads(draft.as_json()), 0).position() == draft.game.position()
    assert tomllib.loads(draft.as_lesson())["position"] == draft.position()
    (tmp_path / "lesson.toml").write_text(draft.as_lesson(), encoding="utf-8")
    assert "1 step" in summarize(tmp_path / "lesson.toml")
    while draft.can_undo:
        draft.undo()
    assert draft.position() == start
