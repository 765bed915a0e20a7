"""The live board of glyphmachine, in a browser the size of a phone."""

import json
import re
from pathlib import Path

import pytest
from playwright.sync_api import expect

from mubc.jobs import refereeing
from mubc.studio.board_page import board_page
from tests.glyph.scenarios import DISPUTE, log_text
from tests.helpers import EXAMPLES, SAMPLES, cli, write
from tests.support.live_board import LiveBoard, events_of, visit_board
from tests.support.studio import MARKUP, words_on

pytestmark = pytest.mark.slow


@pytest.fixture(scope="module")
def address(tmp_path_factory):
    path = tmp_path_factory.mktemp("board") / "glyphmachine.html"
    path.write_bytes(board_page())
    return path.as_uri()


@pytest.fixture(scope="module")
def board(browser, address):
    with visit_board(browser, address) as board:
        yield board


def test_a_whole_game_is_played_by_taps_and_its_log_replays(board):
    simulated = refereeing.simulate(3, 6, 200, None)
    events = events_of(simulated)
    assert {"Miss", "Claim", "Offer"} <= {type(each).__name__ for each in events}
    board.start(*simulated.game.players)
    for event in events:
        board.play(event)
    assert board["#board button:enabled"].count() == 0
    with board.page.expect_download() as started:
        board.tap("#save-won")
    assert Path(started.value.path()).read_text(encoding="utf-8") == simulated.text
    assert f"{simulated.game.winner} won" in board.tap("#to-games")["#kept"].inner_text()
    board.tap("#to-game")
    assert board.page.evaluate("document.documentElement.scrollWidth") == 390
    assert board["#board button"].first.bounding_box()["width"] > 42
    assert board.saved() == simulated.text
    status = cli("glyph", "status", write("saved.log", board.saved()), "--json").json
    assert status["winner"] == simulated.game.winner is not None
    assert board["#standings b"].all_inner_texts() == [
        str(each[key]) for each in status["standings"] for key in ("player", "largest_arrangement")
    ]


def test_votes_deals_and_undo(board):
    board.open_log(write("dispute.log", log_text(DISPUTE, "A B C")))
    board.choose_move("vote", "3", "5")
    assert board["#ballot .primary"].is_disabled()
    board.tap('[aria-label="C"] [value=yes]').tap("#ballot .primary")
    board.tap("#pending button").choose_move("share", "A", "1", "C").choose_move("leave", "C")
    played = ["vote 3 5 yes C no", "claim A from B", "share A 1 with C", "leave C"]
    assert board.saved().splitlines()[-4:] == played
    assert board.tap("#undo").saved().splitlines()[-3:] == played[:-1]
    assert board['#board [value="1"] .possessors'].all_inner_texts() == ["A", "C"]
    assert board['#board [value="5"] .indentured'].all_inner_texts() == ["B"]


def test_a_double_tap_counts_once_and_does_not_fall_through_a_dialog(board):
    board.start("Ana", "Bo", "Cy").tap_glyphs(1, 4, 30).double_tap('#board [value="20"]')
    board.tap_glyphs(20).double_tap("#miss").choose_move("leave").double_tap("#answers [value=Cy]")
    assert board.saved().splitlines()[6:] == ["toss Ana 20", "toss Bo 20", "miss Cy", "leave Cy"]


def test_a_double_tap_removes_one_game_and_undo_brings_back_all_that_were_removed(board):
    for name in ("Ana", "Bo", "Cy", "Di"):
        board.start(name, "Zoe")
    titles, remover = board.tap("#to-games")["#kept b"], "#kept li:nth-child(2) .quiet"
    before = titles.all_inner_texts()
    board.double_tap(remover)
    assert titles.all_inner_texts() == [before[0], *before[2:]]
    board.tap(remover).tap("#notice div button")
    assert titles.all_inner_texts() == before


def test_a_damaged_log_is_refused_with_its_line_and_the_game_is_kept(board):
    before = board.start("Ana", "Bo").tap_glyphs(1).saved()
    board.open_log(write("damaged.log", before + "home Bo 99\n"))
    expect(board["#notice"]).to_contain_text("Line 5")
    notice, form = (board[each].bounding_box() for each in ("#notice", "#new-game"))
    assert 0 <= notice["y"] < notice["y"] + notice["height"] <= form["y"]
    assert board.saved() == before
    assert board["#notice"].is_hidden()


