"""A sheet as people really save or type it reads like a clean one."""

import io
import zipfile
from datetime import datetime

import pytest

from grasshopper.scorepad.reading import parse_sheets
from tests.scorepad.samples import (
    EXPECTED,
    NAMES,
    as_csv,
    as_xlsx,
    changed,
    long_rows,
    one_sheet,
    refusal,
    wide_rows,
    with_column,
)

LONG, WIDE = long_rows(), wide_rows()
SUMS = [sum(column) for column in zip(*WIDE[1:], strict=True)][1:]
OVER = [cell for name in NAMES for cell in (name, "")]
LANGUAGES = [
    ("ROUND", "PLAYER", "BID", "TRICKS"),
    ("Kör", "Játékos", "Hívás", "Ütés"),
    ("kor", "nev", "licit", "utesek"),
    ("Runde", "Spieler", "Ansage", "Stiche"),
    ("Manche", "Joueur", "Annonce", "Plis"),
    ("Mano", "Giocatore", "Dichiarazione", "Prese"),
]


def each_number(rows, spelled):
    return [[spelled.format(cell) if isinstance(cell, int) else cell for cell in row] for row in rows]


def rounds_as(rows, spelled):
    return [rows[0]] + [[spelled.format(row[0]), *row[1:]] for row in rows[1:]]


SAME = {
    "long": LONG,
    "wide": WIDE,
    **{f"long, {words[0]}": long_rows(words) for words in LANGUAGES},
    **{f"wide, {r}": wide_rows(r, "{} " + bid, "{} " + tricks) for r, _, bid, tricks in LANGUAGES},
    **{
        f"heading {bid}": wide_rows("Round", bid, tricks)
        for bid, tricks in [
            ("Bid {}", "Tricks {}"),
            ("Bid: {}", "Tricks: {}"),
            ("{}_bid", "{}_tricks"),
            ("{} (bid)", "{} (tricks)"),
            ("Bid ({})", "Tricks ({})"),
            ("{} - bid", "{} - tricks"),
            ("{}: bid", "{}: tricks"),
            ("{}'s bid", "{}'s tricks"),
            ("{}Bid", "{}Tricks"),
            ("{}\nbid", "{}\ntricks"),
            ("{} bid", "{} tricks won"),
            ("{} tricks bid", "{} tricks won"),
            ("Annonce de {}", "Plis de {}"),
            ("{} hívása", "{} ütései"),
        ]
    },
    "remarks in headings": long_rows(("Round #", "Player name", "Bid (0-10)", "Tricks taken")),
    "stray spaces": [[f" {cell}\u00a0" for cell in row] for row in LONG],
    **{f"numbers as {form}": each_number(WIDE, form) for form in ("{}.0", "{},0", "{},00", "'{}", "0{}")},
    **{f"rounds as {form}": rounds_as(LONG, form) for form in ("{}.", "Round {}", "{}. kör", "R{}", "#{}")},
    "blind as a word": changed(wide_rows(), 7, 0, "Blind round"),
    "blind in brackets": changed(wide_rows(), 7, 0, "6 (vak)"),
    "empty rows and columns": [line for row in LONG for line in ([], ["", row[0], "", *row[1:], ""])],
    "a title with separators": [["Round, bid; tricks: Christmas, 2025, at home"], ["Round", 1], [], *LONG],
    "totals": [*WIDE, ["Összesen", *SUMS], ["Points", 38, "", 13, "", 79, ""]],
    "totals with no label": [*WIDE, ["", *SUMS]],
    "totals with a label of their own": [*WIDE, ["Altogether now", *SUMS]],
    "totals by player": [*LONG, ["Total", "Nagyi", 5, 3], ["", "Öcsi", 8, 3], ["", "Szülő", 2, 4]],
    "totals under the names": [*LONG, ["", "Summe", 15, 10]],
    "a remark below": [*WIDE, [], ["Nagyi cheated, we think"]],
    "a remark between": [*LONG[:7], ["Cake"], *LONG[7:]],
    "the header again": [*LONG[:10], LONG[0], *LONG[10:]],
    "reordered": [[row[3], row[1], row[0], row[2]] for row in LONG],
    "sorted by player": [LONG[0], *sorted(LONG[1:], key=lambda row: NAMES.index(row[1]))],
    "latest first": [WIDE[0], *reversed(WIDE[1:])],
    "all bids first": [[row[0], *row[1::2], *row[2::2]] for row in WIDE],
    "the round written once": [LONG[0]] + [row if row[1] == NAMES[0] else ["", *row[1:]] for row in LONG[1:]],
    "a name in another case": changed(long_rows(), 2, 1, "NAGYI"),
    "extra columns": with_column(with_column(with_column(WIDE, "Nagyi mood", 7), "Hand", 1), "Tricks", 9),
    "sums beside": [[*WIDE[0], "Total bids", "Total tricks"]]
    + [[*row, sum(row[1::2]), sum(row[2::2])] for row in WIDE[1:]],
    "names above": [["", *OVER], ["Round", *["Bid", "Tricks"] * 3], *WIDE[1:]],
    "names beside the round": [["Runde", *OVER], ["", *["Ansage", "Stiche"] * 3], *WIDE[1:]],
    "names below": [["Round", "Bids", "", "", "Tricks"], ["", *NAMES, *NAMES]]
    + [[row[0], *row[1::2], *row[2::2]] for row in WIDE[1:]],
    "a long header in two rows": [["Round", "Player", "Tricks", ""], ["", "", "bid", "won"], *LONG[1:]],
    "a form with rounds to spare": [*WIDE, *([number] for number in range(7, 21))],
    "a form with a player to spare": with_column(with_column(WIDE, "Papa bid", ""), "Papa tricks", ""),
}


