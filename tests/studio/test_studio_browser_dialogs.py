"""The studio's dialogs for checking and finding, in a browser."""

import pytest
from playwright.sync_api import expect

import mubc
from tests.helpers import CASES, cli
from tests.search.helpers import danced_holds

pytestmark = pytest.mark.slow


def test_a_deck_file_is_verified_beside_its_source(studio):
    studio.open_file(CASES / "mul.mub")["#to-check"].click()
    studio["#compare-tab"].click()
    studio.choose("#compare .chooses", CASES / "mul-two-wrong.deck.yaml")
    expect(studio["#compare .verdict.bad"]).to_contain_text("In stack 6, the card for x says")
    studio.drop("right.deck.yaml", cli("compile", CASES / "mul.mub").out.encode())
    expect(studio["#compare .verdict.good"]).to_contain_text("proved")


def test_checking_takes_examples_or_a_model_and_evaluates_nothing(studio):
    studio.open_file(CASES / "abc.mub")["#to-check"].click()
    studio["#like-tab"].click()
    studio.choose("#like .chooses", CASES / "abc-right.mub")
    expect(studio["#like .verdict.bad"]).to_contain_text("aabcbc")
    studio["#cases-tab"].click()
    for cases, verdict in [
        ("abc, yes\nab, no", "Right on every input that was tried (2)"),
        ("abc, 1==1", "Expected: 1==1"),
        ("abc, yes\nabcabc, no", "Wrong on the input abcabc"),
    ]:
        studio["#check-cases"].fill(cases)
        expect(studio["#cases .verdict"]).to_have_count(0)
        studio["#cases .primary"].click()
        expect(studio["#cases .verdict"]).to_contain_text(verdict)
    studio["#cases .verdict button"].click()
    expect(studio["#input"]).to_have_value("abcabc")


def test_a_clicked_pattern_gives_a_machine(studio):
    studio.go_home()
    for control in ("#to-find", "#pattern-tab", *["#pattern-shorter-left"] * 2, "#pattern-cell-0"):
        studio[control].click()
    studio["#pattern .primary"].click()
    studio["#pattern .tile"].click()
    assert mubc.run(mubc.loads(studio.save("deck")[1])).row.strip("▯") == "v◫▯◫"


def test_examples_give_a_machine(studio):
    studio.go_home()
    studio["#to-find"].click()
    studio["#from-cases-tab"].click()
    studio["#from-cases textarea"].fill("ab, ba\naab, bba\nbbb, aaa")
    studio["#from-cases .primary"].click()
    studio["#from-cases .tile"].click()
    assert mubc.run(mubc.loads(studio.source()), input="aab").tape == ("b", "b", "a")


def test_a_text_with_only_examples_gets_its_cards_found(studio):
    studio.paste('symbols _ a b\nexample "ab" -> "ba"\nexample "bba" -> "aab"\n')
    studio["#trouble button"].click()
    studio["#from-sketch .tile"].click()
    assert mubc.run(mubc.loads(studio.source()), input="bba").tape == ("a", "a", "b")


def test_minutes_give_pictures_of_dances_to_pick_from(studio):
    studio.go_home()
    studio["#to-dances"].click()
    for name, value in {"least": "3", "most": "5"}.items():
        studio[f"#dances [name={name}]"].fill(value)
    studio["#dances .primary"].click()
    expect(studio["#dances output"]).to_contain_text("Click a dance")
    expect(studio["#dances .tile img"]).to_have_count(6)
    studio["#dances .tile"].last.click()
    assert 3 <= mubc.cost(mubc.compile(mubc.loads(studio.source()))).minutes <= 5


def test_a_score_gives_dances_with_its_activities(studio):
    studio.go_home()
    studio["#to-dances"].click()
    studio["#to-score-tab"].click()
    studio["#wanted-score"].fill("stillness 1\nwalk")
    studio["#to-score .primary"].click()
    expect(studio["#to-score output"]).to_contain_text("is not an activity with its minutes")
    studio["#wanted-score"].fill("stillness 1\nwalk 2:30")
    studio["#to-score .primary"].click()
    expect(studio["#to-score .tile"]).to_have_count(6)
    studio["#to-score .tile"].last.click()
    deck = mubc.compile(mubc.loads(studio.source()))
    assert danced_holds(deck) == [("stillness", 6), ("walk", 15)]


def test_a_long_search_shows_progress_and_stops(studio):
    studio.go_home()
    studio["#to-dances"].click()
    studio["#dances-tab"].click()
    for name, value in {"least": "990", "most": "1000", "stacks": "12"}.items():
        studio[f"#dances [name={name}]"].fill(value)
    studio["#dances .primary"].click()
    expect(studio["#dances .working"]).to_contain_text("Searching")
    studio["#dances .working button"].click()
    expect(studio["#dances .working"]).to_have_count(0)
    expect(studio["#dances .verdict"]).to_contain_text("Stopped")
    studio.page.keyboard.press("Escape")
    expect(studio.take("Busy beaver").settled()["#figure-time"]).to_contain_text("107 steps")
