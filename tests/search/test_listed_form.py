"""The form that is read from a machine's own inputs."""

import pytest

import mubc
from mubc.search.listed_form import listed_form

SCAN = "state s:\n_ -> halt\nelse -> right"
UNARY_SUM = "state s:\n1 -> right\n0 -> write 1, right, t\nstate t:\n1 -> right\n_ -> halt"


def _pattern(inputs, rules=SCAN):
    symbols = "_ 0 1 a b c x sol luna '=' '+' '#' '|' '(' ')'"
    form = listed_form(mubc.loads(f"symbols {symbols}\n{rules}", inputs=inputs))
    return form and form.pattern


@pytest.mark.parametrize(
    ("inputs", "pattern"),
    [
        (["11x111=", "1x1="], "1+x1+="),
        (["110_101"], "1[01]*_1[01]*"),
        (["11+101"], r"1[01]*\+1[01]*"),
        (["0110"], "[01]+"),
        (["||+|||"], r"\|+\+\|+"),
        (["aabbcc", "aabbc", ""], "a+b+c+"),
        (["ab"], "[ab]+"),
        (["ab#ab", "a#b", "ab"], r"[ab]+\#[ab]+"),
        (["(()())"], r"[\(\)]+"),
        (["luna sol luna"], "(luna|sol)+"),
        (["[_]11__"], "_1+"),
        (["1+1", "1x1"], None),
        (["10[1]"], None),
        ([""], None),
        (["1+" * 100], None),
    ],
)
def test_separators_stay_and_stretches_vary(inputs, pattern):
    assert _pattern(inputs) == pattern


def test_a_digit_separates_only_if_the_machine_minds_a_second_one():
    assert _pattern(["111011"], UNARY_SUM) == "1+01+"
    assert _pattern(["111011"]) == "1[01]*"


def test_of_free_text_only_the_signs_that_the_machine_minds_are_kept():
    rules = "state s:\n'(' -> write x, right\n')' -> left\n_ -> halt\nelse -> right"
    assert _pattern(["10(1+(1=(0+1)))"], rules) == r"[\(\)]+"
    assert _pattern(["1(1+1)"], rules) == r"1+\(1+\+1+\)"
