"""One table, in the many ways in which it is saved and copied."""

import csv
import io
import zipfile
from datetime import datetime

import pytest
from openpyxl import load_workbook

from starhex._core.errors import BadFile
from tests.spreadsheets.tables import DOCUMENT, GUNS, HEADINGS, LISTED, MISSILES, cells, xlsx

ROWS = cells(GUNS)


def separated(separator, rows=ROWS, **options):
    padded = [row + [""] * (5 - len(row)) for row in rows]
    csv.writer(text := io.StringIO(), delimiter=separator, **options).writerows(padded)
    return text.getvalue()


def markdown():
    lines = [f"| {' | '.join(row)} |" if len(row) > 1 else row[0] for row in ROWS]
    lines[0], lines[8] = f"## {lines[0]}", f"| **{lines[8]}** | | | | |"
    lines[2] = "| **Weapon** | Dice | Damage | Range | Cost |\n|:--|--|--|:-:|--:|"
    return "\n".join(lines).replace("Spec**", r"Spec\*\*")


def web_page():
    rows = "".join(f"<tr><td>{'<td>'.join(row)}</tr>\n" for row in ROWS[2:12])
    notes = "<br>".join(row[0] for row in ROWS[12:])
    return f"<title>Guns</title><table>{rows.replace('ê', '&ecirc;')}</table><p>{notes}</p>"


FORMS = {
    "as copied": GUNS,
    "in its document": DOCUMENT,
    "commas": separated(","),
    "commas in a document": DOCUMENT.replace("\t", ","),
    "semicolons": "sep=;\n" + separated(";", quoting=csv.QUOTE_ALL),
    "bars": GUNS.replace("\t", "|"),
    "runs of spaces": GUNS.replace("\t", "   "),
    "single spaces": GUNS.replace("\t", " "),
    "a cell to a line": GUNS.replace("\t", "\n\n"),
    "hard spaces": GUNS.replace(" ", "\xa0").replace("\t", "\xa0\t"),
    "spaced signs": GUNS.replace("+", " + ").replace("/", " / "),
    "empty rows": separated(",").replace("\r\n", "\r,,,,\r\r"),
    "other columns": separated(",", [["", *reversed(r)] if len(r) > 1 else r for r in ROWS]),
    "small letters": GUNS.replace("D", "d").replace("Low", "LOW").replace("Cost", "COST"),
    "no headings": GUNS.replace("Weapon\tDice\tDamage\tRange\tCost\n", ""),
    "units and totals": GUNS.replace("Cost\n", "Cost\n\t\t\thexes\tpts\n") + "Total\t\t\t\t41",
    "formatted numbers": GUNS.replace("\t13", "\t$13.00").replace("\t7", "\t7.0E+00"),
    "pasted twice": GUNS + GUNS,
    "markdown": markdown(),
    "a web page": web_page(),
    "a workbook": xlsx(Guns=ROWS),
    "sheets": xlsx(A=[["By me"]], B=ROWS[:8], C=[ROWS[2], *ROWS[9:12]], Notes=ROWS[12:]),
} | {code: GUNS.encode(code) for code in ("utf-8-sig", "utf-16", "utf-16-be", "cp1252")}


@pytest.mark.parametrize("form", FORMS)
def test_each_form_gives_the_same_guns(read, form):
    reading = read(FORMS[form])
    assert reading.guns == LISTED
    assert reading.entries == read(GUNS).entries


def test_cyrillic_is_read_from_its_code_page_with_a_warning(read):
    reading = read(f"{HEADINGS}Лазерная пушка,2D6,Low,1/2/3,1".encode("cp1251"))
    assert reading.guns[0][0] == "Лазерная пушка"
    assert "Windows-1251" in reading.warnings


def test_a_document_offers_each_kind_that_it_has(read):
    assert [kind.id for kind in read(DOCUMENT).found] == ["guns", "missiles", "criticals"]
    assert read(DOCUMENT, "missiles").made.tally == "5 missiles"
    with pytest.raises(BadFile, match=r"No table of ships was found.* It has guns and missiles"):
        read(DOCUMENT, "ships")


def test_rows_that_begin_with_a_number_are_no_chart(read):
    rows = [[row[-1], *row[:-1]] for row in cells(MISSILES)]
    assert [kind.id for kind in read(separated(",", rows)).found] == ["missiles"]


def test_whatever_is_left_out_is_named(read):
    warnings = read(
        GUNS.replace("\tCost", "\tCosts of old\tSlot z").replace("13", "13\t2")
    ).warnings
    assert "row 9: “Late War Guns” is not part of a table" in warnings
    assert "column 6: The column “Slot z” was left out. Did you mean Slots?" in warnings
    assert "There is no Cost column: each is taken as 0" in warnings


