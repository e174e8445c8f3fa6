"""A bot knows only what its seat may know."""

import pytest

import catan_nb as catan
from catan_nb.bots import LEVELS, bot


def with_other_secrets(game):
    """The same game to the actor's eyes, with the others' cards and the deck dealt afresh."""
    position = game.position()
    others = [player for player in position["players"] if player["color"] != game.actor]
    resources = [name for player in others for name, count in player["hand"].items() for _ in range(count)]
    cards = [card for player in others for card in player["cards"]] + position["deck"]
    for player in others:
        dealt = [resources.pop() for _ in range(sum(player["hand"].values()))]
        player["hand"] = {name: dealt.count(name) for name in dealt}
        player["cards"] = [cards.pop() for _ in player["cards"]]
    return catan.Game.from_position(position | {"deck": cards[::-1]}, seed=99)


@pytest.mark.parametrize("level", LEVELS)
def test_hidden_cards_do_not_change_its_choice(level):
    game, veteran, differed = catan.Game.new(board="variable", seed=2), bot(level, seed=1), 0
    while not game.winner:
        view, twin = game.view(game.actor), with_other_secrets(game)
        move = veteran.choose(view)
        if not twin.winner:
            differed += twin.position()["players"] != game.position()["players"]
            # The past is public, and a position has none: both are asked without it.
            view.events = ()
            assert bot(level, seed=1).choose(twin.view(game.actor)) == veteran.choose(view)
        game.play(move)
    assert differed > 100


def test_the_known_state_holds_no_secret_and_cannot_change_the_view():
    game = catan.Game.new(seed=1)
    view = game.view("red")
    known = view.known_state()
    assert (known.deck, known.seed, [hand.total for hand in known.hands]) == ((), 0, [3, 0, 0, 0])
    known.roads[0] = 0
    assert view.players["red"].roads == game.view("red").players["red"].roads != ()
