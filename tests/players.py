"""Writing a player, and seeing it as its user does."""

from contextlib import contextmanager
from pathlib import Path

from tests.browsers import watched_page
from tests.helpers import EXAMPLES, cli


def deck_of(source, *options):
    """`source` may be the name of an example."""
    if (example := EXAMPLES / f"{source}.mub").exists():
        source = example
    assert cli("compile", source, *options, "--force", "-o", "deck.yaml").status == 0
    return "deck.yaml"


def written_player(deck, *options):
    assert cli("play", deck, *options, "-o", "play.html").status == 0
    return Path("play.html").resolve()


@contextmanager
def offline_page(browser):
    """It may ask for nothing but the files of pages."""
    with watched_page(browser, offline=True, has_touch=True) as page:
        requests = []
        page.on("request", lambda request: requests.append(request.url))
        yield page
    assert all(url.startswith("file:") and url.endswith(".html") for url in requests)


def play(page, deck, *options):
    page.goto(written_player(deck, *options).as_uri())


def row(page):
    return page.get_attribute("#row", "aria-label")


def step(page):
    return int(page.input_value("#slider"))


def wait_for_step(page, step):
    page.locator("#spoken", has_text=f"Step {step:,}. ").wait_for()


def jump(page, step):
    page.keyboard.press("g")
    page.keyboard.type(f"{step}\n")
    wait_for_step(page, step)


def type_input(page, text):
    page.click("#open-inputs")
    page.fill("#typed", text)
    page.keyboard.press("Enter")
