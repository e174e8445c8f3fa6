"""Photograph the door, the grid and the presenter for the teacher's guide, in a real browser.

    python -m tools.guide_pictures

The class is made up. Its students have no browsers: their answers go straight to the store.
"""

import json
import os
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image
from playwright.sync_api import Page, sync_playwright

from catan_nb.classroom import joining
from catan_nb.classroom.membership import Membership
from catan_nb.classroom.records import ClassRecord
from catan_nb.codes import fingerprint, new_secret
from catan_nb.data_folder import HOME_VARIABLE
from catan_nb.lessons.attempt import Attempt
from catan_nb.lessons.library import QUICK_PATH, built_in
from catan_nb.lessons.model import Lesson, Step
from catan_nb.sharing import ADDRESSES_VARIABLE
from tests.browser.driver import Driver
from tests.browser.servers import app_server, launch_chromium

FOLDER = Path(__file__).parents[1] / "docs" / "teaching"
NAMES = (
    "Ana", "Andrei", "Ayu", "Budi", "Citra", "Dewi", "Elena", "Fajar", "Grace", "Ioana",
    "Liam", "Maya", "Mihai", "Noah", "Putri", "Radu", "Rizky", "Ștefan",
)  # fmt: skip
# Only to be shown, as on a teacher's laptop. The server listens on this computer alone.
_ADDRESSES = {"http://192.168.1.20:8866/": "Wi-Fi", "http://10.0.0.5:8866/": "Ethernet"}
_SETTLING_MS = 1000


def _trap(step: Step) -> tuple[str, ...] | None:
    return next((mistake.answer for mistake in step.mistakes if mistake.belief), None)


def _try(student: Membership, lesson: Lesson, step: Step, answer: Sequence[str]) -> None:
    attempt = Attempt(step)
    for part in answer:
        attempt.answer(part)
    student.progress.answer_step(lesson, 0, attempt)


def _work(student: Membership, luck: Random) -> None:
    """Some way through the assigned lessons, with slips. Some get stuck."""
    steps = [(lesson, step) for lesson in map(built_in, QUICK_PATH) for step in lesson.steps]
    reached, slipping = luck.randint(len(steps) // 3, len(steps)), luck.uniform(0.1, 0.8)
    for number, (lesson, step) in enumerate(steps[:reached], start=1):
        if (trap := _trap(step)) and luck.random() < slipping:
            _try(student, lesson, step, trap)
            if number > reached - 2:
                _try(student, lesson, step, trap)
                break
        _try(student, lesson, step, step.solution)
    student.save()


def _enter(record: ClassRecord, name: str) -> Membership:
    device = fingerprint(name)
    joining.join(record.id, device, name)
    student = Membership.of(record.id, device)
    assert student
    return student


@contextmanager
def class_at_work(page: Page, names: Sequence[str]) -> Iterator[tuple[Driver, list[Membership]]]:
    secret, luck = new_secret(), Random(3)
    environment = {"CATAN_NB_TEACHER": fingerprint(secret), ADDRESSES_VARIABLE: json.dumps(_ADDRESSES)}
    with app_server(env=environment) as server:
        os.environ[HOME_VARIABLE] = str(server.home)
        teacher = Driver(page).open(f"{server.url}#teacher={secret}")
        for action in ("start class", "tab students"):
            teacher.press(action)
        teacher.choose(title="7B")
        teacher.press("tab join")
        record = joining.look_up(teacher.root.locator("[data-code]").get_attribute("data-code") or "", "")
        assert isinstance(record, ClassRecord)
        students = [_enter(record, name) for name in names]
        for student in students:
            _work(student, luck)
        teacher.says(f"{len(names)} students have joined")
        yield teacher, students


def ask_the_class(teacher: Driver, students: list[Membership]) -> None:
    """How many of nine cards go? It ends with their answers and the right one on the screen."""
    for action in ("present", "present seven"):
        teacher.press(action)
    while not all(words in teacher.root.inner_text() for words in ("Step 3 of", "have answered")):
        teacher.press("forward")
    for number, student in enumerate(students):
        student.refresh()
        assert student.record.question
        student.answer(student.record.question, ("454544549"[number % 9],))
    teacher.says(f"{len(students)} of {len(students)} have answered")
    for _beat in ("their answers", "the right one"):
        teacher.press("forward")


def _save(page: Page, name: str) -> None:
    """In few colors, to keep the file small."""
    page.mouse.move(0, 0)
    page.wait_for_timeout(_SETTLING_MS)
    picture = Image.open(BytesIO(page.screenshot())).convert("RGB")
    picture.quantize(128, Image.Quantize.FASTOCTREE).save(FOLDER / name, optimize=True)


def main() -> None:
    FOLDER.mkdir(exist_ok=True)
    with sync_playwright() as playwright, launch_chromium(playwright) as browser:
        page = browser.new_page(viewport={"width": 1366, "height": 768}, reduced_motion="reduce")
        with class_at_work(page, NAMES) as (teacher, students):
            teacher.choose(address=next(iter(_ADDRESSES)))
            _save(page, "door.png")
            for student in students:
                student.be_seen()
            teacher.press("tab lessons")
            teacher.says("Stuck now")
            _save(page, "grid.png")
            ask_the_class(teacher, students)
            _save(page, "presenter.png")


if __name__ == "__main__":
    main()
