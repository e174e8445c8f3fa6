"""The rule reference: every rule in a few sentences, with a diagram that is played on the engine."""

import re
import unicodedata
from collections.abc import Iterator
from dataclasses import dataclass, field
from difflib import get_close_matches
from functools import cache, cached_property
from pathlib import Path
from typing import Any, NamedTuple

from catan_nb.engine import (
    COSTS,
    DECK,
    PIECES,
    SAFE_HAND,
    SPIRAL_STARTS,
    STOCK,
    Cards,
    Game,
    IllegalMove,
    Move,
    RuleId,
    read_move,
    read_place,
    spiral,
    starred_corner,
)
from catan_nb.formats.fields import inside
from catan_nb.formats.files import read_text
from catan_nb.picture.diagram import Crop, Row, diagram_svg, ghost
from catan_nb.picture.scene import Marks, scene_of
from catan_nb.text.catalog import translate

from .positions import changed, read_base
from .toml_fields import Fields, many, play_script, prose, read_toml

_RULE_OF: dict[RuleId, str] = {
    "game-over": "winning",
    "not-your-turn": "turn",
    "wrong-phase": "turn",
    "trading-closed": "trade-then-build",
    "cost": "costs",
    "no-pieces": "piece-limits",
    "occupied": "settlement",
    "not-connected": "settlement",
    "blocked": "road",
    "distance": "distance",
    "no-settlement": "city",
    "discard-count": "discard",
    "not-held": "own-cards",
    "robber-stays": "robber-move",
    "robber-friendly": "friendly-robber",
    "bad-victim": "steal",
    "must-steal": "steal",
    "bad-rate": "bank-trade",
    "same-resource": "same-resource",
    "bank-empty": "bank-short",
    "bad-partner": "player-trade",
    "gift": "player-trade",
    "deck-empty": "buy-card",
    "one-card": "play-card",
    "card-new": "play-card",
    "no-place": "road-building",
    "card-count": "year-of-plenty",
    "impossible-outcome": "fair-play",
    "needs-consent": "fair-play",
}
_RULE_OF_PHASE = {
    "setup": "snake-order",
    "discard": "discard",
    "robber": "robber-move",
    "free-roads": "road-building",
    "closing": "play-card",
}


class Trial(NamedTuple):
    """What came of one part of a diagram."""

    game: Game
    marks: Marks
    move: Move | None
    refusal: IllegalMove | None


@dataclass(frozen=True)
class Rule:
    """Its texts are English, to be translated when shown. `family` may be empty."""

    id: str
    section: str
    title: str
    text: str
    family: str
    lesson: str
    step: str  # where in the lesson this rule comes up, if not at its start
    keywords: str
    switches: tuple[str, ...]
    parts: tuple[Fields, ...] = field(repr=False, compare=False)

    @cached_property
    def diagram(self) -> str:
        """SVG without words, so the same in every language."""
        with inside(self.id):
            drawn = [_draw(part) for part in self.parts]
            return diagram_svg(
                [part for part in drawn if isinstance(part, Crop)],
                [part for part in drawn if isinstance(part, Row)],
            )


@cache
def _source() -> dict[str, Any]:
    return read_toml(read_text(Path(__file__).with_suffix(".toml")))


@cache
def rules() -> dict[str, Rule]:
    """By id, in reading order."""
    return {
        given["id"]: Rule(
            given["id"],
            _source()["sections"][given["section"]],
            given["title"],
            prose(given["text"]),
            prose(given.get("family")),
            given["lesson"],
            given.get("step", ""),
            given.get("keywords", ""),
            tuple(given.get("switches", ())),
            tuple({"change": given.get("change", {})} | part for part in given["diagram"]),
        )
        for given in _source()["rule"]
    }


def reference_texts() -> Iterator[str]:
    yield from _source()["sections"].values()
    for rule in rules().values():
        yield from filter(None, (rule.title, rule.text, rule.family))


def rule_for(refusal: IllegalMove) -> Rule:
    match refusal.rule, refusal.details:
        case "not-connected", {"setup": True}:
            rule_id = "snake-order"
        case "occupied" | "not-connected", {"piece": "road"}:
            rule_id = "road"
        case "not-your-turn", {"kind": "trade"}:
            rule_id = "player-trade"
        case "bad-victim", {"protected": _}:
            rule_id = "friendly-robber"
        case "discard-count", {"limit": limit} if limit != SAFE_HAND:
            rule_id = "hand-limit"
        case "bad-rate", _ if refusal.places:
            rule_id = "harbors"
        case ("not-held", {"card": _}) | ("wrong-phase", {"card_last": True}):
            rule_id = "play-card"
        case "wrong-phase", {"phase": phase} if phase in _RULE_OF_PHASE:
            rule_id = _RULE_OF_PHASE[phase]
        case "wrong-phase", {"kind": "discard" | "robber" as kind}:
            rule_id = _RULE_OF_PHASE[kind]
        case _:
            rule_id = _RULE_OF[refusal.rule]
    return rules()[rule_id]


