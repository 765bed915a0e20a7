import re
from itertools import product
from random import Random

import pytest

from mubc.checking.input_words import Words
from mubc.text.errors import MubcError
from mubc.text.patterns import Pattern
from mubc.wording import LANGUAGES, Wording
from tests.helpers import refusal, seeds, write
from tests.support.checks import found

CHARACTERS = r"a a a b A é É 1 . \- \# \n \d \w \s \D \W \S [ab+-] [^a] [a-é] [^\W1] \x61 {"
ANCHORS = r"^ $ \A \Z \b \B"
REPEATS = "* + ? *? +? ?? {2} {0} {,2} {2,} {1,3} {2,3}?"
GROUPS = "( ( (?: (?i: (?-i: (?s: (?m: (?a:"


def listed(pattern, symbols, up_to):
    try:
        words = Words(symbols, Pattern(pattern), up_to)
    except MubcError as error:
        assert error.diagnostics[0].code == "words.none", pattern
        return []
    assert len(words) == len(list(words))
    return [tape.cells for tape in words]


def matches(pattern, symbols, up_to):
    words = (word for length in range(up_to + 1) for word in product(symbols, repeat=length))
    return [word for word in words if re.fullmatch(pattern, "".join(word))]


def random_pattern(random, depth):
    def piece():
        if random.random() < 0.25:
            return random.choice(ANCHORS.split())
        body = random.choice(CHARACTERS.split())
        if depth and random.random() < 0.5:
            body = f"{random.choice(GROUPS.split())}{random_pattern(random, depth - 1)})"
        return body + random.choice(["", random.choice(REPEATS.split())])

    lengths = [random.randint(0, 3) for _ in range(random.randint(1, 3))]
    return "|".join("".join(piece() for _ in range(length)) for length in lengths)


@pytest.mark.parametrize(
    "pattern",
    [
        *("1+x1+", "(ab|1)*x?", "(a*)*b", "(a?b?){2,3}", "^[^a].{2}$", "a{2,}|", "(|a)b{0}1"),
        *("^a+$|^b+$", "a^b", "(^|a){3}", "a{,2}", "[ab+-]", r"a\-b", r"a\#b", "(?x) a + # b"),
    ],
)
def test_the_matches_of_a_pattern_are_those_that_python_finds(pattern):
    assert listed(pattern, "1abx-#", 5) == matches(pattern, "1abx-#", 5)


@seeds(10)
def test_random_patterns_mean_what_python_says(seed):
    random = Random(seed)
    for _ in range(60):
        pattern = random.choice(["", "", "(?i)", "(?ms)", "(?a)"]) + random_pattern(random, 1)
        symbols = ["a", *random.sample([*"bAéÉ1٣-# \n", "ab"], 3)]
        assert listed(pattern, symbols, 4) == matches(pattern, symbols, 4), pattern


@pytest.mark.parametrize(
    ("pattern", "symbols", "has_wildcards"),
    [
        ("^a+$|^b+$", "ab", False),
        ("[ab+-]", "+-ab", False),
        (r"\d\s", " 0123456789", False),
        ("(?i:é)b", "bÉé", False),
        ("a[^b]", "a", True),
        ("a[b-\uffff]", "a", True),
        (r"a[b\D]", "a", True),
    ],
)
def test_the_symbols_that_a_pattern_names(pattern, symbols, has_wildcards):
    read = Pattern(pattern)
    assert (read.symbols, read.has_wildcards) == (list(symbols), has_wildcards)


@pytest.mark.parametrize(
    ("pattern", "feature"),
    [
        (r"(a)\1", "words.backreference"),
        ("(?P<x>a)(?P=x)", "words.backreference"),
        ("(?=a).", "words.lookaround"),
        (".(?<!a)", "words.lookaround"),
        ("a(?!)", "words.lookaround"),
        ("(a)?(?(1)b|c)", "words.conditional"),
        ("(?>a*)a", "words.atomic_group"),
        ("1++1+", "words.possessive_repeat"),
    ],
)
def test_what_is_not_supported_is_refused_by_name(pattern, feature):
    assert refusal(Pattern, pattern).values["feature"].code == feature


@pytest.mark.parametrize("pattern", ["a**", "[b-a]", r"\q", "a{99999999999}", "(?a)(?u)a", "(?L)"])
def test_what_python_refuses_is_refused(pattern):
    assert refusal(Pattern, pattern).code == "words.bad_pattern"


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_pattern_is_echoed_as_typed(language):
    pattern = r"1\+'" + "1?" * 40
    assert pattern in Wording(language)(Words("1+'", Pattern(pattern)).description)


def test_inner_anchors_hide_no_input():
    only_a = write("m.mub", "symbols _ a b\nstate s:\na -> right\nb -> halt no\n_ -> halt yes")
    failing = found(only_a, "--expect", "True", "--matching", "^a+$|^b+$")
    assert failing["counterexample"]["input"] == "b"
