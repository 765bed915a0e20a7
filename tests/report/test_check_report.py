import csv
import shlex
from pathlib import Path

from mubc.wording import Message
from tests.helpers import PALINDROME, cli, write
from tests.support.checks import ABC, RIGHT, finding, found


def test_the_shortest_wrong_input_is_found_and_its_command_traces_it():
    reply = cli("check", ABC, "--like", RIGHT, "--alphabet", "abc")
    assert reply.status == 1
    failing = finding(ABC, like=RIGHT, alphabet="abc")
    assert (failing.stop.came_by, failing.task.compare) == (("q0", "_"), "outcome")
    assert reply.values("phrases.pair_on_line") == {"state": "q0", "symbol": "_", "line": 7}
    command = shlex.split(reply.values("phrases.to_trace")["command"])
    assert cli(*command).values("run.halted")["outcome"] == "accept"
    wrong = found(ABC, "--like", RIGHT, "--alphabet", "abc")["counterexample"]
    assert wrong == {"input": "aabcbc", "expected": "reject", "got": "accept"}


def test_a_pass_says_what_was_tried_and_which_rules_were_not():
    reply = cli("check", PALINDROME, "--expect", "w == w[::-1]")
    assert reply.status == 0
    assert reply.values("check.right")["count"] == 8_191 + reply.values("words.and_longer")["count"]
    assert Message("words.every_word", symbols=["a", "b"], up_to=12) in reply.messages
    assert "check.listed_symbols" in reply.codes
    assert "check.unused" not in reply.codes
    partly = cli("check", ABC, "--cases", write("c", "abc yes")).messages
    unused = [each.values for each in partly if each.code == "check.unused_line"]
    assert (16, "findc") in [(each["line"], each["state"]) for each in unused]


def test_several_machines_give_a_table_and_a_sheet_without_formulas():
    write("=cmd.mub", ABC.read_bytes())
    write("broken.mub", "symbols _\nstate a:\n_ -> nowhere")
    files = "=cmd.mub", "broken.mub", "absent.mub", RIGHT
    reply = cli("check", *files, "--like", RIGHT, "--up-to", 6, "--csv", "marks.csv", "--json")
    verdicts = ["fails", "unreadable", "unreadable", "passes"]
    assert (reply.status, [each["verdict"] for each in reply.json["machines"]]) == (1, verdicts)
    rows = list(csv.DictReader(Path("marks.csv").read_text(encoding="utf-8-sig").splitlines()))
    assert [row["verdict"] for row in rows] == verdicts
    assert (rows[0]["file"], rows[0]["input"]) == ("'=cmd.mub", "aabcbc")
    cause = Message("language.unknown_state", name="nowhere")
    assert rows[1]["note"] == str(Message("check.on_line", line=3, cause=cause))
    assert cli("check", *files, "--like", RIGHT, "--up-to", 1, "--csv", "broken.mub").status == 2


def test_a_pass_says_where_the_reference_never_ends():
    write("m.mub", "symbols _\nstate s:\n_ -> left")
    write("like.mub", "symbols _\nstate s:\n_ -> right")
    reply = cli("check", "m.mub", "--like", "like.mub", "--matching", "")
    assert reply.values("check.but_endless") == {"count": 1}
