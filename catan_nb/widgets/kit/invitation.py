"""A join code, with its link and its QR code."""

from ipaddress import ip_address
from urllib.parse import urlsplit

from htpy import Node, div, p, span, strong
from markupsafe import Markup

from catan_nb.sharing import chosen_address
from catan_nb.text.catalog import _

from ..screen.ui import remembered


def _only_here(address: str) -> bool:
    host = urlsplit(address).hostname or ""
    try:
        return ip_address(host).is_loopback
    except ValueError:
        return host in ("", "localhost")


def invitation(code: str, address: str) -> Node:
    """At the address that the teacher has chosen, if they have."""
    return _invitation(code, chosen_address() or address)


@remembered
def _invitation(code: str, address: str) -> Node:
    import segno  # only those who invite need it

    link = f"{address}?join={code}"
    picture = segno.make(link, error="m").svg_inline(omitsize=True, border=3, light="#fff", svgclass=None)
    return div(".cn-invitation", data_key="invitation")[
        bool(address) and div(".cn-qr", role="img", aria_label=_("A QR code of the link"))[Markup(picture)],
        div(".cn-stack")[
            span(".cn-small")[_("Join code")],
            strong(".cn-code", data_code=code)[span[code[:3]], span[code[3:]]],
            bool(address) and p(".cn-link-text")[link],
            _only_here(address)
            and p(".cn-small")[
                _("Other devices cannot reach this computer. Start the app with: catan-nb --lan")
            ],
        ],
    ]
