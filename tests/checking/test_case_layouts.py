"""Which rows and columns of a file are its cases."""

import pytest

from tests.helpers import PALINDROME, cli, write
from tests.support.checks import found


@pytest.mark.parametrize(
    "text",
    [
        pytest.param(",Accepted,Rejected\n1,abba,ab\n2,a,ba", id="rows numbered with no heading"),
        pytest.param("abba,yes\nab,no\na,yes\nba,no", id="plain"),
    ],
)
def test_every_case_is_read_and_nothing_else(text):
    mark = found(PALINDROME, "--cases", write("cases", text))
    assert (mark["verdict"], mark["inputs"]) == ("passes", 4)


@pytest.mark.parametrize(
    "text",
    [
        pytest.param("epsilon,even\na,odd\nb,odd", id="the empty input"),
        pytest.param("(),01\na,b\nb,a", id="no letters"),
        pytest.param("a,b\nxy,zw\nb,a", id="strange letters below the first case"),
    ],
)
def test_a_case_is_not_taken_for_a_heading(text):
    reply = cli("check", PALINDROME, "--cases", write("cases", text), "--json")
    assert reply.json["machines"][0]["inputs"] == 3
