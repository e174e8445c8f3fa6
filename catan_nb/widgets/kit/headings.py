"""A page's heading, and the sentence that says what to do."""

from htpy import Attribute, Node, div, h2

from catan_nb.engine import Color

from ..screen.ui import icon


def heading(words: str) -> Node:
    """The focus rests on it while there is nothing else to do."""
    return h2(".cn-heading", data_key="heading", data_resting=True, tabindex="-1")[words]


def title_row(words: str, beside: Node) -> Node:
    return div(".cn-row.cn-title-row", data_key=f"title {words}")[heading(words), beside]


def task_line(
    task: str, color: Color | None, beside: Node, picture: str = "", **attributes: Attribute
) -> Node:
    return div(class_=["cn-prompt", color and f"cn-{color}"], data_key="prompt", **attributes)[
        icon(picture or f"settlement-{color}") if picture or color else None,
        h2(data_key="task", data_resting=True, tabindex="-1", aria_live="polite", aria_atomic="true")[task],
        beside,
    ]
