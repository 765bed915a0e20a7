"""The score of a machine, by expected answer."""

import mubc
from mubc.jobs.checking import Submission, check
from mubc.jobs.task_options import TaskOptions

ACCEPTS_NOTHING = "symbols _ a b\nstate s:\n  a -> right\n  b -> right\n"


def finding(source, **options):
    entry = Submission.of("m.mub", mubc.loads(source))
    return check([entry], TaskOptions(alphabet="ab", up_to=2, **options)).findings[0]


def test_a_machine_with_one_answer_scores_nothing():
    found = finding(ACCEPTS_NOTHING, expect=lambda word: word == "ab")
    assert found.by_answer == {"accept": (0, 1), "reject": (6, 6)}
    assert found.score == 0


def test_tapes_have_one_share():
    found = finding(ACCEPTS_NOTHING, expect=lambda word: word[::-1])
    assert found.by_answer == {"tape": (5, 7)}
    assert found.score == 5 / 7
