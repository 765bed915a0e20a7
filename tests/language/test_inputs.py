"""The `inputs` line."""

from dataclasses import replace

import pytest

import mubc
from mubc import formats
from mubc.language import editing
from mubc.model.machine import Tape
from mubc.verifier.source_check import misreading
from tests.helpers import cli, read, write

RULES = "state go:\n  1 + -> right\n  _ -> halt\n"
SUM = r"1+\+1+"
ADDER = f'symbols _ 1 +\ninputs "{SUM}"\n{RULES}'
NAMED = """
machine NAME
symbols _ NAME 'a b' '#'
start NAME(NAME2)
set NAME2 = NAME
state NAME(these):
  NAME 'a b' -> write NAME, right, other('#')  # "so"
  _ -> halt NAME
state other(x):
  NAME "#" -> left, halt
  y in _ -> NAME(NAME2)
"""


@pytest.mark.parametrize("line", ['inputs "{}"', "INPUTS '{}' # sums", "\tInputs“{}” "])
def test_the_pattern_is_read_as_it_is_written(line):
    assert read(f"{line.format(SUM)}\nsymbols _ 1 +\n{RULES}").matching == SUM


@pytest.mark.parametrize("name", ["inputs", "Inputs", "INPUTS"])
def test_the_word_is_still_a_name(name):
    bare, quoted = (
        read(NAMED.replace("NAME2", "some").replace("NAME", each)) for each in (name, f"'{name}'")
    )
    assert (bare, bare.matching) == (quoted, None)
    binder = read(f"symbols _ a\nstate s:\n  {name} in a -> write {name}, right")
    assert binder.rules["s"]["a"].write == "a"


@pytest.mark.parametrize(
    ("lines", "code"),
    [
        ('\ninputs "1("', "words.bad_pattern"),
        ('\ninputs "2+"', "words.unknown_in_pattern"),
        ("\ninputs 1+", "text.early_end"),
        ('inputs "1"\ninputs "1"', "language.second_line"),
        ('inputs "1+"\ntape 1+1', "words.no_such_form"),
        ('inputs "1+"\ntape 1[1]', "words.no_such_form"),
        ('inputs "1+"\nexample "" -> halt', "words.no_such_form"),
    ],
)
def test_a_slip_is_an_error_on_its_line(lines, code):
    with pytest.raises(mubc.MubcError) as error:
        read(f"symbols _ 1 +\n{lines}\n{RULES}")
    assert [(each.code, each.place.line) for each in error.value.diagnostics] == [(code, 3)]


def test_an_example_of_a_mistake_need_not_match():
    assert read(f'{ADDER}example "+" -> mistake').matching == SUM


def test_the_deck_is_for_the_line_unless_told_otherwise():
    assert mubc.compile(read(ADDER)).matching == SUM
    assert mubc.compile(read(ADDER), matching="1+").matching == "1+"
    assert mubc.verify(read(ADDER), mubc.compile(read(ADDER)))


def test_the_verifier_notices_a_pattern_that_was_misread():
    machine = read(ADDER)
    wrong = replace(machine.origin, as_read=replace(machine, matching="1+"))
    assert misreading(replace(machine, origin=wrong)) and not misreading(machine)


@pytest.mark.parametrize("format", ["mub", "morphett", "jflap", "turingmachine-io", "table"])
def test_converting_keeps_the_pattern_or_warns(format):
    reply = cli("convert", write("m.mub", ADDER), "--to", format)
    assert ("convert.pattern_lost" in reply.codes) == (format != "mub")
    assert read(reply.out).matching == (SUM if format == "mub" else None)


def test_a_pattern_that_the_tape_breaks_is_not_written():
    warnings = []
    text = formats.write(replace(read(ADDER), inputs=(Tape(("+",)),)), "mub", warnings.append)
    assert (read(text).matching, [each.code for each in warnings]) == (
        None,
        ["convert.pattern_lost"],
    )


def test_removing_a_symbol_takes_the_line_only_if_it_must():
    assert read(editing.without_symbol(ADDER, "+")).matching is None
    assert read(editing.without_symbol(editing.with_symbol(ADDER, "z"), "z")).matching == SUM
