"""What the tutorials show when a reader turns their controls. nbval only runs them as they open."""

import nbformat
import pytest

import catan_nb as catan
from tools.tutorials import TUTORIALS


def run(notebook, *cell_ids):
    cells = {cell.id: cell.source for cell in nbformat.read(TUTORIALS / notebook, as_version=4).cells}
    names = {"catan": catan}
    for cell_id in cell_ids:
        exec(cells[cell_id], names)
    return names


def test_each_players_marked_hexes_are_those_that_paid_their_cards():
    names = run("01-beginner-setup.ipynb", "code-2")
    game = names["game"]
    for color in names["colors"].values():
        made = [tile.resource for tile in game.board.tiles_at(names["starts"][color])]
        assert {resource: made.count(resource) for resource in made} == dict(game.players[color].hand)
    assert len({str(names["show_start"](color)) for color in game.colors}) == 4


def test_the_dice_slider_rolls_every_sum():
    names = run("02-production.ipynb", "code-2")
    lit = {}
    for total in range(2, 13):
        names["show_roll"](total)
        assert [row["roll"] for row in names["board"].game.records() if row["roll"]] == [total]
        lit[total] = names["board"].highlight
    assert lit[7] == []
    assert sorted(lit[6]) == ["A1@4", "B1@4", "D2@4"]


@pytest.mark.parametrize(("held", "kept", "discarded"), [(1, 1, 0), (7, 7, 0), (8, 4, 4), (19, 10, 9)])
def test_the_hand_slider_shows_the_discard(held, kept, discarded):
    names = run("03-seven.ipynb", "code-slider")
    names["show_discard"](held)
    assert (names["kept"].value, names["discarded"].value) == (kept, discarded)


def test_each_harbor_has_its_price_for_a_city():
    names = run("04-trading.ipynb", "code-city", "code-harbor")
    prices = {label: names["price_of_a_city"](corner)[0] for label, corner in names["places"].items()}
    assert prices == {"No harbor": 14, "Harbor 3:1": 11, "Wheat 2:1": 8, "Ore 2:1": 14}


def test_clicks_place_the_whole_opening_and_a_wrong_one_is_explained(capsys):
    names = run("lab-5-your-first-bot.ipynb", "code-2", "code-10", "code-map")
    heat_map, settle = names["heat_map"], names["settle"]
    settle("C3@12")
    assert len(heat_map.heat) == 54 - 4
    settle("C3@2")
    assert "Too close" in capsys.readouterr().out
    while heat_map.heat:
        settle(max(heat_map.heat, key=heat_map.heat.get))
    settle("C3@2")
    assert (names["opening"].phase, names["opening"].move_count) == ("roll", 16)


@pytest.mark.parametrize(
    "change", [{"after": "roll 4 6"}, {"goal": {"cards": "income blue"}}, {"arrows": [("C3", "B2")]}]
)
def test_the_changes_that_the_walkthrough_suggests_work(change):
    steps = run("make-your-own-walkthrough.ipynb", "code-2")["steps"]
    steps[2] |= change
    assert catan.lesson({"step": steps}, step=3).step == 3