@pytest.mark.parametrize("rows", SAME.values(), ids=SAME)
def test_a_typed_sheet_gives_the_expected_result(rows):
    for content in (as_csv(rows), as_csv(rows, ";"), as_csv(rows, "\t"), as_xlsx(rows)):
        assert one_sheet(content).result() == EXPECTED


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "utf-16-le", "utf-16-be", "utf-32"])
def test_every_encoding_gives_the_same_names(encoding):
    assert one_sheet(as_csv(WIDE, "\t", encoding)).result() == EXPECTED


@pytest.mark.parametrize(
    "content",
    [
        b"sep=;\r\n" + as_csv(LONG, ";"),
        b"sep=~\r\n" + as_csv(LONG, "~"),
        as_csv(LONG).replace(b"\r\n", b"\r"),
        as_csv(LONG).replace(b",", b", ") + b"\x1a",
        as_csv(LONG).replace(b"Nagyi", b"Nagyi\0", 1),
        as_csv([["", *row, ""] for row in [LONG[0], ["---"] * 4, *LONG[1:]]], "|"),
    ],
)
def test_what_other_programs_write(content):
    assert one_sheet(content).result() == EXPECTED


WESTERN = "Noè Hélène Irène Geneviève Michèle Loïc Anaïs João Simões Inês Niccolò Mosè Søren Åsa Iñigo"
CENTRAL = "Győző Szűcs Enikő Őze Gergő Kovač Čeněk Jiří Zdeněk Łukasz Michał Jędrzej Růžena Mădălina Perić"


@pytest.mark.parametrize(
    ("name", "encoding"),
    [(name, "cp1252") for name in WESTERN.split()] + [(name, "cp1250") for name in CENTRAL.split()],
)
def test_a_name_that_the_two_windows_code_pages_spell_differently_is_asked_about(name, encoding):
    names = (name, "René", "Bo")
    content = as_csv(long_rows(names=names), ";", encoding)
    west, central = (name.encode(encoding).decode(each) for each in ("cp1252", "cp1250"))
    assert f'"{west}" (Windows-1252) or "{central}" (Windows-1250)' in refusal(content)
    assert "--encoding windows-1252 | --encoding windows-1250" in refusal(content)
    assert one_sheet(content, encoding=encoding).players == names


@pytest.mark.parametrize(
    ("name", "encoding"),
    [("Jörg", "cp1252"), ("D’Arcy", "cp1252"), ("Tamás", "cp1250"), ("Šťastný", "cp1250")],
)
def test_nothing_is_asked_where_the_games_read_the_same(name, encoding):
    names, title = (name, "René", "Bo"), b"Soir\xe9e \xe0 la maison\r\n"
    assert one_sheet(title + as_csv(long_rows(names=names), ";", encoding)).players == names


def test_a_wrong_cell_is_named_before_the_code_page_is_asked_for():
    assert refusal(as_csv(changed(long_rows(), 3, 2, "x"), ";", "cp1250")).startswith("Row 3")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be"])
@pytest.mark.parametrize("names", [NAMES, ("Бабушка", "李😀§±", "AnnaΩмега"), ("🦗🦗🦗", "ÉÈÊËÀÂ", "سارة")])
def test_unicode_stays_unicode_whatever_code_page_is_named(names, encoding):
    content = as_csv(long_rows(names=names), ";", encoding)
    assert one_sheet(content).players == one_sheet(content, encoding="cp1250").players == tuple(names)


@pytest.mark.parametrize(
    ("name", "encoding"),
    [
        ("Бабушка", "cp1251"),
        ("Jürgen Öz", "mac-roman"),
        ("René", "mac-roman"),
        ("Jörg", "cp850"),
        ("Jürgen", "cp850"),
    ],
)
def test_another_code_page_is_not_read_as_garbage(name, encoding):
    content = as_csv(long_rows(names=(name, "Ann", "Bo")), ";", encoding)
    assert "--encoding" in refusal(content)
    assert one_sheet(content, encoding=encoding).players[0] == name