def _words(text: str) -> list[str]:
    bare = "".join(c for c in unicodedata.normalize("NFKD", text.casefold()) if not unicodedata.combining(c))
    return re.findall(r"\d:\d|\w+", bare)


def _means(term: str, word: str) -> bool:
    """A word may be half typed, or have an ending. Numbers must be the same."""
    if not term.isalpha():
        return term == word
    return word.startswith(term) or (len(word) >= 4 and term.startswith(word) and len(term) - len(word) <= 3)


def _weighted_words(rule: Rule) -> dict[str, int]:
    texts = ((1, rule.text), (1, rule.family), (3, rule.keywords), (4, rule.title))
    return {word: weight for weight, text in texts for word in _words(f"{text} {translate(text)}")}


def _share(terms: list[str], title: str) -> float:
    """How much of a title was asked for, so that "road" finds Roads before Road Building."""
    words = _words(title)
    return sum(any(_means(term, word) for term in terms) for word in words) / max(len(words), 1)


def _respelled(term: str, known: set[str]) -> str:
    if any(_means(term, word) for word in known):
        return term
    return next(iter(get_close_matches(term, sorted(known), n=1, cutoff=0.84)), term)


def search(query: str) -> list[Rule]:
    """The rules that fit, best first. An empty query finds them all."""
    terms = list(dict.fromkeys(_words(query[:200])))
    if not terms:
        return list(rules().values())
    terms = [term for term in terms if term not in _source()["filler"].split()] or terms
    index = {rule: _weighted_words(rule) for rule in rules().values()}
    known = {word for words in index.values() for word in words} | {
        *" ".join(_source()["synonyms"].values()).split()
    }
    terms = [_respelled(term, known) for term in terms]
    scores = dict.fromkeys(index, 0.0)
    for term in terms:
        forms = [term, *(ours for ours, theirs in _source()["synonyms"].items() if term in theirs.split())]
        hits = {
            rule: max(weights)
            for rule, words in index.items()
            if (weights := [words[word] for word in words for form in forms if _means(form, word)])
        }
        for rule, weight in hits.items():
            scores[rule] += weight / len(hits) ** 0.5  # a rare word says more
    for rule in scores:
        scores[rule] *= 1 + max(_share(terms, rule.title), _share(terms, translate(rule.title))) / 2
    least = max(scores.values()) / 6
    return sorted((rule for rule in scores if scores[rule] > least), key=lambda rule: -scores[rule])


def trial(part: Fields) -> Trial:
    """Play a part's moves. Its `allowed` or `refused` move comes last, and the engine is the judge."""
    game = changed(read_base(part.get("position", _source()["position"])), part["change"])
    happened = play_script(game, many(part, "play", read_move))
    move, refusal = None, None
    if judged := part.get("allowed", part.get("refused")):
        move = read_move(judged)
        try:
            happened.append(game.play(move))
        except IllegalMove as error:
            refusal = error
    view = game.view(None)
    desert, piece = view.board.desert, part.get("legal")
    letters = tuple(name for name in spiral(SPIRAL_STARTS[0], clockwise=False) if name != desert)
    marks = Marks(
        legal=view.places_for(view.turn, piece) if piece in ("road", "settlement") else (),
        focus=many(part, "focus", read_place),
        blame=refusal.places if refusal else (),
        stars=tuple(map(starred_corner, game.colors)) if part.get("stars") else (),
        route=view.longest_route(view.turn) if part.get("route") else (),
        letters=letters if part.get("letters") else None,
        events=happened[-1] if happened and not refusal else (),
    )
    return Trial(game, marks, move, refusal)


def _fan(cards: Cards) -> str:
    return ",".join(name for name, count in cards.as_dict().items() for _ in range(count)) or "none"


def _sign(word: str, move: Move | None) -> str:
    match word.split("."):
        case ["cost", item]:
            return _fan(COSTS[item])
        case ["count", item]:
            counts = {str(name): count for name, count in (*STOCK.items(), *DECK.items())}
            return f"×{counts[item]}"
        case ["give" | "take" as side] if move:
            return _fan(move.give if side == "give" else move.take)
        case [count, card]:
            return ",".join([card] * int(count))
    return word


def _draw(part: Fields) -> Crop | Row:
    game, marks, move, refusal = trial(part)
    allowed = None if move is None else refusal is None
    if "around" in part:
        scale = float(str(part.get("scale", 1)))
        crop = Crop(scene_of(game.view(None), marks), read_place(part["around"]), scale, allowed)
        for piece in PIECES:
            if refusal and move and move.kind == piece and move.place:
                return crop._replace(ghost=ghost(piece, game.actor, move.place))
        return crop
    return Row(tuple(_sign(word, move) for word in str(part["signs"]).split()), allowed)
