"""The one font of the app, the board and the sheets, so that no layout depends on a computer's fonts.

It is a renamed subset of Source Sans 3, under the licence in OFL.txt. `tools/font.py` makes it.
"""

from base64 import b64encode
from functools import cache
from pathlib import Path

FAMILY = "Island Sans"
FONT = f"'{FAMILY}', sans-serif"  # for names in other scripts
FOLDER = Path(__file__).parent
WEIGHTS = {"regular": 400, "bold": 700}


@cache
def font_faces(*weights: str) -> str:
    """CSS that holds the font itself, in all weights unless some are named."""
    return "".join(
        f"@font-face{{font-family:'{FAMILY}';font-weight:{WEIGHTS[weight]};"
        f"src:url(data:font/woff2;base64,{b64encode((FOLDER / f'{weight}.woff2').read_bytes()).decode()})}}"
        for weight in weights or WEIGHTS
    )
