import json

import pytest

import mubc
from mubc.wording import Message
from tests.formats.cases import each_case, error, outcome, sentences, warning, with_blank
from tests.helpers import CASES, cli, codes, read, refusal, write
from tests.support.golden import assert_golden


def saved(**fields):
    return json.dumps(
        {"program": "go 1 x r go", "initialtape": "11", "initialstate": "go"} | fields
    )


RANKED = "* * 4 r halt\n* b 3 r halt\n0 * 2 r halt\n0 a 1 r halt\n1 z z r 1"


@pytest.mark.parametrize(
    ("text", "inputs", "expected"),
    [
        ("0 a b R 0 ! ; a breakpoint\n0 _ ! * halt-accept", ["aa"], (3, "halt-accept", "bb!")),
        ("0 * * r *\n0 _ * l HALTED", ["xyz"], (4, "HALTED", "xyz")),
        (RANKED, ["a"], (1, "halt", "1")),
        (RANKED, ["b"], (1, "halt", "2")),
        (RANKED.replace("0 * 2 r halt\n", ""), ["b"], (1, "halt", "3")),
        (RANKED.replace("0 * 2 r halt\n", ""), [""], (1, "halt", "4")),
        ("0 a a r halt\nhalt _ x r 0\n* _ y r 0", ["a"], (1, "halt", "a")),
        ("0 a a r accept\naccept _ x r halt", ["a"], (2, "halt", "ax")),
        ("0 a a r 0", ["aA"], (1, "stuck", "aA")),
        ("1 b b r 1\n0 a a r 0\n0 a a r 0", ["a"], (1, "stuck", "a")),
        ("0 b x l halt", ["a *b*c"], (1, "halt", "a_xc")),
        ("; Try this. $INITIAL_TAPE:  a a\n0 a b r 0\n", [], (1, "stuck", "b_a")),
        (";I\n0 _ a r halt ; $INITIAL_TAPE:", [], (1, "halt", "a")),
        (saved(variant=0, tape="junk"), [], (2, "stuck", "xx")),
        (json.dumps({"program": "0 1 x r 0 ; $INITIAL_TAPE: 1"}), [], (1, "stuck", "x")),
        ("// add\n// one\n// more\n0 _ 1 r halt", [], (1, "halt", "1")),
        ("Here it is.\n```\n0 _ 1 r halt\n```\n0 _ 2 r halt is wrong", [], (1, "halt", "1")),
        (saved(variant="0"), ["111"], (3, "stuck", "xxx")),
    ],
)
def test_what_morphetts_rules_mean(text, inputs, expected):
    assert outcome(text, *inputs) == expected


@pytest.mark.parametrize("name", ["french-moves.txt", "french-start.txt"])
def test_the_french_fork_is_recognised(name):
    reply = cli("run", CASES / name, "--json")
    assert (reply.json["tape"], reply.json["outcome"], reply.err) == (list("111"), "halt", "")
    assert mubc.run(mubc.load(CASES / name), input="1").tape == ("1", "1")


def test_the_french_fork_halts_in_stop():
    machine = read("q0 _ 1 r stop\n* * x r halt")
    assert (mubc.run(machine).outcome, machine.origin.format) == ("stop", "morphett-fr")


def test_a_malformed_line_is_skipped_with_a_warning_once_the_format_is_named():
    text, warnings = "0 a b r 0\n0 _ _ up halt\n", []
    assert outcome(text, "a", warnings=warnings, format="morphett") == (1, "stuck", "b")
    assert (codes(warnings), warnings[0].place.line) == (["morphett.line_skipped"], 2)


@pytest.mark.parametrize(
    "line",
    ["0 b b r", "0 bb r 0", "1 b b x 0", "1,b,b,r,0", "1 b b r 0 // so", "1 blank b r 0", "0 b"],
)
def test_a_line_like_a_rule_is_skipped_only_if_the_format_is_named(line):
    text = f"0 a a r 0\n0 _ _ r halt\n{line}"
    found = refusal(read, text)
    assert (found.code, found.place.line) == ("morphett.broken_rule", 3)
    assert list(read(text, format="morphett").rules["0"]) == ["_", "a"]


def test_the_start_state_comes_from_the_option_that_the_error_suggests():
    text = "init 1 0 r init"
    assert cli("run", write("m.txt", text)).status == 2
    start = refusal(read, text).values["first"]
    assert cli("run", "m.txt", "--start", start, "--input", "1", "--json").json["tape"] == ["0"]
    assert refusal(read, text, start="ini").advice == Message("basics.nearest", name="init")


