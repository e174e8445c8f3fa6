import pytest

import catan_nb as catan
from catan_nb.engine import PHASES
from tests.engine.playouts import playout

SETUPS = [
    {"board": "variable", "seed": 1},
    {"players": 3, "rules": "family", "seed": 2},
    {"players": 2, "board": "variable", "rules": {"points_to_win": 4}, "seed": 3},
]


def test_every_viewer_gets_an_answer_in_every_phase():
    seen = set()
    for number, setup in enumerate(SETUPS):
        for game in playout(setup):
            if (number, game.phase) in seen:
                continue
            seen.add((number, game.phase))
            for view in map(game.view, (None, *game.colors)):
                hints, chances = catan.hints(view), catan.win_chances(view)
                assert bool(hints) == bool(view.legal_moves()) and len(hints) <= 3
                for hint in hints:
                    assert hint["move"] in view.legal_moves() and hint["reason"] and hint["advice"]
                    game.copy().play(str(hint["move"]))
                assert tuple(chances) == game.colors and sum(chances.values()) == pytest.approx(1)
                assert all(0 < chance < 1 for chance in chances.values()) or chances[game.winner] == 1
    assert {phase for _, phase in seen} == set(PHASES)


def test_nobody_leads_just_by_having_placed_sooner():
    game, placer = catan.Game.new(board="variable", seed=1), catan.bot("steady", seed=0)
    trail = []
    while game.phase == "setup":
        trail.append(catan.win_chances(game.view(None)))
        game.play(placer.choose(game.view(game.actor)))
    assert trail == [pytest.approx(catan.win_chances(game.view(None)))] * 16


@pytest.mark.parametrize("ask", [catan.hints, catan.win_chances])
@pytest.mark.parametrize("mistake", [catan.Game.new(), "red", None])
def test_anything_but_a_view_is_refused_with_the_way_to_get_one(ask, mistake):
    with pytest.raises(catan.FormatError, match=r"game\.view\(game\.actor\)"):
        ask(mistake)


def test_hints_speak_the_language_that_is_asked_for():
    view = catan.Game.new(board="variable", seed=1, first="red").view("red")
    english, romanian = catan.hints(view)[0], catan.hints(view, lang="ro")[0]
    assert english["move"] == romanian["move"] and english["reason"] != romanian["reason"]
    with pytest.raises(catan.FormatError, match="lang"):
        catan.hints(view, lang="xx")
