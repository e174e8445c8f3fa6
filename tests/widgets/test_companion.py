"""The table companion's page, driven through its messages."""

import json
import random

import pytest

import catan_nb as catan
from catan_nb.companion.record import write_record
from catan_nb.companion.start import Start
from catan_nb.engine.board import BEGINNER
from catan_nb.picture.island import SEA, harbor_center
from tests.files.samples import FOLDER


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
    assert host.offers("why") and not game_of(host).changes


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
    assert "The board is copied." in host.text and not host.offers("tool")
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
    assert "more often than the box allows: hills hex and number token 2." in host.text
    assert "Still in the box: desert hex and 3:1 harbor." in host.text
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


def entry(host, verb, words):
    """The button of the newest entry that begins so."""
    book = game_of(host)
    return next(f"{verb} {step.id}" for step in book.steps[::-1] if str(step.entry).startswith(words))


def test_a_missed_city_moves_no_turn_and_says_what_is_owed(host):
    host.press("roll 5", "roll 10", "turn red")
    assert "One entry for Ana" in host.text
    host.click("A1@4")
    assert "Next roll: White" in host.text and "These count for <b>{Budi}." in host.text
    assert "Ana's score goes from 2 to 3. Ana should also have collected 1 ore." in host.text
    host.press("knight")
    host.click("A1")
    host.press("roll 6")
    assert "White rolls 6." in host.text and game_of(host).view.players["blue"].knights == 1


def test_a_missed_knight_asks_for_its_robber_and_a_knight_may_come_before_the_roll(host):
    host.press("roll 5", "roll 10", "turn red", "knight")
    host.click("A1")
    assert "Ana should not have collected 1 ore." in host.text
    host.press("done", "turn white", "knight")
    host.click("B2")
    assert "White's turn: tap the sum" in host.text
    host.press("turn orange", "give turn")
    assert "Next roll: Orange" in host.text


def test_a_knight_of_someone_who_has_had_no_turn_gets_its_robber_too(host):
    host.press("roll 5", "turn orange", "knight")
    host.click("A1")
    book = game_of(host)
    assert (book.view.robber, book.view.turn, book.roller) == ("A1", "red", "blue")


def test_a_wrong_opening_settlement_moves_with_its_road_and_later_entries_stay(host):
    host.press("roll 10", "roll 9", "correct")
    host.click("A1@4")
    host.click("C4@12")
    assert "Too close!" in host.text and "in the way: Orange places a settlement" in host.text
    host.click("B4@4")
    assert "where this settlement's road lies" in host.text
    host.click("B4@3")
    assert "Ana should also have collected 1 brick. Ana should not have collected 1 ore." in host.text
    assert game_of(host).tally() == {9: 1, 10: 1} and "B4@3" in game_of(host).view.players["red"].roads


def test_two_swapped_tokens_are_reported_as_one_correction(host):
    host.press("roll 10", "roll 2", "roll 2", "correct")
    host.click("A1")
    host.press("tool number 2")
    assert "Corrected from mountains 10 to mountains 2." in host.text and "more often than" in host.text
    host.click("A2")
    host.press("tool number 10", "done")
    assert "Ana should also have collected 1 ore. Ana should not have collected 1 sheep." in host.text
    host.press("correct")
    host.click_at(harbor_center("A2@1"))
    host.press("tool harbor ore")
    assert "from 2:1 wheat harbor to 2:1 ore harbor" in host.text and "should" not in host.text
    host.press("undo", "undo", "undo")
    assert game_of(host).start.board == BEGINNER


def test_an_old_entry_is_changed_or_removed_and_the_screen_says_what_went(host):
    host.press("roll 5")
    host.click("A1@3")
    host.click("A2@11")
    host.press(*["roll 6"] * 12, "tab entries", "earlier")
    host.press(entry(host, "remove", "red road A1@3"))
    assert "Removed: Ana builds a road (mountains 10 and pasture 2)." in host.text
    assert "No road leads to this piece now." in host.text
    host.press("turn red")
    host.click("A1@3")
    assert "No road leads" not in host.text
    host.press(entry(host, "change", "red roll 5"), "roll 8")
    assert "Was: Ana rolls 5. Now: Ana rolls 8." in host.text and game_of(host).tally() == {8: 1, 6: 12}


