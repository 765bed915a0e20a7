"""The live board's page, and what the referee tells it, without a browser."""

import json
import re
import subprocess
import sys
from base64 import b64encode
from dataclasses import fields
from pathlib import Path

import pytest

from mubc.glyph.events import EVENTS
from mubc.report.glyph_view import undone_line
from mubc.studio import board_page
from mubc.studio.bridge import live_board
from mubc.studio.libraries import python_files
from mubc.wording import ENGLISH, LANGUAGES, Wording
from tests.glyph.scenarios import ABC, DISPUTE, OWING, SERVING, log_text
from tests.helpers import cli, refusal, write
from tests.support.bridge import ask
from tests.support.golden import assert_golden


def test_the_referee_runs_on_the_files_in_the_page_alone():
    for name, content in python_files(board_page.LIBRARIES, board_page.OWN_FILES).items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_bytes(content)
    code = "import sys, mubc.studio.bridge as b; print(b.answer(*sys.argv[1:]))"

    def value(job, **values):
        command = [sys.executable, "-ESB", "-Werror", "-c", code, job, json.dumps(values)]
        return json.loads(subprocess.check_output(command))["value"]

    content = b64encode(log_text(OWING).encode("utf-16")).decode()
    opened = value("live_board.open_file", name="game.log", content=content)
    assert value("live_board.show", log=opened["log"])["focus"] == "A"


def test_the_page_holds_and_credits_only_what_it_needs():
    page = board_page.board_page().decode()
    assert {"pyodide", "CPython", "lark", "PyYAML"} <= set(re.findall(r"<summary>(\w+)", page))
    assert not re.search(r"Lingeling \w|Graphviz \d|reportlab[ /]|viz\.js|pysat/", page)
    assert len(page) < 10_000_000


def test_the_page_names_only_words_that_it_has():
    code = "".join(path.read_text(encoding="utf-8") for path in board_page.BOARD.iterdir())
    named = set(re.findall(r'(?:data-say=|data-label=|\bsay\(\s*)"(\w+)"', code))
    assert len(named) > 30 and named <= {*ENGLISH.topic("board"), *board_page.STUDIO_WORDS}


def test_the_command_refuses_a_damaged_log():
    reply = cli("glyph", "board", write("game.log", log_text("home 99")), "--no-open")
    assert (reply.status, reply.codes[0]) == (2, "glyph.no_such_glyph")
    assert not Path("glyphmachine.html").exists()


def test_a_tap_and_its_undoing_do_not_replay_the_log(monkeypatch):
    before = live_board.show(log_text(OWING))["log"]
    monkeypatch.delattr(live_board, "read_log")
    after = live_board.play(before, "miss", {"player": "A"})["log"]
    assert after == before + "miss A\n"
    assert live_board.undo(after)["log"] == before


def test_a_glyph_tells_who_possesses_it_is_indentured_and_stands_there():
    glyphs = live_board.show(log_text(OWING + "share A 1 with B"))["board"]["glyphs"]
    roles = [(each["possessors"], each["indentured"], each["standing"]) for each in glyphs]
    assert roles[0] == (["A", "B"], [], [])
    assert roles[3] == (["A"], ["B"], ["A"])
    assert roles[8] == ([], [], [])


@pytest.mark.parametrize(
    ("events", "glyphs"),
    [
        ("miss; toss 7; miss; toss 2", ["7"]),
        ("toss 2", []),
        ("toss 2; miss; miss; miss; toss 9", []),
        ("toss 2; toss 7", ["7"]),
        ("toss 2; toss 2", ["2"]),
        ("miss; toss 9", ["2"]),
    ],
)
def test_a_player_who_is_ousted_stands_nowhere_until_they_move(events, glyphs):
    view = live_board.show(log_text(f"home 1; home 2; home 9; {events}", "A B C"))
    assert [each["name"] for each in view["board"]["glyphs"] if "B" in each["standing"]] == glyphs


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_log_opens_however_it_was_saved(encoding):
    text = log_text(OWING, "José Bo")
    content = b64encode(text.replace("\n", "\r\n").encode(encoding)).decode()
    assert live_board.open_file("game.log", content)["log"] == live_board.show(text)["log"]


@pytest.mark.parametrize("names", ["Ana, Bo", "Ana, Bo\n", "\n Ana,\r\n\r\nBo \n"])
def test_names_are_read_as_people_type_them(names):
    assert live_board.start(names, None)["title"] == "Ana, Bo"


@pytest.mark.parametrize(
    ("names", "players"),
    [
        ("Ana, Bo Li\nCy", "Ana 'Bo Li' Cy"),
        ("Ana, Bo,\nCy, Di", "Ana Bo Cy Di"),
        ("Ana,\nBo,\nCy", "Ana Bo Cy"),
        ("Ana, Bo, Cy\nDi, Ed, Flo", "Ana Bo Cy Di Ed Flo"),
        ("García, Ana\r\n\r\n Li ,Bo \n", "'García, Ana' 'Li, Bo'"),
        ("García, Ana\nCy\nLi, Bo\nKing, Di, Jr.", "'García, Ana' Cy 'Li, Bo' 'King, Di, Jr.'"),
    ],
)
def test_commas_and_lines_both_part_names_except_in_a_class_list(names, players):
    assert live_board.start(names, None)["log"].endswith(f"players {players}\n")


def test_a_title_keeps_names_with_commas_apart():
    assert live_board.start("García, Ana\nLi, Bo", None)["title"] == "García, Ana; Li, Bo"


def test_the_newest_debt_and_the_newest_offer_come_first():
    log = log_text(ABC + "offer B 6 to A; offer C 10 to B", "A B C", 10)
    view = ask("live_board.show", log=log, lang="en")
    assert [debt[:8] for debt in view["debts"]] == ["B owes A", "C owes B"]
    assert [row[0]["label"] for row in view["pending"][-2:]] == [
        "B accepts glyph 10 from C",
        "A accepts glyph 6 from B",
    ]


def test_one_name_is_too_few():
    assert refusal(live_board.start, "Ana", None).code == "glyph.number_of_players"


def sentences(log, lang):
    view = ask("live_board.show", log=log, lang=lang)
    yield from (view["turn"], *(each["label"] for row in view["pending"] for each in row))
    yield from (each["label"] for each in view["board"]["glyphs"][3:5])
    yield from ("{name} {note} | {details}".format(**each).strip() for each in view["players"])
    for move in ask("live_board.moves", log=log, lang=lang):
        yield "{label}: {about}".format(**move)
        values = {"log": log, "lang": lang, "kind": move["kind"], "fields": {}}
        while question := ask("live_board.question", **values):
            yield f"  {question['text']} {' '.join(question['options'])}"
            if question["of"] == "voters":
                break
            values["fields"][question["field"]] = question["options"][-1]
    yield from ask("live_board.undo", log=log, lang=lang)["story"]


def test_the_sentences_are_as_in_their_golden_file():
    logs = [log_text(each, "A B C") for each in (SERVING, DISPUTE)]
    logs += [log_text(ABC + "offer B 6 to A", "A B C", 10)]
    said = ("\n".join(sentences(log, lang)) + "\n" for lang in LANGUAGES for log in logs)
    assert_golden("\n".join(said), "studio/board.txt")


def test_the_undoing_of_each_event_is_worded():
    events = [kind(*(each.name.upper() for each in fields(kind))) for kind in EVENTS.values()]
    said = (undone_line(event, Wording(lang)) + "\n" for lang in LANGUAGES for event in events)
    assert_golden("".join(said), "studio/board-undone.txt")
