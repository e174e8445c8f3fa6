"""The code with which a learner outside a class hands their results in."""

from htpy import Node, div, span, strong

from catan_nb.classroom.result_codes import write_code
from catan_nb.classroom.results import results_of
from catan_nb.lessons.progress import Progress
from catan_nb.text.catalog import _


def result_code(progress: Progress, quiz: int | None = None) -> Node:
    """It holds the score of this quiz, or else of the one that was finished last."""
    results = results_of(progress, quiz=progress.last_quiz() if quiz is None else quiz)
    return div(".cn-note.cn-result-code", data_key="result code")[
        span(".cn-small")[_("If your teacher asks for your result code:")],
        strong(data_result=True)[write_code(results)],
    ]
