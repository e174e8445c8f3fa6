"""A whole period: a teacher and three students, each in a browser of their own."""

import re
from contextlib import ExitStack

from playwright.sync_api import expect

from catan_nb.codes import fingerprint, new_secret
from catan_nb.lessons.library import built_in
from tests.browser.conftest import PHONE, visitor
from tests.browser.driver import Driver, assert_accessible, assert_board_painted
from tests.browser.servers import app_server

NAMES = ("Ana", "Ștefan", "<b>Budi</b>")


def submit(driver):
    driver.press(driver.root.locator(".cn-form [type=submit]"))


def join(page, link, name, *, touch):
    student = Driver(page, touch=touch).open(link)
    expect(student.root.locator("[name=name]")).to_be_focused()
    page.keyboard.type(name)
    assert_accessible(student)
    submit(student)
    student.says(f"Hello, {name}!")
    return student


def walk_through(teacher, students):
    teacher.press("present")
    teacher.press("present seven")
    for key in ("PageDown", "ArrowRight", "ArrowLeft", "ArrowRight", "PageDown"):
        teacher.key(key)
    teacher.says("0 of 3 have answered")
    goal = built_in("seven").steps[1].goal
    for student, answer in zip(students, ("blue white", "red blue white", "red blue white"), strict=True):
        student.says("A question from your teacher")
        student.answer(goal, answer)
    assert_accessible(students[0])
    teacher.says("3 of 3 have answered")
    for _beat in ("the spread", "the truth"):
        teacher.key("PageDown")
    teacher.says("Right: 1 of 3.")
    assert teacher.fits_the_screen()
    assert_accessible(teacher)
    students[0].says("You were right.")
    for student in students[1:]:
        student.says("Red holds exactly 7 cards")
    teacher.press("home")


def work_alone(teacher, student):
    student.press("lesson production")
    first, *others = built_in("production").steps
    student.solve(first)
    student.press("next")
    student.page.reload()
    student.ready().says("Step 2 of")
    for step in others:
        student.solve(step)
        student.press("next")
    teacher.press("tab lessons")
    expect(
        teacher.root.get_by_role("row", name="Ștefan").get_by_role("img", name="3 stars of 3")
    ).to_be_visible()
    expect(teacher.button("belief seven-cards-discard")).to_contain_text("2/3")
    assert_accessible(teacher)


def play(teacher, students):
    teacher.press("tab tables")
    teacher.says("Seat 3 students")
    submit(teacher)
    for student in students:
        expect(student.page).to_have_url(re.compile("game="))
    first = next(student for student in students if "Roll the dice." in student.root.inner_text())
    first.press("roll")
    for student in students:
        expect(student.root.locator("[data-moves]")).to_have_attribute("data-moves", "1")
        expect(student.root.locator(".cn-hand")).to_have_count(1)
    teacher.says("Rolls so far: 1.")
    assert_accessible(teacher)
    teacher.press("watch 1")
    assert_board_painted(teacher)
    expect(teacher.root.locator(".cn-hand")).to_have_count(0)
    teacher.press("home")
    teacher.press("pause all")
    first.page.reload()
    first.ready().says("The teacher has paused the game.")


def take_the_quiz(teacher, student):
    teacher.press("tab lessons")
    teacher.press("start quiz")
    for number in range(1, 11):
        student.says(f"Question {number} of 10")
        student.press("solution")
        student.press("next")
    teacher.says("0 / 10")


def test_a_teacher_takes_three_students_from_joining_to_the_quiz(browser, page):
    secret, sent = new_secret(), []
    with app_server(env={"CATAN_NB_TEACHER": fingerprint(secret)}) as server, ExitStack() as browsers:
        teacher = Driver(page).open(f"{server.url}#teacher={secret}")
        teacher.press("start class")
        link = teacher.root.locator(".cn-link-text").inner_text()
        assert_accessible(teacher)
        students = []
        for name, screen in zip(NAMES, (PHONE, {}, {}), strict=True):
            tab = browsers.enter_context(visitor(browser, **screen))
            tab.on(
                "websocket", lambda socket: socket.on("framereceived", lambda frame: sent.append(str(frame)))
            )
            students.append(join(tab, link, name, touch=bool(screen)))
        expect(teacher.root.locator(".cn-roll-call li")).to_have_text(sorted(NAMES))
        teacher.press("door")

        walk_through(teacher, students)
        work_alone(teacher, students[1])
        play(teacher, students)
        take_the_quiz(teacher, students[2])

        assert '"<b>Budi</b>","","","","","",0,"",""' in teacher.download("csv")
        assert secret not in page.url + page.content() + server.output()
        class_id = re.search(r"class=(\w+)", page.url)[1]
        assert sent and not any(private in frame for frame in sent for private in (secret, class_id))
        students[2].open(page.url).says("Only its teacher can open a class.")
        for action in ("tab students", "delete"):
            teacher.press(action)
        assert_accessible(teacher)
        teacher.press("confirm")
        students[0].says("This class has been deleted.")
        assert not (server.home / "faults.log").exists()
