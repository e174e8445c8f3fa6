import pytest
from hypothesis import given
from hypothesis import strategies as st

from catan_nb import FormatError
from catan_nb.classroom import result_codes
from catan_nb.classroom.list_rows import rows_of_text
from catan_nb.classroom.result_codes import read_code, write_code
from catan_nb.classroom.result_lists import read_list
from catan_nb.classroom.results import Results
from catan_nb.lessons.beliefs import BELIEFS
from catan_nb.lessons.library import GUIDED_GAME, LESSON_IDS, STRATEGY_LESSONS
from catan_nb.lessons.quiz_run import LARGEST_NUMBER

RESULTS = Results({"seven": 3, "first-game": 1}, frozenset({"nine-lose-five", "gifts-legal"}), 7)
CODE = "J5DW-DRXN-9ZSB-XFPH"
LETTERS = "0123456789ABCDEFGHJKMNPQRSTVWXYZ"


def read_line(line):
    read = read_list(rows_of_text(line), {})
    if read.faults:
        raise read.faults[0][1]
    [hand_in] = read.hand_ins
    return hand_in.name, hand_in.code


def test_a_code_that_was_handed_out_keeps_its_meaning():
    assert (write_code(RESULTS), read_code(CODE)) == (CODE, RESULTS)


def test_a_code_has_room_for_the_whole_course():
    assert set(result_codes.LESSONS) == {*LESSON_IDS, GUIDED_GAME}
    assert set(result_codes.BELIEFS) == set(BELIEFS)


@given(
    st.dictionaries(st.sampled_from(result_codes.LESSONS), st.integers(1, 3)),
    st.frozensets(st.sampled_from(result_codes.BELIEFS)),
    st.none() | st.integers(0, 10),
)
def test_any_results_come_back_from_their_code(stars, caught, score):
    assert read_code(write_code(Results(stars, caught, score))) == Results(stars, caught, score)


def test_every_wrong_letter_swap_and_dropped_letter_is_detected():
    code = CODE.replace("-", "")
    slips = {code[:at] + letter + code[at + 1 :] for at in range(16) for letter in [*LETTERS, "U", ""]}
    slips |= {code[:at] + code[at + 1] + code[at] + code[at + 2 :] for at in range(15)}
    for slip in slips - {code}:
        with pytest.raises(FormatError):
            read_line(f"Ana {slip}")


@pytest.mark.parametrize(
    "line",
    [
        f"Ana Maria {CODE}",
        f"  Ana   Maria:  {CODE.lower()}  ",
        f"\ufeffAna Maria\t{CODE.replace('-', '')}",
        f'"Ana Maria";"{CODE}"',
        f"Ana Maria,{CODE.replace('-', ' ')},",
        f"Ana\xa0Maria – {CODE.replace('-', '–')}.",
        f"{CODE} Ana Maria",
        f"Ana Maria {CODE.replace('0', 'o').replace('1', 'l')}",
    ],
)
def test_a_line_reads_alike_however_it_was_typed_or_copied(line):
    assert read_line(line) == ("Ana Maria", CODE)


@pytest.mark.parametrize(
    ("line", "cause"),
    [
        (CODE, "Put the student's name before the code"),
        ("Name,Code", "Expected a name and a code"),
        (f"Ana {CODE[:-1]}{'A' if CODE[-1] != 'A' else 'B'}", "has a mistake in it"),
        (f"Ana {'Popescu ' * 8}{CODE}", "at most 60 letters"),
        ("a " * 5000, "Expected a name and a code"),
    ],
    ids=range(5),
)
def test_a_bad_line_is_told_its_fault(line, cause):
    with pytest.raises(FormatError, match=cause):
        read_line(line)


