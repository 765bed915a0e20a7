"""The "My room" form, in a browser."""

import pytest
from playwright.sync_api import expect

from mubc.formats.room_file import read_room
from mubc.model.room import Room
from mubc.text.source import Source
from tests.helpers import SAMPLES, write
from tests.support.studio import visit, words_on

pytestmark = pytest.mark.slow

SAMPLE = SAMPLES / "format-2" / "class.room.yaml"


def fill_in(studio, **values):
    studio["[data-opens=room-dialog]:visible"].click()
    studio["#room [type=reset]"].click()
    for name, value in values.items():
        field = studio[f"#room [name={name}]"]
        (field.select_option if name in ("ring", "paper", "lang") else field.fill)(value)


def set_room(studio, **values):
    fill_in(studio, **values)
    studio["#room .primary"].click()
    expect(studio["#room"]).to_be_hidden()


def test_the_room_is_kept_and_each_dance_is_held_against_it(browser, address):
    with visit(browser, address) as studio:
        set_room(studio, blocks="3", pace="60", paper="letter", activities="wobble\n\nmelt")
        studio.page.reload()
        studio.take("Add one").settled()
        expect(studio["#results"]).to_contain_text("your room has 3")
        expect(studio["#results"]).to_contain_text("10 minutes")
        studio.set_option("pace", "10")
        expect(studio["#results"]).not_to_contain_text("10 minutes")
        pages = words_on(studio.print_kit())
        assert pages[0][0].width == 612 and any("wobble" in text for _, text in pages)
        set_room(studio, ring="game")
        expect(studio["#results"]).to_contain_text("13 steps")
        expect(studio["#results"]).not_to_contain_text("your room has")


def test_the_form_saves_and_opens_the_file_and_refuses_what_is_senseless(studio):
    fill_in(studio, floor_metres="6,5 m", blocks="-1", ring="game")
    studio["#room .primary"].click()
    expect(studio["#room .verdict.bad"]).to_contain_text("give the blocks", ignore_case=True)
    studio["#room [name=blocks]"].fill("0")
    name, content = studio.download("#room-save")
    assert read_room(Source(name, content.decode())) == Room(
        blocks=0, floor_metres=6.5, ring="game"
    )

    studio.drop("wrong.room.yaml", b"people: 28\nblokcs: 120\n")
    expect(studio["#room .verdict.bad"]).to_contain_text("Line 2")
    expect(studio["#room [name=blocks]"]).to_have_value("0")
    studio.choose("#room-open", SAMPLE)
    expect(studio["#room .verdict.good"]).to_be_visible()
    saved = studio.download("#room-save")[1].decode()
    assert read_room(Source("", saved)) == read_room(Source("", SAMPLE.read_text("utf-8")))


def test_a_search_takes_its_time_from_the_room_and_finds_only_what_fits(studio):
    set_room(studio, minutes="10", blocks="1")
    studio["#to-dances"].click()
    expect(studio["#dances [name=most]"]).to_have_value("")
    studio["#dances .primary"].click()
    expect(studio["#dances .verdict"]).to_contain_text("your room has 1")
    expect(studio["#dances .tile"]).to_have_count(0)


def test_closing_the_form_keeps_what_was_typed(browser, address):
    with visit(browser, address) as studio:
        fill_in(studio, pace="60")
        studio.page.keyboard.press("Escape")
        expect(studio.take("Add one").settled()["#figure-time"]).to_contain_text("10 minutes")
        fill_in(studio, blocks="-1", activities="hop")
        studio["#room-dialog .close"].click()
        expect(studio["#notice"]).to_contain_text("Your room was not changed")
        studio["#bench-room"].click()
        expect(studio["#room [name=activities]"]).to_have_value("hop")
        studio["#room [name=blocks]"].fill("3")
        studio["#room-dialog .close"].click()
        expect(studio["#results"]).to_contain_text("your room has 3")
        studio.page.reload()
        studio["#bench-room"].click()
        expect(studio["#room [name=activities]"]).to_have_value("hop")


def test_a_search_states_the_pace_that_it_uses(studio):
    studio.go_home()
    for typed, said in (("30", "at 30 s a step"), ("", "at 10 s a step")):
        set_room(studio, pace=typed)
        expect(studio["#dances-dialog .note, #rows-dialog .note"]).to_contain_text([said, said])


def test_a_room_opened_as_a_machine_is_my_room_and_an_empty_file_leaves_it(studio):
    studio.go_home()
    studio["#to-open"].click()
    studio.choose("#choose-file", write("hall.yaml", "people: 28\n"))
    expect(studio["#room .verdict.good"]).to_contain_text("hall.yaml is now your room")
    studio.choose("#room-open", write("empty.yaml", ""))
    expect(studio["#room .verdict.bad"]).to_be_visible()
    studio.page.reload()
    studio["#to-room"].click()
    expect(studio["#room [name=people]"]).to_have_value("28")