def test_names_stay_text_on_a_board_from_a_file_in_spanish(board):
    board.tap("#to-games").choose("#choose-board", EXAMPLES / "courtyard.board.yaml")
    board.start(MARKUP, "Bo").tap_glyphs("maize").tap("#language")
    expect(board["#story"]).to_have_text(f"La casa de {MARKUP} es maize.")
    assert board["img"].count() == 0
    board.tap("#to-rules")
    (_, rules), (_, floor) = words_on(board.page.pdf())
    assert "Nuestro criterio" in rules and "Our ruling" not in rules
    assert "throne" in floor
    board.tap("#language").tap("#to-games").tap("#choose-board")


def test_the_next_game_outlasts_a_reload_and_its_board_is_printed_before_the_start(board):
    board.start("Ana", "Bo").tap("#to-games")["textarea"].fill("Cy\nDi")
    board.choose("#choose-board", write("bad.yaml", "glyphs: {sun: [0, 0]}"))
    expect(board["#notice"]).to_contain_text("bad.yaml")
    board.choose("#choose-board", EXAMPLES / "courtyard.board.yaml")
    assert "throne" in board.tap("#to-rules")["#floor"].inner_text()
    board.page.reload()
    assert board.settled().tap("#to-rules")["#floor .cell"].count() == 62
    assert board.tap("#to-games")["textarea"].input_value() == "Cy\nDi"
    assert "throne" in board.tap("#to-rules")["#floor"].inner_text()
    assert (
        board.tap("#to-games").tap("#choose-board").tap("#to-rules")["#floor .cell"].count() == 62
    )


def test_a_game_of_30_can_be_read_on_a_phone_and_on_a_projector(browser, address):
    log = "\n".join(refereeing.simulate(30, 1, 60, None).lines).replace("P", "Participant")
    with visit_board(browser, address) as board:
        assert board[".brand"].evaluate("(each) => each.scrollWidth <= each.clientWidth")
        board.open_log(write("30.log", log))
        tags = board["#board .face:not(:has(.crowded)) .tag"]
        sizes = tags.evaluate_all("(all) => all.map((each) => getComputedStyle(each).fontSize)")
        assert min(float(size.removesuffix("px")) for size in sizes) > 13
        for width, height, needed in ((1280, 720, "#standings .tag"), (844, 390, "#turn")):
            board.page.set_viewport_size({"width": width, "height": height})
            assert_in_sight(board, f"{needed}, #board .face, #controls button:visible")


def indebted_class(name):
    """Each of 30 players takes two glyphs, and then tosses for a glyph of the next player."""
    events = [f"home {2 * n + 1}" for n in range(30)]
    events += [f"toss {2 * n + more}" for more in (2, 3) for n in range(30)]
    players = " ".join(f"'{name}{n}'" for n in range(1, 31))
    return "\n".join(["glyphmachine log 1", "board schematic", f"players {players}", *events, ""])


def assert_in_sight(board, selector):
    for each in board[selector].all():
        expect(each).to_be_in_viewport(ratio=0.99, timeout=5_000)


def test_a_projector_shows_the_standings_beside_offers_and_counts_what_it_hides(browser, address):
    offers = [f"offer Paula{n} {2 * n} to Paula{n - 1}\n" for n in (2, 3, 4, 7, 8)]
    with visit_board(browser, address) as board:
        board.page.set_viewport_size({"width": 1280, "height": 720})
        for count in (2, 5):
            board.open_log(write("30.log", indebted_class("Paula") + "".join(offers[:count])))
            assert_in_sight(board, "#standings .tag, #debts li:nth-child(-n+4)")
        assert board["#pending-more"].inner_text() == "More offers: 2 ↓"
        debts = board["#debts li"].all()
        shown = len(debts) - int(re.match(r"\d+", board["#debts-more"].inner_text())[0])
        expect(debts[shown - 1]).to_be_in_viewport(ratio=0.9, timeout=5_000)
        expect(debts[shown]).not_to_be_in_viewport(ratio=1, timeout=5_000)
        debts[-1].scroll_into_view_if_needed()
        expect(board["#debts-more"]).to_be_hidden()


