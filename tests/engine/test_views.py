"""A view holds what its player may know, and nothing else."""

import gc
from types import FunctionType, ModuleType

import pytest

import catan_nb as catan
from catan_nb.engine.events import Bought, Stole
from tests.engine.helpers import cards, fragment, hand, play

SEED = 918_273_645


def reachable(root):
    """Every object that can be reached from `root`, private ones included, code aside."""
    found, queue = {}, [root]
    while queue:
        item = queue.pop()
        if id(item) not in found and not isinstance(item, type | ModuleType):
            assert not isinstance(item, FunctionType), "a closure could hide anything"
            found[id(item)] = item
            queue += gc.get_referents(item)
    return list(found.values())


def contents(item):
    """The whole graph by value, to compare two of them."""
    if isinstance(item, dict):
        return [(key, contents(value)) for key, value in item.items()]
    if isinstance(item, list | tuple):
        return [contents(each) for each in item]
    names = [*getattr(item, "__dict__", ()), *getattr(type(item), "__slots__", ())]
    return {name: contents(getattr(item, name)) for name in names} if names else item


def world(seed, stolen, kept, held, bought, deck):
    """Red robs white and buys a card. Whatever the arguments, blue sees the same."""
    game = fragment(
        "robber",
        seed,
        deck=[bought, *deck],
        red={"hand": hand("sheep wheat ore"), "cards": [held]},
        blue={"hand": {"brick": 2}, "cards": ["knight"]},
        white={"settlements": ["A1@12"], "hand": hand(f"{stolen} {kept}")},
    )
    play(game, f"robber A1 white {stolen}", "buy", "end")
    return game


def one_world():
    return world(SEED, "wood", "ore", "victory-point", "monopoly", ["road-building", "year-of-plenty"])


@pytest.mark.parametrize("viewer", ["blue", None])
def test_games_that_differ_only_in_secrets_give_the_same_view(viewer):
    one, other = one_world(), world(2, "ore", "wood", "knight", "victory-point", ["knight", "knight"])
    assert contents(one.view(viewer)) == contents(other.view(viewer))
    assert one.view(viewer).position() == other.view(viewer).position()
    assert contents(one.view("red")) != contents(other.view("red"))


@pytest.mark.parametrize("viewer", ["blue", None])
def test_no_secret_can_be_reached_from_a_view(viewer):
    game = one_world()
    secrets = [
        SEED,
        "victory-point",
        "monopoly",
        "road-building",
        "year-of-plenty",
        cards("wood"),
        cards("ore"),
    ]
    in_game, in_view = reachable(game), reachable(game.view(viewer))
    assert [secret for secret in secrets if secret in in_game] == secrets
    assert [secret for secret in secrets if secret in in_view] == []
    assert not any(isinstance(item, catan.Game) for item in in_view)


@pytest.mark.parametrize(
    ("viewer", "stolen", "bought"),
    [("red", "wood", "monopoly"), ("white", "wood", None), ("blue", None, None), (None, None, None)],
)
def test_events_tell_each_player_only_their_part(viewer, stolen, bought):
    assert one_world().view(viewer).events[1:3] == (Stole("red", "white", stolen), Bought("red", bought))


def test_a_view_shows_its_own_cards_and_the_counts_of_others():
    view = one_world().view("blue")
    assert (view.hand, view.cards, view.deck_size) == (cards("2 brick"), ("knight",), 2)
    red, blue, _ = view.position()["players"]
    assert (red["hand_size"], red["card_count"], blue["hand"]) == (1, 2, {"brick": 2})
    assert not {"hand", "cards", "new_cards"} & red.keys()


def test_point_cards_are_hidden_until_they_win():
    holdings = {"cards": ["victory-point"] * 2, "hand": hand("sheep wheat ore")}
    game = fragment(rules={"points_to_win": 3}, red=holdings)
    assert [game.view(color).players["red"].points for color in ("red", "blue")] == [2, 0]
    game.play("buy victory-point")
    assert game.view("blue").players["red"].points == 3


def test_a_view_is_a_snapshot():
    game = catan.Game.new(seed=1)
    view, before = game.view("red"), game.view("red").position()
    play(game, "roll 4 6", "end")
    assert (view.position(), list(map(str, view.legal_moves()))) == (before, ["roll"])
    assert game.view("red").legal_moves() == []


def test_only_a_player_of_the_game_has_a_view():
    with pytest.raises(catan.FormatError):
        fragment().view("orange")


def test_a_knight_before_the_roll_does_not_bring_back_the_last_turns_dice():
    players = [{"color": "red", "cards": ["knight"]}, {"color": "blue"}]
    game, shown = catan.Game.from_position({"dice": [2, 3], "players": players}), []
    for move in ("knight", "robber A1", "roll 3 4"):
        game.play(move)
        shown.append(game.view(None).dice_this_turn)
    assert shown == [None, None, (3, 4)]
