"""The course, practice, the quiz, the reference and the languages, driven with no browser."""

import gettext
import html
import re

import pytest

import catan_nb as catan
from catan_nb.lessons.library import LESSON_IDS, built_in
from catan_nb.lessons.progress import Progress
from catan_nb.lessons.puzzles import THEMES, puzzle, quiz
from catan_nb.lessons.reference import rules
from catan_nb.picture.course_map import TRAIL
from catan_nb.table.table import Table
from catan_nb.text import catalog
from tests.lessons.test_files import LESSON


def plain(text):
    return " ".join(catalog.translate(text).replace("**", " ").split())


def solve(screen, step):
    for answer in step.solution:
        screen.answer(step.goal, answer)
    screen.press("next")


def progress_of(screen):
    progress = Progress()
    progress.merge(screen.stored)
    return progress


@pytest.mark.parametrize("lesson_id", LESSON_IDS)
def test_every_solution_and_mistake_can_be_made_on_the_screen(show, lesson_id):
    screen = show(catan.lesson(lesson_id))
    for step in built_in(lesson_id).steps:
        for mistake in step.mistakes:
            for answer in mistake.answer:
                screen.answer(step.goal, answer)
            assert plain(mistake.reply) in screen.text, (step.id, mistake.answer)
            assert ("A common wrong belief" in screen.text) == bool(mistake.belief)
            screen.press("retry")
        solve(screen, step)
    assert "Lesson finished!" in screen.text


def test_stars_beliefs_and_a_half_done_lesson_are_remembered(visit):
    screen, steps = visit("lesson=seven"), built_in("seven").steps
    for step in steps:
        if step.id == "how-many":
            screen.press("answer 5")
        solve(screen, step)
    screen.press("next lesson")
    solve(screen, built_in("trading").steps[0])
    progress = progress_of(screen)
    assert progress.stars("seven") == 3
    assert progress.beliefs() == {
        "seven-cards-discard": "right",
        "nine-lose-five": "caught",
        "robber-may-stay": "right",
        "choose-stolen-card": "right",
    }

    later = visit("page=course", screen.stored)
    assert "3 / 57" in later.text and "Nine cards lose five." in later.text
    later.click(TRAIL[3])
    assert "Trading Step 2 of 7" in later.text
    later.press("home", "course", "forget", "confirm")
    assert "0 / 57" in later.text


def test_showing_the_answer_moves_on_but_earns_nothing(visit):
    screen = visit("lesson=seven&step=3")
    screen.press("hint", "solution", "next")
    assert (progress_of(screen).run("seven").done, progress_of(screen).beliefs()) == (
        {"how-many": False},
        {},
    )


@pytest.mark.parametrize(
    ("query", "languages", "word"),
    [("", "hu,ro-RO,en", "ro"), ("lang=id", "ro", "id"), ("", "fr", "en"), ("lang=RO-ro", "en", "ro")],
)
def test_the_address_chooses_the_language_before_the_browser(visit, query, languages, word):
    assert f'class="cn-bar" lang="{word}"' in visit(query, languages=languages).html


def test_switching_language_keeps_ones_place_and_is_remembered(visit):
    screen, step = visit("lesson=production&step=3"), built_in("production").steps[2]
    screen.answer(step.goal, "white")
    screen.send("language changed", language="ro")
    with catalog.speaking("ro"):
        assert plain(step.mistakes[0].reply) in screen.text
    assert plain(step.mistakes[0].reply) not in screen.text
    assert 'data-action="pick white" data-autofocus aria-pressed="true"' in screen.html
    assert 'lang="ro"' in visit(stored=screen.stored).html


def test_the_default_language_outranks_the_browser_but_not_the_address_or_the_menu(visit):
    catan.set_language("ro")
    try:
        screen, linked = visit(languages="id"), visit("lang=id")
    finally:
        catan.set_language(None)
    assert 'class="cn-bar" lang="ro"' in screen.html
    assert 'class="cn-bar" lang="id"' in linked.html
    screen.send("language changed", language="en")
    assert 'class="cn-bar" lang="en"' in screen.html
    assert 'class="cn-bar" lang="id"' in visit(languages="id").html


def test_two_screens_in_one_kernel_keep_their_own_languages(show):
    game = catan.Game.new()
    romanian, english = show(catan.play(game, lang="ro")), show(catan.play(game, lang="en"))
    game.play("roll 4 4")
    assert "Red rolls 8." in english.text and "Roșu" in romanian.text and "rolls" not in romanian.text


class Bracketed(gettext.NullTranslations):
    def gettext(self, message):
        return f"⟦{message}⟧"

    def ngettext(self, singular, plural, count):
        return f"⟦{plural}⟧"


