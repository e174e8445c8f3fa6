"""What only a fresh interpreter can show."""

import pytest

from tests.engine.processes import output_of

FINGERPRINT = """
import hashlib, json
import catan_nb as catan

story = []
for tokens in ("anticlockwise", "random"):
    game = catan.Game.new(board="variable", tokens=tokens, seed=7)
    while not game.winner and game.move_count < 800:
        moves = sorted(map(str, game.legal_moves()))
        game.play(moves[game.move_count * 7919 % 101 % len(moves)])
        position = game.position()
        story.append([position["dice"], [player["hand"] for player in position["players"]]])
    story.append([position["board"], position["deck"], game.colors])
print(hashlib.sha256(json.dumps(story, sort_keys=True).encode()).hexdigest()[:16])
"""


@pytest.mark.parametrize("hash_seed", [1, 2])
def test_a_seed_means_the_same_game_everywhere(hash_seed):
    """If this changes, so has every seeded game in lessons, notebooks and saved files."""
    assert output_of(FINGERPRINT, hash_seed) == "2e24db32ec32be25"


def test_importing_and_playing_load_no_widget_library():
    script = "import sys, catan_nb; catan_nb.Game.new().play('roll'); print(*sys.modules)"
    loaded = {name.partition(".")[0] for name in output_of(script).split()}
    assert "catan_nb" in loaded
    assert not loaded & {"ipywidgets", "ipycanvas", "anywidget", "IPython", "traitlets", "voila", "numpy"}
