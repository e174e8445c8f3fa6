"""Finds the words that a reader sees in a cell, and puts others in their place."""

import ast
import json
import re
import tokenize
from collections.abc import Callable, Iterator
from io import StringIO

Reword = Callable[[str], str]
_Place = tuple[int, int]  # a line, from 1, and a character in it

_LABELS = {"caption", "description", "label", "title", "xlabel", "ylabel"}
_CAPITALIZED = re.compile(r"[A-Z][a-z]*([\s:,.!?']|$)(?<!^[A-Z])")
_NOT_WORDS = re.compile(r"`[^`]*`|\{[^{}]*\}|\]\([^)]*\)")
_MARKDOWN = re.compile(
    r"""
      ^```(?s:.*?)^```
    | ^(?P<row>\|.*)
    | ^(?P<heading>\#+\ )(?P<title>.*)
    | ^(?P<marker>\ *(?:[-*>]|\d+\.)\ )? (?P<text>.+ (?:\n(?!\ *(?:[-*>]|\d+\.|\#+)\ |\||```).+)* )
    """,
    re.MULTILINE | re.VERBOSE,
)


def _has_words(text: str) -> bool:
    return bool(re.search(r"[A-Za-z]{2}", _NOT_WORDS.sub("", text)))


def reworded_markdown(source: str, reword: Reword) -> str:
    """Each heading, paragraph, list item and table cell is one text, however its lines are broken."""

    def one(text: str) -> str:
        return reword(" ".join(text.split())) if _has_words(text) else text

    def block(found: re.Match[str]) -> str:
        if found["row"]:
            return re.sub(r"[^|\s]([^|]*[^|\s])?", lambda cell: one(cell[0]), found["row"])
        if found["heading"]:
            return found["heading"] + one(found["title"])
        return (found["marker"] or "") + one(found["text"]) if found["text"] else found[0]

    return _MARKDOWN.sub(block, source)


def reworded_code(source: str, reword: Reword) -> str:
    """Comments, and the strings that begin with a capitalized word, are printed, or label something."""
    python = re.sub(r"(?m)^[%!].*", "", source)  # without IPython's own lines
    lines = source.split("\n")
    changes = sorted([*_comments(python, reword), *_strings(python, reword)], reverse=True)
    for (first, start), (last, end), text in changes:
        lines[first - 1 : last] = [lines[first - 1][:start] + text + lines[last - 1][end:]]
    return "\n".join(lines)


def _comments(source: str, reword: Reword) -> Iterator[tuple[_Place, _Place, str]]:
    for token in tokenize.generate_tokens(StringIO(source).readline):
        if token.type == tokenize.COMMENT and _has_words(token.string) and "noqa" not in token.string:
            yield token.start, token.end, "# " + reword(token.string.lstrip("# "))


def _strings(source: str, reword: Reword) -> Iterator[tuple[_Place, _Place, str]]:
    lines = source.split("\n")

    def place(line: int | None, byte: int | None) -> _Place:
        assert line is not None
        return line, len(lines[line - 1].encode()[:byte].decode())

    for node, text, shown in _literals(ast.parse(source), shown=False):
        if _has_words(text) and (shown or _CAPITALIZED.match(text)):
            prefix = "f" if isinstance(node, ast.JoinedStr) else ""
            literal = prefix + json.dumps(reword(text), ensure_ascii=False)
            yield place(node.lineno, node.col_offset), place(node.end_lineno, node.end_col_offset), literal


def _literals(node: ast.AST, *, shown: bool) -> Iterator[tuple[ast.expr, str, bool]]:
    """Each string, its text, and whether its place shows that it is for the reader."""
    if isinstance(node, ast.JoinedStr):
        yield node, "".join(map(_f_string_part, node.values)), shown
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node, node.value, shown
    else:
        prints = isinstance(node, ast.Call) and getattr(node.func, "id", None) == "print"
        labels = isinstance(node, ast.keyword) and node.arg in _LABELS
        for child in ast.iter_child_nodes(node):
            yield from _literals(
                child,
                shown=prints or labels or (shown and isinstance(node, ast.IfExp) and child is not node.test),
            )


def _f_string_part(part: ast.expr) -> str:
    if isinstance(part, ast.Constant):
        return str(part.value).replace("{", "{{").replace("}", "}}")
    return ast.unparse(part)
