"""The tab of tables: seating the class, watching and pausing its games, and all its dice."""

from collections import Counter
from functools import partial

from htpy import Node, div, h3, li, p, span, ul

from catan_nb.classroom.dice import dice_were_shared, drawn_rolls, pooled_dice
from catan_nb.classroom.room import Room
from catan_nb.classroom.seating import Plan, end_now
from catan_nb.engine import BOARDS, FEWEST_POINTS, Color, Rules
from catan_nb.formats.fields import between, one_of
from catan_nb.table.listing import Listed, devices_showing, latest_tables
from catan_nb.table.saved import seat_stand_in
from catan_nb.table.table import Table
from catan_nb.table.turn_timer import read_seconds
from catan_nb.text.catalog import N_, _, listing, ngettext
from catan_nb.text.names import player_name

from ..kit.charts import dice_chart
from ..kit.confirmation import confirmation
from ..kit.game_list import game_status, time_left
from ..kit.inputs import segments, submit
from ..kit.players import player_tag
from ..kit.problem import Problem
from ..kit.rule_inputs import rules_field, table_options
from ..kit.seat_inputs import map_field, minutes_field, points_field, timer_field, timer_in_brief
from ..screen.ui import Fields, Ui
from ..session import Navigator
from .tab import Tab

_MOST_POINTS = 10


def _read_plan(fields: Fields, rules: Rules) -> Plan:
    return Plan(
        size=between(fields["size"], 3, 4),
        board=one_of(fields["board"], BOARDS),
        rules=rules,
        points=between(fields["points"], FEWEST_POINTS, _MOST_POINTS),
        minutes=between(fields["minutes"], 0, 600),
        same_dice=fields["dice"] == "same",
        hints=fields["hints"] == "yes",
        turn_seconds=read_seconds(fields.get("timer", 0)),
    )


