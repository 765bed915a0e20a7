"""Nothing in a written machine is guessed in silence: it is used, asked about or listed."""

import random
import re

import pytest

import mubc
from mubc.cli.console import WORDS
from tests.formats.cases import outcome
from tests.helpers import SHARED, cli, needs_shared, read, refusal, seeds, write
from tests.support.golden import assert_golden

# Turns each a into b, and halts in q2.
DELTA = "δ(q0, a) = (q0, b, R)\nδ(q0, _) = (q1, _, L)\nδ(q1, b) = (q2, b, S)\n"
HEADER = "state,read,write,move,next\n"
CSV = HEADER + "q0,a,b,R,q0\nq0,_,_,L,q1\nq1,b,b,S,q2\n"
MARKDOWN = "".join(f"| {row} |\n" for row in CSV.replace(",", " | ").splitlines())
MARKDOWN = MARKDOWN.replace("\n", "\n|-|-|-|-|-|\n", 1)
LAYOUTS = pytest.mark.parametrize("rules", [DELTA, CSV, MARKDOWN], ids=["delta", "csv", "markdown"])

ASKED = {
    "table.says_accept": [
        "Exercise: what changes if q2 is accepting?",
        "What if F = {q1}?",
        "The accepting state is q2.",
        "The machine accepts when it reaches q2.",
        "Note that q1 is not a final state.",
        "# q2 is final",
        "It stops in q2. That is the accepting\nstate.",
        "La máquina acepta al llegar a q2.",
        "L'état final est q2.",
        "q1: accept, if a b is there",
        "accept: q2 once the tape is clean",
    ],
    "table.says_start": [
        "The machine starts in q1.",
        "Unlike before, q1 is the initial state.",
        "We begin from state q1",
        "q1 is where the machine starts.",
        "Start: the machine begins in q1",
        "La máquina empieza en el estado q1.",
    ],
    "table.says_blank": ["Suppose b is the blank.", "We use b for empty cells.", "The blank is b."],
    "table.says_head": [
        "head: 3",
        "Tape: _aa_",
        "Head position = 1",
        "start position: rightmost",
        "The head starts on the last symbol.",
        "Initially the head is on the blank before the input.",
        "Place the head at the right end",
        "El cabezal empieza en el último símbolo.",
    ],
    "table.variable": [
        "For every a in {0, 1}:",
        "Here a stands for any letter.",
        "Here we have a ∈ Σ",
    ],
    "table.unknown_key": ["strat: q1", "Goal: q2", "offset: 2", "word: abba", "w = aab"],
    "table.unclear_input": ["Input: aab in capitals"],
    "table.unused_column": ["| State | Accepting? |\n|-|-|\n| q0 | no |\n| q2 | yes |"],
    "table.halt_has_rules": ["halt: q1", "reject: q1"],
}


@LAYOUTS
@pytest.mark.parametrize(("code", "line"), [(c, line) for c in ASKED for line in ASKED[c]])
def test_a_line_that_would_change_the_result_is_asked_about(code, line, rules):
    found = refusal(read, f"{line}\n\n{rules}")
    assert found.code == code
    assert found.place.line == 1 or code == "table.halt_has_rules"


@LAYOUTS
@pytest.mark.parametrize(
    "line",
    [
        "The machine starts in q0 and stops in q2.",
        "The start state q0 leads to q1.",
        "- q1: go back to the start\n- q0: replace each a with a b",
        "q1 returns to the initial state.",
        "Accepts a word of any length.",
        "For each a, it writes a b, until it meets a blank.",
        "Here _ is the blank.",
        "The head starts on the leftmost cell and moves to the right end.",
        "Starting from the last symbol, it moves the head back to the start of the word.",
        "head: 0",
        "Group: 2\nLab: 4",
        "In the second pass the head starts at the last b.",
        "Goal: q2\nhalt: q2",
        "Author: Ada\nDate: 2024\nVersion: 2\nOutput: bb\nExample: aa\nInput: a word",
        "States: q0, q1, q2\nWorking states: q0, q1",
        "# strat: q1",
        "The general form is δ(p, x) = (q, y, D), as in δ(q0, a) = (q0, b, R).",
        "The machine starts in q1.\nstart: q0",
        "What if q2 is accepting?\naccept: none",
        "What if q2 is accepting?\naceptación: ninguno",
        "The blank is b.\nblank: _",
        "The head starts on the last symbol.\nhead: first",
        "The head starts on the last symbol.\ncabezal: primera",
        "Here a stands for any letter.\ntape alphabet: a",
    ],
)
def test_a_line_that_changes_nothing_or_is_answered_is_passed_over(line, rules):
    assert outcome(f"{line}\n\n{rules}", "aa") == (4, "q2", "bb")


