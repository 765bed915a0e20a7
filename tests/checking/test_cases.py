import pytest

import mubc
from mubc.checking.case_files import read_cases
from mubc.text.source import Source
from tests.helpers import PALINDROME, cli, refusal, write
from tests.support.checks import ABC, RIGHT, found


@pytest.mark.parametrize(
    "text",
    [
        "abba yes\nab no\nε yes",
        'abba -> accept\nab → reject\n"" -> accept',
        "input,answer\nabba,TRUE\nab,FALSE\n,TRUE\n,\n",
        "Palindromes;;\n;;\nNo.;Input;Expected;Note\n1;abba;Yes;\n2;ab;No;short\n3;;Yes;",
        "entrada\trespuesta\nabba\tsí\nab\tno\n\tsí",
        "Eingabe;Ergebnis\nabba;yes\nab;no\n(empty);yes",
        "# some cases, typed\nabba, yes\nab,   no\nyes\nabba, accept",
        "| word | result |\n|---|---|\n| abba | yes |\n| ab | no |\n| λ | yes |",
        "Input,Accepted\nabba,yes\nab,no\nε,yes",
        "input,answer\nabba,Valid\nab,not accepted\nε,✓",
        "| word | result |\n|-|-|\n| **abba** | **yes** |\n| ab | ✗ |\n| λ | yes |",
        ",abba,Y\n,ab,N\n,,Y",
    ],
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_cases_are_read_as_people_write_them(text, encoding):
    write("cases", text.replace("\n", "\r\n").encode(encoding))
    passing = found(PALINDROME, "--cases", "cases")
    assert (passing["verdict"], passing["inputs"]) == ("passes", 3)
    only_words = write("m.mub", "symbols _ a b\nstate s:\na b -> halt yes")
    assert found(only_words, "--cases", "cases")["counterexample"]["input"] == ""


@pytest.mark.parametrize("text", ["abc,Y\nab,N", "abc,1\nab,0", "abc: yes\nab: no # too short"])
def test_a_mark_depends_on_no_scratch_symbol_and_on_no_other_machine(text):
    write("digits.mub", "symbols _ 0 1 Y N\nstate s:\nelse -> halt")
    marks = cli("check", RIGHT, ABC, "digits.mub", "--cases", write("c", text), "--json").json
    assert [each["verdict"] for each in marks["machines"]] == ["passes", "passes", "fails"]


@pytest.mark.parametrize(
    ("text", "code", "values"),
    [
        ("abba,yes\nab", "cases.no_answer", {}),
        ("abba,yes\nab,", "cases.no_answer", {}),
        ("ab,yes,1\nb,no,2", "cases.extra_cells", {}),
        ("ab,yes\nb,no\nab,reject", "cases.two_outcomes", {"first": 1, "second": 3}),
        ("1.01E+11,1", "cases.rounded", {}),
        ("input,answer", "cases.none", {}),
        ("input,result,expected\nab,no,yes", "cases.several_answers", {}),
        ('"a" -> "a", yes', "cases.stray_quote", {}),
        ('a,yes\n"b,no\nab",no', "cases.line_break", {}),
        ('a,yes\n"b,no\nab,no', "cases.no_answer", {}),
    ],
)
def test_bad_cases_are_refused(text, code, values):
    reply = cli("check", PALINDROME, "--cases", write("cases", text))
    assert (reply.status, reply.out, reply.codes[0]) == (2, "", code)
    assert reply.values(code).items() >= values.items()


@pytest.mark.parametrize("text", ["abba,yes\nab", "abba,yes\nab,"])
def test_a_missing_answer_is_placed_on_its_line(text):
    assert refusal(mubc.check, mubc.load(PALINDROME), cases=text).place.line == 2


@pytest.mark.parametrize(
    ("text", "read", "warned"),
    [
        ("aa yes\n# yes\na no", [1, 3], {2: "comment"}),
        ('a#a yes\n"#" yes\n# some more cases', [1, 2], {}),
        ("a,b\n# ab,ba\n# a note,", [1], {2: "comment"}),
        ("a,yes,\ninput,answer,note\nb,no,", [3], {1: "title"}),
        ("My cases,\n,\ninput,answer\nb,no\n,", [4], {}),
        ("w,accept\nb,reject", [2], {1: "heading"}),
        ("word,drow\nab,ba", [2], {1: "heading"}),
        ("| input | answer |\n|---|---|\n| - | - |\n| a | - |", [4], {3: "rule"}),
        ("a b\n--- +++", [1], {2: "rule"}),
        ('a -> b\n"" -> ""', [1], {2: "empty_row"}),
        ("a#b, ab # ba", [1], {1: "remark"}),
        ('input,answer,note\na,yes,"one\nab, no, two"\nb,yes,', [2, 4], {3: "inside_quotes"}),
        ('input,answer,note\na,yes,"one\ntwo"\nb,yes,', [2, 4], {}),
        ('input,answer,note\na,yes,"one\nab,no,\nb,yes,"two"', [2, 3, 4], {}),
    ],
)
def test_a_line_that_could_be_a_case_is_read_or_warned_of(text, read, warned):
    warnings = []
    assert [each.place.line for each in read_cases(Source("c", text, warnings.append))] == read
    assert {each.place.line: each.code.removeprefix("cases.") for each in warnings} == warned


@pytest.mark.parametrize("text", ["input,answer\n'0011,'1100", "'10 '01\n'0 1", "’10,‘01"])
def test_a_leading_apostrophe_is_a_spreadsheets(text):
    rules = "0 -> write 1, right\n1 -> write 0, right\n_ -> halt"
    invert = write("m.mub", f"symbols _ 0 1\nstate s:\n{rules}")
    assert found(invert, "--cases", write("c", text))["verdict"] == "passes"


def test_an_apostrophe_that_the_machine_knows_is_a_symbol():
    machine = write("m.mub", "symbols _ 0 1 ''''\nstate s:\n0 1 -> halt no\nelse -> halt yes")
    assert found(machine, "--cases", write("c", "'0011,yes\n0011,no"))["verdict"] == "passes"


@pytest.mark.parametrize("run", [" ", "[", "‘ ", "“ "])
def test_a_long_run_in_an_answer_is_read(run):
    (case,) = read_cases(Source("c", f"a,b{run * 50_000}b"))
    assert case.answer == f"b{run * 50_000}b"


@pytest.mark.parametrize(
    "text",
    [
        "| Accepted | Rejected |\n|---|---|\n| ε | ab |\n| `aa` | |",
        "# Palindromes\n\n| **Not accepted** | **Accepted** |\n|-|-|\n| ab | λ |\n| | aa |",
        "Tarea 3;;\nn;Cadenas aceptadas;Cadenas rechazadas\n1;ε;ab\n2;aa;",
        "reject\taccept\nab\tε\n\taa",
        "Accepted,Rejected\nε,ab\naa",
    ],
)
def test_cases_may_stand_in_two_columns(text):
    warnings = []
    cases = read_cases(Source("cases", text, warnings.append))
    answers = {each.input.replace("λ", "ε"): each.answer for each in cases}
    assert (answers, warnings) == ({"ε": "accept", "aa": "accept", "ab": "reject"}, [])
    assert found(PALINDROME, "--cases", write("cases", text))["right"] == 3


@pytest.mark.parametrize(
    ("rows", "code"),
    [
        ("Accepted Rejected\naa ab\nb ba\nabb", "cases.which_column"),
        ("Accepted,Rejected\naa,ab,ba", "cases.which_column"),
        ("|Accepted|Rejected|\n|aa, bb|ab|", "cases.list_in_cell"),
        ("Accepted,,Rejected,\naa,aba,ab,ba", "cases.which_column"),
        ("|Accepted|Rejected|\n|aa|ab<br>aba|", "cases.list_in_cell"),
        ("Accepted,Rejected\naa,ab aba", "cases.list_in_cell"),
        ("Accepted,Rejected\n1.1E+11,0", "cases.rounded"),
        ("Accepted,Rejected\naa,ab\nb,aa", "cases.two_outcomes"),
        ("Accepted,Rejected", "cases.none"),
    ],
)
def test_two_columns_that_are_unclear_are_refused(rows, code):
    assert refusal(mubc.check, mubc.load(PALINDROME), cases=rows).code == code


def test_a_gap_in_a_column_may_be_the_empty_input_and_gets_a_warning():
    checked = mubc.check(mubc.load(PALINDROME), cases="Accepted,Rejected\n,ab\naa,ba")
    assert [(each.code, each.place.line) for each in checked.cautions] == [("cases.empty_cell", 2)]