class TablesTab(Tab):
    title = N_("Tables")

    def __init__(self, navigator: Navigator, room: Room, problem: Problem) -> None:
        super().__init__(navigator, room, problem)
        self._plan = Plan.loads(room.record.plan)
        self._tables: list[Listed] = []
        self._dice: Counter[int] = Counter()
        self._looking: dict[str, frozenset[str]] = {}  # the devices that show each table in play
        self._ending = self._dice_large = self._shared_dice = self._deck = False

    def poll(self) -> None:
        tables = latest_tables(self._room.id)
        if tables != self._tables:
            drawn = drawn_rolls(self._room.id, tables)
            self._dice, self._deck = drawn or pooled_dice(self._room.id, tables), bool(drawn)
            self._shared_dice = dice_were_shared(self._room.id, tables)
        self._tables = tables
        self._looking = {table.code: devices_showing(table.code) for table in tables if table.in_play}

    def standing(self) -> object:
        return self._tables, self._looking

    def _absence(self, table: Listed, owner: str) -> str | None:
        if not any(student.holder == owner and student.present for student in self._room.students):
            return _("away")
        return None if owner in self._looking.get(table.code, [owner]) else _("elsewhere")

    def _seat_row(self, ui: Ui, table: Listed, color: Color) -> Node:
        short = self._room.short_names
        names = {seat: short.get(name, name) for seat, name in table.names.items()}
        owner, name = table.owners[color], player_name(color, names)
        absence = not table.over and self._absence(table, owner)
        key, by_bot, control = f"{table.title} {color}", color in table.bots, None
        if owner and by_bot and not table.over:
            give_back = self._doing(
                self._room.change_tables, partial(Table.stand_in, color=color, bot=None), table.code
            )
            spoken = _("Give the seat back to {player}", player=name)
            control = ui.button(f"give back {key}", give_back, "cn-why", label=spoken)[_("Give back")]
        elif owner and not table.over:
            take_over = self._doing(self._room.change_tables, partial(seat_stand_in, color=color), table.code)
            spoken = _("Seat a bot for {player}", player=name)
            style = "cn-why" if absence else "cn-link"
            control = ui.button(f"seat bot {key}", take_over, style, label=spoken)[_("Seat a bot")]
        role = _("bot") if by_bot else absence
        return li(data_key=color, aria_current="true" if color in table.awaited else None)[
            span(".cn-points")[table.points[color]],
            span(".cn-grow")[
                player_tag(color, names),
                role and span(class_=["cn-role", {"cn-away": not by_bot}])[role],
            ],
            control,
        ]

    def _card(self, ui: Ui, table: Listed) -> Node:
        title = _("Table {number}", number=table.title)
        watch = self._doing(self._navigator.go, "game", table.code)
        hold = self._doing(self._room.hold_tables, not table.paused, table.code)
        status = [game_status(table)]
        if table.minutes_left is not None and not table.over:
            status.append(time_left(table.minutes_left))
        return div(".cn-dialog.cn-table-card", role="group", aria_label=title, data_key=table.title)[
            div(".cn-row.cn-title-row")[h3[title], span(".cn-small")[" · ".join(status)]],
            ul[[self._seat_row(ui, table, color) for color in table.points]],
            div(".cn-row")[
                ui.button(f"watch {table.title}", watch, "cn-why")[_("Watch")],
                not table.over
                and ui.button(f"{'resume' if table.paused else 'pause'} {table.title}", hold, "cn-why")[
                    _("Resume") if table.paused else _("Pause")
                ],
            ],
        ]

    def stage(self, ui: Ui) -> Node:
        if not self._tables:
            return p(".cn-empty")[_("The tables show here once you have seated the class.")]
        if self._dice_large:
            return self._pooled_dice()
        return div(".cn-table-cards")[
            [self._card(ui, table) for table in self._room.latest_round(self._tables)]
        ]

    def _pooled_dice(self) -> Node:
        if self._deck:
            return [dice_chart(self._dice, deck=True), p(".cn-small")[_("The rolls of this round, pooled.")]]
        return bool(self._dice) and [
            dice_chart(self._dice),
            p(".cn-small")[
                _("All that this class has rolled with two dice, pooled."),
                " ",
                self._shared_dice and _("Tables that share their dice count once."),
            ],
        ]

    def _change_plan(self, fields: Fields) -> None:
        self._choose_rules(fields)
        self._plan = _read_plan(fields, self._room.record.rules)
        self._room.keep_plan(self._plan)

    def _seat(self, fields: Fields) -> None:
        self._change_plan(fields)
        self._room.seat(self._plan)
        self._dice_large = False

    def _form(self, ui: Ui) -> Node:
        plan, count = self._plan, len(self._room.present)
        away = [student.name for student in self._room.audience if not student.present]
        dice = {"own": _("Each its own"), "same": _("All the same")}
        return ui.form("seat", "cn-form", self._doing(self._seat), self._doing(self._change_plan))[
            submit(ngettext("Seat {count} student", "Seat {count} students", count), "cn-main cn-big"),
            p(".cn-small")[_("At random, with bots in the gaps. Each student's screen goes to their table.")],
            bool(away)
            and p(".cn-note.cn-hint", data_key="away")[
                _(
                    "Away, and so not seated: {names}. They can wake their devices, or be seated later.",
                    names=listing(away),
                )
            ],
            div(".cn-options", data_key="options")[
                segments("size", _("Seats at a table"), {"3": "3", "4": "4"}, str(plan.size)),
                map_field(plan.board),
                segments("dice", _("Map and dice of the tables"), dice, "same" if plan.same_dice else "own"),
                segments(
                    "hints", _("Hints"), {"yes": _("Yes"), "no": _("No")}, "yes" if plan.hints else "no"
                ),
                points_field(plan.points, _MOST_POINTS),
                minutes_field(str(plan.minutes)),
            ],
            rules_field(self._room.record.rules),
            table_options(
                self._room.record.rules,
                timer_field(plan.turn_seconds),
                also_on=timer_in_brief(plan.turn_seconds),
            ),
        ]

    def _end(self) -> None:
        self._ending = False
        self._room.change_tables(end_now)

    def _ways_to_end(self, ui: Ui, running: list[Listed]) -> Node:
        if self._ending:
            question = _("End every game now, and rank by points? They cannot be resumed.")
            cancel = partial(setattr, self, "_ending", False)
            return confirmation(ui, question, _("End the games now"), self._doing(self._end), cancel)
        called = all(table.minutes_left == 0 for table in running)
        return div(".cn-row", data_key="ways to end")[
            ui.button("last round", self._doing(self._room.call_last_round), dimmed=called)[
                _("This is the last round") if called else _("Call the last round")
            ],
            ui.button("end", partial(setattr, self, "_ending", True))[_("End the games now")],
        ]

    def side(self, ui: Ui) -> Node:
        running = [table for table in self._tables if not table.over]
        swap = ui.button("dice", partial(setattr, self, "_dice_large", not self._dice_large))
        return [
            self._controls(ui, running) if running else self._form(ui),
            bool(self._dice) and swap[_("Show the tables") if self._dice_large else _("Show the dice large")],
            bool(running) and not self._dice_large and self._pooled_dice(),
        ]

    def _controls(self, ui: Ui, running: list[Listed]) -> Node:
        room = self._room
        paused, late = all(table.paused for table in running), len(room.unseated())
        hold = self._doing(room.hold_tables, not paused)
        return [
            late > 0
            and ui.button("seat late", self._doing(room.seat_latecomers), "cn-ready")[
                ngettext("Seat {count} latecomer", "Seat {count} latecomers", late)
            ],
            ui.button("resume all" if paused else "pause all", hold, "cn-main cn-big", focus=True)[
                _("Resume all tables") if paused else _("Pause all tables")
            ],
            room.record.activity.kind == "quiz"
            and p(".cn-note.cn-hint", data_key="quiz is on")[
                _("Resuming any table closes the quiz for everyone.")
            ],
            p(".cn-small")[
                _("Every move is saved. Paused games wait, with their clocks, even until next week.")
            ],
            self._ways_to_end(ui, running),
        ]