@LAYOUTS
@pytest.mark.parametrize(
    ("line", "cells", "head"),
    [
        ("input: aac", "aac", 0),
        ("Input string: `aab` (three letters)", "aab", 0),
        ("Input,a,a,b,a", "aaba", 0),
        ("| Tape | a | b |", "ab", 0),
        ("Input:\naa", "aa", 0),
        ("## Input\n\n`ab`", "ab", 0),
        ("input: aa[b]\nhead: 2", "aab", 2),
    ],
)
def test_a_stated_input_is_used(line, cells, head, rules):
    assert read(f"{line}\n\n{rules}").tape == (tuple(cells), head)


def test_notes_may_list_several_inputs():
    machine = read("Input: aa\nOutput: bb\n\nInput: a\nOutput: b\n" + DELTA)
    assert [tape.cells for tape in machine.inputs] == [("a", "a"), ("a",)]


CELLS = [
    *(
        (CSV.replace("b,b", f"b,{sign}"), "table.may_be_no_change", f"tape alphabet: {sign}")
        for sign in ("·", "-", "~", "=", "〃", "ε", "nothing")
    ),
    *(
        (CSV.replace("L,q1", f"L,{name}"), "table.may_be_no_halt", f"halt: {name}")
        for name in (
            "q1 - rewind",
            "go to q1",
            "q1_rewind",
            "q_1",
            "(stay)",
            "*q1",
            "loop",
            "=",
            "〃",
        )
    ),
    (CSV + "q1,a,a,S,same\nq1,_,_,S,different", "table.may_be_no_halt", "halt: same"),
    *(
        (f"F = {{{yes}, {no}}}\n{DELTA}δ(q1, _) = ({no}, _, S)".replace("q2", yes), code, answer)
        for yes, no in (("qY", "qN"), ("qT", "qF"), ("ha", "hr"), ("q_ok", "q_error"))
        for code, answer in [("table.may_reject", f"reject: {no}")]
    ),
    (
        f"F = {{q2, q3}}\nq3 means no.\n{DELTA}δ(q1,_) = (q3,_,S)",
        "table.may_reject",
        "reject: q3",
    ),
    ("Σ = {a}\n" + DELTA + "δ(q0, x) = (q0, x, R)", "table.wildcard", "tape alphabet: x"),
    (DELTA + "δ(q1, σ) = (q1, σ, L)", "table.wildcard", "tape alphabet: σ"),
]


@pytest.mark.parametrize(("text", "code", "answer"), CELLS)
def test_a_cell_with_two_readings_is_asked_about_until_the_hint_is_followed(text, code, answer):
    found = refusal(read, text)
    assert found.code == code
    assert f"'{answer}'" in found.hint
    assert read(f"{answer}\n{text}").start == "q0"


BY_WORDS = CSV.replace("q0", "scan").replace("q1", "back").replace("q2", "found")
BESIDE = [
    ("The machine accepts when it reaches found.\n" + BY_WORDS, "table.says_accept"),
    ("Initially the machine is in state back.\n" + BY_WORDS, "table.says_start"),
    ("Start at the rightmost digit.\n" + CSV.replace("R,q0", "L,q0"), "table.says_head"),
    ("Input: aa\nFinal state: q2\nFinal tape: bb\n" + DELTA, "table.says_accept"),
    (
        CSV.replace("next", "next,," + HEADER[:-1]).replace("R,q0", "R,q0,,q1,a,a,L,q1"),
        "table.stray_rule",
    ),
    (CSV.replace("next", "next,,,,,,").replace("R,q0", "R,q0,,q1,a,a,L,q1"), "table.stray_rule"),
    (CSV.replace("next", "next,else").replace("R,q0", "R,q0,q2"), "table.unused_cells"),
    (CSV.replace("next", "next,Accepting?").replace("S,q2", "S,q2,yes"), "table.unused_column"),
    (CSV.replace("next", "next,note").replace("S,q2", "S,q2,q2 accepts"), "table.says_accept"),
    (DELTA.replace("S)", "S); (q1, a) = (q1, a, L)"), "table.stray_rule"),
    (DELTA + "δ(qi, c) = (qi, c, R) for i = 0, 1", "table.variable_state"),
    (DELTA + "For all q: δ(q, c) = (q2, c, R)", "table.delta_in_prose"),
    ("F = {q2}\nq1: at the end (accept)\n" + DELTA, "table.not_listed_as_accepting"),
    ("accept: Q2\n" + DELTA, "table.unknown_accepting"),
    ("start: q1\n" + CSV.replace("q0,a", "→q0,a"), "table.setting_twice"),
    ("| | q0 | q1 |\n|-|-|-|\n| _ | q1,#,R | - |\n# | q1,a | - |", "table.comment_or_row"),
    ("Now,Read,Write,Way,Then\nq0,a,b,R,q0\nq0,_,_,L,q1", "table.unknown_headings"),
]


