import csv
import re

import pytest

import mubc
from mubc.wording import Message
from tests.formats.cases import each_case, error, sentences, warning, with_blank
from tests.helpers import EXAMPLES, SAMPLES, cli, read, refusal, write
from tests.support.golden import assert_golden

# Adds one to a binary number, and goes back to its first digit.
RULES = [
    line.split()
    for line in (
        *("q0 0 0 R q0", "q0 1 1 R q0", "q0 _ _ L q1"),
        *("q1 1 0 L q1", "q1 0 1 S done", "q1 _ 1 S done"),
    )
]
HEADER = "state,read,write,move,next\n"


def spelt(line="{q},{r},{w},{m},{n}", blank="_", moves="L R S"):
    move = dict(zip("LRS", moves.split(), strict=True))
    return "".join(
        line.format(q=q, r=r.replace("_", blank), w=w.replace("_", blank), m=move[m], n=n) + "\n"
        for q, r, w, m, n in RULES
    )


CSV = HEADER + spelt()


def test_prose_in_a_comment_is_no_setting():
    machine = read("# start: at the left\n# input: a number\n# blank: none\n" + CSV)
    assert (machine.start, machine.blank, machine.inputs) == ("q0", "_", ())


def test_a_symbol_in_the_first_column_may_be_a_comment_mark():
    machine = mubc.loads("# s # R s\n_ s x L t", columns="read state write move next")
    assert mubc.run(machine, input="##").tape == ("#", "#", "x")


def test_symbols_may_be_words():
    machine = read(HEADER + "s,one,two,R,s\ns,_,a',L,t", "one [one]")
    assert mubc.run(machine).tape == ("one", "two", "a'")


def test_a_table_is_read_again_with_its_columns_and_blank():
    text = spelt("{n} {m} {q} {r} {w} 9", "B")
    machine = mubc.load(
        write("m", text), columns=["next", "move", "state", "read", "write", "-"], blank="B"
    )
    assert mubc.run(machine, input="11").tape == tuple("100")
    assert mubc.run(machine, input="1z").outcome == "stuck"
    assert machine.origin.lines["q1", "B"] == 6


def test_a_written_table_is_safe_in_a_spreadsheet_and_reads_back_after_sorting():
    source = """symbols _ '=' + - @ 0
    tape 0 [0] +
    state '=1+1':
      0 -> write '=', right, '007'
    state '007':
      + -> write -, right, march1
    state march1:
      _ -> write @, halt '1/2'
    """
    assert cli("convert", write("m.mub", source), "--to", "table", "-o", "m.csv").status == 0
    with open("m.csv", encoding="utf-8-sig", newline="") as file:  # noqa: PTH123
        header, *rows = csv.reader(file)
    assert {len(row) for row in rows} == {5}
    assert all(re.fullmatch(r"|\d|['#_A-Za-ln-z].*", cell) for row in rows for cell in row)
    with open("sorted.csv", "w", encoding="utf-8", newline="") as file:  # noqa: PTH123
        csv.writer(file, delimiter=";").writerows([header, *sorted(rows)])
    reply = cli("run", "sorted.csv", "--json")
    assert (reply.json["tape"], reply.json["outcome"]) == (list("0=-@"), "1/2")
    assert "warning" not in reply.err


@pytest.mark.parametrize("name", ["increment", "palindrome", "brackets"])
def test_a_written_table_reads_back_without_a_warning(name):
    warnings = []
    read(mubc.convert(mubc.load(EXAMPLES / f"{name}.mub"), to="table"), warnings=warnings)
    assert warnings == []


def test_a_table_stored_in_version_1_opens_whole():
    path, warnings = SAMPLES / "format-1" / "increment.csv", []
    machine = mubc.load(path, warn=warnings.append)
    assert (machine.name, machine.symbols, warnings) == ("increment", ("_", "0", "1"), [])
    assert (machine.start, machine.tape.cells) == ("seek", tuple("10111"))
    assert len(list(machine.each_rule())) == 6
    result = mubc.run(machine)
    assert (result.steps, result.outcome, result.tape) == (10, "done", tuple("11000"))


@pytest.mark.parametrize(
    "options", [["--columns", "state,read,write,move"], ["--columns", "wrte"], ["--blank", "1"]]
)
def test_options_that_do_not_fit_are_a_mistake(options):
    assert cli("run", EXAMPLES / "increment.mub", *options).status == 2


def test_a_blank_is_only_for_a_table():
    found = refusal(mubc.load, EXAMPLES / "increment.mub", blank="1")
    assert (found.code, found.values) == ("formats.not_a_table", {"format": "mub"})


def broken(text, code, /, at=None, **values):
    return error(text, "table.broken_rule", at=at, fault=Message(code, **values))


COLUMNS = "state,read,write,move,next"


