"""Reasons for the robber and the development cards."""

from catan_nb.bots.counting import held_by_others
from catan_nb.bots.robbing import loss
from catan_nb.engine import COSTS, FREE_ROADS, SMALLEST_LARGEST_ARMY, Cards, pile
from catan_nb.engine.lowlevel import legal_moves
from catan_nb.text.catalog import _, listing, ngettext
from catan_nb.text.names import cards_in_words, counted

from ..facts import unseen_cards
from .case import Case, Sentences
from .hand import progress, relief


def robber(case: Case) -> Sentences:
    move = case.move
    losses = [
        ngettext(
            "{count} card for {player}", "{count} cards for {player}", lost, player=case.name(rival.color)
        )
        for rival in case.rivals
        if (lost := loss(case, rival, move.place))
    ]
    yield _("In 36 rolls it blocks {losses}.", losses=listing(losses)) if losses else _("It blocks no rival.")
    if own := loss(case, case.me, move.place):
        yield ngettext("It blocks {count} card of your own.", "It blocks {count} cards of your own.", own)
    victim = case.view.players[move.other] if move.other else None
    if victim and victim.hand_size:
        yield ngettext(
            "{player} shows {points} of {target} points, and holds {count} card.",
            "{player} shows {points} of {target} points, and holds {count} cards.",
            victim.hand_size,
            player=case.name(victim.color),
            points=victim.points,
            target=case.target,
        )
    else:
        yield _("You steal nothing.")


def knight(case: Case) -> Sentences:
    view, army, rival = case.view, case.then.knights[case.seat], max(other.knights for other in case.rivals)
    if view.largest_army != case.me.color and case.then.largest_army == case.seat:
        yield _("An army of {army} takes Largest Army.", army=army)
        yield case.new_score()
    if blocked := loss(case, case.me, view.robber):
        yield ngettext(
            "It frees your own hex, worth {count} card in 36 rolls.",
            "It frees your own hex, worth {count} cards in 36 rolls.",
            blocked,
        )
    if view.largest_army == case.me.color:
        yield _("Your Largest Army grows to {army}; the next best is {rival}.", army=army, rival=rival)
    elif case.then.largest_army != case.seat:
        needed = max(SMALLEST_LARGEST_ARMY, rival + 1)
        yield _("Your army grows to {army}; Largest Army needs {needed}.", army=army, needed=needed)
    if any(move.other and view.players[move.other].hand_size for move in legal_moves(case.then, case.seat)):
        yield _("You get to move the robber and steal a card.")


def buy(case: Case) -> Sentences:
    unseen = unseen_cards(case.view)
    yield _(
        "Among the cards that you have not seen, {knights} in {total} are Knights, "
        "and {points} in {total} are points.",
        knights=unseen["knight"],
        points=unseen["victory-point"],
        total=sum(unseen.values()),
    )
    yield from relief(case, case.view.hand.minus(COSTS["buy"]))


def road_building(case: Case) -> Sentences:
    roads = min(FREE_ROADS, case.me.pieces_left["road"])
    saved = Cards(roads * count for count in COSTS["road"])
    yield _("Building free of charge saves you up to {cards}.", cards=cards_in_words(saved))


def year_of_plenty(case: Case) -> Sentences:
    yield from progress(case, case.traded)


def monopoly(case: Case) -> Sentences:
    view, kind = case.view, case.move.resource
    assert kind
    haul = held_by_others(view).amount(kind)
    yield _(
        "The others hold {cards}: of the 19 in the game, the bank has {bank} and you have {own}.",
        cards=counted(kind, haul),
        bank=view.bank.amount(kind),
        own=view.hand.amount(kind),
    )
    yield from progress(case, view.hand.plus(pile(kind, haul)))
