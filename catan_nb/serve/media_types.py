"""On Windows, Python takes media types from the registry, where `.js` is sometimes `text/plain`.

A browser will not run such a script, since Jupyter tells it not to guess.
"""

import mimetypes

_TYPES = {".js": "text/javascript", ".mjs": "text/javascript", ".css": "text/css", ".svg": "image/svg+xml"}


def install() -> None:
    for suffix, media_type in _TYPES.items():
        mimetypes.add_type(media_type, suffix)
