"""The bot knows only what its seat may know."""

import catan_nb as catan
from catan_nb.bots import bot


class PublicOnly:
    def __init__(self, view):
        self.view = view

    def __getattr__(self, name):
        assert not name.startswith("_")
        return getattr(self.view, name)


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


def test_hidden_cards_do_not_change_its_choice():
    game, steady, differed = catan.Game.new(board="variable", seed=2), bot(seed=1), 0
    while not game.winner:
        twin = with_other_secrets(game)
        move = steady.choose(PublicOnly(game.view(game.actor)))
        if not twin.winner:
            differed += twin.position()["players"] != game.position()["players"]
            assert bot(seed=1).choose(twin.view(game.actor)) == move
        game.play(move)
    assert differed > 100
