"""Each move tells what happened and why."""

from collections import Counter

from hypothesis import given

from catan_nb.engine import events as told
from tests.engine.helpers import cards, fragment, hand, places, play, ring
from tests.engine.playouts import played, seeded, setups

TOP, SIDE = places("B2@12", "B2@4")  # both on the hills 6


def test_production_names_the_hex_and_the_building():
    game = fragment("roll", red={"settlements": [TOP]}, blue={"cities": [SIDE]})
    assert play(game, "roll 2 4") == [
        told.Rolled("red", (2, 4)),
        told.Produced("red", "brick", 1, "B2", TOP),
        told.Produced("blue", "brick", 2, "B2", SIDE),
    ]


def test_the_robber_says_what_it_kept_back():
    game = fragment("roll", robber="B2", blue={"cities": [SIDE]})
    assert play(game, "roll 2 4")[1:] == [told.RobberBlocked("blue", "brick", 2, "B2", SIDE)]


def test_a_short_bank_says_who_claimed():
    game = fragment("roll", red={"settlements": [TOP], "hand": {"brick": 17}}, blue={"cities": [SIDE]})
    assert play(game, "roll 2 4")[1:] == [told.BankShort("brick", 2, 3, ("red", "blue"))]


def test_a_sole_claimant_is_told_only_of_what_was_paid():
    game = fragment("roll", red={"cities": [TOP, SIDE], "hand": {"brick": 18}})
    short, paid = play(game, "roll 2 4")[1:]
    assert (short, paid.count) == (told.BankShort("brick", 1, 4, ("red",)), 1)


def test_a_seven():
    game = fragment("roll", blue={"settlements": [TOP], "hand": {"ore": 9}})
    assert play(game, "roll 6 1", "discard 4 ore", "robber B2 blue", "end") == [
        told.Rolled("red", (6, 1)),
        told.MustDiscard("blue", 4, 9),
        told.Discarded("blue", cards("4 ore")),
        told.RobberMoved("red", "B2", "C3"),
        told.Stole("red", "blue", "ore"),
        told.TurnStarted("blue"),
    ]


def test_trades_name_the_harbor_or_the_partner():
    game = fragment(red={"settlements": ["D4@4"], "hand": {"sheep": 7}}, blue={"hand": {"wood": 1}})
    assert play(game, "bank 2 sheep for ore", "bank 4 sheep for ore", "trade blue sheep for wood") == [
        told.BankTraded("red", cards("2 sheep"), cards("ore"), "D4@5"),
        told.BankTraded("red", cards("4 sheep"), cards("ore"), None),
        told.Traded("red", "blue", cards("sheep"), cards("wood")),
    ]


def test_a_road_then_its_award_then_the_win():
    holdings = {"roads": ring("C3", 4), "hand": hand("brick wood"), "cards": ["victory-point"]}
    assert play(fragment(rules={"points_to_win": 3}, red=holdings), "road C3@9") == [
        told.Built("red", "road", *places("C3@9"), cards("brick wood")),
        told.AwardMoved("longest-road", "red", None, 5),
        told.Won("red", 3, 1),
    ]


def test_a_knight_takes_the_army_and_finds_an_empty_hand():
    game = fragment(
        red={"knights": 3, "cards": ["knight"]},
        blue={"knights": 3, "settlements": [TOP]},
        largest_army="blue",
    )
    assert play(game, "knight", "robber B2 blue") == [
        told.CardPlayed("red", "knight"),
        told.AwardMoved("largest-army", "red", "blue", 4),
        told.RobberMoved("red", "B2", "C3"),
        told.NothingToSteal("red", "blue"),
    ]


def transfers(event):
    """(who gains, who loses, cards); `None` is the bank."""
    match event:
        case told.StartingCards() | told.TookPlenty():
            yield event.color, None, event.cards
        case told.Produced():
            yield event.color, None, cards(f"{event.count} {event.resource}")
        case told.Monopolized():
            yield event.color, event.victim, cards(f"{event.count} {event.resource}")
        case told.Stole(resource=str()):
            yield event.color, event.victim, cards(event.resource)
        case told.Discarded():
            yield None, event.color, event.cards
        case told.Built():
            yield None, event.color, event.paid
        case told.Bought():
            yield None, event.color, cards("sheep wheat ore")
        case told.BankTraded() | told.Traded():
            partner = getattr(event, "partner", None)
            yield event.color, partner, event.take
            yield partner, event.color, event.give


@seeded(12)
@given(setups())
def test_a_players_events_account_for_their_whole_hand(setup):
    game = played(500, **setup)
    for color in game.colors:
        view, ledger = game.view(color), Counter()
        for event in view.events:
            for gains, loses, moved in transfers(event):
                if gains == color:
                    ledger.update(moved.as_dict())
                if loses == color:
                    ledger.subtract(moved.as_dict())
        assert ledger == Counter(view.hand.as_dict())
