"""A player's controls, shared by games and lessons: they turn presses and clicks into moves.

They never judge a move. Whatever was put together goes to the engine, whose refusal is the lesson.
"""

from collections.abc import Callable, Collection
from functools import partial
from typing import Protocol

from htpy import Node, div, p, span

from catan_nb.engine import (
    COSTS,
    KINDS,
    PIECES,
    PLACES,
    Card,
    Cards,
    Color,
    Kind,
    Move,
    Piece,
    PlaceKind,
    View,
    kind_of,
)
from catan_nb.picture.layout import place_at
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import N_, _
from catan_nb.text.names import Names, purchase_name

from ..screen.ui import Ui, icon, remembered
from .cards import development_hand, resource_hand, small_cards
from .dialogs import CardDialog, Context, Dialog, DiscardDialog, VictimDialog
from .place_list import place_list
from .trade_dialog import TradeDialog

_PURCHASES: tuple[Kind, ...] = ("road", "settlement", "city", "buy")
_PLACING = ("setup", "robber", "free-roads")
_OPEN_TO_OFFERS = ("roll", "trade")
_WHERE: dict[Piece, str] = {
    "road": N_("Click a glowing side to build your road."),
    "settlement": N_("Click a glowing corner to build your settlement."),
    "city": N_("Click one of your glowing settlements to make it a city."),
}
_NOWHERE: dict[Piece, str] = {
    "road": N_("There is no free side beside your roads and buildings."),
    "settlement": N_("No room yet. Build more road first: buildings need an empty corner between them."),
    "city": N_("You need a settlement before you can build a city."),
}


def _is_placing(view: View) -> bool:
    return view.phase in _PLACING and view.actor == view.color


@remembered
def _priced(kind: Kind, picture: str, missing: Cards) -> Node:
    return [span(".cn-item")[icon(picture), purchase_name(kind)], small_cards(COSTS[kind], missing)]


class Host(Protocol):
    def submit(self, move: Move) -> None:
        """Try the move, and show what came of it."""

    def allows(self, kind: Kind) -> bool:
        """Whether it is the time for this kind of move. If not, show why."""


