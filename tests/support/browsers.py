"""Real browsers for the tests of pages.

Each lasts for one test module, which imports its fixture from here.
A missing browser skips its tests, unless MUBC_BROWSER, MUBC_FIREFOX or MUBC_WEBKIT names it.
"""

import os
import shutil
from contextlib import contextmanager

import pytest

QUIET = ["--disable-background-networking", "--disable-component-update", "--disable-sync"]


def program(setting, *usual_names):
    if named := os.environ.get(setting):
        return shutil.which(named) or pytest.fail(f"{setting} names no program")
    found = next(filter(None, map(shutil.which, usual_names)), None)
    return found or pytest.skip(f"this test needs {usual_names[0]}")


@pytest.fixture(scope="module")
def browser():
    """Chromium, as Playwright's `Browser`."""
    from playwright.sync_api import sync_playwright

    path = program("MUBC_BROWSER", "chromium", "chromium-browser", "google-chrome")
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=path, args=QUIET)


@contextmanager
def watched_page(browser, **options):
    """A page in a context of its own, which must raise no error and log nothing."""
    context = browser.new_context(**options)
    page, complaints = context.new_page(), []
    page.on("pageerror", lambda error: complaints.append(error))
    page.on("console", lambda message: complaints.append(message.text))
    try:
        yield page
    finally:
        context.close()
    assert complaints == []


@pytest.fixture(scope="module")
def firefox(tmp_path_factory):
    """Firefox, as Mozilla's `Marionette`: Playwright drives only its own build of it."""
    path = program("MUBC_FIREFOX", "firefox-esr", "firefox")
    from marionette_driver.marionette import Marionette

    log = tmp_path_factory.mktemp("firefox") / "gecko.log"
    driver = Marionette(bin=path, app="fxdesktop", headless=True, port=0, gecko_log=str(log))
    try:
        driver.start_session()
        yield driver
    finally:
        driver.quit(in_app=False)
        driver.cleanup()


@pytest.fixture(scope="module")
def webkit():
    """WebKitGTK's MiniBrowser, as Selenium's `WebDriver`. It cannot run without a display."""
    path = program("MUBC_WEBKIT", "WebKitWebDriver")
    from selenium.webdriver import WebKitGTK, WebKitGTKOptions, WebKitGTKService
    from xvfbwrapper import Xvfb

    environment = os.environ | {"GDK_BACKEND": "x11", "LANGUAGE": "en"}
    with (
        Xvfb(1400, 1000, environ=environment),
        WebKitGTK(WebKitGTKOptions(), WebKitGTKService(path, env=environment)) as driver,
    ):
        yield driver
