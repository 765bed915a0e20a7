import csv

import pytest

from mubc.text.source import Source
from mubc.text.spreadsheets import read_sheet, sheet_lines, sheet_text, split_row
from tests.helpers import read, refusal

CELLS = [
    "=1+1",
    "+a",
    "-",
    "@x",
    " =1",
    "0011",
    "1e5",
    "1-1",
    "TRUE",
    "'=1",
    "a,b",
    'a"b',
    "é",
    "10",
]


def test_no_cell_becomes_a_formula_or_a_number_that_differs():
    (row,) = csv.reader([sheet_text([CELLS]).lstrip("\ufeff")])
    assert row == [f"'{cell}" for cell in CELLS[:10]] + CELLS[10:]


def test_what_is_written_reads_back():
    ((number, line),) = sheet_lines(Source("s", sheet_text([CELLS])))
    assert (number, split_row(line, ",")) == (1, CELLS)


@pytest.mark.parametrize(
    "text",
    [
        "a b,c\n,d",
        "a b;c\n;d",
        "sep=;\na b;c\n;d\n;",
        "a b\tc\n\td",
        '"a b" -> c\n"" → d',
        '# a note\n"a b"  c\n"" d',
        "| a b | `c` |\n|---|:-:|\n| | d |",
    ],
)
def test_every_usual_separator_gives_the_same_cells(text):
    rows = read_sheet(Source("s", text), 2).rows
    assert [row.cells for row in rows] == [["a b", "c"], ["", "d"]]


@pytest.mark.parametrize("separator", ",;\t")
def test_a_quoted_cell_may_have_line_breaks(separator):
    text = 'a,b,"one\n\n# ""two"", 3"\nc,d,'.replace(",", separator)
    assert read_sheet(Source("s", text), 2).rows == [
        (1, ["a", "b", f'one\n\n# "two"{separator} 3']),
        (4, ["c", "d", ""]),
    ]


@pytest.mark.parametrize(
    "text", ['a,"b\nc,d\ne,f', 'a,"b\nc,d\ne,"f"', 'a,",b\nc,d\ne,",f', '# a,"b\nc,d\n# e"']
)
def test_a_stray_quote_takes_no_other_line(text):
    assert sheet_lines(Source("s", text)) == list(enumerate(text.split("\n"), 1))


def test_a_table_of_rules_may_have_line_breaks_in_its_headings_and_notes():
    plain = "state,read,write,move,next\ns,a,b,R,s\ns,_,_,L,done"
    noted = (
        'state,read,write,move,"next\nstate",note\ns,a,b,R,s,"not\nb,to,a,R,ok,"" "\ns,_,_,L,done,'
    )
    assert read(noted, format="table").rules == read(plain, format="table").rules
    assert refusal(read, noted.replace("b,to,a,R,ok", "s,b,a,R,s")).code == "table.stray_rule"
