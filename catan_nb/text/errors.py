"""The sentence for each refusal: the rule, in words that a twelve-year-old can act on."""

from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import Any, assert_never

from catan_nb.engine import PROTECTED_POINTS, STOCK, IllegalMove, RuleId
from catan_nb.formats.errors import ExplainedError

from .catalog import N_, _, ngettext
from .names import Names, card_name, cards_in_words, counted, player_name

Details = dict[str, Any]

_FIRST = {
    "setup": N_("The game has not begun yet. First everyone places two settlements and two roads."),
    "roll": N_("Roll the dice first."),
    "discard": N_("A 7 was rolled. Players with too many cards must discard first."),
    "robber": N_("Move the robber first."),
    "free-roads": N_("Place your free road first."),
    "closing": N_("In these rules a development card is the last thing in your turn. End your turn now."),
}
_COSTS = {
    "road": N_("A road costs {cost}. You still need {missing}."),
    "settlement": N_("A settlement costs {cost}. You still need {missing}."),
    "city": N_("A city costs {cost}. You still need {missing}."),
    "buy": N_("A development card costs {cost}. You still need {missing}."),
}
_NO_PIECES = {
    "road": N_("All {stock} of your roads are already on the board."),
    "settlement": N_(
        "All {stock} of your settlements are on the board. Turn one into a city to get it back."
    ),
    "city": N_("All {stock} of your cities are already on the board."),
}

_to_guest = ContextVar("to_guest", default=False)


@contextmanager
def explaining(*, to_guest: bool) -> Iterator[None]:
    """A guest uses somebody else's server, and is told nothing of its files."""
    token = _to_guest.set(to_guest)
    try:
        yield
    finally:
        _to_guest.reset(token)


def explain(error: ExplainedError, names: Names | None = None) -> str:
    if isinstance(error, IllegalMove):
        return _refusal(error.rule, error.details, names)
    why = _(error.for_guests) if error.for_guests and _to_guest.get() else _(error.template, **error.values)
    return f"{' > '.join(error.where)}: {why}" if error.where else why


