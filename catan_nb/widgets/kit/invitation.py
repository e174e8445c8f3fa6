"""A join code, with its link and its QR code."""

from urllib.parse import urlsplit

from htpy import Node, div, p, span, strong
from markupsafe import Markup

from catan_nb.sharing import chosen_address
from catan_nb.text.catalog import _
from catan_nb.visitor import is_loopback

from ..screen.ui import remembered


def invitation(code: str, address: str) -> Node:
    """At the address that the teacher has chosen, if they have."""
    return _code_and_link(_("Join code"), "join", code, chosen_address() or address)


def carrying_code(code: str, address: str) -> Node:
    return _code_and_link(_("Your code"), "carry", code, chosen_address() or address)


@remembered
def _code_and_link(title: str, key: str, code: str, address: str) -> Node:
    import segno  # only those who invite need it

    link = f"{address}?{key}={code}"
    picture = segno.make(link, error="m").svg_inline(omitsize=True, border=3, light="#fff", svgclass=None)
    groups = [span[code[start : start + 3]] for start in range(0, len(code), 3)]
    return div(class_=["cn-invitation", f"cn-to-{key}"], data_key="invitation")[
        bool(address) and div(".cn-qr", role="img", aria_label=_("A QR code of the link"))[Markup(picture)],
        div(".cn-stack")[
            span(".cn-small")[title],
            strong(".cn-code", data_code=code)[groups],
            bool(address) and p(".cn-link-text")[link],
            is_loopback(urlsplit(address).hostname or "")
            and p(".cn-small")[
                _("Other devices cannot reach this computer. Start the app with: catan-nb --lan")
            ],
        ],
    ]