def words_outside_the_catalog(screen):
    markup = re.sub(r"<svg.*?</svg>|<strong data-result>.*?</strong>", "", screen.html)
    labels = re.findall(r'(?:aria-label|placeholder|title)="([^"]*)"', markup)
    text = html.unescape(" ".join([re.sub(r"<[^>]*>", " ", markup), *labels]))
    while (inner := re.sub(r"⟦[^⟦⟧]*⟧", " ", text)) != text:
        text = inner
    return set(re.findall(r"[^\W\d]{2,}", text)) - set(" ".join(catalog.LANGUAGES.values()).split())


def test_every_word_on_every_page_goes_through_the_catalog(visit, monkeypatch):
    real = catalog._catalog
    monkeypatch.setattr(catalog, "_catalog", lambda lang: Bracketed() if lang == "zz" else real(lang))
    monkeypatch.setitem(
        catalog.LANGUAGES, "zz", "Brackets"
    )  # its own code, since markup is remembered by language
    monkeypatch.setattr("catan_nb.widgets.learn.practice_page.read_seed", lambda seed: 1)
    screen = visit("lang=zz&page=practice")
    for theme in THEMES:
        screen.send("theme changed", theme=theme)
        while "hint" in screen.actions:
            screen.press("hint")
        assert words_outside_the_catalog(screen) == set(), theme
        screen.press("solution")
        assert words_outside_the_catalog(screen) == set(), theme
    screen = visit("lang=zz")
    tour = ("course", "home", "practice", "hint", "home", "quiz", "home", "editor", "home", "rules", "cancel")
    for action in [
        *tour,
        "play",
        "start",
        "roll",
        "rules",
        "rule distance",
        "rule lesson",
        "hint",
        "home",
        "lesson first-game",
        "trade",
    ]:
        assert action in screen.actions
        screen.send(action, **{"seed": "9"} if action == "start" else {})
        assert words_outside_the_catalog(screen) == set(), action
    for lesson_id in ("real-box", "development-cards", "longest-road"):
        screen = visit(f"lang=zz&lesson={lesson_id}")
        for step in built_in(lesson_id).steps:
            assert words_outside_the_catalog(screen) == set(), step.id
            solve(screen, step)


def test_a_refusal_leads_to_its_rule_and_lesson_and_back_to_the_same_game(show):
    game = catan.Game.new()
    game.play("roll 1 1")
    screen = show(catan.play(game))
    screen.click("B2@2")
    screen.press("why")
    assert plain(rules()["distance"].text) in screen.text and screen.marked("blame") == ["A1@4"]
    screen.press("rule lesson")
    assert built_in("distance").title in screen.text
    screen.press("resume", "end")
    assert game.actor == "blue"


def test_the_bots_wait_while_the_reference_is_open(show):
    game = catan.Game.new(seed=1)
    screen = show(catan.play(game, bots={"red": "steady"}))
    screen.press("rules")
    screen.wait()
    assert game.move_count == 0


def test_the_guided_game_explains_each_rule_once(visit):
    screen, game, player = visit(), catan.Game.new(players=3, seed=4), catan.bot(seed=4)
    table, explained = Table(game, {"white": player, "orange": player}), {}
    table.pause, table.guided, table.offer_limits.muted = 0, True, ["blue"]
    screen.go("play table", table)
    guide = screen.guide
    while not game.winner:
        if guide.tip:
            assert plain(guide.tip.text) in screen.text and guide.tip.id not in explained
            explained[guide.tip.id] = game.view("blue").events
            screen.press("got it")
        elif game.actor == "blue":
            screen.move(player.choose(game.view("blue")))
        else:
            screen.wait()
    assert list(explained)[:2] == ["goal", "turn"]
    assert {
        "production",
        "robber-move",
        "road",
        "distance",
        "city",
        "buy-card",
        "bank-trade",
        "winning",
    } <= set(explained)
    assert progress_of(screen).stars("first-game") == 3


def test_one_number_gives_one_quiz_with_one_try_at_each_question(visit):
    screen, steps = visit("quiz=42"), [puzzle(*question) for question in quiz(42)]
    twin = visit("page=quiz")
    twin.send("start", number=" 42")
    assert twin.text == screen.text
    assert "hint" not in screen.actions and "retry" not in screen.actions
    missed = next(step for step in steps if step.mistakes)
    for step in steps:
        if step is missed:
            for answer in step.mistakes[0].answer:
                screen.answer(step.goal, answer)
            assert "The answer:" in screen.text
            screen.press("next")
        else:
            solve(screen, step)
    assert "You got 9 of 10 right." in screen.text
    assert sum(map(len, progress_of(screen).practice().values())) == 10


