"""The studio in a browser, opened from a file with the network off."""

from pathlib import Path

import pytest
from playwright.sync_api import expect

import mubc
from mubc.studio.libraries import LIBRARIES
from mubc.studio.parts import pinned_parts
from tests.helpers import CASES, EXAMPLES, cli, write
from tests.support.studio import INCREMENT, MARKED_UP, PATIENCE_MS, visit, words_on

pytestmark = pytest.mark.slow

UNUSED_SHAPE = (
    "symbols _ a b c d e f\nshape a = x\ntape abcdef\nstate s:\n  _ -> halt\n  else -> right\n"
)


@pytest.mark.parametrize(
    "path", sorted([*EXAMPLES.glob("*.mub"), *EXAMPLES.glob("*.row")]), ids=lambda path: path.name
)
def test_every_example_gives_the_command_lines_deck_and_pages(studio, path):
    studio.open_file(path)
    if path.suffix == ".row":
        cli("print", path, "-o", "cards.pdf")
        assert words_on(studio.print_kit()) == words_on(Path("cards.pdf").read_bytes())
        studio.set_option("rung", "own")
    target = "row" if path.name in ("count.mub", "alternated-count.mub") else "auto"
    assert cli("build", path, "--target", target, "-o", ".").status == 0
    name, deck = studio.save("deck")
    assert deck == Path(name).read_bytes()
    assert words_on(studio.print_kit()) == words_on(Path("cards.pdf").read_bytes())


def test_the_gallery_has_pictures_and_minutes_and_opens_with_everything_beside_it(studio):
    studio.go_home()
    tiles = studio["#gallery .tile"]
    assert tiles.count() >= 11
    assert tiles.evaluate_all("all => all.every((tile) => tile.querySelector('img').naturalWidth)")
    expect(tiles.filter(has_text="Busy beaver")).to_contain_text("18 minutes")
    studio.take("Add one").settled()
    figures = studio[".figures strong"].all_inner_texts()
    assert figures == ["2 stacks", "2 minutes", "11 blocks", "2.4 metres"]
    expect(studio["#results .verdict.good"]).to_contain_text("match the machine on every row")
    expect(studio[".examples .good"]).to_have_count(2)
    assert "carry" in studio["#diagram img"].get_attribute("src")
    expect(studio["#score"]).to_contain_text("2 holds in 10 steps")
    studio.player.locator("h1").click()
    studio.page.keyboard.press("End")
    expect(studio.player.locator("#counter")).to_contain_text("10 of 10")


def test_the_source_the_diagram_and_the_player_are_saved(studio):
    studio.take("Add one").settled()
    assert studio.save("source") == ("increment.mub", INCREMENT.encode())
    name, svg = studio.save("diagram")
    assert name == "increment.svg" and svg.startswith(b"<svg") and b">carry<" in svg
    shown = studio["#player iframe"].get_attribute("srcdoc")
    assert studio.save("player") == ("increment.html", shown.encode())
    web = Path(mubc.__file__).parent / "kit" / "web"
    longest = max((web / "player.css").read_text(encoding="utf-8").split("\n"), key=len)
    assert longest in shown


def test_the_pdf_takes_paper_language_and_style(studio):
    pdf = studio.take("Add one").print_kit(paper="letter", language="es", style="mats")
    cli(
        "build",
        EXAMPLES / "increment.mub",
        "-o",
        ".",
        "--paper=letter",
        "--lang=es",
        "--style=mats",
    )
    assert words_on(pdf) == words_on(Path("cards.pdf").read_bytes())
    studio.print_kit(paper="a4", language="en", style="cards")


def test_a_mistake_is_shown_in_place_and_what_is_stale_is_marked(studio):
    studio.take("Add one").settled().type_at_end("state 𝋠𝋠:\n  '𝋠' -> left, cary\n")
    assert studio["#results"].get_attribute("aria-busy") == "true"
    expect(studio[".cm-lintRange-error"]).to_have_text(["'𝋠'", "cary"])
    expect(studio["#problems"]).to_contain_text("did you mean 'carry'?")
    for view in ("results", "diagram", "player", "cards-view"):
        assert studio[f"#{view}"].get_attribute("aria-busy") == "true"
    colours = studio[".cm-line span"].evaluate_all(
        "all => all.map((s) => getComputedStyle(s).color)"
    )
    assert len(set(colours)) >= 4
    studio.page.keyboard.press("ControlOrMeta+z")
    expect(studio.settled()["#problems li"]).to_have_count(0)