def test_a_missed_roll_is_put_in_and_the_later_turns_go_to_their_true_players(host, visit):
    host.press("roll 5", "roll 7", "more red")  # White's, since nobody entered Blue's
    host.click("B2")
    host.press("roll 9", "knight")
    host.click("E1")
    host.press("turn red")
    host.click("A1@4")
    host.press("tab entries")
    host.press(entry(host, "change", "blue roll 7"), "missed")
    host = visit(host.stored)
    host.press("roll 10", "done")
    assert "Ana should also have collected 2 ore." in host.text and "The next roll is Ana's." in host.text
    assert ", ".join(str(step.entry) for step in game_of(host).steps[16:]) == (
        "red roll 5, red city A1@4, blue roll 10, white roll 7, red hand 8, white robber B2, "
        "orange roll 9, orange knight, orange robber E1"
    )
    host.press("undo")
    assert game_of(host).roller == "orange" and game_of(host).tally().total() == 3


def test_putting_the_robber_right_steals_nothing(host):
    host.press("robber")
    host.click("C5")
    assert "put where it really stands" in host.text and "teal" not in host.text
    host.press("roll 7")
    host.click("B2")
    host.press("roll 10", "robber")
    host.click("A1")
    assert "Ana should not have collected 1 ore." in host.text and "teal" not in host.text


def test_names_and_the_goal_can_be_corrected(host, visit):
    host.press("roll 8", "point", "correct", "players")
    host.send("save players", **{"name white": "Ana"})
    assert "the same name" in host.text
    host.send("save players", **{"name red": "Ani", "points": "3"})
    assert "Ani wins the game!" in visit(host.stored).text


def test_two_tabs_keep_each_others_entries_corrections_and_undos(host, visit):
    host.press("roll 5", "roll 6")
    other = visit(host.stored)
    host.click("D3@4")
    host.press("correct")
    host.click("A1")
    host.press("tool number 3", "done")
    other.press("undo", "roll 9", "correct")
    other.click("A2")
    other.press("tool number 11", "done")
    host.greet(other.stored)
    other.greet(host.stored)
    for book in map(game_of, (host, other, visit(other.stored))):
        assert book.tally() == {5: 1, 9: 1} and book.points("blue") == 3
        assert [tile.number for tile in book.start.board.tiles[:2]] == [3, 11]


def test_a_tab_left_in_the_set_up_cannot_replace_the_game(visit):
    host, stale = visit(), visit()
    host.press("next", "start", "roll 8")
    stale.press("layout shuffled", "next", "start")
    stale.greet(host.stored)
    assert game_of(stale).tally() == {8: 1} and game_of(stale).start.layout == "beginner"


def test_a_game_that_has_come_in_unseen_is_not_ended_by_starting_one(host, visit):
    host.press("roll 8")
    stale = visit()
    stale.press("next")
    stale.screen.session.progress.merge(host.stored)
    stale.press("start")
    assert game_of(stale).tally() == {8: 1}


def test_of_two_browsers_games_the_one_played_last_is_kept_unmixed(visit):
    one, other = visit(), visit()
    other.press("next", "start")
    one.press("next", "start", "roll 8", "roll 9")
    other.press("roll 4")
    one.greet(other.stored)
    assert game_of(one).tally() == {4: 1}


def test_an_ended_game_does_not_come_back_from_another_tab(host, visit):
    host.press("roll 8")
    old = host.stored
    host.press("tab new", "new game", "next", "start")
    host.greet(old)
    assert not game_of(host).tally() and "roll 8" not in host.stored


