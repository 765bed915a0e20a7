"""A machine with its options is one document with its own history, and none is ever lost."""

import re

import pytest
from playwright.sync_api import expect

from tests.helpers import SAMPLES, write
from tests.support.studio import INCREMENT, Studio, visit

pytestmark = pytest.mark.slow

# Python does not start until the test calls `startPython`.
HOLD_PYTHON = """
const post = Worker.prototype.postMessage;
const started = new Promise((resolve) => (window.startPython = resolve));
Worker.prototype.postMessage = function (message) { started.then(() => post.call(this, message)) };
"""


def named(name):
    return INCREMENT.replace("machine increment", f"machine {name}")


def tiles(studio, name):
    studio.go_home()
    return studio["#shelf li"].filter(has_text=name)


def reopen(studio, name):
    tiles(studio, name).locator("button").first.click()
    return studio


def test_undo_stays_in_its_document_whose_history_outlasts_opening_another(studio):
    studio.paste(named("first")).type_at_end("# mine\n")
    studio.take("Palindrome")
    expect(studio["#undo"]).to_be_disabled()
    for _ in range(4):
        studio.page.keyboard.press("ControlOrMeta+z")
    expect(studio["#name"]).to_have_text("palindrome")
    assert reopen(studio, "first").source() == named("first") + "# mine\n"
    reopen(studio, "first")["#undo"].click()
    assert studio.source() == named("first")
    reopen(studio, "first")["#redo"].click()
    assert studio.source() == named("first") + "# mine\n"


def test_options_and_text_share_one_history(studio):
    usual = studio.paste(named("options")).options()
    studio.set_option("rung", "own")
    studio.type_at_end("# mine\n")
    studio.set_option("input", "1")
    studio.page.keyboard.type("1\n0")
    studio.page.keyboard.press("ControlOrMeta+z")
    assert studio.options() == usual | {"rung": "own"}
    for _ in range(2):
        studio["#undo"].click()
    assert (studio.source(), studio.options()) == (named("options"), usual)
    for _ in range(3):
        studio["#redo"].click()
    studio.take("Add one")
    assert reopen(studio, "options").options() == usual | {"rung": "own", "input": "11\n0"}


def test_what_is_dropped_on_a_machine_offers_the_way_back_to_it(studio):
    studio.paste(named("under")).type_at_end("# mine\n")
    studio.drop("over.mub", named("over").encode())
    studio["#notice button"].filter(has_text="Back to under").click()
    assert studio.source() == named("under") + "# mine\n"
    expect(tiles(studio, "over")).to_have_count(1)


def test_a_double_click_removes_one_machine_and_each_removal_can_be_taken_back(studio):
    for name in ("twin-a", "twin-b"):
        studio.paste(named(name)).settled()
    for name, left in (("twin-b", 1), ("twin-a", 0)):
        tiles(studio, name).locator(".quiet").dblclick()
        expect(tiles(studio, "twin").locator(".quiet")).to_have_count(left)
    for _ in range(2):
        studio["#shelf .removed button"].first.click()
    expect(tiles(studio, "twin").locator("strong")).to_have_text(["twin-b", "twin-a"])


def test_clicks_made_while_python_starts_show_at_once_and_outlast_opening_another(browser, address):
    with visit(browser, "about:blank") as studio:
        studio.page.add_init_script(HOLD_PYTHON)
        studio.page.goto(address)
        studio.take("Add one").set_card(0, 1, write="1", next="new")
        studio.set_card(0, 1, move="left")
        for _ in range(10):
            studio["#row-longer-right"].click()
        expect(studio["#row .cell"]).to_have_count(15)
        studio.take("Palindrome").page.evaluate("startPython()")
        expect(studio.settled()["#undo"]).to_be_disabled()
        text = reopen(studio, "increment").source()
        assert "  0   -> write 1, left, stack-3\n" in text
        assert f"tape 10111{'_' * 10}" in text


def test_what_was_clicked_and_typed_while_python_starts_outlasts_a_reload(browser, address):
    with visit(browser, "about:blank") as studio:
        studio.page.on("dialog", lambda question: question.accept())
        studio.page.add_init_script(HOLD_PYTHON)
        studio.page.goto(address)
        studio.take("Add one").set_card(0, 1, write="1", move="left", next="new")
        studio.go_home()
        for button in ("#from-nothing", "#add-stack", "#add-stack", "#undo", "#bench-room"):
            studio[button].click()
        studio["#room [name=blocks]"].fill("3")
        studio["#room-dialog .close"].click()
        for _ in range(2):
            studio.page.wait_for_function("sessionStorage['mubc-studio/typed-room']")
            studio.page.reload()
        studio.page.evaluate("startPython()")
        expect(studio.settled()["#results"]).to_contain_text("your room has 3")
        studio.page.reload()
        studio.page.evaluate("startPython()")
        assert re.findall("state (.*):", studio.source()) == ["stack-1", "stack-2"]
        assert "  0   -> write 1, left, stack-3\n" in reopen(studio, "increment").source()


