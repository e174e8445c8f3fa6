"""No field, upload or link answers with a reader's raw message, in any language."""

import html
import re

import pytest

from catan_nb.formats import fields
from catan_nb.text.catalog import LANGUAGES, speaking
from tests.widgets.mid_task import LESSON_FILE

TYPED = ["", " ", "x", "-1", "1,5", "9" * 50]
FILES = [
    b"[]",
    b'{"hello": 1}',
    b'{"players": [{"color": 5}]}',
    b"id = 5",
    LESSON_FILE.replace(b"id =", b"#"),
]


@pytest.fixture
def raw(monkeypatch):
    """The raw errors that have been made."""
    made, make = [], fields._raw
    monkeypatch.setattr(fields, "_raw", lambda *a, **k: (made.append(make(*a, **k)), made[-1])[1])
    return made


def in_sight(screen):
    return html.unescape(re.sub(r"<details.*?</details>", "", screen.html))


def assert_plain(screen, raw, lang):
    with speaking(lang):
        assert not [error for error in raw if str(error) in in_sight(screen)]


def forms_on(screen):
    """The action of each form with a text field, all its present values, and the names of those fields."""
    for action, body in re.findall(r'<form[^>]* data-submit="([^"]*)"(.*?)</form>', screen.html):
        names = re.findall(r'<(?:input type="text"|textarea) name="([^"]*)"', body)
        yield action, dict(re.findall(r'type="text" name="([^"]*)" value="([^"]*)"', body)), names


def pages_with_inputs(visit, teacher, lang):
    for page in ("home", "quiz", "new-game", "games", "join", "present", "companion"):
        yield lambda page=page: visit(f"page={page}&lang={lang}", device="a")
    yield lambda: visit(f"join={teacher.code}&lang={lang}", device="b")
    for query, actions in [
        ("page=editor", ["tab start"]),
        ("page=classes", []),
        *((f"class={teacher.address['class']}&tab={tab}", []) for tab in ("lessons", "students")),
    ]:

        def opened(query=query, actions=actions):
            screen = visit(f"{query}&lang={lang}", **teacher.browser)
            screen.press(*actions)
            return screen

        yield opened


@pytest.mark.parametrize("lang", LANGUAGES)
def test_every_field_and_upload_answers_in_plain_words(lang, visit, teacher, raw):
    tried, folded = set(), 0
    for opened in pages_with_inputs(visit, teacher, lang):
        screen = opened()
        page = screen.page
        for action, values, names in list(forms_on(screen)):
            for name, typed in ((name, typed) for name in names for typed in TYPED):
                if screen.page is not page or action not in screen.actions:
                    page = (screen := opened()).page
                if action not in screen.actions:  # a name was accepted
                    break
                screen.send(action, **values | {name: typed})
                assert_plain(screen, raw, lang)
                assert "cn-technical" not in screen.html, (name, typed)
                tried.add(name)
        for action in re.findall(r'data-upload="([^"]*)"', opened().html):
            for content in FILES:
                screen = opened()
                screen.upload(action, "notes.txt", content)
                assert_plain(screen, raw, lang)
                folded += "cn-technical" in screen.html
                tried.add(action)
    assert tried >= {
        "number",
        "seed",
        "code",
        "name",
        "title",
        "codes",
        "open",
        "upload game",
        "upload class",
    }
    assert folded


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_bad_link_answers_in_plain_words(lang, visit, raw):
    for query in ("lesson=x", "page=x", "quiz=", "quiz=x", "rule=x", "lesson=seven&step=0", "question=a/b/c"):
        assert_plain(visit(f"{query}&lang={lang}"), raw, lang)
    assert raw


def test_a_blank_quiz_number_says_what_to_type(visit):
    screen = visit("page=quiz")
    screen.send("start", number="")
    assert "Type the quiz number: up to six digits" in screen.text
