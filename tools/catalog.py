"""Collect every sentence of the product into the catalogs.

python -m tools.catalog
"""

from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_file
from babel.messages.pofile import write_po

import catan_nb
from catan_nb.lessons.library import LESSON_IDS, built_in
from catan_nb.text.catalog import LOCALE_DIR

PACKAGE = Path(catan_nb.__file__).parent
TEMPLATE = LOCALE_DIR / "messages.pot"
KEYWORDS = {"_": None, "N_": None, "ngettext": (1, 2)}


def collect() -> Catalog:
    catalog = Catalog(project="catan_nb", fuzzy=False)
    for path in sorted(PACKAGE.rglob("*.py")):
        for _, message, comments, _ in extract_from_file("python", path, KEYWORDS, ["Translators:"]):
            catalog.add(
                message, locations=[(path.relative_to(PACKAGE).as_posix(), 0)], auto_comments=comments
            )
    for lesson_id in LESSON_IDS:
        for text in built_in(lesson_id).texts():
            catalog.add(text, locations=[(f"lessons/course/{lesson_id}.toml", 0)])
    return catalog


def as_text(catalog: Catalog) -> str:
    written = BytesIO()
    write_po(written, catalog, width=0, omit_header=True, include_lineno=False)
    return written.getvalue().decode()


if __name__ == "__main__":
    LOCALE_DIR.mkdir(exist_ok=True)
    TEMPLATE.write_text(as_text(collect()), encoding="utf-8")
