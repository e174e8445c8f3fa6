"""Lines that are no table: those of a chat, and those typed by hand."""

import re
from typing import NamedTuple

from .list_columns import CLASS, EMAIL
from .list_rows import codes_in
from .time_stamps import DAY, STAMP

_AROUND = ' ,;:|=>"“”„*_~`/•·\uff0c\uff1a\uff1b\u3001-–—'
_BULLET = re.compile(r"^(?:\d{1,3}(?:[.),;]| (?=\D))|[*•])\s*")
_WHEN = rf"(?P<stamp>{STAMP}|{DAY},? (?:at |la |pukul |jam )?{STAMP})"
_MESSAGES = [
    re.compile(form)
    for form in (
        rf"{_WHEN} (?:From|De la|Dari) (?P<name>.+?)"
        r"(?: (?:[Tt]o|către|ke|kepada) [^:]+)? ?:(?P<said>.*)",  # Zoom
        rf"(?P<name>[^:;]+?) to (?:Everyone|You|Me|Hosts?)\b[^:\d]*{_WHEN}(?P<said>)",  # Zoom's window
        rf"(?:\[(?=[^\]]+\]))?{_WHEN}(?:\]| -)? (?P<name>[^:,;\"]+):(?P<said>(?: .*)?)",  # WhatsApp
        rf"\[{_WHEN}\] (?P<name>[^:\d]+)(?P<said>)",  # Teams
        # Telegram, Discord, Meet
        rf"(?P<name>[^:;\d]+?)(?:,| [—•-])? [\[(]?{_WHEN}[\])]?(?P<said>(?::(?: .*)?)?)",
        rf"(?P<name>[^:;\d]+?) • (?P<stamp>{DAY})(?P<said>)",  # Classroom
        r"(?P<name>[^:;\d]*[^\W\d])(?P<stamp>\d\d?:\d\d(?: [AP]M)?)(?P<said>)",  # copied with no gap
    )
]
_NAME_LABEL = (
    r"(?:my )?name(?: is\b| ?:)|nume(?:le)?(?: meu este\b| ?:)|nama(?: saya\b| ?:)"
    r"|(?:from|de la|dari) ?:|i am\b|i['’]m\b|saya\b|sunt\b"
)
_LABELS = re.compile(
    rf"(?i)\b(?:{_NAME_LABEL}"
    # The line above the code on a student's screen is often copied with it.
    r"|if your teacher asks for your result code|kalau gurumu meminta kode hasilmu"
    r"|dacă profesorul îți cere codul de rezultate"
    r"|(?:and )?(?:here is |here's |this is )?(?:my |result )*code(?: is)?\b"
    r"|cod(?:ul)?(?: meu)?(?: este| e)?\b|(?:ini )?kode(?: saya| hasil|ku)?\b)|['’]s code(?: is)?\b"
)
_COURTESY = re.compile(
    r"(?i)\b(?:hi|hello|good (?:morning|afternoon|evening)|here(?: it is)?|done|sorry|oops|new|again"
    r"|thanks|thank you|miss|sir|teacher|gata|salut|bună(?: ziua| seara| dimineața)?|scuze|mulțumesc|doamna"
    r"|halo|selamat (?:pagi|siang|sore|malam)|assalamu'?alaikum|terima kasih|sudah|selesai|ini|maaf|bu|pak)\b"
)
_WHEN_ALONE = re.compile(
    rf"{_WHEN}|{DAY}|(?i:\d+ \w+ (?:ago|(?:yang )?lalu)|acum \d+ \w+)"  # 2 hours ago
)
_ASIDE = re.compile(
    rf"(?i:(?:sent|to|cc|subject|date|score|no\.?(?: absen)?|absen|nisn?|nr\.?) ?:.*)|{CLASS}|[\d\W]+"
)
_QUOTE = re.compile(r'(?:Replying|Reacted) to "')
# Beside a name, 7.2 or 7/1 is a class too, and a number may follow it.
_GROUP = rf"\(?(?:{CLASS}|\d\d?[./-]\d\d?)\)?(?:[ ,/_-]+\d\d?)?"
_GAP = r"[ ,;:|/_–-]+"


