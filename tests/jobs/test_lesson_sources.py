"""What a lesson dances, by the kind of its source."""

import re
from io import BytesIO

import pytest
from pypdf import PdfReader

import mubc
from mubc.engine.stepping import Stepper
from mubc.jobs.lessons.planning import plan_lesson
from mubc.jobs.settings import Settings
from tests.helpers import CASES, EXAMPLES, PALINDROME, cli


def _inputs(lesson):
    return [each["input"] for each in lesson.fields["groups"]]


def test_a_deck_keeps_the_inputs_that_are_given():
    deck = mubc.compile(mubc.load(PALINDROME))
    assert _inputs(mubc.lesson(deck, people=10, minutes=45, inputs=["aa", "ab"])) == ["aa", "ab"]


def test_a_bare_universal_row_is_danced_on_its_own_input():
    row = mubc.loads("*▯▽▯◫*▯◫▯◫◫▽▯")
    assert _inputs(mubc.lesson(row, people=5, minutes=60)) == ["1"]


def test_an_endless_dance_starts_on_the_row_that_its_source_spells():
    machine = mubc.loads("symbols _ a\ntape _ _ _ [_]\nstate s:\nelse -> write a, left")
    player = mubc.lesson(machine, people=5, minutes=20).files["play.html"]
    assert b'"row":"0000","ring":3' in player


@pytest.mark.parametrize(("people", "minutes"), [(6, 20), (28, 45)])
def test_a_picked_dance_is_lively_on_a_short_row_and_has_a_warm_up(people, minutes):
    lesson = plan_lesson(None, Settings(), people, minutes)
    assert lesson.plan.warm_up and len(set(lesson.inputs)) == len(lesson.plan.groups)
    for dance in lesson.build.performance.groups:
        cards = dance.deck.machine
        steps = list(Stepper(cards, cards.tape))
        changes = [rule.write != shape or rule[2] != stack for stack, shape, rule in steps]
        assert sum(changes) >= len(steps) / 2 and dance.whole.shapes <= 15


def test_a_lesson_keeps_the_form_of_the_files_inputs_and_says_so():
    lesson = mubc.lesson(mubc.load(CASES / "mul.mub"), people=20, minutes=45)
    inputs = [*_inputs(lesson), lesson.fields["warm_up"]["input"]]
    assert len(set(inputs)) == 5 and all(re.fullmatch("1+x1+=", each) for each in inputs)
    assert "the form of the file's own, 1+x1+=" in lesson.summary


def test_without_a_clear_form_the_groups_get_the_listed_inputs():
    listed = ["1+1+1+1", "11-11-1", "111*11"]
    examples = "".join(f'example "{each}" -> done\n' for each in listed)
    text = f"symbols _ 1 '+' '-' '*'\nstate s:\n_ -> halt done\nelse -> right\n{examples}"
    lesson = mubc.lesson(machine := mubc.loads(text), people=15, minutes=20)
    assert sorted(_inputs(lesson)) == sorted(listed) and "no clear form" in lesson.summary
    search = mubc.find_input(machine, (1, 2))
    assert {each.input for each in search.found} == {*listed}
    assert "no clear form" in search.summary


def test_short_inputs_are_tried_although_the_long_ones_are_few():
    lesson = mubc.lesson(mubc.load(CASES / "abc.mub"), people=10, minutes=45)
    assert lesson.fields["warm_up"]["input"] == "abc"


def test_the_warm_up_needs_no_blocks_of_its_own():
    result = cli("lesson", PALINDROME, "--people=12", "--minutes=30", "--blocks=40")
    assert "warm-up" in result.out and re.search("(3[5-9]|40) blocks for all groups", result.out)
    assert "blocks" not in result.err


@pytest.mark.parametrize(("lang", "answer"), [("en", "balanced"), ("es", "equilibrados")])
def test_an_outcome_that_has_its_opposite_is_the_whole_answer(lang, answer):
    machine = mubc.load(EXAMPLES / "brackets.mub")
    lesson = mubc.lesson(machine, people=5, minutes=20, inputs=["(())"], lang=lang)
    key = PdfReader(BytesIO(lesson.files["lesson.pdf"])).pages[-2].extract_text()
    assert f": {answer}\n" in key and f"{answer}:" not in key


def test_the_player_calls_the_shapes_as_the_mats_do():
    files = mubc.lesson(mubc.load(PALINDROME), people=5, minutes=20, lang="es").files
    assert b'"shape_2":"pico"' in files["play.html"] and b'"uve"' not in files["play.html"]