def test_an_open_alphabet_is_said_in_the_summary():
    reply = cli("compile", write("m.txt", "0 _ _ l halt\n0 * * r 0"), "--input", "pq")
    assert_golden(reply.err, "format-diagnostics/open-alphabet.txt")


def test_without_an_input_the_dance_starts_empty_and_nothing_is_tailored():
    long = "\n".join(["0 _ _ r halt", *(f"{n} a a r {n + 1}" for n in range(30))])
    reply = cli("compile", write("m.txt", long), "--json")
    assert_golden(reply.err, "format-diagnostics/no-input.txt")
    assert reply.json["target"] == "row"
    assert cli("compile", "m.txt", "--tailor").status == 2


COLUMNS = "state,read,write,move,next"
AS_TABLE = Message("table.try_columns_or_morphett", columns=COLUMNS, more=None)


@pytest.mark.parametrize(
    ("name", "code", "options", "tape", "outcome"),
    [
        (
            "course-quintuples.tm",
            "morphett.broken_rule",
            ["--blank", "$", "--input", "aa"],
            "bb",
            "2",
        ),
        ("tursi.tm", "morphett.tursi_directive", [], "111", "e"),
    ],
)
def test_look_alikes_are_named_and_read_as_tables(name, code, options, tape, outcome):
    assert cli("run", CASES / name, "--input", "aa").status == 2
    refused = refusal(mubc.load, CASES / name)
    more = with_blank(options[1]) if options else None
    assert (refused.code, refused.advice.values) == (code, {"columns": COLUMNS, "more": more})
    found = cli("run", CASES / name, "--from", "table", "--columns", COLUMNS, *options, "--json")
    assert (found.json["tape"], found.json["outcome"]) == (list(tape), outcome)


DIAGNOSTICS = [
    error("0 a b r 0\n0 a c r 0", "formats.nondeterministic", first=1, second=2, symbol="a"),
    error("; nothing", "formats.no_rules", format="morphett"),
    error(";S\n0 a b r 0", "morphett.one_way_header", at="1:1"),
    error("init 1 0 r init", "morphett.start_without_rules", state="0", first="init"),
    warning("a _ _ r halt\n* 1 1 r a", "morphett.start_without_rules", state="0", first="a"),
    warning("0 _ _ r 0\nthe end", "morphett.line_skipped", at=2),
    error(saved(variant=1), "morphett.one_way_variant"),
    error(saved(variant=2), "morphett.nondeterministic_variant"),
    error(saved(variant=3), "morphett.unknown_variant"),
    error(saved(program=[]), "morphett.not_text", key="program"),
    error(saved()[:-5], "morphett.bad_json"),
    error('{"program": ' + "9" * 5000 + "}", "morphett.json_too_large"),
    error(
        "0 1 1 r 0\n0 _ 1 . halt",
        "morphett.broken_rule",
        at=2,
        fault=Message("morphett.not_a_direction"),
    ),
    error("0 1 1 r 0\n0 _ 1 r", "morphett.broken_rule", fault=Message("morphett.not_five_fields")),
    error("0 1 1 r 0\n0 _ 11 r 0", "morphett.broken_rule", fault=Message("morphett.long_symbol")),
    error("#B = B\n0 1 1 r 0", "morphett.hash_headers", at=1, advice=AS_TABLE),
    error("#! start 0\n0 1 1 r 0", "morphett.tursi_directive", at=1),
    error("blank: b\n0 1 1 r 0", "morphett.setting_line", setting=Message("table.the_blank")),
    error("3\n0 1 1 r 0", "morphett.stray_line_and_no_blank", at=1),
    error(
        "0 B 1 r 0",
        "morphett.other_blank",
        advice=Message(AS_TABLE.code, columns=COLUMNS, more=with_blank("B")),
    ),
    warning(
        "0 1 1 R 0\n0 # 1 L 1",
        "morphett.no_blank",
        advice=Message("table.try_columns_if_blank", columns=COLUMNS, more=with_blank("#")),
    ),
]


@each_case(DIAGNOSTICS)
def test_a_diagnostic_has_its_code_and_values(case):
    case.check()


def test_the_sentences_are_as_in_their_golden_file():
    assert_golden(sentences(DIAGNOSTICS), "format-diagnostics/morphett.txt")
