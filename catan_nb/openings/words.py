"""Grades and differences as sentences. Each count is given for the better place first."""

from catan_nb.engine import Board
from catan_nb.text.catalog import N_, _, listing
from catan_nb.text.names import resource_name
from catan_nb.text.places import harbor_in_words, tile_in_words

from .differences import Difference, Kind
from .grading import Grade, Verdict

GRADES: dict[Grade, str] = {
    "best": N_("Top pick"),
    "good": N_("Good pick"),
    "fair": N_("Fair pick"),
    "poor": N_("Poor pick"),
    "right": N_("Right guess"),
    "close": N_("Close guess"),
    "missed": N_("Wrong guess"),
}
_DIFFERENCES: dict[Kind, str] = {
    "dots": N_("More dots: **{better} against {picked}**. Each dot is one card in 36 rolls."),
    "kinds": N_("More kinds of resources: **{better} against {picked}**."),
    "lacking": N_(
        "It adds {resources}. Kinds of resources from both settlements: **{better} against {picked}**."
    ),
    "resource": N_("A better mix, with more dots of {resources}: **{better} against {picked}**."),
    "rolls": N_("More of the 36 rolls pay something: **{better} against {picked}**."),
    "joint rolls": N_("More of the 36 rolls pay one of the two settlements: **{better} against {picked}**."),
    "harbor": N_("It has a **{harbor}**. Dots of resources to trade there: {better}."),
    "cards": N_("More starting cards: **{better} against {picked}**."),
    "site taken": N_(
        "It leads to the corner by {first}. The other leads to the corner by {second}, "
        "which is **likely to be taken or blocked**."
    ),
    "site dots": N_(
        "It leads to the corner by {first}. Dots on the best corner ahead that should stay free: "
        "**{better} against {picked}**."
    ),
    "site count": N_("More corners ahead should stay free: **{better} against {picked}**."),
    "site resource": N_(
        "It leads to the corner by {first}, with more dots of {resources}: **{better} against {picked}**."
    ),
    "pair kinds": N_(
        "It makes a better pair with the likely second settlement, by {first}. "
        "Kinds of resources from both: **{better} against {picked}**."
    ),
    "pair dots": N_(
        "It makes a better pair with the likely second settlement, by {first}. "
        "Dots on both: **{better} against {picked}**."
    ),
    "pair rolls": N_(
        "It makes a better pair with the likely second settlement, by {first}. "
        "Rolls that pay either: **{better} against {picked}**."
    ),
}


def _sentence(board: Board, difference: Difference) -> str:
    places = [listing(map(tile_in_words, board.tiles_at(place))) for place in difference.places] or [""]
    harbor = board.harbor_at(difference.places[0]) if difference.kind == "harbor" else None
    return _(
        _DIFFERENCES[difference.kind],
        better=difference.better,
        picked=difference.picked,
        resources=listing(map(resource_name, difference.resources)),
        harbor=harbor and harbor_in_words(harbor.kind),
        first=places[0],
        second=places[-1],
    )


def reasons(verdict: Verdict) -> list[str]:
    return [_sentence(verdict.view.board, difference) for difference in verdict.differences]


def concession(verdict: Verdict) -> str:
    """Whoever has counted the dots would otherwise take the grade for an error."""
    view = verdict.view
    if not verdict.better or verdict.place not in view.open_corners():
        return ""
    picked, better = view.board.dots(verdict.place), view.board.dots(verdict.better)
    words = N_("That outweighs having fewer dots: {better} against {picked}.")
    return _(words, better=better, picked=picked) if picked > better else ""