@pytest.mark.parametrize(("text", "code"), BESIDE)
def test_nothing_beside_the_rules_is_dropped(text, code):
    assert refusal(read, text).code == code


def test_the_questions_are_as_in_their_golden_file():
    texts = [f"{lines[0]}\n{DELTA}" for lines in ASKED.values()]
    found = [refusal(read, text) for text in (*texts, *(each[0] for each in CELLS + BESIDE))]
    firsts = {each.code: each.text_in(WORDS) + "\n" for each in reversed(found)}
    assert_golden("".join(sorted(firsts.values())), "format-diagnostics/questions.txt")


def test_a_final_state_with_rules_accepts_whatever_its_name():
    assert outcome("final: back\n" + BY_WORDS, "a") == (2, "accept", "b")


def test_a_grid_may_have_words_for_states_across_the_top():
    text = "State\tscan\tback\n1\t1,R,back\t0,R,back\n_\t-\t_,S,done"
    assert outcome(text, "11") == (3, "done", "10")


def test_a_declaration_may_stand_beside_the_rules():
    text = CSV.replace("next", "next,,,").replace("R,q0", "R,q0,,accept:,q2")
    assert outcome(text, "a") == (3, "accept", "b")


@pytest.mark.parametrize("sign", "%#")
@pytest.mark.parametrize("is_turned", [False, True])
def test_a_comment_sign_may_be_a_symbol_of_a_grid(sign, is_turned):
    rows = [["", sign, "_"], ["q0", f"q1 {sign} R", "-"], ["q1", f"q1 {sign} R", "qf 1 S"]]
    text = "\n".join(map("\t".join, zip(*rows, strict=True) if is_turned else rows))
    assert outcome(text, sign * 2) == (3, "qf", sign * 2 + "1")


@pytest.mark.parametrize("same", ["same", "(same)", "itself", "unchanged", "el mismo"])
def test_the_next_state_may_be_the_same(same):
    assert outcome(CSV.replace("R,q0", f"R,{same}"), "aa") == (4, "q2", "bb")


@pytest.mark.parametrize("above", ["", "〃", "↑", "ditto"])
def test_a_state_may_be_that_of_the_row_above(above):
    assert outcome(CSV.replace("q0,_", f"{above},_"), "aa") == (4, "q2", "bb")


@pytest.mark.parametrize(
    "text", ["1\n{}\n1 c a R 2\n2 d b L 3\n3 a c R 4", CSV.replace("_", "c"), CSV + "q2,a,,R,q3"]
)
def test_no_blank_is_offered_that_the_rules_lack(text):
    reply = cli("run", write("m.txt", text))
    assert reply.status == 2
    assert "--blank" not in reply.err


@pytest.mark.parametrize(
    "text",
    [
        "; a to b\n0 a -> 0 b R\n0 _ -> E _ S",
        "states:\n{0,1}\ntransitions:\n(0,a,0,b,R);(0,_,1,_,L);\naccept:\n1",
        "table: below\nq0 => a : q1",
        "name, a\nage, 7",
    ],
)
def test_a_format_is_not_taken_for_one_that_it_only_resembles(text):
    assert "not a format that mubc knows" in refusal(read, text).message


def test_many_sets_do_not_make_a_table_of_a_program():
    sets = "".join(f"set s{n} = 0 1\n" for n in range(2001))
    assert read(f"symbols _ 0 1\n{sets}state a:\n s7 -> right").origin.format == "mub"


@pytest.mark.parametrize(
    ("top", "row"),
    [("", "δ(q{0}, a) = (q{0}, a, R)"), ("| | a |\n|-|-|\n", "| q{0} | q0,a,R |")],
    ids=["delta", "grid"],
)
def test_too_many_states_are_refused_before_parsing(top, row, monkeypatch):
    monkeypatch.delattr("mubc.formats.table.table_reader.Scan")
    text = top + "\n".join(map(row.format, range(100_001)))
    assert refusal(read, text).code == "formats.too_many_states"


@pytest.mark.parametrize("command", ["run", "compile", "build", "graph", "convert --to mub"])
def test_every_command_says_how_the_file_was_read(command):
    reply = cli(*command.split(), write("m.csv", "accept: q2\nq1 rewinds.\n" + CSV), "--input", "a")
    assert reply.err.count("m.csv: read") == 1
    assert (
        "m.csv: read 3 rules: starts in 'q0' (assumed); the blank is '_' (assumed); "
        "accepts in 'q2'; text on line 2 is not used\n"
    ) in reply.err