class Controls:
    def __init__(
        self,
        host: Host,
        kinds: Collection[Kind] = KINDS,
        *,
        exploring: bool = False,
        aided: Callable[[], bool] = lambda: True,
        offer: Callable[[], None] | None = None,
        why_not: Callable[[Move], None] | None = None,
    ) -> None:
        """While not `aided`, nothing shows which moves are legal. At a table, deals begin by `offer`.

        `why_not` is given the move of a button that cannot work, in place of the host.
        """
        self._aided, self._offer, self._why_not = aided, offer, why_not or host.submit
        self._host, self._kinds, self._exploring = host, kinds, exploring
        self._situation: object = None
        self.begun = 0  # how often something new was begun, after which an old reply is out of date
        self._discard = DiscardDialog()
        self.reset()

    def follow(self, view: View) -> None:
        """Drop what is half done once this player's cards or choices change, but not for others' moves."""
        acting = view.turn == view.color and view.phase != "discard"
        situation = (
            view.color,
            view.hand,
            view.cards,
            view.new_cards,
            acting and (view.phase, len(view.events)),
        )
        if situation != self._situation and view.color:
            self._situation, self._discard = situation, DiscardDialog()
            self.reset()

    def reset(self) -> None:
        self._piece: Piece | None = None
        self._dialog: Dialog | TradeDialog | None = None
        only_trade = self._kinds and {"bank", "trade"}.issuperset(self._kinds)
        self._only_trade = self._trade_dialog() if only_trade else None

    def _trade_dialog(self) -> TradeDialog:
        return TradeDialog(bank="bank" in self._kinds, players="trade" in self._kinds)

    def _begin(self, piece: Piece | None = None, dialog: Dialog | TradeDialog | None = None) -> None:
        self._piece, self._dialog = piece, dialog
        self.begun += 1

    def _dialog_for(self, view: View) -> Dialog | TradeDialog | None:
        """The one that the player opened, or else one that cannot be put off."""
        owes = view.color is not None and view.players[view.color].discards > 0
        return self._dialog or (self._discard if owes else self._only_trade)

    def _legal(self, view: View) -> list[Move]:
        return [move for move in view.legal_moves() if move.kind in self._kinds]

    def glowing(self, view: View) -> tuple[str, ...]:
        if (self._dialog_for(view) and view.phase != "robber") or not self._aided():
            return ()
        moves = (move for move in self._legal(view) if move.place and self._piece in (None, move.kind))
        return tuple(dict.fromkeys(move.place for move in moves))

    @property
    def chosen(self) -> tuple[str, ...]:
        return (self._dialog.place,) if isinstance(self._dialog, VictimDialog) else ()

    @property
    def busy(self) -> bool:
        """Whether a dialog is open."""
        return self._dialog is not None

    def instruction(self, view: View) -> str | None:
        """What to do next, once a piece has been picked up."""
        if self._piece and not self._aided():
            return _("Now click where to build it.")
        return self._piece and _((_WHERE if self.glowing(view) else _NOWHERE)[self._piece])

    def click(self, view: View, point: XY) -> None:
        if self._dialog_for(view) and view.phase != "robber":
            return
        if place := place_at(point, self._targets(view), self.glowing(view)):
            self._use(view, place)

    def _targets(self, view: View) -> list[PlaceKind]:
        """The kinds of place that a click can mean now."""
        if view.phase in _PLACING and (legal := self._legal(view)):
            return [kind_of(legal[0].place)]
        pieces = [self._piece] if self._piece else [piece for piece in PIECES if piece in self._kinds]
        return list(dict.fromkeys("side" if piece == "road" else "corner" for piece in pieces))

    def _piece_for(self, view: View, place: str) -> Piece:
        if kind_of(place) == "side":
            return "road"
        own = view.color is not None and place in view.players[view.color].buildings
        wants_city = "settlement" not in self._kinds or (
            own and view.phase != "setup" and "city" in self._kinds
        )
        return self._piece or ("city" if wants_city else "settlement")

    def _use(self, view: View, place: str) -> None:
        if kind_of(place) != "hex":
            self._host.submit(Move(self._piece_for(view, place), place))
            return
        victims: list[Color | None] = [move.other for move in view.legal_moves() if move.place == place]
        if len(victims) > 1 and self._exploring:
            victims = [None, *(color for color in view.players if color != view.color)]
        self._begin(dialog=VictimDialog(place, victims) if len(victims) > 1 else None)
        if not self._dialog:
            self._host.submit(Move("robber", place, victims[0] if victims else None))

    def _pick_up(self, view: View, piece: Piece) -> None:
        held = self._piece
        self._begin()
        if held == piece or not self._host.allows(piece):
            return
        assert view.color
        room = view.places_for(view.color, piece)
        if room and not any(move.kind == piece for move in view.legal_moves()):
            self._why_not(Move(piece, room[0]))  # it will be refused, with the reason
        else:
            self._piece = piece

    def _press(self, view: View, kind: Kind) -> None:
        dimmed = self._aided() and not any(move.kind == kind for move in view.legal_moves())
        (self._why_not if dimmed else self._host.submit)(Move(kind))

    def _open_trade(self, kind: Kind) -> None:
        if self._host.allows(kind):
            self._begin(dialog=self._trade_dialog())

    def _show_card(self, card: Card) -> None:
        self._begin(dialog=CardDialog(card))

    def hand(self, ui: Ui, view: View, *, usable: bool = True) -> Node:
        return div(".cn-hand", data_key="hand")[
            resource_hand(view.hand, view.color),
            development_hand(ui, view, self._show_card if usable else None),
        ]

    def render(self, ui: Ui, view: View, names: Names) -> Node:
        if dialog := self._dialog_for(view):
            cancel = self._begin if self._dialog and not self._only_trade else None
            return dialog.render(
                Context(ui, view, names, self._host.submit, cancel, self._exploring, self._aided())
            )
        return self._actions(ui, view, names, self._moves(ui, view, self._kinds))

    def by_importance(self, ui: Ui, view: View, names: Names) -> Node:
        """For a game: one main button, then the hand, then what can be built."""
        if self._dialog_for(view):
            return [self.hand(ui, view), self.render(ui, view, names)]
        spare = "end" if view.turn != view.color or view.phase == "roll" else "roll"
        moves = self._moves(ui, view, [kind for kind in self._kinds if kind != spare])
        return [moves, self.hand(ui, view), self._actions(ui, view, names, None)]

    def _actions(self, ui: Ui, view: View, names: Names, moves: Node) -> Node:
        return div(".cn-actions", data_key="actions")[
            self._purchases(ui, view), moves, self._order_note(view), self._places(ui, view, names)
        ]

    def _places(self, ui: Ui, view: View, names: Names) -> Node:
        building = view.phase in ("trade", "build")
        return place_list(
            ui,
            view,
            self.glowing(view)
            if self._aided()
            else [place for kind in self._targets(view) for place in PLACES[kind]],
            partial(self._use, view),
            names,
            prefix=(lambda place: purchase_name(self._piece_for(view, place))) if building else None,
            focus=True,
        )

    def _ready(self, view: View) -> set[Kind]:
        return {move.kind for move in view.legal_moves()} if self._aided() else set(self._kinds)

    def _purchases(self, ui: Ui, view: View) -> Node:
        kinds = [kind for kind in _PURCHASES if kind in self._kinds]
        if _is_placing(view) or not kinds:
            return None
        ready = self._ready(view)
        return div(".cn-row.cn-purchases", data_key="purchases")[
            [self._purchase(ui, view, kind, kind in ready) for kind in kinds]
        ]

    def _moves(self, ui: Ui, view: View, kinds: Collection[Kind]) -> Node:
        if _is_placing(view):
            return None
        aided, legal = self._aided(), self._ready(view)
        trading = (view.phase == "trade" and view.turn == view.color) or not aided
        others: dict[Kind, tuple[Callable[[], object], bool, Node]] = {
            "roll": (
                partial(self._press, view, "roll"),
                "roll" in legal,
                [icon("die-5"), _("Roll the dice")],
            ),
            "bank": (partial(self._open_trade, "bank"), trading, _("Trade with the bank")),
            "trade": (
                self._offer or partial(self._open_trade, "trade"),
                trading
                or (self._offer is not None and view.turn != view.color and view.phase in _OPEN_TO_OFFERS),
                _("Trade") if "bank" in self._kinds else _("Trade with a player"),
            ),
            "end": (partial(self._press, view, "end"), "end" in legal, _("End turn")),
        }
        if "trade" in self._kinds:  # one dialog does both
            del others["bank"]
        buttons = [
            ui.button(
                kind,
                press,
                "cn-main" if aided and ready and kind in ("roll", "end") else "",
                dimmed=not ready,
                focus=ready and view.turn == view.color and not self.glowing(view),
            )[words]
            for kind, (press, ready, words) in others.items()
            if kind in kinds
        ]
        return div(".cn-row.cn-moves", data_key="moves")[buttons] if buttons else None

    def _order_note(self, view: View) -> Node:
        trading = view.phase == "trade" and view.turn == view.color and "bank" in self._kinds
        if not (trading and self._aided() and view.rules.phases == "trade-then-build"):
            return None
        words = _("Trade first: once you build or buy, trading is over for this turn.")
        can_build = self._ready(view) & set(_PURCHASES) & set(self._kinds)
        return p(".cn-small", data_key="order")[words] if can_build else None

    def _purchase(self, ui: Ui, view: View, kind: Kind, ready: bool) -> Node:
        piece = next((piece for piece in PIECES if piece == kind), None)
        press = partial(self._pick_up, view, piece) if piece else partial(self._press, view, kind)
        pressed = self._piece == piece if piece else None
        return ui.button(
            kind,
            press,
            "cn-tall" + " cn-ready" * (ready and self._aided()),
            dimmed=not ready,
            pressed=pressed,
        )[_priced(kind, f"{piece}-{view.color}" if piece else "buy", view.hand.lacks(COSTS[kind]))]
