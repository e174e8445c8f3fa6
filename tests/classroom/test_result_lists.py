import json
import subprocess
import sys
from datetime import datetime
from pathlib import Path

import pytest
from openpyxl import Workbook

import catan_nb as catan

SAMPLES = Path(__file__).parents[1] / "data" / "result-lists"
A, B = "NNDW-DRX7-9Z9B-W6CK", "NNDW-DRX7-9Z9B-TAFG"  # scores of 7 and 4
SLIP = "NNDW-DRX7-9Z9B-TAFH"


def scores(path, **options):
    return {student["name"]: student["score"] for student in catan.read_results(path, **options)}


@pytest.fixture
def read(tmp_path):
    def scores_in(text, **options):
        (tmp_path / "list.txt").write_text(text, encoding="utf-8")
        return scores(tmp_path / "list.txt", **options)

    return scores_in


@pytest.mark.parametrize(("name", "expected"), json.loads((SAMPLES / "expected.json").read_text()).items())
def test_the_samples(name, expected):
    if expected:
        assert scores(SAMPLES / name) == expected
    else:
        with pytest.raises(catan.FormatError, match=r"Which column holds the name.*column 2 \(Maple\)"):
            scores(SAMPLES / name)


@pytest.mark.parametrize(
    "text",
    [
        "Marcaj de timp,Adresă de e-mail,Numele tău,Clasa,Codul\n"
        f"14.09.2026 10:15:32,a@b.ro,Ana,a VII-a,{A}\n14.09.2026 10:16:32,b@b.ro,Budi,a VII-a,{B}",
        "Cap waktu;Nama Lengkap;Nama panggilan;No. absen;Kelas;Kode hasil\n"
        f"14/09/2026 10.15.32;Ana;An;1;Melati;{A}\n14/09/2026 10.16.32;Budi;Bud;2;Melati;{B}",
        f"Results, autumn\n\nStudent ID,Student,Class name,Code\nS-1,Ana,Maple,{A}\n,,,\n"
        f"S-2,Budi,Maple,{B}\nS-3,Citra,Maple,\nTotal,3",
        f'Name,Comment,Code\nAna,"fun,\nreally ""so""",{A}\nBudi,"oops,{B}',
        f"Name\tCode\nAna\tmy code is {A}\nName\tCode\nBudi\t{B.lower()} thanks",
        f"Ana\tS1234\t{A}\nBudi\tS1235\t{B}",
        f"Code,Name\n{A},Ana\n{B},Budi",
        f"Code for your name,Your name,Teacher's name\n{A},Ana,Pop\n{B},Budi,Pop",
        f"1,a@b.ro,Ana,VII B,{A}\n2,b@b.ro,Budi,VII B,{B}",
        f"| Name | Code |\n|---|---|\n| Ana | {A} |\n| Budi | {B} |",
        f"Class 7B codes:\n1. Ana 7B - {A}\n2) Budi (7B): {B} (late)\nthat is all",
        f"Ana, {A}\n2, Budi, {B}",
        f"Ana; {A}\nBudi, {B}",
        f"Ana\n{A}\n\nBudi:\n{B}",
        f"Nama: Ana\nKode: {A}\nNama: Budi\nKode: {B}",
        f"Nama: Ana\nKelas: 7B\nKode: {A}\n\nNama: Budi\nKelas: 7B\nKode: {B}",
        f"Name: Ana, code: {A}\nName: Budi, code: {B}",
        f"Ana <a@b.ro> {A}\nb@b.ro Budi {B}",
        '14/09/2026, 10:14 - Messages are encrypted.\n14/09/2026, 10:15 - Pop: send "codes, please\n'
        f"14/09/2026, 10:15 - Ana: here, {A}\n14/09/2026, 10:16 - Budi: done!\n{B}",
        f"\u200e[9/14/26, 10:15:32\u202fAM] ~\u202fAna: my code is {A} thanks\n"
        f"[9/14/26, 1:15:32 PM] +62 812-3456-7890: Budi {B}",
        f"[10.15, 14/9/2026] Ana: {A}\n[10.16, 14/9/2026] Budi: {B}\n"
        "[10.17, 14/9/2026] Pop: see https://x.test/a1b2c3d4e5f6g7h8",
        f"[10:15] Ana: {A}\n[10:16] Budi: {B}\n[10:17] Pop: well-to-do COVID-19 0812-3456-7890",
        f"10:15:32 From Ana to Everyone:\n\t{A}\n10:16:32\t From  Budi : {B}",
        f"10:15:32\tAna:\t{A}\n10:16:32\tBudi:\t{B}",
        f"Ana, [14.09.2026 10:15]\n{A}\n\nBudi, [14.09.2026 10:16]\nhello\n{B}",
        f"Ana — Today at 10:15 AM\n{A}\nBudi — Today at 10:16 AM\n{B}",
        f"Ana\n10:15 AM\n{A}\nBudi\n10:16 AM\n{B}",
        f"Ana: {A}\nPop: thanks\nBudi: {B}\nAna: {A}",
        f"10:15 Ana {A}\n10:16 Budi {SLIP}\n10:17 Budi {B}",
        f"[10:15] Ana: {A}\n[10:16] Budi: {SLIP}\n[10:16] Budi: sorry {B}",
        f"No  Name      Class  Code\n1   Ana       7B     {A}\n2   Budi      7B     {B}",
        f"Ana 7.2 {A}\nBudi 7/1 {B}",
        f"Ana/7B/12/{A}\nBudi_7B_{B}",
        f"Name and class,Code\nAna 7B,{A}\nBudi (7B),{B}",
        f"[14/09/26, 10:15:32] Ana 7B: {A}\n[14/09/26, 10:15:32] 7B Budi: {B}",
        f"Ana's code is {A}\nI am Budi and my code is {B}",
        f"Ana Kalau gurumu meminta kode hasilmu: {A}\nBudi\nIf your teacher asks for your result code:\n{B}",
        f'Name,Code\nAna,"Dacă profesorul îți cere codul de rezultate:\n{A}"\nBudi,"{B}\n"',
        f"Ana\nhere is my code\n{A}\nBudi:\nSelamat pagi bu!\nNo absen: 13\n{B}",
        f"Ana10:15 AM\n{A}\nBudi10:16 AM\n{B}",
        f"Ana\n9/14 10:15 AM\n{A}\nBudi\n2 hours ago\n{B}",
        f"Ana • Sep 14\n{A}\nBudi • 10:16 AM\n{B}",
        f"[Yesterday 10:15 AM] Ana\n{A}\n like 1\n[9/14 10:16 AM] Budi\n{B}",
        f"Ana to Everyone 10:15 AM\n{A}\nBudi to You (direct message) 10:16 AM\n{B}",
        f"10:15:32 From Ana to Everyone:\n\t{A}\n10:16:32 From Budi to Everyone:\n"
        f'\tReplying to "{A}"\n\t{B}\n10:17:00 From Pop to Everyone:\n\tReacted to "{B}" with 👍',
        f"14/09/26 10.15 - +62 811-1111-2222: Selamat pagi bu, saya Ana kelas 7B {A}\n"
        f"14/09/26 10.16 - +62 812-3456-7890: Nama: Budi\nKelas: 7B\nKode: {B}",
        f"14/09/26 10.15 - Ana: 1. Ana {A}\n14/09/26 10.16 - Mama Budi: 1. Ana {A}\n2. Budi {B}",
        f"[14/09/26, 10:15:32] Pop: Codes so far\nAna {A}\nBudi {B}",
        f"From: Ana <a@b.ro>\nSent: Monday, September 14, 2026 10:15 AM\nTo: Pop\nSubject: my code\n\n{A}\n"
        f"From: Budi <b@b.ro>\n{B}",
        f"Ana — Today at 9:00 AM\n{A}\nAna — Yesterday at 10:15 AM\n{B}\nBudi — 09/14/2026 11:00 AM\n{A}\n"
        f"Budi — Yesterday at 8:00 AM\n{B}",
    ],
)
def test_a_list_reads_alike_wherever_it_is_from(read, text):
    assert read(text) == {"Ana": 7, "Budi": 4}