def test_a_phone_shows_the_heading_the_ruling_and_the_claim_with_long_names(browser, address):
    name = "María de los Ángeles García "
    with visit_board(browser, address) as board:
        board.page.set_viewport_size({"width": 390, "height": 664})
        board.open_log(write("30.log", indebted_class(name))).tap_glyphs(5)
        for selector in ("#language", "#language", "#pending button", "#language"):
            assert_in_sight(board.tap(selector), "#turn span, #board, #story p, #pending button")
        assert f"2 para {name}1" in board["#turn"].inner_text()


def test_a_reload_says_that_the_game_is_resumed_and_offers_no_start(board):
    board.start("Ida", "Jo").page.reload()
    expect(board["#resuming"]).to_have_text("Resuming the game: Ida, Jo")
    assert board["#resuming"].is_visible() and board["#start"].is_hidden()
    board["#to-games"].click()
    assert board["#start"].is_disabled()
    assert board.settled()["#start"].is_visible() and board["#start"].is_enabled()
    assert "Ida" in board.tap("#to-game")["#turn"].inner_text()


def test_back_and_forward_lead_through_the_screens(board):
    board.start("Ana", "Bo").tap("#to-rules").page.go_back()
    expect(board["#board"]).to_be_visible()
    board.tap("#to-moves").page.go_forward()
    expect(board["#rules"]).to_be_visible()
    assert board["dialog[open]"].count() == 0


def test_a_held_enter_records_one_turn(board):
    board.start("Ana", "Bo").tap_glyphs(1, 4)["#miss"].focus()
    for _ in range(4):
        board.page.keyboard.down("Enter")
        board.settled()
    board.page.keyboard.up("Enter")
    board.page.keyboard.press("Enter")
    assert board.settled().saved().endswith("home Bo 4\nmiss Ana\nmiss Bo\n")


def test_games_of_the_same_players_are_numbered(board):
    titles = board.start("Kim", "Lu").start("Kim", "Lu").tap("#to-games")["#kept b"]
    assert titles.all_inner_texts()[:2] == ["Kim, Lu (2)", "Kim, Lu (1)"]


def test_a_tab_that_is_behind_goes_on_with_a_copy(board, address):
    board.start("Eva", "Flo").tap_glyphs(1)
    other = LiveBoard(board.page.context.new_page())
    other.page.goto(address)
    other.settled().tap_glyphs(2)
    board.tap_glyphs(3)
    other.page.close()
    board.page.reload()
    assert board.settled().saved().endswith("home Eva 1\nhome Flo 3\n")
    board.tap("#to-games").tap("#kept li:nth-child(2) button:first-child")
    assert board.saved().endswith("home Eva 1\nhome Flo 2\n")


def test_stored_games_open_and_a_full_store_is_told_of(board):
    stored = json.loads((SAMPLES / "format-1" / "board-storage.json").read_text(encoding="utf-8"))
    for name, items in stored.items():
        board.page.evaluate(
            f"(items) => void ({name}.clear(), Object.assign({name}, items))", items
        )
    board.page.reload()
    assert board.settled().saved().endswith("home 'Bo Li' 5\ntoss Ana 2\n")
    board.start("Gil", "Hal").tap("#to-games")
    assert {*board["#kept b"].all_inner_texts()} == {"Gil, Hal", "Cy, Di", "Ana, Bo Li"}
    board.page.evaluate("() => { Storage.prototype.setItem = () => { throw Error() } }")
    assert board.tap("#to-game").tap_glyphs(1)["#not-stored button"].is_visible()
    assert board.tap("#undo")["#not-stored button"].count() == 0


def test_the_command_opens_on_its_log_and_a_closed_tab_goes_on(browser, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    assert cli("glyph", "board", write("game.log", log_text("home 1"))).status == 0
    assert opened == [Path("glyphmachine.html").resolve().as_uri()]
    with visit_board(browser, opened[0]) as board:
        again = LiveBoard(board.tap_glyphs(7).page.context.new_page())
        board.page.close()
        again.page.goto(opened[0])
        assert again.settled().saved() == log_text("home 1") + "\nhome B 7\n"
