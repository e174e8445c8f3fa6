"""The companion's panels: the dice pad, the scores, the hands on a 7, the tally and the list of entries."""

from collections import Counter
from collections.abc import Callable
from functools import partial

from htpy import Node, caption, div, li, ol, p, span, strong, table, tbody, td, th, thead, tr

from catan_nb.companion.narration import episode_in_words
from catan_nb.companion.scorebook import Episode, Scorebook
from catan_nb.engine import RED_NUMBERS, Cards, Color, View, discard_due
from catan_nb.engine.events import Award, Rolled
from catan_nb.odds import ROLLS, ways
from catan_nb.report.dice import SUMS
from catan_nb.text.catalog import _, ngettext
from catan_nb.text.names import Names, award_name, card_name, cards_in_words, player_name
from catan_nb.text.narration import income

from ..kit.cards import small_cards
from ..kit.players import player_tag
from ..screen.ui import Ui, icon, unseen
from ..session import Navigator
from .board_sheet import board_sheet
from .desk import ENTRIES_AT_ONCE, Desk
from .player_aid import player_aid


def print_buttons(ui: Ui, navigator: Navigator, view: View, names: Names) -> Node:
    def sheet(name: str, title: str, write: Callable[[], str]) -> Node:
        return ui.button(f"print {name}", lambda: navigator.download(f"{name}.html", "text/html", write()))[
            icon("forest" if name == "board" else "cost-card"), title
        ]

    return [
        div(".cn-row.cn-host-even", data_key="sheets")[
            sheet("board", _("Download the board"), partial(board_sheet, view, names)),
            sheet("player-aid", _("Download the player aid"), partial(player_aid, view.rules)),
        ],
        p(".cn-small", data_key="paper")[
            _("Open the file and print it. Each is one page, on A4 or Letter, in the language chosen above.")
        ],
    ]


def _last_roll(book: Scorebook) -> int | None:
    return next((sum(event.dice) for event in book.payout() if isinstance(event, Rolled)), None)


def dice_pad(ui: Ui, title: str, color: Color, on_roll: Callable[[int], None], chosen: int = 0) -> Node:
    return div(".cn-host-pad", role="group", aria_label=title, data_key="pad")[
        p(".cn-small", aria_hidden="true")[icon(f"settlement-{color}"), title],
        [
            ui.button(
                f"roll {total}",
                partial(on_roll, total),
                "cn-host-red" * (total in RED_NUMBERS) + "cn-host-seven" * (total == 7),
                focus=total == SUMS[0],
                pressed=total == chosen if chosen else None,
            )[total]
            for total in SUMS
        ],
    ]


def _collected(cards: Cards | None) -> Node:
    if cards is None:
        return None
    piles = [
        span(".cn-host-pile")[count, small_cards(Cards.of({resource: 1}))]
        for resource, count in cards.as_dict().items()
    ]
    return span(".cn-host-piles", role="img", aria_label=cards_in_words(cards))[piles]


def _due(book: Scorebook, color: Color) -> Node:
    due = discard_due(book.hand_sizes().get(color, 0), book.view.rules.hand_limit)
    return strong(".cn-host-due")[_("discards {count}", count=due)] if due else None


def scores(ui: Ui, book: Scorebook, acting: Color, on_name: Callable[[Color], None]) -> Node:
    view, names, total = book.view, book.start.names, _last_roll(book)
    collected = income(book.payout())

    def sized(size: int, holds: bool, award: str) -> Node:
        return span(".cn-award", title=award)[size, icon("victory-point"), unseen(award)] if holds else size

    def row(color: Color) -> Node:
        player, active = view.players[color], color == view.turn
        words = _("Enter something for {player}", player=player_name(color, names))
        return tr(class_={"cn-active": active}, data_key=color)[
            th(scope="row")[
                ui.button(f"turn {color}", partial(on_name, color), pressed=color == acting, label=words)[
                    player_tag(color, names)
                ]
            ],
            td(".cn-host-gets")[_collected(collected.get(color)), _due(book, color)],
            td(".cn-points")[book.points(color)],
            td[sized(player.knights, view.largest_army == color, award_name("largest-army"))],
            td[sized(player.road_length, view.longest_road == color, award_name("longest-road"))],
        ]

    gets = _("On the {total}", total=total) if total else _("Starting cards")
    headings = (_("Player"), gets, _("Points"), _("Knights"), _("Road length"))
    return table(".cn-players.cn-host-scores", data_key="scores")[
        caption(".cn-unseen")[_("Players")],
        thead[tr[[th(scope="col")[title] for title in headings]]],
        tbody[[row(color) for color in view.players]],
    ]