@pytest.mark.parametrize(
    "heading", ["First name,Last name", "Name,Surname", "Nume,Prenume", "Nama depan,Nama belakang"]
)
def test_a_name_in_two_columns_is_joined(read, heading):
    assert read(f"{heading},Code\nAna,Pop,{A}\nAna,Dinu,{B}") == {"Ana Pop": 7, "Ana Dinu": 4}


def test_a_name_is_kept_as_it_was_written(read):
    names = ["Pop, Ana", "007", "Ștefan O'Neil", "李明", "Budi 2", "Cod"]
    assert list(read("Name,Code\n" + "\n".join(f'"{name}",{A}' for name in names))) == names
    assert read(f"=SUM(A1)\t{A}\n2. Budi\t{B}") == {"=SUM(A1)": 7, "Budi": 4}
    assert read(f"Name,Class,Code\nPop, Ana,7B,{A}\nBudi,7B,{B}") == {"Pop, Ana": 7, "Budi": 4}
    assert read(f"Codes\n1 Maria\n{A}\n2 Novi\n3 Uday\n{B}") == {"Maria": 7, "Uday": 4}
    assert list(read(f"Cody {A}\nXia {A}\nVia {A}\nMay {A}")) == ["Cody", "Xia", "Via", "May"]


@pytest.mark.parametrize(
    ("older", "newer"),
    [
        ("9/30/2026 9:15:32", "10/1/2026 8:00:00"),
        ("30/9/2026 9.15.32", "1/10/2026 8.00.00"),
        ("02.09.2026 10:15", "01.10.2026 09:00"),
        ("3/4/26 9:59", "3/4/26 10:00"),
        ("2026/09/01 11:15:32 AM GMT+7", "2026/09/01 1:05:00 PM GMT+7"),
        ("2026/09/10 12:15:32 a.m. EEST", "2026/10/09 12:05:00 p.m. EEST"),
        ("2026-09-14T10:15:32.123Z", "2026-09-14T10:15:33.000Z"),
        ("2026-09-14T10:15:32+07:00", "2026-09-14T10:25:00+07:00"),
        ("30 Agustus 2026 10.15", "2 Oktober 2026 09.00"),
        ("30 mai 2026, 10:15", "2 iun. 2026, 09:00"),
        ("Sep 30, 2026 10:15 AM", "Thursday, October 1, 2026 at 9:00 AM"),
        ("46279.42", "46279.5"),
        ("14.09.2026\t11:00", "15.09.2026\t09:00"),
    ],
)
@pytest.mark.parametrize("order", [1, -1])
def test_the_newer_of_two_hand_ins_counts(read, older, newer, order):
    assert read("\n".join([f"{older}\tAna\t{B}", f"{newer}\tAna\t{A}"][::order])) == {"Ana": 7}