@pytest.mark.parametrize(
    "walk",
    [
        "layout copied, tool hills, tool number 3, undo, E2, tab print",
        "layout shuffled, letters, next, player red, up white, start, C3@12, correct, C3@12",
        "next, start, roll 8, turn white, turn orange, robber, A1, tab entries, correct, A1@4, B4@4, B4@3",
        "next, start, roll 8, correct, A1, tool number 4, cancel, players, done, undo",
        "teach, next, next, next, next, next, player red, start, next, next, next, begin, got it goal, "
        "roll 8, ask buy, D3@4, build, end, roll 7",
    ],
)
def test_every_screen_is_the_same_after_a_reload(visit, walk):
    host = visit()
    for action in walk.split(", "):
        host.click(action) if action[0].isupper() else host.press(action)
        again = visit(host.stored)
        assert (again.text, again.actions, again.sprites) == (host.text, host.actions, host.sprites), action
        host = again


def test_the_first_releases_record_opens_whole_and_goes_on(visit):
    host = visit((FOLDER / "companion-storage.json").read_text(encoding="utf-8"))
    book = game_of(host)
    assert (len(book.steps), book.tally().total(), book.doubts()) == (113, 54, [])
    assert {color: book.points(color) for color in book.start.colors} == {"white": 4, "orange": 10, "blue": 5}
    assert book.view.players["orange"].cities == ("B1@6", "C3@4", "D1@4")
    assert (book.view.robber, book.view.longest_road, book.roller) == ("E1", "orange", "white")
    assert "Ștefan Fewer 9 cards discards 4" in host.text
    host.press("undo", "undo", "roll 8")
    book = game_of(visit(host.stored))
    assert (len(book.steps), str(book.steps[-1].entry)) == (112, "blue roll 8")


@pytest.fixture
def beginners(visit):
    host = visit()
    host.press("teach", *["next"] * 5, "start", *["next"] * 4, "begin")
    return host


def read_tips(host):
    titles = []
    while host.offers("got it"):
        titles.append(host.starting("got it").removeprefix("got it "))
        host.press(host.starting("got it"))
    return titles


def test_the_walk_lays_out_every_part_and_deals_the_cards(visit):
    host = visit()
    host.press("teach", "next")
    assert "mountains pasture forest fields hills" in host.text
    host.press("next")
    assert "10 2 9 12 6 4 10" in host.text
    host.press("next", "next", "next", "player red")
    host.send("start", **{"name blue": "white"})
    assert "the same name" in host.text
    host.send("start", **{"name blue": "Ana"})
    assert "Ana, place your 2 settlements" in host.text and len(host.marked("focus")) == 4
    host.press("next", "next", "next")
    assert "Ana 1 brick, 1 wood and 1 ore" in host.text
    host.press("begin")
    assert "Ana's turn: roll both dice" in host.text


def test_each_rule_is_explained_once_and_when_it_comes_up(beginners):
    host = beginners
    told = read_tips(host)
    assert told[:2] == ["goal", "turn"]
    host.press("roll 8")
    told += read_tips(host)
    assert {"production", "costs", "trade-then-build", "bank-trade", "player-trade"} <= set(told)
    host.press("end", "roll 7")
    told += read_tips(host)
    assert {"discard", "robber-move", "steal"} <= set(told) and "distance" not in told
    host.click("A1")
    host.click("C3@12")
    assert host.offers("got it settlement")
    told += read_tips(host)
    assert {"distance", "harbors", "robber-blocks"} <= set(told) and len(told) == len(set(told))
    host.press("ask buy", "ask monopoly")
    assert "Name one resource." in host.text


def test_one_tap_asks_and_builds_nothing(beginners):
    host = beginners
    host.click("A1@3")
    assert "may build a road here. It costs 1 brick and 1 wood. Roll the dice first." in host.text
    host.press("roll 8")
    host.click("A1@2")
    assert "Too close!" in host.text and host.marked("blame") == ["A1@4"] and not host.offers("build")
    host.click("A1@3")
    host.click("A1@3")
    assert len(game_of(host).changes) == 1
    host.press("build")
    assert "A1@3" in game_of(host).view.players["red"].roads and "trading is over" in host.text


