"""Our scripts and style sheets keep to what Safari 16, Firefox 115 and Chrome 109 know."""

import re
from pathlib import Path

import pytest

import catan_nb

PACKAGE = Path(catan_nb.__file__).parent
TOO_NEW = {
    "css": [
        r'(?<!"; )content: *"[^"]*" */',  # the text for screen readers needs a plain `content` before it
        r"(?<!-)(?<!: all; )(?<!: none; )\buser-select",  # Safari needs -webkit-user-select before it
        r"\b(color-mix|light-dark|oklch|oklab|round)\(|\bsubgrid\b|\dr?lh\b",
        r"@(scope|property|starting-style)|@media[^{]*[<>]|[{;]\s*&",
        r"^[^{\n]*:has\([^{\n]*\), |^[^{(\n]*, [^{\n]*:has\(",  # Firefox would drop the other selectors too
    ],
    "js": [
        r"\.(withResolvers|groupBy|canParse|fromAsync|toSorted|toReversed|toSpliced|checkVisibility)\(",
        r"\b(requestIdleCallback|showPopover|startViewTransition|randomUUID)\(",
        r"\(\?<[=!]|\bstatic *\{|:has\([^)]",
    ],
}


@pytest.mark.parametrize("kind", TOO_NEW)
def test_nothing_is_too_new(kind):
    files = list(PACKAGE.rglob(f"*.{kind}"))
    pattern = re.compile("|".join(TOO_NEW[kind]), re.MULTILINE)
    found = [(file.name, each[0]) for file in files for each in pattern.finditer(file.read_text("utf-8"))]
    assert files
    assert found == []