def test_a_newly_opened_machine_shows_its_verdict(studio):
    studio.take("Add one").settled()["#player"].scroll_into_view_if_needed()
    studio.drop("next.mub", named("next").encode())
    expect(studio["#name"]).to_have_text("next")
    expect(studio.settled()["#results .verdict"].first).to_be_in_viewport(timeout=1000)
    studio["#player"].scroll_into_view_if_needed()
    studio.take("Palindrome").settled()
    expect(studio["#results .verdict"].first).to_be_in_viewport(timeout=1000)


def test_slow_presses_on_the_first_row_all_count(studio):
    studio.take("Add one").settled()["#cards-tab"].click()
    for _ in range(10):
        studio["#row-longer-left"].click(delay=120)
    assert f"tape {'_' * 10}[1]0111" in studio.source()


def test_the_first_row_and_a_rehearsal_keep_the_typed_inputs(studio):
    studio.take("Add one").set_option("input", "10\n111\n0")
    studio.settled()["#cards-tab"].click()
    studio["#row-cell-1"].click()
    expect(studio["#input"]).to_have_value("11\n111\n0")
    studio["#to-check"].click()
    studio["#cases-tab"].click()
    studio["#check-cases"].fill("100, 1")
    studio["#cases .primary"].click()
    studio["#cases .verdict button"].click()
    expect(studio["#input"]).to_have_value("100\n11\n111\n0")
    for _ in range(2):
        studio["#undo"].click()
    assert (studio.source(), studio.options()["input"]) == (INCREMENT, "10\n111\n0")


@pytest.mark.parametrize(
    ("text", "reason"),
    [(" \n", "is empty"), ("Dear Ana", "mubc knows"), ("1,Ana,F,R,7\n2,Bea,F,L,8", "Turing")],
)
def test_what_is_no_machine_is_refused_and_not_shelved(studio, text, reason):
    count = tiles(studio.take("Add one"), "").count()
    studio["#to-open"].click()
    studio["#paste textarea"].fill(text)
    studio["#paste button"].click()
    expect(studio["#notice"]).to_contain_text(reason)
    studio["#resume"].click()
    studio.drop("junk.txt", text.encode())
    expect(studio["#notice .verdict"]).to_contain_text("junk.txt")
    assert studio.source() == INCREMENT
    expect(tiles(studio, "")).to_have_count(count)


def test_saving_the_text_tells_of_the_options_and_offers_a_file_that_has_them(studio):
    studio.take("Add one").set_option("input", "10\n111")
    options = studio.options()
    studio["#to-save"].click()
    studio["#save-source"].click()
    expect(studio["#save .unsure"]).to_contain_text("10, 111")
    name, content = studio.download("#save .unsure button")
    studio.take("Palindrome").open_file(write(name, content.decode()))
    assert (studio.source(), studio.options()) == (INCREMENT, options)


def test_the_symbols_for_a_model_are_not_those_of_an_earlier_machine(studio):
    studio.take("Palindrome")["#to-check"].click()
    studio["#like-tab"].click()
    studio["#like [name=alphabet]"].fill("a")
    studio.page.keyboard.press("Escape")
    expect(studio.take("Add one")["#like [name=alphabet]"]).to_have_value("")


def test_a_pace_that_cannot_be_is_refused_where_it_is_typed(studio):
    studio.take("Add one").set_option("pace", "30")
    studio.set_option("pace", "0")
    expect(studio["#pace-mistake"]).to_contain_text("still 30")
    expect(studio.settled()["#figure-time"]).to_contain_text("5 minutes")
    studio["#undo"].click()
    expect(studio["#pace-mistake"]).to_be_empty()
    assert studio.options()["pace"] == ""


def test_an_unreadable_font_spoils_only_its_own_kit(studio):
    studio.paste(INCREMENT.replace("carry", "перенос"))["#to-print"].click()
    studio["#print .primary"].click()
    studio.choose("#print .warning button", write("bad.ttf", "no font"))
    expect(studio["#print .verdict.bad"]).to_be_visible()
    assert studio.download("#print .primary")[1].startswith(b"%PDF")


def test_only_a_change_in_each_of_two_tabs_makes_two_versions(studio, address):
    studio.paste(named("forked")).settled()
    other = Studio(studio.page.context.new_page())
    other.page.goto(address)
    reopen(other, "forked").type_at_end("# theirs\n")
    other.page.close()
    studio.page.reload()
    expect(tiles(studio.settled(), "forked")).to_have_count(1)
    studio["#resume"].click()
    studio.type_at_end("# mine\n")
    expect(tiles(studio, "forked")).to_contain_text(["With “# mine”", "With “# theirs”"])


@pytest.mark.parametrize("form", ["{}.", "({})", "<{}>, thanks"])
def test_a_link_opens_with_the_punctuation_of_a_sentence(studio, form):
    link = (SAMPLES / "format-1" / "studio-link.txt").read_text(encoding="utf-8").strip()
    expect(studio.take("Add one").paste(form.format(link))["#name"]).to_contain_text("cambio")
