"""The table companion's page, driven through its messages."""

import json

import pytest

import catan_nb as catan
from catan_nb.companion.record import write_record
from catan_nb.companion.start import Start
from catan_nb.engine.board import BEGINNER
from catan_nb.picture.island import harbor_center


@pytest.fixture
def visit(show):
    def open_companion(stored=""):
        screen = catan.app()
        screen.follow_link({"page": "companion"})
        return show(screen).greet(stored)

    return open_companion


@pytest.fixture
def host(visit):
    remote = visit()
    remote.press("next")
    remote.send("start", **{"name red": "Ana", "name blue": "<b>{Budi}"})
    return remote


def game_of(remote):
    return remote.page.game


def test_a_roll_lights_the_hexes_and_lists_the_cards(host):
    host.press("roll 8")
    assert "Ana rolls 8." in host.text
    assert "<b>{Budi} gets 1 wood." in host.text and "<b>" not in host.html
    assert 'role="img" aria-label="1 ore"' in host.html
    assert host.is_lit("C5", 8)
    assert "8: rolled 1" in host.text


def test_a_seven_asks_for_hands_and_then_for_the_robber(host):
    host.press("roll 7", "more white", "more white", "more red", "fewer red", "fewer red")
    assert "White Fewer 9 cards discards 4" in host.text and "Ana Fewer 7 or fewer More" in host.text
    assert not host.offers("roll")
    host.click("C3")
    assert "The robber must move." in host.text
    host.click("C5")
    assert "Steal a card from one player there: White." in host.text
    host.press("roll 8")
    assert "The robber keeps 1 ore from White." in host.text and "discards" not in host.text


def test_a_refused_build_is_explained_and_marked(host):
    host.click("A1@2")
    assert "Too close!" in host.text and host.marked("blame") == ["A1@4"]
    assert host.offers("why") and not game_of(host).steps


def test_the_route_is_counted_out_and_cards_bring_the_win(host):
    for place in ("A1@3", "A2@11", "A2@1", "A2@3"):
        host.click(place)
    assert "Ana earns Longest Road" in host.text
    route = game_of(host).view.longest_route("red")
    assert len(route) == 5 and host.counted_along(route) == list(route)
    host.press("route")
    assert not host.counted_along(route)
    for name in ("A1", "A2", "A3"):
        host.press("knight")
        assert not host.offers("more")
        host.click(name)
    host.click("A1@4")
    host.press("point", "point", "point")
    assert "Largest Army: Ana" in host.text and "Ana wins with 10 points!" in host.text
    host.click("A2@5")
    assert "The game is over: Ana has won." in host.text
    host.press("undo")
    assert game_of(host).points("red") == 9 and host.offers("roll")


def test_any_entry_can_be_removed_unless_a_later_one_needs_it(host):
    host.press("roll 5")
    host.click("A1@3")
    host.click("A2@11")
    host.press(*["roll 6"] * 12, "tab entries", "earlier", "remove 1 of 15")
    assert "A later entry needs this one." in host.text
    host.press("remove 0 of 15")
    assert game_of(host).tally() == {6: 12}


def test_the_opening_goes_in_snake_order_and_pays_the_second_settlement(visit):
    host = visit()
    host.press("layout shuffled", "letters", "next", "player white", "player orange", "player red")
    assert "2 to 4 players" in host.text
    host.press("up blue")
    host.send("start")
    placers = []
    while host.marked("legal"):
        placers.append(game_of(host).view.turn)
        host.click(host.marked("legal")[0])
    assert placers[::2] == ["blue", "red", "red", "blue"]
    assert [event.color for event in game_of(host).payout()] == ["red", "blue"]
    assert "Blue's turn: tap the sum" in host.text


def test_a_real_board_is_copied_with_no_tap_on_the_board(visit):
    real, host = Start().laid_out("shuffled", 5).board, visit()
    host.press("layout copied")
    for tile in real.tiles:
        host.press(f"tool {tile.terrain}", *[f"tool number {tile.number}"] * bool(tile.number))
    for harbor in real.harbors:
        host.press(f"tool harbor {harbor.kind}")
    assert game_of(host).board == real and "exactly what is in the box" in host.text
    assert game_of(visit(host.stored)).board.as_dict() == real.as_dict()


def test_copying_tells_of_slips_and_takes_them_back(visit):
    host = visit()
    host.press("layout copied")
    host.click_at(harbor_center("C5@3"))
    host.press("tool harbor none")
    host.click("C3")
    host.press("tool number 5")
    assert "The desert takes no number." in host.text
    host.press("tool hills")
    assert "More than the box holds: hills and 2. Still in the box: desert and 3:1 harbor." in host.text
    host.press("next")
    host.send("start")
    assert "The board needs a desert" in host.text
    host.press("tab board", "undo", "undo")
    assert game_of(host).board == BEGINNER and host.marked("focus") == ["C5@3"]


def test_two_players_cannot_share_a_name(visit):
    host = visit()
    host.press("next")
    host.send("start", **{"name red": "blue"})
    assert "the same name" in host.text and isinstance(game_of(host), Start)


def test_a_reload_resumes_in_the_middle_of_a_seven_and_can_still_undo(host, visit):
    host.press("roll 8", "roll 7", "more white")
    again = visit(host.stored)
    assert again.text == host.text
    again.press("undo", "undo")
    assert game_of(again).tally() == {8: 1}


def test_the_game_outlasts_other_pages_and_forgetting_the_course(host, visit):
    host.press("roll 8", "home", "course", "forget", "confirm", "home", "companion")
    assert game_of(host).tally() == game_of(visit(host.stored)).tally() == {8: 1}


def test_a_new_game_keeps_the_names(host, visit):
    host.press("roll 8", "tab new", "new game")
    assert write_record(game_of(visit(host.stored))) == write_record(
        Start(names={"red": "Ana", "blue": "<b>{Budi}"})
    )


def test_an_unreadable_record_gets_a_message_and_stays_until_something_is_set_up(visit):
    entry = [5, {"version": 7}]
    host = visit(json.dumps({"version": 1, "entries": {"companion": entry}}))
    host.press("tab print")
    assert "cannot be read" in host.text and "newer catan_nb" in host.text
    assert json.loads(host.stored)["entries"]["companion"] == entry
    host.press("tab board", "layout shuffled")
    assert "cannot be read" not in host.text
    assert write_record(game_of(visit(host.stored))) == write_record(game_of(host))