def test_clicking_cards_and_the_row_keeps_comments_and_names(studio):
    studio.take("Add one").set_card(0, 1, write="1")
    for control in ("#row-cell-4", "#row-cell-4", "#row-shorter-left", "#row-ring-1"):
        studio[control].click()
    expect(studio.settled()["#results .verdict.bad"]).to_contain_text("fails: 1 of 2")
    studio[".examples .bad"].get_by_text("Remove").click()
    expect(studio.settled()["#results .verdict.good"]).to_be_visible()
    assert studio.source() == (
        INCREMENT.replace("tape [1] 0 1 1 1", "tape 0[1]10     ")
        .replace("shape 1 = ◫\n", "shape 1 = ◫\nshape 0 = v\n")
        .replace("  0 1 -> right", "  1   -> right")
        .replace("as it is\n", "as it is\n  0   -> write 1, right\n")
        .replace('example "1011" -> "1100"\n', "")
    )


@pytest.mark.parametrize(
    "text", [(EXAMPLES / "palindrome.mub").read_text("utf-8"), "1RB1LB_1LA1RZ"]
)
def test_a_table_for_reading_offers_a_plain_copy(studio, text):
    studio.paste(text).settled()["#cards-tab"].click()
    expect(studio["#card-0-0"]).to_be_disabled()
    studio["#fixed button"].click()
    expect(studio["#card-0-0"]).to_be_enabled()
    assert mubc.verify(mubc.loads(text), mubc.loads(studio.source()))


@pytest.mark.parametrize("format", ["jflap", "morphett", "turingmachine-io"])
def test_another_tools_file_is_dropped_in_any_encoding(studio, format):
    text = mubc.convert(mubc.loads(INCREMENT), to=format)
    studio.take("Busy beaver").drop(f"{format}.txt", text.replace("\n", "\r\n").encode("utf-16"))
    expect(studio["#name"]).not_to_have_text("busy-beaver")
    studio.settled().set_option("input", "111")
    expect(studio.settled()["#figure-time"]).to_contain_text("8 steps")
    assert studio.source() == text


def test_a_machine_with_several_tapes_asks_for_inputs(studio):
    studio.open_file(EXAMPLES / "two-tapes.tm")["#results .warning button"].click()
    studio.page.keyboard.insert_text("aba\nab")
    expect(studio.settled()["#results .verdict.good"]).to_contain_text("on its listed inputs")
    expected = cli("compile", EXAMPLES / "two-tapes.tm", "--input", "aba", "--input", "ab").out
    assert studio.save("deck")[1].decode() == expected


def test_a_nondeterministic_machine_is_drawn_and_asks_for_inputs_that_it_accepts(studio):
    ask = studio.open_file(EXAMPLES / "guess.jff")["#trouble button"]
    expect(studio["#diagram img"]).to_be_visible()
    ask.click()
    studio.page.keyboard.insert_text("aba\naaba")
    expect(studio.settled()["#results .verdict.good"]).to_contain_text("an accepting path")
    expected = cli("compile", EXAMPLES / "guess.jff", "--input", "aba", "--input", "aaba").out
    assert studio.save("deck")[1].decode() == expected


def test_the_compilers_warnings_are_shown_with_the_results(studio):
    expect(studio.paste(UNUSED_SHAPE).settled()["#results .warning"]).to_have_count(1)
    expect(studio["#results .warning button"]).to_have_count(0)
    expect(studio.take("Add one").settled()["#results .warning"]).to_have_count(0)


def test_another_font_is_offered_for_letters_that_the_kit_lacks(studio):
    studio.paste(INCREMENT.replace("carry", "перенос"))["#to-print"].click()
    studio["#print .primary"].click()
    expect(studio["#print .warning button"]).to_contain_text("Choose a font")


def test_a_table_of_rules_asks_for_the_order_of_its_columns(studio):
    studio.open_file(CASES / "course-quintuples.tm")["#trouble button"].click()
    studio.page.keyboard.insert_text("state, read, write, move, next")
    studio["#trouble .verdict"].filter(has_text="is the blank").locator("button").click()
    studio.page.keyboard.insert_text("$")
    flags = ["--from", "table", "--columns", "state,read,write,move,next", "--blank", "$"]
    expected = cli("compile", CASES / "course-quintuples.tm", *flags).out
    assert studio.save("deck")[1].decode() == expected


def test_a_grid_in_markdown_opens_whole_beside_a_fenced_block(studio):
    grid = "| State | a | _ |\n|-|-|-|\n| q0 | (q0, b, R) | (q1, _, L) |\n| *q1 | - | - |\n"
    path = write("notes.md", f"# Notes\n\n{grid}\n```sh\npython notes.py\n```\n")
    studio.open_file(Path(path))
    assert studio.save("deck")[1].decode() == cli("compile", path).out


