"""Where `check` stops saying "passes" or "proved"."""

import pytest

from tests.helpers import write
from tests.support.checks import finding

# Only an input of three symbols or more reaches the last state.
THREE_OR_MORE = """
machine long
symbols _ a
state none:
  a -> right, one
  _ -> halt accept
state one:
  a -> right, two
  _ -> halt reject
state two:
  a -> right, more
  _ -> halt accept
state more:
  a _ -> halt {}
"""


@pytest.mark.parametrize(
    ("compare", "answer", "is_proved"),
    [
        (None, "accept", True),
        (None, "reject", False),
        ("both", "reject", False),
        ("tape", "reject", True),
    ],
)
def test_a_wrong_answer_beyond_the_inputs_tried_is_not_proved_right(compare, answer, is_proved):
    like = write("like.mub", THREE_OR_MORE.format("accept"))
    machine = write("m.mub", THREE_OR_MORE.format(answer))
    found = finding(machine, like=like, alphabet="a", up_to=2, compare=compare)
    assert (found.verdict, found.is_proved) == ("passes", is_proved)