class Said(NamedTuple):
    name: str
    stamp: str = ""
    tag: str = ""  # what may tell them from a namesake
    words: str = ""


def without_class(said: Said) -> Said:
    """Many put their class beside their name, asked or not."""
    group = re.search(rf"(?<=\S){_GAP}({_GROUP})$|^({_GROUP}){_GAP}", said.name)
    if not group or not any(map(str.isalpha, name := said.name.replace(group[0], "").strip(_AROUND))):
        return said
    tag = re.sub("[()]", "", group[1] or group[2])
    return said._replace(name=name, tag=said.tag if tag in said.tag else f"{tag} {said.tag}".strip())


def message(line: str) -> Said | None:
    """Who wrote this line of a chat, when, and what."""
    found = next((found for form in _MESSAGES if (found := form.fullmatch(line))), None)
    if not found or codes_in(found["name"]) or is_time(line):
        return None
    return without_class(Said(found["name"].strip(_AROUND), found["stamp"], words=found["said"]))


def is_time(line: str) -> bool:
    return bool(_WHEN_ALONE.fullmatch(line))


def is_quote(line: str) -> bool:
    """It repeats somebody else's message."""
    return bool(_QUOTE.search(line))


def is_greeting(words: str) -> bool:
    return not _signature(words).name


def is_aside(line: str) -> bool:
    """A greeting, a class or a number, which may stand between a name and its code."""
    bare = " ".join(line.replace(":", " ").split())
    return bool(_ASIDE.fullmatch(line) or _ASIDE.fullmatch(bare)) or is_greeting(line)


def typed_name(text: str) -> Said:
    """The name in what stands beside a code, less numbering, labels, a time, an address and a class."""
    stamp, address = re.search(STAMP, text), re.search(EMAIL, text)
    text = re.sub(rf"[\[(<]?(?:{STAMP}|{EMAIL})[\])>]?", " ", text)
    name = " ".join(_LABELS.sub(" ", _BULLET.sub("", text.strip(_AROUND))).split()).strip(_AROUND)
    name = re.sub(r"\s*(?:\(\s*\)|\[\s*\])", "", name).strip(_AROUND)
    name = name if any(map(str.isalnum, name)) else ""
    return without_class(Said(name, stamp[0] if stamp else "", address[0] if address else ""))


def cell_name(cell: str) -> str:
    """The name in a cell of a list with no heading, which may have been typed by hand."""
    name = typed_name(cell).name
    return name if name and name != cell.lstrip(_AROUND) else cell


def beside(line: str, code: str) -> Said:
    """What follows a code is a remark, unless no name comes before it."""
    before, _code, after = line.partition(code)
    said, both = typed_name(before), typed_name(f"{before} {after}")
    return said._replace(stamp=both.stamp) if said.name else both


def _signature(words: str) -> Said:
    signed = typed_name(_COURTESY.sub("", _LABELS.sub(" ", words)))
    return signed._replace(name=signed.name.strip(".!?" + _AROUND))


def names_somebody(words: str) -> bool:
    """Whether a message says outright whose code it has: `Name: Ana`, or a line of a numbered list."""
    return bool(re.match(r"(?i)\s*(?:\d{1,3}[.)]|(?:name|nume(?:le)?|nama) ?:)", words))


def sender(sent: Said, words: str, *, listing: bool = False) -> Said:
    """A chat may know a sender only by their phone number, and somebody may send a friend's code.

    A message that is `listing` several codes names their owners.
    """
    signed = _signature(words)
    listed = listing and signed.name[:1].isupper()
    if signed.name and (listed or names_somebody(words) or not any(map(str.isalpha, sent.name))):
        return sent._replace(name=signed.name, tag=signed.tag)
    own_words = set(signed.name.casefold().split()) & set(sent.name.casefold().split())
    return sent._replace(tag=signed.name) if signed.name.istitle() and not own_words else sent
