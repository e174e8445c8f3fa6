"""Cards as cards: a hand, a price, and a row to pick from."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from htpy import Element, Node, div, li, span, ul

from catan_nb.engine import NOTHING, ONE, RESOURCES, Card, Cards, Color, Resource, View
from catan_nb.text.catalog import _
from catan_nb.text.names import card_effect, card_name, cards_in_words, counted, resource_name

from ..screen.ui import Ui, icon, remembered, unseen


@remembered
def _face(resource: Resource, count: int | None) -> Node:
    return [
        icon(resource),
        span(".cn-card-name")[resource_name(resource)],
        span(".cn-count")[count] if count else None,
    ]


@remembered
def resource_hand(hand: Cards, owner: Color | None) -> Node:
    """With no `owner` it is the bank's."""
    title = _("Your resource cards") if owner else _("In the bank")
    return ul(".cn-cards", aria_label=title, data_key="resources", data_hand=owner, data_bank=not owner)[
        [
            li(class_=["cn-card", f"cn-{resource}", {"cn-none": not count}], data_resource=resource)[
                span(".cn-face", aria_hidden="true")[_face(resource, count)], unseen(counted(resource, count))
            ]
            for resource, count in zip(RESOURCES, hand, strict=True)
        ]
    ]


@remembered
def _pile(resource: Resource, count: int) -> Node:
    return li(f".cn-amount.cn-{resource}", title=resource_name(resource), data_resource=resource)[
        icon(resource), unseen(resource_name(resource)), count
    ]


@remembered
def supply(bank: Cards, deck_size: int, goal: int) -> Node:
    """The bank's stock, the deck's size and the points that win."""
    return div(".cn-supply", data_key="supply")[
        span(".cn-small")[_("First to {points} wins", points=goal)],
        div[
            span(".cn-small")[_("Bank")],
            ul(data_bank=True)[map(_pile, RESOURCES, bank)],
            span(".cn-amount", title=_("Deck"), data_deck=True)[icon("deck"), unseen(_("Deck")), deck_size],
        ],
    ]


def development_hand(ui: Ui, view: View, on_press: Callable[[Card], None] | None) -> Node:
    held = Counter(view.cards + view.new_cards)
    if not held:
        return None
    playable = {move.kind for move in view.legal_moves()}

    def holder(card: Card) -> Element:
        if on_press is None:
            return div(".cn-card", title=card_effect(card))
        return ui.button(
            f"card {card}", partial(on_press, card), "cn-card" + " cn-playable" * (card in playable)
        )

    return div(
        ".cn-development", role="group", aria_label=_("Your development cards"), data_key="development"
    )[
        [
            holder(card)[
                icon(card),
                span(".cn-card-name")[card_name(card)],
                span(".cn-count")[count] if count > 1 else None,
                span(".cn-tag")[_("new")] if card not in view.cards and card != "victory-point" else None,
            ]
            for card, count in held.items()
        ]
    ]


@remembered
def small_cards(cards: Cards, missing: Cards = NOTHING) -> Node:
    """Each card drawn small, the `missing` ones hollow."""
    drawn = [
        span(class_=["cn-chip", f"cn-{resource}", {"cn-none": copy >= count - missing.amount(resource)}])[
            icon(resource)
        ]
        for resource, count in cards.as_dict().items()
        for copy in range(count)
    ]
    return span(".cn-chips", role="img", aria_label=cards_in_words(cards))[drawn]


def small_development_cards(view: View) -> list[Node]:
    names = ((card, card_name(card)) for card in view.cards + view.new_cards)
    return [
        span(".cn-chip.cn-development-chip", role="img", aria_label=name, title=name)[icon(card)]
        for card, name in names
    ]


class Picker:
    """A pile of resource cards, built by clicking a card and thinned with the button under it."""

    def __init__(self, name: str) -> None:
        self.name = name
        self.cards = NOTHING

    def add(self, resource: Resource, limit: Cards | None = None) -> None:
        more = self.cards.plus(ONE[resource])
        if limit is None or limit.covers(more):
            self.cards = more

    def remove(self, resource: Resource) -> None:
        if self.cards.amount(resource):
            self.cards = self.cards.minus(ONE[resource])

    def render(self, ui: Ui, title: str, limit: Cards | None = None, *, focus: bool = False) -> Node:
        """With a `limit` (the player's hand), each card also says how many there are to pick from."""

        def column(resource: Resource) -> Node:
            count, name = self.cards.amount(resource), resource_name(resource)
            held = None if limit is None else limit.amount(resource)
            add = ui.button(
                f"{self.name} {resource}",
                partial(self.add, resource, limit),
                f"cn-card cn-{resource}" + " cn-picked" * bool(count) + " cn-none" * (held == 0),
                focus=focus and resource == RESOURCES[0],
                label=_("Add {resource}: {count} picked", resource=name, count=count),
            )
            remove = None
            if count:
                words = _("Take back {resource}", resource=name)
                less = ui.button(
                    f"{self.name} less {resource}", partial(self.remove, resource), "cn-less", label=words
                )
                remove = less[_("Fewer")]
            return div(".cn-pile")[add[_face(resource, count)], remove]

        return _row(self.name, title, [column(resource) for resource in RESOURCES])


def one_of_five(
    ui: Ui,
    name: str,
    title: str,
    on_pick: Callable[[Resource], None],
    picked: Cards,
    *,
    focus: bool = False,
) -> Node:
    """A row in which one resource is chosen."""

    def column(resource: Resource) -> Node:
        count = picked.amount(resource)
        style = f"cn-card cn-{resource}" + " cn-picked" * bool(count)
        card = ui.button(
            f"{name} {resource}",
            partial(on_pick, resource),
            style,
            pressed=bool(count),
            focus=focus and resource == RESOURCES[0],
        )
        return div(".cn-pile")[card[_face(resource, 0)]]

    return _row(name, title, [column(resource) for resource in RESOURCES])


def _row(name: str, title: str, columns: list[Node]) -> Node:
    return div(".cn-picker", role="group", aria_label=title, data_key=name)[
        span(".cn-picker-title", aria_hidden="true")[title], div(".cn-cards")[columns]
    ]
