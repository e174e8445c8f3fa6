"""Reading a move from its text."""

import re
from dataclasses import replace
from functools import lru_cache

from catan_nb.formats.errors import N_, FormatError
from catan_nb.formats.fields import between, fold, inside, one_of, quoted, text

from .geometry import read_place
from .moves import KINDS, READY_MADE, Kind, Move
from .pieces import COLORS, DECK, NOTHING, RESOURCES, Cards, pile

_LONGEST_MOVE = 500
_PHRASES = re.compile(r"road building|year of plenty|victory point")
_EXAMPLES: dict[Kind, str] = {
    "roll": "'roll', 'roll 3 4'",
    "road": "'road C3@1'",
    "settlement": "'settlement C3@12'",
    "city": "'city C3@12'",
    "buy": "'buy', 'buy knight'",
    "discard": "'discard 2 sheep 2 ore'",
    "robber": "'robber B2', 'robber B2 blue', 'robber B2 blue ore'",
    "year-of-plenty": "'year-of-plenty 1 ore 1 wheat'",
    "monopoly": "'monopoly sheep'",
    "bank": "'bank 4 sheep for 1 ore'",
    "trade": "'trade blue 1 sheep for 2 ore'",
}


def read_cards(value: object) -> Cards:
    """Text such as `2 sheep 1 ore`, or `nothing`."""
    words = text(value).replace(",", " ").lower().split()
    cards = NOTHING
    if words == ["nothing"]:
        return cards
    while words:
        count = 1
        if words[0].lstrip("-")[:1].isdigit():
            count = between(words.pop(0), 0, 999)
            if not words:
                raise FormatError(N_("The number {count} needs a resource after it."), count=count)
        cards = cards.plus(pile(one_of(words.pop(0), RESOURCES), count))
    return cards


def _read_swap(words: list[str]) -> tuple[Cards, Cards]:
    give, take = " ".join(words).split(" for ", maxsplit=1)
    return read_cards(give), read_cards(take)


def _read_words(kind: Kind, words: list[str]) -> Move:
    match kind, words:
        case "roll" | "buy" | "knight" | "road-building" | "end", []:
            return Move(kind)
        case "roll", [first, second]:
            return Move(kind, dice=(between(first, 1, 6), between(second, 1, 6)))
        case "buy", [card]:
            return Move(kind, card=one_of(card, DECK))
        case "road" | "settlement" | "city", [place]:
            return Move(kind, read_place(place, "side" if kind == "road" else "corner"))
        case "robber", [place, *rest] if len(rest) <= 2:
            victim = one_of(rest[0], COLORS) if rest else None
            stolen = one_of(rest[1], RESOURCES) if len(rest) == 2 else None
            return Move(kind, read_place(place, "hex"), victim, resource=stolen)
        case "discard", [_, *_]:
            return Move(kind, give=read_cards(" ".join(words)))
        case "year-of-plenty", [_, *_]:
            return Move(kind, take=read_cards(" ".join(words)))
        case "monopoly", [resource]:
            return Move(kind, resource=one_of(resource, RESOURCES))
        case "bank", _ if "for" in words[1:-1]:
            give, take = _read_swap(words)
            return Move(kind, give=give, take=take)
        case "trade", [partner, *swap] if "for" in swap[1:-1]:
            give, take = _read_swap(swap)
            return Move(kind, other=one_of(partner, COLORS), give=give, take=take)
    raise FormatError(N_("Write this move like so: {examples}."), examples=_EXAMPLES.get(kind, repr(kind)))


def plain_words(notation: str) -> str:
    """In small letters, with each place and each card as one word."""
    spaced = re.sub(r" ?@ ?", "@", " ".join(notation.lower().split()))
    return _PHRASES.sub(lambda phrase: fold(phrase[0]), spaced)


@lru_cache(maxsize=2048)
def _read_text(notation: str) -> Move:
    color, colon, rest = plain_words(notation).rpartition(":")
    if not rest.split():
        raise FormatError(N_("There is no move here. A move looks like 'roll' or 'road C3@1'."))
    word, *words = rest.split()
    if fold(word) == "victory-point":
        raise FormatError(N_("A victory point card is never played. It counts by itself."))
    move = _read_words(one_of(word, KINDS), words)
    return replace(move, color=one_of(color, COLORS)) if colon else move


@lru_cache(maxsize=16384)
def _checked(move: Move) -> Move:
    """Anyone can make a `Move`, so it must pass the same checks as its text."""
    return read_move(str(move))


def read_move(value: object) -> Move:
    if ready := READY_MADE.get(id(value)):
        return ready
    if isinstance(value, Move):
        try:
            return _checked(value)
        except TypeError:  # a list or a dict in one of its fields
            return read_move(str(value))
    with inside(quoted(value)):
        if not isinstance(value, str) or len(value) > _LONGEST_MOVE:
            raise FormatError(N_("This is not a move. A move is a short text, like 'roll' or 'road C3@1'."))
        return _read_text(value)