def test_what_is_no_text_is_refused_and_the_work_stays(studio):
    studio.take("Add one").drop("kit.pdf", b"%PDF-1.4")
    expect(studio["#notice"]).to_contain_text("Cannot open kit.pdf")
    assert studio.source() == INCREMENT


def test_the_rung_can_be_a_row_for_the_universal_deck(studio):
    studio.take("The game's first program").set_option("rung", "row")
    expect(studio.settled()["#figure-time"]).to_contain_text("541 steps")
    expect(studio["#results"]).to_contain_text("reconstruction")
    expected = cli("compile", EXAMPLES / "count.mub", "--target", "row").out
    assert studio.save("deck")[1].decode() == expected


def test_a_stack_that_no_card_leads_to_is_pointed_out(studio):
    studio.paste(INCREMENT).settled()
    studio["#cards-tab"].click()
    studio["#add-stack"].click()
    expect(studio["#merged"]).to_contain_text("No card leads to stack 3")


def test_a_long_compile_can_be_stopped_or_overtaken_while_the_page_answers(studio):
    endless = (EXAMPLES / "counter.mub").read_text(encoding="utf-8") + 'example "0" -> "1"\n'
    studio.paste(endless)
    expect(studio["#status"]).to_contain_text("Working out the cards")
    studio["#status button"].click()
    expect(studio["#trouble"]).to_contain_text("Stopped")
    assert studio["#results"].get_attribute("aria-busy") == "true"
    studio["#trouble button"].click()
    expect(studio["#status"]).to_contain_text("Working out the cards")
    studio.type_at_end("")
    studio.page.keyboard.press("ControlOrMeta+a")
    studio.page.keyboard.insert_text(INCREMENT)
    expect(studio.settled()["#figure-time"]).to_contain_text("10 steps")


def test_the_table_is_worked_by_keyboard_alone(studio):
    studio.go_home()
    studio["#from-nothing"].press("Enter")
    studio["#text-tab"].press("ArrowLeft")
    studio.settled()["#card-0-0"].press("Enter")
    for key in ("ArrowRight", "Tab", "Tab", "ArrowLeft", "ArrowLeft", "Enter"):
        studio.page.keyboard.press(key)
    expect(studio.settled()["#figure-time"]).to_contain_text("4 steps")
    expect(studio["#card-0-0"]).to_be_focused()
    assert "  0 -> write 1, right\n" in studio.source()


def test_every_part_is_credited_with_its_licence(studio):
    studio.go_home()
    studio["footer button"].click()
    credits = studio["#credits-dialog div > details > summary"].all_inner_texts()
    assert {f"{part.name} {part.version} {part.licence}" for part in pinned_parts()} < {*credits}
    assert len(credits) == len(pinned_parts()) + len(LIBRARIES)
    expect(studio["#credits-dialog .verdict"]).to_contain_text("Lingeling")


def test_the_command_opens_a_page_on_its_file_which_stays_text(browser, monkeypatch):
    opened = []
    monkeypatch.setattr("webbrowser.open", opened.append)
    assert cli("studio", write("given.mub", MARKED_UP), "-o", "lesson.html").status == 0
    assert opened == [Path("lesson.html").resolve().as_uri()]
    assert Path("lesson.html").stat().st_size < 15_000_000
    with visit(browser, opened[0]) as studio:
        assert studio.source() == MARKED_UP


def test_firefox_compiles_draws_and_prints(firefox, address):
    from marionette_driver import Wait

    def shown(selector):
        found = Wait(firefox, PATIENCE_MS / 1000).until(
            lambda _: firefox.find_elements("css selector", selector)
        )
        return found[0]

    firefox.set_prefs({"browser.download.folderList": 2, "browser.download.dir": str(Path.cwd())})
    firefox.navigate(address)
    shown("#gallery .tile").click()
    shown("#player[aria-busy=false] iframe")
    assert shown("#figure-time strong").text == "2 minutes"
    assert "carry" in shown("#diagram img").get_attribute("src")
    firefox.refresh()
    shown("#to-print").click()
    shown("#print [value=a4]").click()
    shown("#print .primary").click()
    assert "increment.pdf" in shown("#print .verdict").text
    pdf = Path("increment.pdf")
    Wait(firefox, 30).until(lambda _: pdf.exists() and pdf.read_bytes().rstrip().endswith(b"%%EOF"))
    cli("build", EXAMPLES / "increment.mub", "-o", ".")
    assert words_on(pdf.read_bytes()) == words_on(Path("cards.pdf").read_bytes())
