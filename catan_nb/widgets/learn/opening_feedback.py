"""What the opening trainer shows beside the board: whose turn it is, and how a pick compares."""

from htpy import Node, div, li, ol, p

from catan_nb.engine import View, snake_order
from catan_nb.openings.drill import LEARNER, Drill
from catan_nb.openings.grading import Verdict
from catan_nb.picture.scene import Marks
from catan_nb.text.catalog import _
from catan_nb.text.names import color_name

from ..kit.opening_verdict import dots_table, numbered, plate, spoken_of, why
from ..screen.ui import icon, unseen


def placing_order(view: View) -> Node:
    colors, placed = list(view.players), sum(len(player.roads) for player in view.players.values())
    turns = [
        li(aria_current="step" if turn == placed else None, class_={"cn-placed": turn < placed})[
            icon(f"settlement-{colors[seat]}"), unseen(color_name(colors[seat]))
        ]
        for turn, seat in enumerate(snake_order(len(colors)))
    ]
    return div(data_key="order")[p(".cn-small")[_("The order of placing")], ol(".cn-snake")[turns]]


def _is_guess(verdict: Verdict) -> bool:
    return verdict.view.color != LEARNER


def feedback_marks(graded: Drill) -> Marks:
    """No plate hides the piece that was just placed."""
    verdict = graded.verdict
    piece, labels = (
        (verdict.best[0], {verdict.place: _("You")})
        if _is_guess(verdict)
        else (verdict.place, numbered(verdict))
    )
    perfect = verdict.grade in ("best", "right")
    return Marks(
        chosen=(piece,) if perfect else (),
        focus=() if perfect else (piece,),
        evidence=spoken_of(verdict),
        picks=tuple((place, label) for place, label in labels.items() if place != piece),
    )


def _note(verdict: Verdict, words: str) -> Node:
    style = "cn-right" if verdict.grade in ("best", "good", "right") else ""
    return p(class_=["cn-note", style], data_key="rank")[words]


def _of_a_guess(verdict: Verdict) -> Node:
    color, chosen = verdict.view.actor, verdict.best[0]
    player = color_name(color)
    if verdict.grade == "right":
        words = _("That is where {player} settled.", player=player)
    elif verdict.rank == 1:
        words = _("{player} rated your guess just as highly, and took the other corner.", player=player)
    else:
        words = _(
            "For {player}, your guess was choice {rank} of {choices}.",
            player=player,
            rank=verdict.rank,
            choices=verdict.choices,
        )
    labels: dict[str, Node] = {verdict.place: plate(_("You"))}
    labels = {chosen: None} | labels | {chosen: [icon(f"settlement-{color}"), player]}
    return [
        _note(verdict, words),
        why(verdict, _("Why {player} chose another corner:", player=player)),
        dots_table(verdict.view.board, labels, verdict.place),
    ]


def _of_a_pick(verdict: Verdict, is_road: bool) -> Node:
    numbers = numbered(verdict)
    words = _("For the coach, it is choice {rank} of {choices}.", rank=verdict.rank, choices=verdict.choices)
    if verdict.rank > 1 and not verdict.differences:
        words += " " + _("There is little between it and the best.")
    labels: dict[str, Node] = {place: plate(number) for place, number in numbers.items()}
    labels[verdict.place] = [icon(f"settlement-{LEARNER}"), _("You")]
    return [
        _note(verdict, words),
        why(verdict, _("Why **{number}** is better than yours:", number=numbers.get(verdict.better))),
        not is_road and dots_table(verdict.view.board, labels, verdict.place),
    ]


def feedback(graded: Drill) -> Node:
    verdict = graded.verdict
    parts = _of_a_guess(verdict) if _is_guess(verdict) else _of_a_pick(verdict, graded.at(-1).task == "road")
    return div(".cn-stack", role="status", data_key="feedback")[parts]