def awards(ui: Ui, book: Scorebook, route_shown: bool, toggle_route: Callable[[], None]) -> Node:
    view, names = book.view, book.start.names
    holders: dict[Award, Color | None] = {
        "longest-road": view.longest_road,
        "largest-army": view.largest_army,
    }
    held = [
        p[icon(award), f"{award_name(award)}: ", strong[player_name(color, names)]]
        for award, color in holders.items()
        if color
    ]
    shown = [
        f"{player_name(color, names)} {count}" for color in view.players if (count := book.point_cards(color))
    ]
    if shown:
        held.append(p[icon("victory-point"), f"{card_name('victory-point')}: ", strong[", ".join(shown)]])
    return div(".cn-host-awards", data_key="awards")[
        div[held or p[_("First to {points} wins", points=view.rules.points_to_win)]],
        view.longest_road
        and ui.button("route", toggle_route, "cn-quiet", pressed=route_shown)[_("Show the route")],
    ]


def hand_sizes(ui: Ui, book: Scorebook, on_size: Callable[[Color, int], None]) -> Node:
    names, told, limit = book.start.names, book.hand_sizes(), book.view.rules.hand_limit

    def row(color: Color) -> Node:
        size, name = max(told.get(color, 0), limit), player_name(color, names)
        safe = size == limit
        return li(data_key=color, data_repeats=True)[
            player_tag(color, names),
            ui.button(
                f"fewer {color}",
                partial(on_size, color, size - 1) if not safe else lambda: None,
                dimmed=safe,
                label=_("Fewer: {player}", player=name),
            )[_("Fewer")],
            span(".cn-host-size")[
                _("{count} or fewer", count=size)
                if safe
                else ngettext("{count} card", "{count} cards", size),
                _due(book, color),
            ],
            ui.button(
                f"more {color}",
                partial(on_size, color, size + 1),
                focus=color == book.start.colors[0],
                label=_("More: {player}", player=name),
            )[_("More")],
        ]

    title = _("How many resource cards does each player hold?")
    return div(".cn-dialog.cn-host-hands", role="group", aria_label=title, data_key="hands")[
        strong(aria_hidden="true")[title], ol[[row(color) for color in book.view.players]]
    ]


def tally(counts: Counter[int]) -> Node:
    rolls = counts.total()
    expected = {total: rolls * ways(total) / ROLLS for total in SUMS}
    tallest = max(1, *counts.values(), *expected.values())

    def column(total: int) -> Node:
        heights = f"--cn-bar: {counts[total] / tallest:.0%}; --cn-expected: {expected[total] / tallest:.0%}"
        words = _(
            "{total}: rolled {count}, expected about {expected}",
            total=total,
            count=counts[total],
            expected=round(expected[total]),
        )
        return li[
            unseen(words),
            span(".cn-small", aria_hidden="true")[counts[total]],
            span(".cn-host-bar", style=heights),
            strong(aria_hidden="true")[total],
        ]

    return [
        ol(".cn-host-tally", data_key="tally")[[column(total) for total in SUMS]],
        p(".cn-small", data_key="rolls")[
            ngettext(
                "{count} roll so far. The lines show what to expect on average.",
                "{count} rolls so far. The lines show what to expect on average.",
                rolls,
            )
        ],
    ]


def _listed(book: Scorebook) -> list[Episode]:
    """The newest first. Passing the dice on is not worth a line once they are rolled."""
    episodes = book.episodes()
    rolls = [episode[0].entry[:2] for episode in episodes[1:]]
    passes = {
        at
        for at, roll in enumerate(rolls)
        if roll[1] == "roll" and episodes[at][0].entry[:2] == (roll[0], "turn")
    }
    return [episode for at, episode in enumerate(episodes) if at not in passes][::-1]


def _entry_row(book: Scorebook, episode: Episode, *buttons: Node) -> Node:
    first = episode[0]
    return li(data_key=f"entry {first.id}")[
        span(".cn-host-roll.cn-small")[first.entry.kind == "roll" and first.counts and first.state.rolls],
        icon(f"settlement-{first.entry.color}"),
        span(".cn-grow")[
            episode_in_words(book, episode),
            not all(step.counts for step in episode) and strong(".cn-host-due")[_("This does not count.")],
        ],
        buttons,
    ]


def entry_list(
    ui: Ui,
    book: Scorebook,
    desk: Desk,
    on_change: Callable[[Episode], None],
    on_remove: Callable[[Episode], None],
) -> Node:
    episodes = _listed(book)
    if not episodes:
        return p(".cn-small", data_key="no entries")[_("Nothing has been entered yet.")]

    def row(episode: Episode) -> Node:
        key, words = episode[0].id, episode_in_words(book, episode)
        change, remove = _("Change: {entry}", entry=words), _("Remove: {entry}", entry=words)
        return _entry_row(
            book,
            episode,
            ui.button(f"change {key}", partial(on_change, episode), "cn-quiet", label=change)[_("Change")],
            not episode[0].opens
            and ui.button(f"remove {key}", partial(on_remove, episode), "cn-quiet", label=remove)[
                _("Remove")
            ],
        )

    more = partial(setattr, desk, "entries_shown", desk.entries_shown + 2 * ENTRIES_AT_ONCE)
    return div(".cn-host-entries", data_key="entries")[
        ol[[row(episode) for episode in episodes[: desk.entries_shown]]],
        len(episodes) > desk.entries_shown
        and ui.button("earlier", more, "cn-quiet")[_("Show earlier entries")],
    ]
