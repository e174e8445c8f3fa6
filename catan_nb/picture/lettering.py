"""Measuring and wrapping text, and writing numbers short enough for a plate."""

from collections.abc import Iterable
from decimal import Decimal
from unicodedata import combining, east_asian_width, normalize

from catan_nb.text.catalog import spoken_language

# In ems, and a little more than our font needs: a page without it draws a wider one.
_WIDTHS = {
    letter: width
    for letters, width in (
        (" .,:;'|ijlI", 0.31),
        ("!()[]/-ftr", 0.42),
        ("0123456789−+acekszvxy", 0.58),
        ("mwMW@%…—", 0.98),
    )
    for letter in letters
}


def _letter_width(letter: str) -> float:
    if letter in _WIDTHS or combining(letter):
        return _WIDTHS.get(letter, 0)
    if east_asian_width(letter) in "WF":
        return 1.25
    return 0.75 if letter.isupper() or not letter.isascii() else 0.63


def text_width(text: str, size: float) -> float:
    return size * sum(map(_letter_width, normalize("NFD", text)))


def wrap(text: str, size: float, width: float) -> list[str]:
    """Lines no wider than `width`. Only a word that is too long for a line is broken."""
    lines = []
    for paragraph in text.splitlines():
        line = ""
        for word in paragraph.split():
            if line and text_width(f"{line} {word}", size) <= width:
                line += f" {word}"
                continue
            lines += [line] if line else []
            line = ""
            for letter in word:
                if line and text_width(line + letter, size) > width:
                    lines.append(line)
                    line = ""
                line += letter
        lines.append(line)
    return lines


def _short(number: float, digits: int) -> str:
    if 1 <= abs(number) < 1e6:
        text = f"{number:.{max(digits - len(str(int(abs(number)))), 0)}f}"
        return text.rstrip("0").rstrip(".") if "." in text else text
    mantissa, _, power = f"{number:.{digits}g}".partition("e")
    return f"{mantissa}e{int(power)}" if power else mantissa


def numbers_in_brief(numbers: Iterable[float]) -> dict[float, str]:
    """Three digits, or as many more as it takes to tell the low ones from the high ones."""
    values = sorted(set(numbers))
    # A fraction of a lower order than the largest value gets a digit less: 0.083 beside 0.306.
    minor = min(1, 10.0 ** Decimal(str(max(map(abs, values)))).adjusted())
    for digits in range(3, 18):
        texts = {value: _short(value, digits - (abs(value) < minor)) for value in values}
        if len(set(texts.values())) >= min(len(values), 3):
            break
    point = "." if spoken_language() == "en" else ","
    return {value: text.replace(".", point).replace("-", "\N{MINUS SIGN}") for value, text in texts.items()}