@pytest.mark.parametrize(
    "names",
    [
        ("Bid", "Tricks", "Round"),
        ("Total", "Player", "Game"),
        ("Anna", "Anna Tricks", "Anna bid"),
        ("Mano", "Max", "Summe"),
        ("1", "2.0", "Anna B."),
    ],
)
def test_a_name_may_be_a_word_of_the_header(names):
    for rows in (long_rows(names=names), wide_rows(names=names)):
        assert one_sheet(as_csv(rows)).result() == EXPECTED | {"players": list(names)}


def test_merged_cells_and_other_tabs():
    rows = [["Christmas"], ["Round", *OVER], ["", *["Bid", "Tricks"] * 3], *WIDE[1:]]
    assert one_sheet(as_xlsx(rows, merged=["A1:G1", "A2:A3", "B2:C2", "D2:E2", "F2:G2"])).result() == EXPECTED
    assert one_sheet(as_xlsx([["Shopping"], ["milk", 2]], LONG, [], [WIDE[0], [1], [2]])).result() == EXPECTED
    assert refusal(as_xlsx(LONG, changed(long_rows(), 3, 2, "x"))).startswith('Tab "Tab 2": Row 3')


def test_a_formula_is_read_by_its_saved_value_and_never_as_zero():
    unsaved = as_xlsx(changed(long_rows(), 2, 3, "=1-D3-D4"))
    assert refusal(unsaved).startswith("Row 2: the formula =1-D3-D4 has no saved value")
    saved = io.BytesIO()
    with zipfile.ZipFile(io.BytesIO(unsaved)) as before, zipfile.ZipFile(saved, "w") as after:
        for name in before.namelist():
            after.writestr(name, before.read(name).replace(b"</f><v />", b"</f><v>1</v>"))
    assert one_sheet(saved.getvalue()).result() == EXPECTED


@pytest.mark.parametrize(
    ("rows", "open_bids"),
    [
        (WIDE[:5], ()),
        ([*WIDE[:5], [5, 0, "", "", "", 1, ""], [6]], (0, None, 1)),
        ([*LONG[:13], [5, "Öcsi", 1, ""]], (None, 1, None)),
    ],
)
def test_an_unfinished_game_counts_its_finished_rounds(rows, open_bids):
    sheet = one_sheet(as_csv(rows))
    assert sheet.result() == EXPECTED | {
        "rounds": EXPECTED["rounds"][:4],
        "totals": [47, -18, 39],
        "finished": False,
        "winners": [],
    }
    assert sheet.open_bids == open_bids
    assert len(sheet.notes) == bool(open_bids)


@pytest.mark.parametrize(
    "content",
    [
        as_csv(with_column(LONG, "game", "a") + with_column(LONG, "game", "b")[1:]),
        as_csv(with_column(WIDE, "date", "2026-01-01") + with_column(WIDE, "date", "2026-01-02")[1:]),
        as_csv([["First game"], *WIDE, ["Total", *SUMS], [], ["Second game"], *LONG]),
        as_xlsx(LONG, WIDE),
    ],
)
def test_several_games_in_one_file(content):
    assert [sheet.result() for sheet in parse_sheets(content, any_length=True)] == [EXPECTED] * 2


def test_the_length_comes_from_the_option_the_column_or_a_whole_game():
    assert one_sheet(as_csv(with_column(LONG, "Max hand", "3,0")), None).finished
    assert one_sheet(as_csv(LONG), None, any_length=True).finished
    assert one_sheet(as_csv(WIDE[:4]), None, any_length=True).rules.max_hand == 10
    # Round 4 may as well hold a slip of the pen.
    assert "--max-hand 3" in refusal(as_csv(WIDE[:5]), None, any_length=True)


@pytest.mark.parametrize(
    "written",
    [
        *("2026-03-14", "2026. 03. 14.", "2026/3/14", "14.03.2026", "14.3.26", "14/03/2026", "3/14/2026"),
        *("14 March 2026", "Mar 14, 2026", "2026. március 14.", "14. März 2026", "sam. 14 mars 2026"),
        *("14-Mar-26", "46095", "3/14/2026 7:30 PM", "2026-03-14T23:30:00-05:00", datetime(2026, 3, 14)),
    ],
)
def test_a_date_as_people_write_it(written):
    assert one_sheet(as_xlsx(with_column(WIDE, "Dátum", written))).day == "2026-03-14"


def test_an_unclear_date_is_settled_by_the_other_dates_or_left_out():
    first = with_column(WIDE, "date", "01/02/2026")
    alone = one_sheet(as_csv(first))
    assert alone.result() == EXPECTED
    assert "Row 2: The date 01/02/2026 could be 2026-02-01 or 2026-01-02" in str(alone.notes[0])
    assert (alone.day, alone.possible_days) == (None, ("2026-02-01", "2026-01-02"))
    for other, day in (("25/12/2026", "2026-02-01"), ("12/25/2026", "2026-01-02")):
        assert parse_sheets(as_csv(first + with_column(WIDE, "date", other)[1:]), 3)[0].day == day
