"""What takes the place of a player's controls, or stands above them: a curtain, an offer, a tip."""

from collections.abc import Callable
from functools import partial
from typing import TYPE_CHECKING

from htpy import Node, div, h3, p

from catan_nb.bots.fault_line import described
from catan_nb.engine import Color, Rules
from catan_nb.formats.errors import Unavailable
from catan_nb.table.market import Offer
from catan_nb.table.table import Table
from catan_nb.text.catalog import N_, _, translate
from catan_nb.text.names import Names, player_name

from ..kit.notices import trouble_note
from ..kit.rule_words import tip_words
from ..screen.ui import Ui, icon
from .offers import Action, offer_in_words

if TYPE_CHECKING:
    from catan_nb.lessons.reference import Rule


def curtain(
    ui: Ui, color: Color, names: Names, reveal: Action, offer: Offer | None, decline: Action | None
) -> Node:
    """An offer is said aloud at a table, so it can be turned down without taking the screen."""
    name = player_name(color, names)
    return div(".cn-dialog.cn-curtain", data_key="curtain")[
        icon(f"city-{color}"),
        p[
            offer_in_words(offer, names)
            if offer
            else _("The cards are hidden while the screen changes hands.")
        ],
        ui.button("reveal", reveal, "cn-main cn-big", focus=True)[
            _("I am {player}: show my cards", player=name)
        ],
        ui.button(f"decline {offer.number} {color}", decline)[_("{player} says no", player=name)]
        if offer and decline
        else None,
    ]


def table_news(table: Table) -> str | None:
    """Why nobody is asked to move, if that is so."""
    if table.out_of_time:
        return _("Time is up. Most points win.")
    if table.game.winner and table.game.view(None).dead_end:
        return _("Nobody can score any more. Most points win.")
    if table.stalled:
        return _("The bots have stopped scoring, so this game stops without a winner.")
    if table.paused and not table.over:
        return _("The teacher has paused the game.")
    if table.free_seats:
        return _("The game begins when every seat is taken.")
    if table.superseded and any(color in table.bots for color in table.awaited):
        return _("This game goes on in a newer board.")
    return None


def store_trouble(trouble: Unavailable | None, *, shared: bool) -> Node:
    sentence = (
        N_("The table is out of reach, so it waits. {reason}")
        if shared
        else N_("Moves are not being saved. {reason} You can play on, and download the game from the menu.")
    )
    return trouble_note(sentence, trouble)


def standing_in(ui: Ui, take_back: Action) -> Node:
    return div(".cn-dialog.cn-curtain", data_key="stand-in")[
        p[_("A bot has been playing for you while you were away.")],
        ui.button("take seat", take_back, "cn-main cn-big", focus=True)[_("Take my seat back")],
    ]


def bot_trouble(ui: Ui, name: str, own_error: BaseException | None, retry: Action, replace: Action) -> Node:
    """A bot's author is shown its error. A built-in bot's could give its cards away."""
    return div(".cn-dialog", role="alert", data_key="trouble")[
        p[
            _(
                "The bot that plays {player} could not move. "
                "The game is safe, and the details are in the fault log.",
                player=name,
            )
        ]
        if own_error is None
        else [
            p[_("The bot that plays {player} could not move. The game is safe.", player=name)],
            p(".cn-note")[described(own_error)],
        ],
        div(".cn-row")[
            ui.button("retry bot", retry, focus=True)[_("Let it try again")],
            ui.button("replace bot", replace)[_("Use the built-in bot")],
        ],
    ]


def tip(ui: Ui, rule: "Rule", chosen: Rules, dismiss: Action, show_rule: Callable[[str], None]) -> Node:
    return div(".cn-dialog.cn-tip", role="status", data_key="tip", data_reveal=rule.id)[
        h3[translate(rule.title)],
        p[tip_words(rule, chosen)],
        div(".cn-row")[
            ui.button("got it", dismiss, "cn-main", focus=True)[_("Got it")],
            ui.button("tip rule", partial(show_rule, rule.id), "cn-quiet")[_("See the rule")],
        ],
    ]


def table_tip(ui: Ui, rule: "Rule", chosen: Rules, dismiss: Action, show_rule: Callable[[str], None]) -> Node:
    """It comes when others move, so it takes neither the focus nor the view from the player's controls."""
    return div(".cn-dialog.cn-tip.cn-table-tip", role="status", data_key="tip")[
        div(".cn-row.cn-title-row")[
            h3(".cn-grow")[translate(rule.title)],
            ui.button("tip rule", partial(show_rule, rule.id), "cn-why")[_("See the rule")],
            ui.button(f"got it {rule.id}", dismiss, "cn-why")[_("Got it")],
        ],
        p[tip_words(rule, chosen)],
    ]
