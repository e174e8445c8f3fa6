"""What only a fresh interpreter can show."""

import sys

import pytest

import catan_nb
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


def modules_after(statements):
    script = f"import sys; before = set(sys.modules); {statements}; print(*sys.modules.keys() - before)"
    return set(output_of(script).split())


def test_importing_and_playing_load_only_the_engine_and_light_parts_of_python():
    """If this fails for a new public name, add the name to `_LAZY` in catan_nb/__init__.py."""
    loaded = modules_after("import catan_nb; game = catan_nb.Game.new(); game.play('roll'); game.view('red')")
    packages = {name.partition(".")[0] for name in loaded}
    assert {name.split(".")[1] for name in loaded if name.startswith("catan_nb.")} == {"engine", "formats"}
    assert packages - sys.stdlib_module_names == {"catan_nb"}
    assert not packages & {"asyncio", "concurrent", "logging", "multiprocessing", "sqlite3", "statistics"}


def test_the_public_names_load_no_widget_library_until_they_are_called():
    names = ", ".join(set(catan_nb.__all__) - {"BoardWidget"})  # a class of widget cannot wait to be called
    packages = {name.partition(".")[0] for name in modules_after(f"from catan_nb import {names}")}
    assert "catan_nb" in packages
    assert not packages & {"ipywidgets", "ipycanvas", "anywidget", "IPython", "traitlets", "voila", "numpy"}


def test_lazy_names_are_listed_and_a_misspelled_one_is_refused():
    assert set(catan_nb.__all__) <= set(dir(catan_nb))
    with pytest.raises(AttributeError, match="no attribute 'paly'"):
        catan_nb.paly()