DIAGNOSTICS = [
    error(
        spelt(),
        "table.unknown_columns",
        advice=Message("table.try_columns", columns=COLUMNS, more=None),
    ),
    error(
        CSV,
        "table.incomplete_columns",
        request={"columns": "state,read,write,move"},
        advice=Message("table.try_columns_once_each", columns=COLUMNS),
    ),
    error(
        CSV,
        "table.no_such_column",
        request={"columns": "state,read,wrte,move,next"},
        advice=Message("basics.nearest", name="write"),
    ),
    error(
        "state a:",
        "formats.not_a_table",
        request={"blank": "1"},
        advice=Message("table.leave_them_out"),
    ),
    error(
        "0 1 1 r 0",
        "formats.not_a_table",
        request={"blank": "1"},
        advice=Message("table.try_columns_or_neither", columns=COLUMNS, more=with_blank("1")),
    ),
    error(
        spelt(),
        "formats.not_a_table",
        format="mub",
        request={"columns": COLUMNS},
        advice=Message("table.try_columns_as_table", columns=COLUMNS, more=None),
    ),
    error("state,read,move,next\nq0,1,R,q0", "table.missing_column", at=1, column="write"),
    error(
        "state,read,read 2,write,write 2,move,move 2,next\nq0,a,b,a,b,R,R,q0",
        "formats.unrecognised",
    ),
    error(HEADER, "table.no_rules"),
    broken(CSV + "q0,x,x,up,q0", "table.not_a_move", at=8, text="up"),
    broken(HEADER + "q5,x,x,H,q6\n" + spelt(), "table.not_a_move", at=2, text="H"),
    broken(CSV + "q0,x,R,q0", "table.cell_count", count=4, expected=5),
    broken(CSV + "q0,x,x,R,q0,q1", "table.cell_count", count=6, expected=5),
    broken(CSV + "q0 x x R", "table.cell_count", count=1, expected=5),
    broken(HEADER + ",x,x,R,q0\n" + spelt(), "table.not_a_state", text=""),
    broken(CSV + "q0,x,x,R,", "table.not_a_state", text=""),
    broken(CSV + '"q\n0",x,x,R,q0', "table.not_a_state", text='0"'),
    broken(CSV + "q0,#NAME?,x,R,q0", "table.spreadsheet_error", text="#NAME?"),
    error(CSV + 'q1,"x,y",x,R,q0', "table.not_one_symbol", text="x,y"),
    error(CSV + "done,01,0,R,q0", "table.not_one_symbol", text="01"),
    error(CSV + "done,1.0,0,R,q0", "table.not_one_symbol", text="1.0"),
    error(CSV + "done,0,any,R,q0", "table.not_one_symbol", text="any"),
    error(CSV + "q0,0,1,R,q0", "formats.nondeterministic", first=2, second=8),
    error(CSV + "*,x,x,R,q0", "table.wildcard"),
    error(CSV + "q0,*,*,*,done", "table.wildcard"),
    error(CSV + "3,2,0,1,4", "table.numeric_move", text="1"),
    error(HEADER + spelt(moves="0 1 0"), "table.ambiguous_move", text="0"),
    error(HEADER + spelt(moves="S D N"), "table.ambiguous_move", text="S"),
    error(CSV + "start: q7", "table.unknown_start", state="q7"),
    error(HEADER + "q1,1,0,L,q1\n" + spelt(), "table.ambiguous_start", states=("q0", "q1")),
    error(CSV + "blank: _\nblank: 0", "table.setting_twice", setting=Message("table.the_blank")),
    error(CSV + "start: q0\nstart: q1", "table.setting_twice", setting=Message("table.the_start")),
    error(CSV + "input: 0\ninput: 1", "table.setting_twice", setting=Message("table.the_input")),
    error(CSV + "q0,x,,R,q0", "table.empty_write", at=8),
    error(CSV + "done,□,□,R,q0", "table.unknown_blank", symbols=("0", "1", "_", "□")),
    error(
        HEADER + spelt(blank="B"),
        "table.unknown_blank",
        advice=Message("table.name_it", options=with_blank("B")),
    ),
    warning(
        CSV + "q0,x,x,R,Q1",
        "table.state_without_rules",
        state="Q1",
        advice=Message("basics.nearest", name="q1"),
    ),
    warning(
        CSV + "Q1.,x,x,R,q1",
        "table.unreached_state",
        state="Q1.",
        advice=Message("basics.nearest", name="q1"),
    ),
    warning(CSV + "q9,x,x,R,q1", "table.unreached_state", state="q9"),
    warning(CSV + "q0,xy,1,R,q1", "table.word_symbols", symbols=("xy",)),
    error(CSV + "q0,x,-,R,q1", "table.may_be_no_change", symbol="-"),
    warning(CSV + "q0,*,x,R,q1", "table.literal_star"),
    warning(CSV + "blank: B", "table.unused_blank", blank="B"),
]


@each_case(DIAGNOSTICS)
def test_a_diagnostic_has_its_code_and_values(case):
    case.check()


def test_the_sentences_are_as_in_their_golden_file():
    assert_golden(sentences(DIAGNOSTICS), "format-diagnostics/table.txt")