def test_before_the_roll_only_a_card_builds(beginners):
    host = beginners
    host.click("A1@4")
    assert "Roll the dice first." in host.text and not host.offers("build")
    host.click("A1@3")
    assert "With the Road Building card" in host.text and "Build it" not in host.text
    host.press("build", "roll 8")
    host.click("A1@4")
    assert "Build it" in host.text and "trading is over" not in host.text


def test_beginners_are_stopped_at_a_second_knight_in_one_turn(beginners):
    host = beginners
    host.press("knight")
    host.click("A1")
    host.press("roll 8", "knight")
    assert "only one development card a turn" in host.text and host.offers("why")
    host.press("end", "knight")
    host.click("A2")
    host.press("roll 8", *["end", "roll 5"] * 3, "knight")
    assert [player.knights for player in game_of(host).view.players.values()] == [2, 1, 0, 0]


def test_under_the_family_rules_beginners_play_no_card_before_the_roll(visit):
    host = visit()
    host.press("teach", *["next"] * 5)
    host.send("start", rules="family")
    host.press(*["next"] * 4, "begin", "knight")
    assert "comes last in your turn" in host.text and not game_of(host).changes
    host.click("A1@3")
    assert not host.offers("build")
    host.press("roll 8", "knight")
    assert game_of(host).view.players["red"].knights == 1


@pytest.mark.parametrize("card", ["knight", "victory-point", "road-building", "year-of-plenty", "monopoly"])
def test_whoever_draws_a_card_can_ask_what_it_does_without_playing_it(beginners, card):
    beginners.press("ask buy", f"ask {card}")
    assert beginners.offers(f"got it {card}") and not game_of(beginners).changes


def test_the_rates_are_those_of_the_player_whose_turn_it_is(beginners):
    host = beginners
    host.press("roll 8")
    for place in ("A1@3", "A2@11", "A2@12"):
        host.click(place)
        host.press("build")
    host.press(*["end", "roll 5"] * 4)
    assert "2 wheat for 1 card" in host.text and "4 ore for 1 card" in host.text
    host.press("end")
    assert "Blue's turn" in host.text and "4 wheat for 1 card" in host.text


def test_the_printed_board_has_a_white_sea_and_whole_names(visit):
    host, name = visit(), "Maria-Magdalena " * 3 + "Popescu-Ilie"
    host.press("next")
    host.send("start", **{"name red": name})
    files = host.downloads()
    host.press("tab print", "print board")
    assert SEA not in files[0]["text"] and name in files[0]["text"]


@pytest.mark.parametrize("seed", range(2))
def test_two_careless_hosts_cause_no_fault_and_end_with_one_game(visit, seed):
    chance, first = random.Random(seed), visit()
    first.press(*["layout shuffled"] * (seed % 3 == 1), "next", "start")
    tabs = [first, visit(first.stored)]
    shunned = ("home", "rules", "why", "tip rule", "new game", "print", "sound", "language", "place")
    for _ in range(100):
        host, other = chance.sample(tabs, 2)
        book, act = game_of(host), chance.random()
        if act < 0.25:
            host.greet(other.stored)
        elif act < 0.6:
            pieces = [step.entry.place for step in book.steps if step.entry.place]
            host.click(
                chance.choice(
                    host.marked("legal") or [*pieces, *book.building_places(), *book.view.board.hexes]
                )
            )
        else:
            host.press(chance.choice([action for action in host.actions if not action.startswith(shunned)]))
        assert "went wrong" not in host.text and "cannot be read" not in host.text
    first.greet(tabs[1].stored)
    assert game_of(tabs[1].greet(first.stored)).events == game_of(first).events