def test_every_problem_is_named_at_once(read):
    rows = "A,2D6,Low,1/2/3,1\nB,3D6,Lots,1/2/3,1\nC,2D6,,9/2/3,1.5\nD,2D40,Low,1/2/3,1\nE,?,?,?,?"
    problems = read(HEADINGS + rows).problems
    assert [problem.partition(" (")[0] for problem in problems] == [
        f"table, row {row}, column {column}"
        for row, columns in ((3, "23"), (4, "345"), (6, "2345"), (5, "22"))
        for column in columns
    ]
    assert problems[0].endswith("(Dice of B): “3D6” is not two dice, such as 2D8, 2D6+1 or D6+D8.")


@pytest.mark.parametrize(
    ("table", "cause"),
    [
        ("Weapon,Dice,Damage,Cost\nA,2D6,Low,1", "needs a column headed Range"),
        ("Weapon,Dice,Damage,Range,Cost,Points\nA,2D6,Low,1/2/3,1,2", "both for Cost"),
        (HEADINGS, "no rows under the headings"),
        (HEADINGS + "A,2D6,Low,1/2/3,1\nA,2D8,Low,1/2/3,1", "A is also at table, row 2"),
    ],
)
def test_a_faulty_table_is_refused(read, table, cause):
    (problem,) = read(table).problems
    assert cause in problem


DATES = [
    *("2/6/2012", "6/2/2012", "06.02.2012", "02.06.12", "2012-02-06", "2012-06-02 00:00:00"),
    *("6-Feb-12", "2-Jun-12", "February 6, 2012", "6 févr. 2012", "40945", "2002-06-12"),
]


@pytest.mark.parametrize("date", DATES)
def test_a_range_that_became_a_date_is_recovered(read, date):
    reading = read(f'{HEADINGS}A,2D6,Low,"{date}",1')
    assert reading.guns[0][3] == [2, 6, 12]
    assert ("is a date that a spreadsheet made" in reading.warnings) == (date != "02.06.12")


def test_a_date_cell_is_recovered_or_else_named(read):
    days = [datetime(2012, 6, 2), datetime(2005, 3, 8), datetime(2026, 3, 8)]
    rows = [[f"Gun {n}", "2D6", "Low", day, 1.0] for n, day in zip("ABC", days, strict=True)]
    rows.append(["Gun D", "2D6", datetime(2006, 10, 8), "1/2/3", 1])
    book = load_workbook(io.BytesIO(xlsx(Guns=[ROWS[2], *rows])))
    book.active["D4"].number_format = "d-mmm"  # as when only 3/8 was typed
    book.save(file := io.BytesIO())
    reading = read(file.getvalue())
    assert "cell D2 (Range of Gun A): “2012-06-02” is a date" in reading.warnings
    assert reading.made.listing()[0]["range"] == [2, 6, 12]
    for problem, cell in zip(reading.problems, ("D3", "D4", "C5"), strict=True):
        assert f"sheet Guns, cell {cell} " in problem
        assert "is a date" in problem


def test_a_hidden_sheet_is_not_read(read):
    book = load_workbook(io.BytesIO(xlsx(Missiles=cells(MISSILES), Old=ROWS)))
    book["Old"].sheet_state = "hidden"
    book.save(file := io.BytesIO())
    reading = read(file.getvalue())
    assert [kind.id for kind in reading.found] == ["missiles"]
    assert "sheet Old: It is hidden" in reading.warnings


def zipped(data):
    with zipfile.ZipFile(file := io.BytesIO(), "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr("content.xml", data)
    return file.getvalue()


REFUSED = {
    "limit of 2 MB": lambda: b"a" * 2_000_001,
    "limit of 5,000 rows": lambda: b"a\n" * 5001,
    "limit of 10,000 characters": lambda: b"a" * 10_001,
    "limit of 50,000 marks": lambda: (b"|" + b"*" * 9000 + b"\n") * 6,
    "10 MB once it is unpacked": lambda: zipped(bytes(10_000_001)),
    "at most 500 entries": lambda: (
        HEADINGS + "".join(f"A{n},2D6,Low,1/2/3,1\n" for n in range(501))
    ),
    "is not an xlsx workbook": lambda: zipped("<a/>"),
    "It is damaged": lambda: FORMS["a workbook"][:-200],
    "old or a locked workbook": lambda: b"\xd0\xcf\x11\xe0" + bytes(100),
    "No table was found": lambda: b"",
}


@pytest.mark.parametrize("cause", REFUSED)
def test_what_cannot_be_read_is_refused(read, cause):
    with pytest.raises(BadFile, match=cause):
        read(REFUSED[cause]())