@pytest.mark.parametrize(
    "text",
    [
        f"Ana {B}\nAna {A}",
        f"1/2/2026 10:00,Ana,{B}\n2/1/2026 10:00,Ana,{A}",
        f"10:00,Ana,7A,{B}\n10:05,Ana,7B,{A}",
        f"10:00,a@b.ro,Ana,{B}\n10:05,c@b.ro,Ana,{A}",
        f"[10:00] Ana: {B}\n[10:05] Ana: Budi {A}",
        f"[Friday 10:00] Ana: {B}\n[Monday 9:00] Ana: {A}",
        f"[10:00] Ana 7A: {B}\n[10:05] Ana 7B: {A}",
    ],
)
def test_two_lines_that_may_be_two_students_or_in_either_order_are_asked_about(read, text):
    with pytest.raises(catan.FormatError, match="Ana is in the list more than once"):
        read(text)
    assert read(text, answers={"line 1": 2}) == {"Ana": 7}
    assert read(text, answers={"line 1": "all"}) == {"Ana": 4, "Ana (2)": 7}


@pytest.mark.parametrize(("one", "other"), [("Stefan", "Ștefan"), ("Pop Ana", "Ana Pop")])
def test_two_spellings_of_a_name_are_asked_about(read, one, other):
    text = f"10:00,{one},{B}\n10:05,{other},{A}"
    with pytest.raises(catan.FormatError, match=f"more than once.*{other} 10:05"):
        read(text)
    assert read(text, answers={"line 1": 2}) == {other: 7}
    assert read(text, answers={"line 1": "all"}) == {one: 4, other: 7}


@pytest.mark.parametrize("heading", ["Time,Name,Class,Code\n", ""])
def test_a_class_is_no_name_even_where_there_is_none(read, heading):
    with pytest.raises(catan.FormatError, match="Put the student's name"):
        read(f"{heading}10:00,,7B,{A}\n10:05,,7B,{B}")


def test_the_column_of_the_name_can_be_given():
    path = SAMPLES / "which-is-the-name.txt"
    assert scores(path, answers={"name": 2}) == {"Maple": 7, "Cedar": 4}
    assert scores(path, answers={"name": "1+2"}) == {"Ana Maple": 7, "Budi Cedar": 4}


@pytest.mark.parametrize(
    "line", [f"Budi,{SLIP}", "Budi NNDW-DRX7", f"Budi,{SLIP.lower()}", f"Budi {A} Citra {B}", f",{B}"]
)
def test_a_line_that_cannot_be_read_is_named_or_skipped(read, line):
    with pytest.raises(catan.FormatError, match=r"list\.txt > line 2"):
        read(f"Ana,{A}\n{line}")
    assert read(f"Ana,{A}\n{line}", skip_mistakes=True) == {"Ana": 7}


def test_a_workbook_of_a_form_is_read_and_a_damaged_one_refused(tmp_path):
    book, path = Workbook(), tmp_path / "form.xlsx"
    book.active.append(["Notes"])
    sheet = book.create_sheet()
    sheet.append(["Id", "Start time", "Completion time", "Email", "Name", "Name2", "Result code"])
    for day, name, code in ((3, "Ana", A), (2, "Ana", B), (1, "Budi", B)):
        sheet.append([day, datetime(2026, 9, 1), datetime(2026, 9, day, 8), "anonymous", None, name, code])
    book.save(path)
    assert scores(path) == {"Ana": 7, "Budi": 4}
    path.write_bytes(path.read_bytes()[:900])
    with pytest.raises(catan.FormatError, match="workbook cannot be read"):
        scores(path)


def test_reading_a_list_loads_no_database_widget_or_workbook_library():
    code = f"import sys, catan_nb; catan_nb.read_results({str(SAMPLES / 'chat.txt')!r}); print(*sys.modules)"
    loaded = subprocess.run(
        [sys.executable, "-c", code], capture_output=True, text=True, check=True
    ).stdout.split()
    assert "csv" in loaded and not {"peewee", "sqlite3", "ipywidgets", "openpyxl"} & set(loaded)
