"""At a table of friends, no seat is taken and no game deleted behind anyone's back."""

import re

import pytest

from catan_nb.store.database import database
from catan_nb.table.stored_table import StoredTable
from tests.widgets.classes import seat


@pytest.fixture
def friends(visit):
    ana = visit("page=new-game", device="ana")
    ana.send("start", players="3", **{"seat white": "friend", "name blue": "Ana"})
    ana.link = "join=" + re.search(r'data-code="(\w+)"', ana.html)[1]
    budi = visit(ana.link, device="budi")
    budi.send("name", name="Budi")
    return ana.poll(), budi


@pytest.fixture
def claim(visit, friends):
    def as_budi(device):
        screen = visit(friends[0].link, device=device)
        screen.send("name", name="budi")
        screen.press("knock")
        return screen

    return as_budi


def an_hour_passes():
    database().run("UPDATE visits SET seen = seen - 3600")
    database().run("UPDATE students SET seen = seen - 3600")


def test_a_silent_friends_seat_takes_a_yes_from_the_table(visit, friends, claim):
    ana, budi = friends
    an_hour_passes()
    claim("phone")
    phone = visit(ana.link, device="phone")  # reloaded while it waits
    assert "has to let you in" in phone.poll().text and "cn-hand" not in phone.html
    assert not visit(f"game={ana.game_code}", device="phone").offers("admit")
    admit = ana.poll().starting("admit")
    assert admit.split()[-1] in phone.text and "online right now" not in ana.text
    ana.press(admit)
    assert phone.poll().seats == ["white"] and "cn-hand" in phone.html
    assert budi.poll().seats == [] and "cn-hand" not in budi.html and not ana.offers("admit")


def test_the_table_is_told_that_the_friend_is_online_and_can_say_no(friends, claim):
    ana, budi = friends
    stranger = claim("stranger")
    assert "Budi is online right now" in ana.poll().text and "Let in anyway" in ana.text
    budi.poll().press(budi.starting("refuse"))
    assert "did not let this device in" in stranger.poll().text
    ana.press(ana.starting("admit"))  # the no came first
    assert budi.poll().seats == ["white"]


def test_a_yes_is_only_for_the_device_that_was_seen_asking(friends, claim):
    ana, budi = friends
    claim("phone")
    admit = ana.poll().starting("admit")
    stranger = claim("stranger")
    ana.press(admit)
    assert budi.poll().seats == ["white"]
    stranger.poll().press("cancel")
    assert not ana.poll().offers("admit")


def test_let_in_says_when_the_student_is_online(teacher, join):
    for name in ("Ana", "Budi"):
        join(name)
        join(name, f"phone of {name}").press("knock")
        if name == "Ana":
            an_hour_passes()
    assert "Budi is online right now" in teacher.poll().text and "Ana is online" not in teacher.text
    assert "though online right now: Budi" in teacher.text
    an_hour_passes()
    assert "online" not in teacher.poll().text


def test_deleting_a_game_across_devices_deletes_it_and_tells_the_friend(visit, friends, claim):
    ana, budi = friends
    code, told, phone = ana.game_code, "Ana has deleted the game", claim("phone")
    ana.press("home", "games", f"remove {code}")
    assert "for good, for everyone at the table" in ana.text
    ana.press("confirm")
    assert database().rows("SELECT * FROM games") == [] and "No games yet" in ana.text
    assert told in budi.poll().text and not budi.offers("roll") and told not in ana.text
    assert told in visit(f"game={code}", device="other").text
    assert "has been deleted" in phone.poll().text
    later = visit(device="budi")
    assert told in later.text
    later.press(f"dismiss {code}")
    assert told not in later.text


def test_home_does_not_lead_back_to_a_game_that_the_friend_has_deleted(friends):
    ana, budi = friends
    code = ana.game_code
    budi.press("home", "games")
    ana.press("home", "games", f"remove {code}", "confirm")
    budi.press("home")
    assert "Ana has deleted the game" in budi.text and not budi.offers("resume")


def test_a_game_that_has_ended_meanwhile_is_not_taken_from_the_friend(visit, friends):
    ana, _budi = friends
    code = ana.game_code
    ana.press("home", "games", f"remove {code}")
    stored = StoredTable.open(code)
    stored.change(lambda: setattr(stored.table, "out_of_time", True))
    ana.press("confirm")
    assert "off your list? The others keep it." in ana.text
    ana.press("confirm")
    budi = visit("page=games", device="budi")
    budi.press(f"remove {code}")
    assert "for good?" in budi.text
    budi.press("confirm")
    assert database().rows("SELECT * FROM games") == []


def test_a_classs_game_is_only_taken_off_the_list(visit, teacher, join):
    ana = join("Ana")
    seat(teacher)
    code, alone = ana.poll().game_code, visit("page=games", device="Ana")
    alone.press(f"remove {code}")
    assert "off your list" in alone.text and "for good" not in alone.text
