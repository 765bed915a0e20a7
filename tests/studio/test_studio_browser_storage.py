"""Work that the studio keeps in the browser, or carries in a link."""

import json
import zlib
from base64 import urlsafe_b64encode

import pytest
from playwright.sync_api import expect

from tests.helpers import SAMPLES
from tests.support.studio import INCREMENT, MARKED_UP, MARKUP, Studio, visit

pytestmark = pytest.mark.slow
# What the samples of the first release's link and storage hold.
STORED = SAMPLES / "format-1"
STORED_TEXT = "; Cambia cada ◫ por ñ\nq0 ◫ ñ R q0\nq0 ñ ñ R q0\nq0 $ $ L fin\n"
STORED_OPTIONS = {
    "rung": "tailored",
    "input": "◫◫ñ\nñ",
    "matching": "",
    "pace": "30",
    "max_steps": "500",
    "columns": "state, read, write, move, next",
    "blank": "$",
    "start": "",
    "state_bits": "",
}


def test_work_survives_a_reload_and_two_tabs_keep_their_own(browser, address):
    with visit(browser, address) as first:
        first.take("Add one").type_at_end("# both\n")
        second = Studio(first.page.context.new_page())
        second.page.goto(address)
        second["#shelf button"].first.click()
        second.type_at_end("# second\n")
        first.type_at_end("# first\n")
        for tab, name in ((first, "first"), (second, "second")):
            tab.page.reload()
            assert tab.source() == f"{INCREMENT}# both\n# {name}\n"
        second.page.close()
        first.go_home()
        expect(first["#shelf li"]).to_have_count(2)
        for _ in range(2):
            first["#shelf .quiet"].first.click()
        first.page.reload()
        expect(first["#resume"]).to_be_visible()
        expect(first["#shelf li"]).to_have_count(0)


def test_a_browser_that_keeps_nothing_is_said_to(browser, address):
    with visit(browser, address) as studio:
        studio.page.evaluate("() => { Storage.prototype.setItem = () => { throw Error() } }")
        studio.take("Add one").type_at_end("# mine\n")
        expect(studio["#notice"]).to_contain_text("will not keep your work")
        studio.take("Palindrome").go_home()
        studio["#shelf button"].first.click()
        assert studio.source() == INCREMENT + "# mine\n"


def test_a_link_carries_the_machine_and_its_options_as_text(studio, browser):
    studio.paste(MARKED_UP).set_option("pace", "30")
    studio["#to-save"].click()
    studio["#save-link"].click()
    with visit(browser, studio["#link"].input_value()) as other:
        expect(other.settled()["#figure-time"]).to_contain_text("30 seconds")
        expect(other["#name"]).to_have_text(MARKUP)
        expect(other.player.locator("h1")).to_have_text(MARKUP)
        assert other["img[src=x]"].count() == other.player.locator("img").count() == 0
        other.type_at_end("# more\n")
        other.page.reload()
        assert other.source() == MARKED_UP + "# more\n"


def test_a_link_of_version_1_opens_whole(studio):
    studio.paste((STORED / "studio-link.txt").read_text(encoding="utf-8"))
    expect(studio.settled()["#figure-time"]).to_contain_text("4 steps")
    assert studio.options() == STORED_OPTIONS
    assert studio.save("source") == ("cambio.txt", STORED_TEXT.encode())


def test_storage_of_version_1_opens_whole(browser, address):
    stores = json.loads((STORED / "studio-storage.json").read_text(encoding="utf-8"))
    with visit(browser, address) as studio:
        for name, items in stores.items():
            studio.page.evaluate(f"(items) => void Object.assign({name}, items)", items)
        studio.page.reload()
        expect(studio["#shelf strong"]).to_have_text(["cambio", "increment"])
        studio["#resume"].click()
        expect(studio.settled()["#figure-time"]).to_contain_text("4 pasos")
        assert (studio.source(), studio.options()) == (STORED_TEXT, STORED_OPTIONS)
        for title, text in (("increment", INCREMENT + "# mine\n"), ("cambio", STORED_TEXT)):
            studio.go_home()
            studio["#shelf button"].filter(has_text=title).click()
            assert studio.source() == text
        assert studio.options() == STORED_OPTIONS


@pytest.mark.parametrize(
    "content", ["[1]", json.dumps({"name": "big", "text": " " * 20_000_000})], ids=len
)
def test_a_link_that_holds_no_machine_is_refused(studio, content):
    code = urlsafe_b64encode(zlib.compress(content.encode())).decode().rstrip("=")
    studio.take("Add one").page.evaluate("(code) => (location.hash = `machine=${code}`)", code)
    expect(studio["#notice"]).to_contain_text("This link is damaged")
    assert studio.source() == INCREMENT
