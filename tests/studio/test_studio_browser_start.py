"""Saying which machine of a file is meant, or which state starts, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.helpers import cli, write

pytestmark = pytest.mark.slow

TWO_MACHINES = """\
# One

δ(q0, a) = (q0, b, R)
δ(q0, _) = (q1, _, R)

# Two

δ(q0, a) = (q1, a, L)
δ(q1, _) = (q2, a, L)
"""
RULES = "state,read,write,move,next\nb,0,1,R,{0}\n{0},0,0,R,b\n{0},_,_,L,h\n"


@pytest.mark.parametrize(
    ("text", "said", "start"),
    [
        (TWO_MACHINES, "2, 'Two', at line 8", "2:"),
        (RULES.format("q0"), "could be any of", "q0"),
        (RULES.format("a"), "starts in 'b' (assumed)", "a"),
    ],
    ids=["machine", "ambiguous", "assumed"],
)
def test_a_doubt_about_the_start_leads_to_its_field(studio, text, said, start):
    path = write("notes.md", text)
    box = studio.open_file(path)["#outcome-pane .verdict, #how-read"].filter(has_text=said)
    box.locator("button").click()
    studio.page.keyboard.insert_text(start)
    expect(box).to_have_count(0)
    studio.page.reload()
    assert studio.save("deck")[1].decode() == cli("compile", path, "--start", start).out
    studio["#fixed button"].click()
    expect(studio["#options [name=start]"]).to_have_value("")


def test_a_written_machine_says_how_it_was_read_and_no_other_does(studio):
    line = studio.paste(RULES.format("a") + "start: b\n")["#how-read"]
    expect(line).to_contain_text("read 3 rules: starts in 'b'; the blank is '_' (assumed)")
    studio["#language"].click()
    expect(line).to_contain_text("lectura de 3 reglas: empieza en 'b'")
    studio["#language"].click()
    studio.take("Add one")
    assert line.is_hidden()


def test_a_question_about_a_table_is_shown_with_the_way_to_its_line(studio):
    box = studio.paste("state,read,write,move,next\nq0,1,·,R,q0\nq0,_,1,S,done\n")["#table-trouble"]
    expect(box).to_contain_text("write 'same' in its place")
    box.locator("button").click()
    expect(studio[".cm-content"]).to_be_focused()
