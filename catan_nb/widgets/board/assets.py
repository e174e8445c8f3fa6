"""Scripts and styles on their way to the browser."""

import re
from pathlib import Path
from urllib.parse import quote

from catan_nb.picture.font import FONT
from catan_nb.picture.island import SEA
from catan_nb.picture.layout import HEIGHT, WIDTH

PICTURE_VARIABLES = f".cn-app,.cn-board{{--cn-sea:{SEA};--cn-aspect:{WIDTH / HEIGHT};--cn-font:{FONT}}}"


def inline_imports(script: str, folder: Path) -> str:
    """anywidget loads a script from a blob, where a relative import leads nowhere. A data: URL does."""

    def inline(found: re.Match[str]) -> str:
        path = folder / found[1]
        module = inline_imports(path.read_text(encoding="utf-8"), path.parent)
        return f'from "data:text/javascript,{quote(module, safe=" !$&()*+,/:;<=>?@[]`{|}")}";'

    script = re.sub(r"(?m)^ *//.*\n", "", script)  # every visitor would download the comments
    return re.sub(r'from "(\.[./\w]+)";', inline, script)
