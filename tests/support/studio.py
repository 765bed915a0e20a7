"""Using the studio in a browser, as a person would."""

import io
from contextlib import contextmanager
from pathlib import Path

from playwright.sync_api import expect
from pypdf import PdfReader

from tests.helpers import EXAMPLES
from tests.support.browsers import watched_page

PATIENCE_MS = 120_000
LAPTOP = {"viewport": {"width": 1366, "height": 768}, "locale": "en-GB"}
PHONE = {"viewport": {"width": 360, "height": 680}, "is_mobile": True, "has_touch": True}

INCREMENT = (EXAMPLES / "increment.mub").read_text(encoding="utf-8")
MARKUP = "</script><img src=x onerror=alert(1)>$pack<!--"
MARKED_UP = f"""\
machine '{MARKUP}'
symbols _ '{MARKUP}'
state '{MARKUP} 1':
  else -> write '{MARKUP}', right, halt '{MARKUP} 2'
activity '{MARKUP} 1' = "{MARKUP}"
"""

expect.set_options(timeout=PATIENCE_MS)


@contextmanager
def visit(browser, address, **options):
    """With the network off. The page must not even try it."""
    with watched_page(browser, offline=True, **LAPTOP | options) as page:
        requests = []
        page.context.set_default_timeout(PATIENCE_MS)
        page.context.on("request", lambda request: requests.append(request.url[:100]))
        page.goto(address)
        yield Studio(page)
        assert [url for url in requests if not url.startswith(("file:", "data:", "blob:"))] == []


def words_on(pdf):
    """Each page's size and text. Two builds of Graphviz may place a diagram's boxes differently."""
    pages = PdfReader(io.BytesIO(pdf)).pages
    return [(page.mediabox, " ".join(page.extract_text().split())) for page in pages]


class Studio:
    def __init__(self, page):
        self.page = page

    def __getitem__(self, selector):
        return self.page.locator(selector)

    @property
    def player(self):
        return self.page.frame_locator("#player iframe")

    def settled(self):
        self.page.wait_for_selector("#player[aria-busy=false]", state="attached")
        return self

    def go_home(self):
        self.page.wait_for_selector("body[data-screen]")
        if self["#home"].is_visible():
            self["#home"].click()

    def take(self, title):
        self.go_home()
        self["#gallery .tile"].filter(has_text=title).first.click()
        return self

    def paste(self, text):
        self.go_home()
        self["#to-open"].click()
        self["#paste textarea"].fill(text)
        self["#paste button"].click()
        self.page.wait_for_selector("body[data-screen=bench]")
        return self

    def choose(self, selector, path):
        with self.page.expect_file_chooser() as chooser:
            self[selector].click()
        chooser.value.set_files(path)

    def open_file(self, path):
        self.go_home()
        self["#to-open"].click()
        self.choose("#choose-file", path)
        self.page.wait_for_selector("body[data-screen=bench], #notice .verdict")
        return self

    def drop(self, name, content):
        files = self.page.evaluate_handle(
            """([name, bytes]) => {
              const files = new DataTransfer();
              files.items.add(new File([new Uint8Array(bytes)], name));
              return files;
            }""",
            [name, list(content)],
        )
        self.page.dispatch_event("body", "drop", {"dataTransfer": files})

    def type_at_end(self, text):
        self["#text-tab"].click()
        self[".cm-content"].press("ControlOrMeta+End")
        self.page.keyboard.insert_text(text)

    def set_card(self, stack, column, **choices):
        self["#cards-tab"].click()
        self[f"#card-{stack}-{column}"].click()
        for name, value in choices.items():
            self[f'#card [name={name}][value="{value}"]'].check()
        self["#card .primary"].click()

    def set_option(self, name, value):
        field = self[f"#options [name={name}]"]
        if not field.is_visible():
            self["#more-options summary"].click()
        if name == "rung":
            field.select_option(value)
        else:
            field.fill(value)

    def options(self):
        return self["#options"].evaluate("(form) => Object.fromEntries(new FormData(form))")

    def download(self, selector):
        """From an open dialog, which is then closed. Gives the file's name and content."""
        with self.page.expect_download() as started:
            self[selector].click()
        self["dialog[open] .close"].click()
        return started.value.suggested_filename, Path(started.value.path()).read_bytes()

    def save(self, what):
        self["#to-save"].click()
        return self.download(f"#save-{what}")

    def source(self):
        return self.save("source")[1].decode()

    def print_kit(self, **choices):
        self["#to-print"].click()
        for name, value in choices.items():
            self[f"#print [name={name}][value={value}]"].check()
        return self.download("#print .primary")[1]
