"""Using a page in WebKit, as a person would."""

import threading
import time
from base64 import b64decode
from contextlib import contextmanager
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer

from selenium.common.exceptions import StaleElementReferenceException
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

PATIENCE_SECONDS = 120
# The pages take a quicker tap for the second of a double tap.
SECONDS_BETWEEN_TAPS = 0.8

# MiniBrowser asks where to save a file in a window that WebDriver cannot reach.
KEEP_DOWNLOADS = """
const addressOf = URL.createObjectURL, blobs = {};
URL.createObjectURL = (blob) => { const href = addressOf(blob); blobs[href] = blob; return href; };
HTMLAnchorElement.prototype.click = function () {
  const reader = new FileReader();
  reader.onload = () => { window.downloaded = [this.download, reader.result.split(",")[1]]; };
  reader.readAsDataURL(blobs[this.href]);
};
window.downloaded = null;
"""


@contextmanager
def served(path):
    """The file's address on a web site of this computer."""
    handler = partial(SimpleHTTPRequestHandler, directory=path.parent)
    with ThreadingHTTPServer(("127.0.0.1", 0), handler) as server:
        threading.Thread(target=server.serve_forever).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/{path.name}"
        finally:
            server.shutdown()


class Visit:
    def __init__(self, driver, address):
        self.driver = driver
        driver.get(address)

    def until(self, condition, what):
        wait = WebDriverWait(self.driver, PATIENCE_SECONDS, 0.1, [StaleElementReferenceException])
        return wait.until(lambda _: condition(), f"waited in vain for {what}")

    def shown(self, selector, text=""):
        """The first such element that is visible and holds the text, once there is one."""

        def first():
            for each in self.driver.find_elements(By.CSS_SELECTOR, selector):
                # WebKit's driver gives some visible elements an empty `text`.
                if each.is_displayed() and text in each.get_property("innerText"):
                    return each
            return None

        return self.until(first, f"{selector} {text}")

    def tap(self, *selectors):
        for selector in selectors:
            self.shown(selector)
            time.sleep(SECONDS_BETWEEN_TAPS)
            self.shown(selector).click()

    def download(self, selector):
        """The name and content of the file that a tap there hands to the browser."""
        self.driver.execute_script(KEEP_DOWNLOADS)
        self.tap(selector)
        name, code = self.until(lambda: self.driver.execute_script("return downloaded"), "a file")
        return name, b64decode(code)