def test_python_says_how_the_file_was_read():
    machine = mubc.loads("start: q0\nblank: _\nhalt: q2\n" + CSV)
    assert mubc.how_read(machine) == "read 3 rules: starts in 'q0'; the blank is '_'; halts in 'q2'"
    assert mubc.how_read(machine, lang="es").startswith("lectura de 3 reglas: empieza en 'q0';")
    assert mubc.how_read(mubc.loads("1RB1LB_1LA1RZ")) == ""


NOTES = [
    *(line.replace("q1", "{0}") for lines in ASKED.values() for line in lines if "{" not in line),
    *("{0}: rewinds", "- {0} (final)", "Then {0} takes over.", "{0}", "reject: {0}", "start: {0}"),
    *("# {0},c,c,R,{0}", "| {0} | waits |", "See also: {0} and others", "{0},c,c,R,{0}"),
]


def said_of(rows):
    """All that mubc makes of a file: its refusal, or its machine, its reading and its warnings."""
    warnings = []
    try:
        machine = read("\n".join(rows), warnings=warnings)
    except mubc.MubcError as error:
        return str(error)
    return machine, mubc.how_read(machine), warnings


@seeds(200)
def test_deleting_a_line_or_cell_that_names_a_state_changes_the_machine_or_what_is_said(seed):
    chance = random.Random(seed)
    text = chance.choice([DELTA, CSV, MARKDOWN])
    note = chance.choice([n for n in NOTES if "\n" not in n]).format(chance.choice(["q1", "q2"]))
    rows = text.splitlines()
    if chance.random() < 0.5:
        rows.insert(chance.choice([0, len(rows)]), note)
    elif text is DELTA:
        rows[0] += f" // {note}"
    elif text is CSV:
        rows[:2] = [rows[0] + ",note", f'{rows[1]},"{note}"']
    else:
        rows[:3] = [rows[0] + " note |", rows[1] + "-|", f"{rows[2]} {note.replace('|', '')} |"]
    whole = said_of(rows)
    for at, row in enumerate(rows):
        spans = [cell.span() for cell in re.finditer(r'"[^"]*"|//.*|[^,|]+', row)]
        for first, end in [(0, len(row)), *spans]:
            # A refusal stands for the whole file, until the line that it quotes is mended.
            is_in_question = not isinstance(whole, str) or f":{at + 1}:" in whole
            if re.search(r"q\d", row[first:end]) and is_in_question:
                without = [*rows[:at], row[:first] + row[end:], *rows[at + 1 :]]
                # An empty state is that of the row above.
                is_repeated = first <= 1 and end < len(row) and rows[at - 1].startswith(row[:end])
                is_repeated |= note == row and row[first:end].strip("# ") in without[at]
                assert is_repeated or said_of(without) != whole, without


@needs_shared
@pytest.mark.parametrize(
    ("command", "expected"),
    [
        ("question.md --input a", "table.says_accept"),
        ("described.md --input ba --blank _", ("accept", "ba")),
        ("final-with-rules.csv --input 11", ("accept", "01")),
        ("reject-in-f.txt --input a", "table.may_reject"),
        ("next-same.md --input aaa", ("done", "bbb")),
        ("next-arrow.md --input 11", ("q1", "111")),
        ("next-remark.md --input aa", "table.may_be_no_halt"),
        ("head-position.md", "table.says_head"),
        ("input-dropped.md", ("stuck", "bbc")),
        ("variable.txt --input 11", "table.variable"),
        ("percent-row.tsv --input 1%11", ("qf", "1%%%")),
        ("side-columns.csv --input aa", "table.stray_rule"),
        ("dot.csv --input 11", "table.may_be_no_change"),
        ("ditto.md --input ab", "table.may_be_no_change"),
        ("hint-blank.tm --columns state,read,write,move,next --blank ?", ("4", "cb")),
        ("empty-write.md", "table.empty_write"),
        ("merged.csv --input aa", ("qf", "bb")),
        ("angle.txt --input aa", ("q1", "bb")),
        ("general-form.md --input aa", ("q1", "bb")),
        ("header-unknown.csv --input ab", ("q1", "ba")),
        ("input-cells.csv", ("qf", "0100")),
        ("symbol-first.txt --input aa", ("qf", "cc")),
        ("arrow-not-mub.tm", "table.unknown_columns"),
        ("not-simulator.txt", "table.unknown_columns"),
    ],
)
def test_the_shared_cases(command, expected):
    name, *options = command.split()
    reply = cli("run", SHARED / "cases" / "reading" / name, *options, "--json")
    if isinstance(expected, str):
        assert (reply.status, reply.codes[0]) == (2, expected)
    else:
        assert (reply.json["outcome"], "".join(reply.json["tape"])) == expected