def _refusal(rule: RuleId, details: Details, names: Names | None) -> str:
    def name(key: str) -> str:
        return player_name(details[key], names)

    match rule:
        case "game-over":
            return _("The game is over: {player} has won.", player=name("winner"))
        case "not-your-turn" if details["kind"] == "trade":
            return _("It is {player}'s turn, and every trade must be with {player}.", player=name("turn"))
        case "not-your-turn":
            return _("It is {player}'s turn. Wait for yours.", player=name("turn"))
        case "wrong-phase":
            return _wrong_phase(details)
        case "trading-closed":
            return _(
                "Trading comes before building. You have built or bought this turn, so trading is over. "
                "The 2025 rules allow any order."
            )
        case "cost":
            cost, missing = cards_in_words(details["cost"]), cards_in_words(details["missing"])
            return _(_COSTS[details["item"]], cost=cost, missing=missing)
        case "no-pieces":
            return _(_NO_PIECES[details["piece"]], stock=STOCK[details["piece"]])
        case "occupied" if details["piece"] == "road":
            return _("There is already a road on that side. Each side takes only one.")
        case "occupied":
            return _("There is already a building on that corner.")
        case "not-connected" if details["setup"]:
            return _("This road must touch the settlement that you just placed.")
        case "not-connected" if details["piece"] == "road":
            return _("A new road must touch one of your own roads or buildings.")
        case "not-connected":
            return _("A new settlement must stand on one of your own roads. Build a road there first.")
        case "blocked":
            return _("Your road cannot pass through another player's building.")
        case "distance":
            return _("Too close! Buildings need at least one empty corner between them, even your own.")
        case "no-settlement" if details["already_city"]:
            return _("That is a city already. A city can only replace one of your settlements.")
        case "no-settlement":
            return _("A city can only replace one of your own settlements.")
        case "discard-count":
            return _discard_count(details)
        case "not-held" if "card" in details:
            return _("{player} has no {card} card.", player=name("color"), card=card_name(details["card"]))
        case "not-held":
            return _(
                "{player} does not have {cards}.",
                player=name("color"),
                cards=cards_in_words(details["cards"]),
            )
        case "robber-stays":
            return _("The robber must move. Pick a different hex.")
        case "robber-friendly":
            return _(
                "The robber is friendly: it keeps away from {player}, who shows {points} points or fewer.",
                player=name("protected"),
                points=PROTECTED_POINTS,
            )
        case "bad-victim" if "protected" in details:
            return _(
                "The robber is friendly: it takes nothing from {player}, who shows {points} points or fewer.",
                player=name("protected"),
                points=PROTECTED_POINTS,
            )
        case "bad-victim" if details["own"]:
            return _("You cannot steal from yourself.")
        case "bad-victim":
            return _(
                "You can only steal from a player with a building on that hex. {player} has none there.",
                player=name("victim"),
            )
        case "must-steal":
            return _("Another player on that hex has cards, so you must pick someone to steal from.")
        case "bad-rate":
            return _bad_rate(details)
        case "same-resource":
            return _("You cannot give and get the same resource in one trade.")
        case "bank-empty":
            return _(
                "The bank has run out: it is short of {cards}.", cards=cards_in_words(details["missing"])
            )
        case "bad-partner":
            return _("Pick another player in this game to trade with.")
        case "gift" if details["empty"]:
            return _("Nothing for nothing is not a trade. Pick some cards.")
        case "gift":
            return _("No gifts: in a trade, both players must give at least one card.")
        case "deck-empty":
            return _("There are no development cards left to buy.")
        case "one-card":
            return _("You may play only one development card a turn, and you have played one.")
        case "card-new":
            return _("You bought that card this turn. You can play it from your next turn on.")
        case "no-place":
            return _("You have nowhere to put a road, so you cannot play Road Building.")
        case "card-count":
            return _("Year of Plenty takes exactly two cards from the bank.")
        case "impossible-outcome" if "card" in details:
            return _("There is no {card} card left in the deck.", card=card_name(details["card"]))
        case "impossible-outcome":
            cards = counted(details["resource"], 1)
            return _("{player} does not have {cards} to be stolen.", player=name("victim"), cards=cards)
        case "needs-consent":
            return _(
                "At a table nobody chooses the dice or the cards drawn, and a trade needs both players to "
                "agree."
            )
        case _:
            assert_never(rule)


def _wrong_phase(details: Details) -> str:
    phase, kind = details["phase"], details["kind"]
    if kind == "undo":
        return _("There is no move to take back.")
    if details.get("card_last"):
        return _("In these rules a development card comes last in your turn. Roll the dice first.")
    if details.get("expected") == "road":
        return _("First place a road beside the settlement that you just placed.")
    if details.get("expected") == "settlement":
        return _("First place a settlement. Its road comes next.")
    if kind == "discard":
        return _("Cards are discarded only right after a 7 is rolled.")
    if phase in _FIRST and (phase, kind) != ("roll", "robber"):
        return _(_FIRST[phase])
    if kind == "robber":
        return _("The robber moves only after a 7 or a Knight.")
    return _("You have already rolled. There is one roll in each turn.")


def _discard_count(details: Details) -> str:
    held = details["held"]
    if details["due"]:
        return ngettext(
            "With {count} card you discard half, rounded down: that is {due}, not {given}.",
            "With {count} cards you discard half, rounded down: that is {due}, not {given}.",
            held,
            due=details["due"],
            given=details["given"],
        )
    return _(
        "You have nothing to discard. Only a hand of more than {safe} cards is halved, and only once.",
        safe=details["limit"],
    )


def _bad_rate(details: Details) -> str:
    if details.get("lots"):
        return _("The bank gives one card for each full set of one kind.")
    if details.get("mixed"):
        return _("The bank takes cards of one kind only. You cannot mix them.")
    if "rate" not in details:
        return _("A trade with the bank is several cards of one kind for exactly one other card.")
    return _(
        "Your rate with the bank is {cards} for one card.",
        cards=counted(details["resource"], details["rate"]),
    )