@pytest.mark.parametrize("theme", THEMES)
def test_practice_marks_the_first_try_and_goes_on(visit, theme, monkeypatch):
    monkeypatch.setattr("catan_nb.widgets.learn.practice_page.read_seed", lambda seed: 1)
    screen = visit("page=practice")
    screen.send("theme changed", theme=theme)
    solve(screen, screen.step)
    screen.press("hint")
    while "solution" not in screen.actions:
        screen.press("hint")
    screen.press("solution")
    assert progress_of(screen).practice() == {theme: [True, False]}
    assert "Right at the first try: 1 of 2" in screen.text


def test_a_teachers_lesson_loads_by_path_and_by_upload_and_its_text_stays_text(visit, show, tmp_path):
    source = LESSON.replace("Build two roads.", "<script>alert(1)</script> {0.x} **now**").replace(
        '"mine"', '"seven"'
    )
    (tmp_path / "mine.toml").write_text(source, encoding="utf-8")
    uploaded = visit()
    uploaded.upload("upload lesson", "mine.toml", source.encode("utf-16"))
    for screen in (uploaded, show(catan.lesson(str(tmp_path / "mine.toml"))).greet()):
        assert "&lt;script&gt;alert(1)&lt;/script&gt; {0.x} <strong>now</strong>" in screen.html
        for step in screen.lesson.steps:
            solve(screen, step)
        assert "Lesson finished!" in screen.text
        assert progress_of(screen).stars("seven") == 0, "it is not the course's lesson of that id"


@pytest.mark.parametrize(
    ("data", "message"),
    [
        (LESSON.replace('"red white orange"', '"red"').encode(), "a.toml > step 2 (collect) > solution"),
        (b"\x89PNG\xff\xfe\x00", "not readable text"),
        (b"", "The file is empty"),
    ],
)
def test_a_faulty_upload_says_where_and_why(visit, data, message):
    screen = visit()
    screen.upload("upload lesson", "a.toml", data)
    assert message in screen.text and "learn" in screen.actions


@pytest.mark.parametrize("query", ["lesson=x", "page=x", "rule=x", "lang=x", "lesson=seven&step=x"])
def test_a_bad_link_says_why_on_the_home_page(visit, query):
    assert re.search("That link does not work.*'x'", visit(query).text)


def test_the_guided_game_is_taken_up_again_and_leaves_another_on_the_list(visit):
    screen = visit("page=new-game", device="a")
    screen.press("start", "home", "lesson first-game", "got it", "got it", "roll", "home")
    guided, other = (action for action in screen.actions if action.startswith("game "))
    again = visit(stored=screen.stored, device="a")
    again.press(guided)
    assert "Blue rolls" in again.text and plain(rules()["goal"].text) not in again.text
    again.press("home", other)
    assert "got it" not in again.actions


def test_a_link_resumes_a_lesson_and_a_quiz_and_forgetting_clears_both(visit):
    screen = visit("lesson=seven")
    solve(screen, built_in("seven").steps[0])
    screen = visit("quiz=42", screen.stored)
    screen.press("solution", "next")
    assert "Step 2 of 7" in visit("lesson=seven", screen.stored).text
    screen = visit("quiz=42", screen.stored)
    assert "Question 2 of 10" in screen.text
    screen.press("home", "course", "forget", "confirm", "home", "quiz", "home", "lesson seven")
    assert "Step 1 of 7" in screen.text and progress_of(screen).quiz_answers(42) == {}


def test_a_teachers_words_are_not_translated_and_their_lesson_is_kept(visit):
    screen = visit("lang=ro")
    screen.upload("upload lesson", "a.toml", LESSON.replace("Build two roads.", "Largest Army").encode())
    screen.move("road B2@3")
    screen.press("home", "back to lesson file")
    assert "Largest Army" in screen.text
    screen.move("road C3@1")
    assert "next" in screen.actions


def test_an_unaided_step_gives_nothing_away_until_the_first_slip(visit):
    screen = visit("lesson=distance&step=2")
    assert screen.marked("legal") == [] and screen.html.count("data-x=") == 54
    screen.click("A1@12")
    assert screen.marked("legal")


def test_what_a_reply_points_at_is_not_crossed_out(visit):
    screen = visit("lesson=building&step=6")
    screen.press("end")
    assert (screen.marked("evidence"), screen.marked("blame")) == (["E1@4"], [])


def test_a_click_on_a_road_is_not_taken_for_the_house_beside_it(visit):
    screen = visit("lesson=beginner-setup&step=2")
    screen.click("D2@7")
    assert "Click a corner" in screen.text and screen.marked("chosen") == []
