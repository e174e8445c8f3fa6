"""Lines that are no table: those of a chat, and those typed by hand."""

import re
from typing import NamedTuple

from .list_columns import CLASS, EMAIL
from .list_rows import codes_in
from .time_stamps import STAMP

_AROUND = ' ,;:|=>"“”„*_~`-–—'
_BULLET = re.compile(r"^(?:\d{1,3}(?:[.),;]| (?=\D))|[*•])\s*")
_WHEN = rf"(?i:(?:today|yesterday|azi|ieri|hari ini|kemarin),? (?:at |la |pukul |jam )?)?(?P<stamp>{STAMP})"
_MESSAGES = [
    re.compile(form)
    for form in (
        rf"{_WHEN} (?:From|De la|Dari) (?P<name>.+?)"
        r"(?: (?:[Tt]o|către|ke|kepada) [^:]+)? ?:(?P<said>.*)",  # Zoom
        rf"(?:\[(?={STAMP}\]))?{_WHEN}(?:\]| -)? (?P<name>[^:,;\"]+):(?P<said>(?: .*)?)",  # WhatsApp
        rf"\[{_WHEN}\] (?P<name>[^:\d]+)(?P<said>)",  # Teams
        # Telegram, Discord, Meet
        rf"(?P<name>[^:;\d]+?)(?:,| [—-])? [\[(]?{_WHEN}[\])]?(?P<said>(?::(?: .*)?)?)",
    )
]
_LABELS = re.compile(
    r"(?i)\b(?:(?:my )?name(?: is\b| ?:)|nume(?:le)? ?:|nama(?: saya\b| ?:)"
    r"|(?:here is |here's )?(?:my |result )*code(?: is)?\b"
    r"|cod(?:ul)?(?: meu)?(?: este| e)?\b|(?:ini )?kode(?: saya| hasil|ku)?\b)"
)
_COURTESY = re.compile(
    r"(?i)\b(?:hi|hello|here|done|sorry|oops|new|again|thanks|miss|sir|gata|salut|bună|scuze|doamna|halo|ini|maaf|bu|pak)\b"
)


class Said(NamedTuple):
    name: str
    stamp: str = ""
    tag: str = ""  # what may tell them from a namesake
    words: str = ""


def message(line: str) -> Said | None:
    """Who wrote this line of a chat, when, and what."""
    found = next((found for form in _MESSAGES if (found := form.fullmatch(line))), None)
    if not found or codes_in(found["name"]):
        return None
    return Said(found["name"].strip(_AROUND), found["stamp"], words=found["said"])


def typed_name(text: str) -> Said:
    """The name in what stands beside a code, less numbering, labels, a time, an address and a class."""
    stamp, address = re.search(STAMP, text), re.search(EMAIL, text)
    text = re.sub(rf"[\[(<]?(?:{STAMP}|{EMAIL})[\])>]?", " ", text)
    name = " ".join(_LABELS.sub(" ", _BULLET.sub("", text.strip(_AROUND))).split()).strip(_AROUND)
    group = re.search(rf"(?<=\S)[{_AROUND[:5]}/–-]+\(?({CLASS})\)?$|^({CLASS})[{_AROUND[:5]}/–-]+", name)
    name = re.sub(r"\s*(?:\(\s*\)|\[\s*\])", "", name.replace(group[0], "") if group else name).strip(_AROUND)
    tags = (group and (group[1] or group[2]), address and address[0])
    return Said(
        name if any(map(str.isalnum, name)) else "", stamp[0] if stamp else "", " ".join(filter(None, tags))
    )


def cell_name(cell: str) -> str:
    """The name in a cell of a list with no heading, which may have been typed by hand."""
    name = typed_name(cell).name
    return name if name and name != cell.lstrip(_AROUND) else cell


def beside(line: str, code: str) -> Said:
    """What follows a code is a remark, unless no name comes before it."""
    before, _code, after = line.partition(code)
    said, both = typed_name(before), typed_name(f"{before} {after}")
    return said._replace(stamp=both.stamp) if said.name else both


def sender(sent: Said, words: str) -> Said:
    """A chat may know a sender only by their phone number, and somebody may send a friend's code."""
    signed = typed_name(_COURTESY.sub("", words)).name.strip(".!?")
    if not any(map(str.isalpha, sent.name)):
        return sent._replace(name=signed or sent.name)
    stranger = signed.istitle() and not set(signed.casefold().split()) & set(sent.name.casefold().split())
    return sent._replace(tag=signed if stranger else "")
