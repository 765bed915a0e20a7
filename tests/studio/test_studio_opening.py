"""What the page takes a file for, and what it says of how the file was read."""

import pytest

from tests.helpers import EXAMPLES, SAMPLES
from tests.support.bridge import ask

PROSE = "# Tools\n\n" + "This folder has the tools that we use in class.\n" * 12
NO_MACHINES = {
    "names": "Name,Surname,Group,Hand,Year\nAna,Gil,A,R,y7\nBea,Paz,B,L,y7\nCai,Li,A,R,y8\n",
    "numbered": "1,Ana,F,R,7\n2,Bea,F,L,8\n3,Cai,M,R,8\n",
    "automaton": "init: q0\naccept: q1\nq0,a,q1\nq1,b,q0\n",
    "jflap": "<structure><type>fa</type><automaton></automaton></structure>",
    "automatarium": '{"projectType": "FSA", "config": {"type": "FSA"}, "states": []}',
    "html": "<!doctype html><html><body><p>hi<br></body></html>",
    "readme with an arrow": PROSE + "set up\nsource -> deck\n",
    "readme with a version": PROSE + "1rc2\n",
    "readme with a table": PROSE + "\n| Name | Use | Who | When | Why |\n|---|---|---|---|---|\n",
}
MACHINES_TO_MEND = {
    "mub": "symbols _ 0\nstate a:\n  0 -> rihgt\n",
    "examples only": 'symbols _ a\nexample "a" -> "aa"\n',
    "no header": "q0,a,b,R,q0\nq0,_,_,L,q1\n",
    "no header, amid prose": PROSE + "\nq0,a,b,R,q0\nq0,_,_,L,q1\n",
    "no header, bad move": "q0,a,b,R,q0\nq0,b,b,X,q0\nq0,c,b,R,q0\nq0,_,_,L,q1\n",
    "tuples": "transitions:\n(0,a,0,b,R);(0,_,1,_,L);\n",
    "question": "state,read,write,move,next\nq0,1,·,R,q0\nq0,_,1,S,done\n",
    "morphett": "0 a b r 0\n0 b b r\n",
    "simulator": "init: q0\naccept: q1\n\nq0,a\nq1,b,>\n\nq1,b\n",
    "jflap cut short": '<?xml version="1.0"?><structure><type>turing</type><autom',
    "bbchallenge": "1RB1LB_1LA1R",
}


@pytest.mark.parametrize("name", NO_MACHINES)
def test_what_is_no_machine_is_refused(name):
    assert "problems" in ask("documents.recognise", name="file", text=NO_MACHINES[name])


@pytest.mark.parametrize("name", MACHINES_TO_MEND)
def test_a_machine_that_cannot_be_read_yet_opens(name):
    file = {"name": "file", "text": MACHINES_TO_MEND[name]}
    assert "problems" in ask("documents.read", **file)
    assert ask("documents.recognise", **file) == "machine"


@pytest.mark.parametrize(
    "text",
    [
        (SAMPLES / "format-2" / "class.room.yaml").read_text(encoding="utf-8"),
        "# Hall\n\nPeople: 28\nblokcs: 3\n",
        '{"minutes": 45}',
    ],
)
def test_a_room_is_known_under_any_name(text):
    assert ask("documents.recognise", name="hall.txt", text=text) == "room"


@pytest.mark.parametrize("text", ["", "\n", "# nothing yet\n", "{}", "activities: []"])
def test_a_file_that_says_nothing_is_no_room_though_an_empty_form_is(text):
    assert ask("rooms.read", name="a.yaml", text=text)["problems"][0]["code"] == "room.empty_file"
    assert ask("rooms.read", name="", text=text)["room"] == {}


@pytest.mark.parametrize(("bounds", "least", "most"), [([None, 6], 3, 6), ([4, None], 4, 8)])
def test_one_bound_of_a_search_is_a_bound(bounds, least, most):
    found = ask("find_dialog.dances", minutes=bounds, stacks=4, shapes=3, seed=0, effort=0.2)
    minutes = [int(each["caption"]["title"].split()[0]) for each in found["found"]]
    assert minutes and least <= min(minutes) and max(minutes) <= most


def test_a_model_that_is_a_written_machine_comes_with_how_it_was_read():
    model = {"other_name": "m.txt", "other_text": "δ(q0, 1) = (q1, 0, R)\nδ(q0, _) = (q1, _, R)\n"}
    reply = ask("check_dialog.like", EXAMPLES / "increment.mub", alphabet="1", **model)
    assert "starts in 'q0'" in reply["howRead"]
