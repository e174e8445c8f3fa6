"""A class's answers, with no names: as bars, and as heat on the board."""

from collections.abc import Sequence

from htpy import Node, div, li, p, span, ul

from catan_nb.classroom.questions import Answer, is_right, place_of, spread, takes_several
from catan_nb.lessons.answer_text import answer_in_words
from catan_nb.lessons.goals import Click
from catan_nb.lessons.model import Step
from catan_nb.text.catalog import _

from ..screen.ui import unseen

_BARS, _BARS_BESIDE_HEAT = 5, 3


def votes(step: Step, answers: Sequence[Answer]) -> tuple[tuple[str, int], ...]:
    counts = spread([place_of(step, part) for part in answer] for answer in answers)
    del counts[""]
    return tuple(counts.items())


def bars(step: Step, answers: Sequence[Answer], *, told: bool) -> Node:
    if not answers:
        return p(".cn-note")[_("Nobody answered.")]
    counts = spread(answers).most_common()
    shown = counts[: _BARS_BESIDE_HEAT if votes(step, answers) else _BARS]

    def bar(part: str, count: int) -> Node:
        among_several = isinstance(step.goal, Click) and takes_several(step) and part in step.goal.places
        right = told and (among_several or is_right(step, (part,)))
        return li(class_={"cn-true": right}, style=f"--cn-share:{100 * count // len(answers)}%")[
            span(".cn-grow")[answer_in_words(step, part), right and unseen(_("Right"))],
            span(".cn-headcount")[_("{count} of {all}", count=count, all=len(answers))],
        ]

    rest = sum(count for _part, count in counts[len(shown) :])
    right = sum(is_right(step, answer) for answer in answers) if told else 0
    return div(".cn-stack", data_key="spread")[
        ul(".cn-spread")[[bar(*pair) for pair in shown]],
        p(".cn-small")[
            rest > 0 and _("Other answers: {count}.", count=rest),
            " ",
            told and _("Right: {count} of {all}.", count=right, all=len(answers)),
        ],
    ]
