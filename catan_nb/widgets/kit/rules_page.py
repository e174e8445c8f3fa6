"""The rule reference over another page: a search field, and the rules as an accordion."""

from collections.abc import Callable, Iterable
from dataclasses import replace
from functools import partial
from itertools import groupby

from htpy import Node, div, h3, input, label, p, section, span, strong
from markupsafe import Markup

from catan_nb.engine import PRESETS, IllegalMove, Rules
from catan_nb.lessons.library import built_in
from catan_nb.lessons.reference import Rule, rule_for, rules, search
from catan_nb.lessons.table_notes import notes_on, text_at
from catan_nb.picture.shapes import XY
from catan_nb.text.catalog import _, ngettext, translate

from ..screen.page import Frame, Page
from ..screen.ui import Fields, Ui, emphasized, unseen
from ..session import Navigator
from .headings import title_row
from .rule_words import rules_in_words


def rule_diagram(rule: Rule) -> Node:
    """Hidden from screen readers, since the rule's text says all that it shows."""
    return div(".cn-diagram", aria_hidden="true")[Markup(rule.diagram)]


class RulesPage(Page):
    """It keeps the board of the page `under` it, and holds that page's bots."""

    name = "rules"

    def __init__(
        self,
        navigator: Navigator,
        under: Page,
        rule: str | IllegalMove | None,
        close: Callable[[], None],
        chosen: Rules = PRESETS["standard"],
    ) -> None:
        self._navigator, self._under, self._close = navigator, under, close
        self.first = rule_for(rule) if isinstance(rule, IllegalMove) else rules().get(rule or "")
        self.opened = self.first
        self.query = ""
        self._chosen = chosen

    def _search(self, fields: Fields) -> None:
        query = fields.get("query", "")
        if query != self.query:  # leaving the field reports it once more, which must not close a rule
            self.query = query
            self.opened = next(iter(search(query)), None) if query.strip() else self.first

    def _toggle(self, rule: Rule) -> None:
        self.opened = None if rule == self.opened else rule

    def _try_lesson(self, rule: Rule) -> None:
        steps = [step.id for step in built_in(rule.lesson).steps]
        self._navigator.go("lesson", rule.lesson, steps.index(rule.step) if rule.step else None)

    def _body(self, ui: Ui, rule: Rule) -> Node:
        family: Node = [strong[_("Family rules:")], " ", emphasized(translate(rule.family))]
        here = text_at(rule, self._chosen)
        return div(".cn-rule-body", data_key="body")[
            p[emphasized(here)],
            [p(".cn-note.cn-hint")[emphasized(words)] for words in notes_on(rule, self._chosen)],
            here == translate(rule.text) and rule_diagram(rule),  # which has the usual numbers
            p(".cn-note")[family] if rule.family and self._chosen.preset != "family" else None,
            ui.button("rule lesson", partial(self._try_lesson, rule))[_("Try the lesson")],
        ]

    def _entry(self, ui: Ui, rule: Rule) -> Node:
        is_open = rule == self.opened
        action = f"rule {rule.id}"
        title = ui.button(action, partial(self._toggle, rule), "cn-rule-title", expanded=is_open)
        return div(".cn-rule", data_key=action, data_reveal=rule.id if is_open else None)[
            title[span[translate(rule.title)]],
            self._body(ui, rule) if is_open else None,
        ]

    def _group(self, ui: Ui, key: str, heading: str, members: Iterable[Rule]) -> Node:
        return section(data_key=key)[
            h3[heading] if heading else None, div(".cn-rules")[[self._entry(ui, rule) for rule in members]]
        ]

    def _contents(self, ui: Ui) -> Node:
        others = (rule for rule in rules().values() if rule != self.first)
        return [
            self._group(ui, "first", "", [self.first]) if self.first else None,
            rules_in_words(self._chosen),
            [
                self._group(ui, name, translate(name), members)
                for name, members in groupby(others, key=lambda rule: rule.section)
            ],
        ]

    def click(self, point: XY) -> None:
        self._close()

    def frame(self, ui: Ui) -> Frame:
        head = title_row(_("Rules"), ui.button("cancel", self._close, "cn-main", focus=True)[_("Close")])
        return replace(self._under.frame(Ui()), head=head, side=self.render(ui), tools=None, stage=None)

    def render(self, ui: Ui) -> Node:
        status: Node = None
        if not self.query.strip():
            listed = self._contents(ui)
        elif found := search(self.query):
            listed = self._group(ui, "found", "", found)
            status = unseen(ngettext("{count} rule found", "{count} rules found", len(found)))
        else:
            listed = self._contents(ui)
            status = p(".cn-note")[_("No rule has those words. Try another word, or pick a rule below.")]
        prompt = _("Search the rules")
        field = input(
            type="text",
            name="query",
            value=self.query,
            placeholder=prompt,
            autocomplete="off",
            enterkeyhint="search",
            data_live=True,
        )
        return div(".cn-reference", data_key="reference")[
            ui.form("rule search", "cn-search", self._search, self._search)[
                label[unseen(prompt), field], div(role="status")[status]
            ],
            listed,
        ]
