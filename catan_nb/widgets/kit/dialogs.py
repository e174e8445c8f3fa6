"""The small panels in which a move with several parts is put together."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from functools import partial

from htpy import Node, div, h3, p, span

from catan_nb.engine import NOTHING, ONE, Card, Color, Move, Resource, View
from catan_nb.text.catalog import _, ngettext
from catan_nb.text.names import Names, card_effect, card_name

from ..screen.ui import Ui, icon
from .cards import Picker, one_of_five
from .players import player_tag


@dataclass(frozen=True)
class Context:
    ui: Ui
    view: View
    names: Names
    submit: Callable[[Move], None]
    cancel: Callable[[], None] | None
    exploring: bool  # in a lesson, wrong moves can be put together too, so that they can be explained
    aided: bool


class Dialog(ABC):
    @abstractmethod
    def title(self, context: Context) -> str: ...

    @abstractmethod
    def body(self, context: Context) -> Node: ...

    def confirmation(self, context: Context) -> tuple[str, Move | None] | None:
        """The main button's words, and its move once enough has been picked to make one."""
        return None

    def render(self, context: Context) -> Node:
        ui, title, confirmation = context.ui, self.title(context), self.confirmation(context)
        words, move = confirmation or ("", None)

        def confirm() -> None:
            if move:
                context.submit(move)

        buttons = [
            bool(words)
            and ui.button("confirm", confirm, "cn-main" if move else "", dimmed=not move, focus=True)[words],
            ui.button("cancel", context.cancel, focus=True)[_("Cancel")] if context.cancel else None,
        ]
        name = type(self).__name__
        return div(".cn-dialog", role="group", aria_label=title, data_key=name, data_reveal=name)[
            h3[title], self.body(context), div(".cn-row", data_key="buttons")[buttons]
        ]


class DiscardDialog(Dialog):
    def __init__(self) -> None:
        self.pile = Picker("discard")

    def title(self, context: Context) -> str:
        due = context.view.players[context.view.color or context.view.actor].discards
        if not context.aided:
            return _("Discard")
        return _("Picked {count} of {due} to discard", count=self.pile.cards.total, due=due)

    def body(self, context: Context) -> Node:
        return self.pile.render(context.ui, _("Discard"), context.view.hand, focus=True)

    def confirmation(self, context: Context) -> tuple[str, Move | None]:
        picked = context.exploring or any(self.pile.cards)
        return _("Discard these cards"), Move("discard", give=self.pile.cards) if picked else None


class VictimDialog(Dialog):
    def __init__(self, place: str, victims: list[Color | None]) -> None:
        self.place, self.victims = place, victims

    def title(self, context: Context) -> str:
        return _("Steal a card from whom?")

    def body(self, context: Context) -> Node:
        def words(victim: Color | None) -> Node:
            if victim is None:
                return _("Nobody")
            size = context.view.players[victim].hand_size
            return [
                player_tag(victim, context.names),
                span(".cn-small")[ngettext("{count} card", "{count} cards", size)],
            ]

        return div(".cn-row")[
            [
                context.ui.button(
                    f"victim {victim or 'nobody'}",
                    partial(context.submit, Move("robber", self.place, victim)),
                    "cn-tall",
                    focus=True,
                )[words(victim)]
                for victim in sorted(self.victims, key=lambda victim: victim is None)
            ]
        ]


class CardDialog(Dialog):
    """Says what a development card does before it is played."""

    def __init__(self, card: Card) -> None:
        self.card = card
        self.pile = Picker("take")
        self.resource: Resource | None = None

    def title(self, context: Context) -> str:
        return card_name(self.card)

    def body(self, context: Context) -> Node:
        ui, picker = context.ui, None
        if self.card == "year-of-plenty":
            picker = self.pile.render(ui, _("You get"), focus=True)
        elif self.card == "monopoly":
            choose = partial(setattr, self, "resource")
            picked = ONE[self.resource] if self.resource else NOTHING
            picker = one_of_five(ui, "take", _("You take all"), choose, picked, focus=True)
        return [p(".cn-effect")[icon(self.card), card_effect(self.card)], picker]

    def confirmation(self, context: Context) -> tuple[str, Move | None] | None:
        if self.card == "victory-point":
            return None
        if self.card == "monopoly" and not self.resource:
            return _("First pick a resource"), None
        return _("Play this card"), Move(self.card, take=self.pile.cards, resource=self.resource)
