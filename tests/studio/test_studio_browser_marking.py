"""Marking a class in the studio."""

import csv
import io
from pathlib import Path
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from tests.helpers import CASES, cli, write
from tests.support.browsers import browser  # noqa: F401

pytestmark = pytest.mark.slow


def test_several_files_give_the_command_lines_table_and_a_page_each(studio):
    model = CASES / "abc-right.mub"
    files = [
        write("ana.mub", (CASES / "abc.mub").read_bytes()),
        write("bea.mub", model.read_text(encoding="utf-8").encode("utf-16")),
        write("cai.pdf", "%PDF-1.4"),
    ]
    marks = cli("check", *files, "--like", model, "--json").json["machines"]
    expected = [[m["file"], m["verdict"], f"{m['right']:,}", f"{m['inputs']:,}"] for m in marks]
    studio.open_file(model)["#to-check"].click()
    studio["#marking-tab"].click()
    studio.choose("#marking-files", [Path(each) for each in reversed(files)])
    expect(studio["#marks tbody tr"]).to_have_count(3)
    rows = [row.locator("th, td").all_inner_texts() for row in studio["#marks tbody tr"].all()]
    assert [row[:4] for row in rows] == expected
    assert "aabcbc" in rows[0][5]
    with studio.page.expect_download() as started:
        studio["#save-marks"].click()
    sheet = Path(started.value.path()).read_text(encoding="utf-8-sig").splitlines()
    assert [int(row["right"]) for row in csv.DictReader(sheet)] == [m["right"] for m in marks]
    pages = ZipFile(io.BytesIO(studio.download("#save-feedback")[1]))
    assert pages.namelist() == ["ana.html", "bea.html", "cai.html"]
    assert b'class="node"' in pages.read("ana.html")


def test_the_table_and_the_typed_cases_last_as_long_as_their_machine(studio):
    written = write("ana.txt", "δ(q0, 1) = (q1, 0, R)\nδ(q0, _) = (q1, _, R)\n")
    studio.take("Add one")["#to-check"].click()
    studio["#marking-tab"].click()
    studio["#marking [name=alphabet]"].fill("1")
    studio["#marking [name=cases]"].fill("1, 0")
    studio.choose("#marking-files", written)
    expect(studio["#marks .how-read"]).to_contain_text("starts in 'q0'")
    studio.page.keyboard.press("Escape")
    studio["#to-check"].click()
    assert studio["#marks .passes"].is_visible()
    studio.page.keyboard.press("Escape")
    studio.take("Palindrome")["#to-check"].click()
    expect(studio["#marks"]).to_have_count(0)
    for name in ("alphabet", "cases"):
        expect(studio[f"#marking [name={name}]"]).to_have_value("")