@given(
    st.text(max_size=12), st.text(st.sampled_from(f"{LETTERS} -,\u017fKİ\u0131²"), min_size=12, max_size=24)
)
def test_only_a_format_error_comes_out_of_a_line(name, code):
    try:
        read = read_list(rows_of_text(f"{name} {code}"), {})
        assert read.queries or read.faults or read.hand_ins[0].name
    except FormatError as fault:
        assert str(fault)


@pytest.mark.parametrize(
    "line",
    [
        f"12/25/2026 10:03:12\tDewi\t{CODE}",
        f"25.12.2026 10:03:12\tdewi@school.test\tDewi\t{CODE}",
        f'"2026/12/25 10:03:12 AM GMT+7","Dewi","{CODE}"',
    ],
)
def test_a_row_of_an_online_form_is_read_without_its_time_and_address(line):
    assert read_line(line) == ("Dewi", CODE)


def test_a_name_that_is_too_long_is_quoted():
    with pytest.raises(FormatError, match=r"Alexandra Popescu-Ionescu.*at most 60 letters"):
        read_line(f"Alexandra Popescu-Ionescu {'a' * 35} {CODE}")


LONG = "EFFZ-RBPQ-HGEB-WFKN-1DMD-Z4BY"


def test_a_long_code_that_was_handed_out_keeps_its_meaning():
    mended, right = frozenset({"gifts-legal"}), frozenset({"one-build"})
    results = Results({"seven": 3}, RESULTS.caught, 7, mended=mended, right=right, quiz=4821)
    assert (write_code(results), read_code(LONG)) == (LONG, results)


@given(
    st.dictionaries(st.sampled_from(result_codes.LESSONS), st.integers(1, 3)),
    st.dictionaries(st.sampled_from(result_codes.BELIEFS), st.sampled_from(["right", "caught", "mended"])),
    st.integers(0, 10),
    st.integers(0, 99_999) | st.integers(0, LARGEST_NUMBER),
)
def test_a_long_code_holds_its_quiz_and_the_state_of_each_belief(stars, states, score, quiz):
    def beliefs(*wanted):
        return frozenset(belief for belief, state in states.items() if state in wanted)

    results = Results(
        stars, beliefs("caught", "mended"), score, mended=beliefs("mended"), right=beliefs("right"), quiz=quiz
    )
    code = write_code(results)
    assert read_code(code) == results
    if set(stars).isdisjoint(STRATEGY_LESSONS):
        assert len(code.replace("-", "")) == (24 if quiz < 65_535 else 28)
    assert len(code.replace("-", "")) <= 32


def test_a_longer_course_keeps_old_codes_and_its_own_can_be_read_today(monkeypatch):
    today = read_code(LONG)
    with monkeypatch.context() as later:
        later.setattr(result_codes, "LESSONS", (*result_codes.LESSONS, *(f"l{n}" for n in range(8))))
        later.setattr(result_codes, "BELIEFS", (*result_codes.BELIEFS, *(f"b{n}" for n in range(14))))
        assert (read_code(CODE), read_code(LONG)) == (RESULTS, today)
        more = today.plus(Results({"l0": 1, "l7": 3}, frozenset({"b0", "b13"}), mended=frozenset({"b13"})))
        code = write_code(more)
        assert read_code(code) == more
    assert read_code(code) == today


def test_every_slip_in_a_long_code_is_told_as_one():
    slips = {
        LONG[:at] + letter + LONG[at + 1 :]
        for at in range(len(LONG))
        for letter in [*LETTERS, "U", ""]
        if LONG[at] != "-"
    }
    for slip in slips - {LONG}:
        with pytest.raises(FormatError, match="has a mistake"):
            read_line(f"Ana {slip}")


def test_a_code_with_the_last_lessons_stars_is_read_from_a_list():
    code = write_code(RESULTS.plus(Results(dict.fromkeys(STRATEGY_LESSONS, 3))))
    assert read_line(f"Ana Maria {code.replace('-', ' ')}") == ("Ana Maria", code)
    assert len(code.split("-")) == 8 and read_code(code).stars["counting"] == 3
