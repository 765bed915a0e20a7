"""What the page is told by mubc, without a browser."""

import re
from base64 import b64decode, b64encode
from string import Formatter

import pytest
import yaml

import mubc
from mubc.studio.assembly import WEB
from mubc.studio.gallery import gallery
from mubc.wording import ENGLISH, LANGUAGES, Message, Wording
from tests.helpers import CASES, EXAMPLES, INCREMENT, cli
from tests.support.bridge import ask
from tests.support.golden import assert_golden


def other(path):
    return {"other_name": path.name, "other_text": path.read_text(encoding="utf-8")}


def test_both_languages_have_the_same_words_with_the_same_gaps():
    topics = ("gallery", "studio")
    english, spanish = ({name: Wording(lang).topic(name) for name in topics} for lang in LANGUAGES)
    assert list(english["gallery"]) == list(spanish["gallery"])

    def gaps(table):
        parse = Formatter().parse
        return {key: {part[1] for part in parse(text)} - {None} for key, text in table.items()}

    assert gaps(english["studio"]) == gaps(spanish["studio"])


def test_every_tile_of_the_gallery_has_its_own_words_in_each_language():
    for tile in gallery():
        for part in ("title", "about"):
            said = {caption[part] for caption in tile["captions"].values()}
            assert len(said) == len(LANGUAGES), (tile["name"], part)


def test_the_page_names_only_words_that_there_are():
    files = [*WEB.iterdir(), *WEB.with_name("bridge").glob("*.py")]
    code = "".join(path.read_text(encoding="utf-8") for path in files)
    named = set(re.findall(r'(?:data-say=|data-label=|\bsay\(\s*)"(\w+)"', code))
    assert len(named) > 100 and named <= Wording("en").topic("studio").keys()


@pytest.mark.parametrize("lang", LANGUAGES)
def test_the_sample_in_the_help_is_a_machine_that_meets_its_example(lang):
    text = Wording(lang).topic("studio")["crib_text"]
    assert ask("documents.read", name="crib", text=text)["warnings"] == []
    assert ask("results.assess", name="crib", text=text)["verdict"]["tone"] == "good"


def test_the_sentences_are_as_in_their_golden_file():
    failing = INCREMENT.read_text(encoding="utf-8").replace('"1000"', '"1"')
    two_wrong = other(CASES / "mul-two-wrong.deck.yaml")
    replies = [
        reply
        for lang in ("en", "es")
        for reply in (
            ask("results.assess", EXAMPLES / "count.mub", rung="row", lang=lang),
            ask("results.assess", EXAMPLES / "forty-minutes.row", lang=lang),
            ask("results.assess", name="x", text=failing, lang=lang),
            ask("check_dialog.compare", CASES / "mul.mub", **two_wrong, lang=lang),
            ask("check_dialog.on_cases", CASES / "abc.mub", cases="abc, sí\nabcabc, no", lang=lang),
        )
    ]
    assert_golden(
        yaml.safe_dump_all(replies, allow_unicode=True, sort_keys=False, width=200),
        "studio/bridge.txt",
    )


@pytest.mark.parametrize(
    ("rung", "flags"),
    [
        ("", []),
        ("own", ["--target", "deck"]),
        ("tailored", ["--tailor"]),
        ("row", ["--target", "row"]),
        ("brisk", ["--deck", "brisk"]),
        ("swift", ["--deck", "swift"]),
    ],
)
def test_each_rung_gives_the_command_lines_deck(rung, flags):
    saved = ask("saving.deck", INCREMENT, rung=rung, input="11")
    expected = cli("compile", INCREMENT, "--input", "11", *flags).out
    assert (saved["name"], b64decode(saved["content"]).decode()) == (
        "increment.deck.yaml",
        expected,
    )


def test_a_row_is_danced_as_it_is_written_and_not_called_proved():
    results = ask("results.assess", EXAMPLES / "forty-minutes.row")
    assert results["figures"][1] == {
        "name": "time",
        "value": ENGLISH.count(39, "minute"),
        "note": ENGLISH.count(233, "step"),
    }
    assert results["verdict"]["tone"] == "plain"


def test_a_failed_example_tells_what_came_instead():
    text = INCREMENT.read_text(encoding="utf-8").replace('"1000"', '"1"')
    results = ask("results.assess", name="x", text=text, lang="es")
    assert results["verdict"]["tone"] == "bad"
    assert results["examples"][0] == {
        "input": "111",
        "expected": "1",
        "instead": Wording("es").say("page.gives_instead", result="1000, done"),
        "line": 17,
        "toRehearse": "111",
    }


def test_a_mistake_comes_with_its_place_and_hint():
    text = INCREMENT.read_text(encoding="utf-8").replace("left, carry", "left, cary")
    (problem,) = ask("documents.read", name="x", text=text)["problems"]
    assert (problem["line"], problem["column"], problem["length"]) == (8, 16, 4)
    assert problem["hint"] == ENGLISH.say("basics.nearest", name="carry")


def test_files_are_decoded_as_on_the_command_line():
    def decoded(data):
        return ask("documents.decode", name="x", content=b64encode(data).decode())

    assert decoded("state día:\r\n".encode("utf-16"))["text"] == "state día:\n"
    assert decoded(b"%PDF-1.4")["problems"][0]["code"] == "text.document"


def test_checking_against_cases_and_against_a_model():
    wrong = ask("check_dialog.on_cases", CASES / "abc.mub", cases="abc, sí\nabcabc, no", lang="es")
    assert (wrong["tone"], wrong["input"]) == ("bad", "abcabc")
    assert ask("check_dialog.on_cases", INCREMENT, cases="1, 10\n10,11")["tone"] == "good"
    model = other(CASES / "abc-right.mub")
    assert ask("check_dialog.like", CASES / "abc.mub", alphabet="", **model)["input"] == "aabcbc"


def test_a_machine_found_for_a_pattern_leaves_those_very_shapes():
    (found,) = ask("find_dialog.pattern", shapes="▯▽▯*", lang="es", effort=1)["found"]
    deck = mubc.compile(mubc.loads(found["text"]))
    assert mubc.run(deck).row.strip("▯") == "▽▯*"


def test_a_line_that_is_taken_for_a_heading_is_told_of():
    cases = "mot, fin\n1, 10"
    warning = ENGLISH.say("page.on_line", line=1, cause=Message("cases.heading"))
    assert ask("check_dialog.on_cases", INCREMENT, cases=cases)["lines"][-1] == warning
    search = ask("find_dialog.from_cases", cases=cases, has_scratch=False, lang="en", effort=1)
    assert [(each["code"], each["line"]) for each in search["warnings"]] == [("cases.heading", 1)]


def test_the_score_is_drawn_with_the_machines_activities():
    text = (EXAMPLES / "increment.mub").read_text(encoding="utf-8")
    text = re.sub(r"(?m)^activity.*", "", text)
    text += '\nactivity seek = "a<b"\nactivity carry = "spin"\n'
    svg = ask("views.score", name="m", text=text, width=300)["svg"]
    assert re.findall(r'class="hold" data-name="(.*?)"', svg) == ["a&lt;b", "spin"]
