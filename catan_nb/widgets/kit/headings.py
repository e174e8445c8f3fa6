"""A page's heading."""

from htpy import Node, div, h2


def heading(words: str) -> Node:
    """The focus rests on it while there is nothing else to do."""
    return h2(".cn-heading", data_key="heading", data_resting=True, tabindex="-1")[words]


def title_row(words: str, beside: Node) -> Node:
    return div(".cn-row.cn-title-row", data_key=f"title {words}")[heading(words), beside]
