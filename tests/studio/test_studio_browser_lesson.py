"""The "Plan a lesson" form, in a browser."""

import pytest
from playwright.sync_api import expect

from tests.studio.test_studio_browser_room import set_room
from tests.support.studio import visit, words_on

pytestmark = pytest.mark.slow


def test_a_lesson_is_planned_from_my_room(browser, address):
    with visit(browser, address) as studio:
        set_room(studio, people="6", minutes="3", paper="letter")
        studio["#to-lesson"].click()
        expect(studio["#lesson-people"]).to_have_value("6")
        studio["#lesson .primary"].click()
        expect(studio["#lesson .verdict.bad"]).to_contain_text("at least 10 minutes")
        for field, value in (("minutes", "20"), ("pace", "5"), ("blocks", "100")):
            studio[f"#lesson-{field}"].fill(value)
        with studio.page.expect_download() as started:
            studio["#lesson .primary"].click()
        expect(studio["#lesson output"]).to_contain_text("Picked cielo")
        expect(studio["#lesson output"]).to_contain_text("in the first 2 minutes")
        expect(studio["#lesson output"]).to_contain_text("blocks for all groups")
        assert words_on(started.value.path().read_bytes())[0][0].width == 612
        name, player = studio.download("#lesson output > button")
        assert name == "cielo-play.html" and b"moon" in player


def test_the_room_takes_the_place_of_what_was_typed_before_it(studio):
    studio["#to-lesson"].click()
    for field, value in (("people", "9"), ("minutes", "30")):
        studio[f"#lesson-{field}"].fill(value)
    studio["#lesson [data-opens=room-dialog]"].click()
    studio["#room [name=people]"].fill("28")
    studio["#room .primary"].click()
    expect(studio["#lesson-people"]).to_have_value("28")
    expect(studio["#lesson-minutes"]).to_have_value("30")
    studio["#lesson-people"].fill("9")
    studio.page.keyboard.press("Escape")
    studio["#to-lesson"].click()
    expect(studio["#lesson-people"]).to_have_value("28")
