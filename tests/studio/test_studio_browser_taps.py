"""A double tap does one thing, whatever appears under the finger."""

import time
from functools import partial

import pytest
from playwright.sync_api import expect

from tests.support.studio import LAPTOP, PHONE, visit

pytestmark = pytest.mark.slow

# Counts the clicks that get past the page's own filter.
COUNT_CLICKS = "clicks = 0; document.addEventListener('click', () => clicks++, true)"


def touch_twice(page, x, y):
    """Too slowly for Chromium to count them, as iOS never does. Each event states its own time."""
    session, began = page.context.new_cdp_session(page), time.time()
    for seconds in (0, 0.45):
        for kind, points in (("touchStart", [{"x": x, "y": y}]), ("touchEnd", [])):
            event = {"type": kind, "touchPoints": points, "timestamp": began + seconds}
            session.send("Input.dispatchTouchEvent", event)


@pytest.mark.parametrize("device", [LAPTOP, PHONE], ids=["laptop", "phone"])
def test_the_second_tap_counts_only_on_a_control_that_stayed(browser, address, device):
    with visit(browser, address, **device) as studio:
        page = studio.page
        page.evaluate(COUNT_CLICKS)
        double_tap = partial(touch_twice, page) if device is PHONE else page.mouse.dblclick

        def clicks_of_a_double_tap(selector):
            studio[selector].first.scroll_into_view_if_needed()
            page.wait_for_timeout(600)
            box = studio[selector].first.bounding_box()
            page.evaluate("clicks = 0")
            double_tap(box["x"] + box["width"] / 2, box["y"] + box["height"] / 2)
            page.wait_for_timeout(600)
            return page.evaluate("clicks")

        for way in ("#from-nothing", "#gallery .tile"):
            studio.go_home()
            assert clicks_of_a_double_tap(way) == 1
            expect(studio["#undo"]).to_be_disabled()
        studio.settled()
        for control in ("#card-0-0", "#card .primary"):
            assert clicks_of_a_double_tap(control) == 1
        studio.settled()
        assert clicks_of_a_double_tap("#row-cell-1") == 2
