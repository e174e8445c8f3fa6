"""The teacher's answer key: for each exercise, the code that solves it."""

import re
import tomllib
from collections.abc import Mapping
from functools import cache
from pathlib import Path

_CHECK = re.compile(r'^catan\.check_answer\("([^"]+)".*', re.MULTILINE | re.DOTALL)


@cache
def solutions() -> Mapping[str, str]:
    return tomllib.loads(Path(__file__).with_name("answers.toml").read_text(encoding="utf-8"))


def solved(source: str) -> str:
    """A cell with the solution in place of all that comes before its self-check. Other cells stay."""
    check = _CHECK.search(source)
    return f"{solutions()[check[1]]}\n{check[0]}" if check else source
