"""The studio, the live board and the player in WebKit, the engine of every iPhone's browsers."""

from contextlib import nullcontext
from pathlib import Path

import pytest
from selenium.webdriver import Keys

from mubc.studio.board_page import board_page
from mubc.studio.page import studio_page
from tests.helpers import cli, write
from tests.support.players import deck_of, written_player
from tests.support.studio import words_on
from tests.support.webkit import Visit, served

pytestmark = pytest.mark.slow

STUDIO_IS_SETTLED = "#player[aria-busy=false] iframe"
BOARD_IS_SETTLED = "body[data-screen]:not([aria-busy=true])"


@pytest.fixture(params=["file", "web site"])
def publish(request):
    """Gives a page's address, for a `with`."""

    def published(page):
        path = Path("page.html").resolve()
        path.write_bytes(page)
        return nullcontext(path.as_uri()) if request.param == "file" else served(path)

    return published


def test_a_deck_is_made_by_clicking_printed_and_found_after_a_reload(webkit, publish):
    with publish(studio_page()) as address:
        studio = Visit(webkit, address)
        studio.tap("#from-nothing")
        studio.shown(STUDIO_IS_SETTLED)
        studio.tap("#card-0-0", '#card label:has([name=write][value="1"])', "#card .primary")
        studio.shown("#card-0-0:has(use[href='#shape-1'])")
        studio.shown(STUDIO_IS_SETTLED)
        studio.tap("#to-print", "#print label:has([value=a4])")
        name, pdf = studio.download("#print .primary")
        webkit.refresh()
        studio.shown(STUDIO_IS_SETTLED)
        studio.tap("#to-save")
        source = studio.download("#save-source")[1].decode()
    assert name == "my-dance.pdf" and "0 -> write 1, right, halt" in source
    assert cli("build", write("my-dance.mub", source), "-o", ".").status == 0
    assert words_on(pdf) == words_on(Path("cards.pdf").read_bytes())


def test_the_board_plays_some_turns_and_has_them_after_a_reload(webkit, publish):
    def play(*selectors):
        for selector in selectors:
            board.tap(selector)
            board.shown(BOARD_IS_SETTLED)

    with publish(board_page()) as address:
        board = Visit(webkit, address)
        board.shown("#names").send_keys("Ana", Keys.ENTER, "Bo")
        play("#new-game .primary", *(f'#board [value="{glyph}"]' for glyph in (1, 4, 20)), "#miss")
        webkit.refresh()
        board.shown("#turn", "Ana")
        play("#miss", "#to-games")
        log = board.download("#save")[1].decode()
    turns = ["home Ana 1", "home Bo 4", "toss Ana 20", "miss Bo", "miss Ana"]
    assert log.splitlines()[-5:] == turns


def test_the_player_steps_and_keeps_its_step_after_a_reload(webkit):
    player = Visit(webkit, written_player(deck_of("increment")).as_uri())
    player.tap("#next", "#next", "#next", "#back")
    player.shown("#counter", "2 of 10")
    webkit.refresh()
    player.shown("#counter", "2 of 10")
    player.tap("#last")
    player.shown("#ending", "11000")
