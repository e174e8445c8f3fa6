"""Small things that several of a class's screens say."""

from htpy import Node, div, p, span, strong

from catan_nb.classroom.records import ClassRecord
from catan_nb.classroom.result_codes import write_code
from catan_nb.classroom.results import results_of
from catan_nb.lessons.progress import Progress
from catan_nb.store.database import StoreError
from catan_nb.text.catalog import _


def class_title(record: ClassRecord) -> str:
    return record.title or _("Class {code}", code=record.code)


def class_trouble(trouble: StoreError | None) -> Node:
    return (
        trouble is not None
        and p(".cn-note.cn-wrong.cn-trouble", role="alert", data_key="trouble")[
            _("The class is out of reach. {reason}", reason=trouble)
        ]
    )


def result_code(progress: Progress) -> Node:
    return div(".cn-note.cn-result-code", data_key="result code")[
        span(".cn-small")[_("If your teacher asks for your result code:")],
        strong(data_result=True)[write_code(results_of(progress))],
    ]
