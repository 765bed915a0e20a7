"""Planning a lesson. Steps and blocks are held against `run` and `cost`, on the input as given."""

import re
from io import BytesIO
from pathlib import Path

import pytest
from pypdf import PdfReader

import mubc
from mubc import formats
from mubc.compiler import ladder
from mubc.jobs.lessons.planning import Lesson, NoLesson, plan_lesson
from mubc.jobs.lessons.time_estimates import Meeting
from mubc.jobs.settings import Settings
from mubc.model.deck import Scope
from mubc.model.lesson import ROLES, Group
from mubc.model.room import Room
from mubc.text.shipped_files import shipped_path
from tests.helpers import EXAMPLES, cli, write

PALINDROME = shipped_path("examples/palindrome.mub")


def planned(name, people, minutes, inputs=(), matching=None, **room):
    source = mubc.load(shipped_path(f"examples/{name}")) if isinstance(name, str) else name
    settings = Settings.in_room(Room(**room), matching=matching)
    return plan_lesson(source, settings, people, minutes, inputs)


def test_everyone_is_in_a_group_and_every_role_is_filled():
    for people in range(1, 201):
        meeting = Meeting(people, 45)
        for count in meeting.group_counts(inputs=100):
            sizes = meeting.group_sizes(count)
            assert sum(sizes) == people and min(people, 3) <= min(sizes) <= max(sizes) <= 10
    for people in range(1, 11):
        posts = Group(people, 0).posts
        assert sorted(role for post in posts for role in post.roles) == sorted(ROLES)
        assert sum(post.people for post in posts) == people


def test_a_longer_lesson_never_has_less_time_to_dance():
    tables = [Meeting(5, minutes).timetable for minutes in range(10, 481)]
    assert list(map(sum, tables)) == list(range(10, 481))
    assert sorted(times := [each.dance for each in tables]) == times


def test_groups_get_inputs_of_like_length_with_both_answers_and_flags_override_the_room():
    write("my.room.yaml", "people: 3\nminutes: 200\npace: 8\nblocks: 120\nfloor_metres: 6\n")
    reply = cli(
        "lesson", PALINDROME, "--room", "my.room.yaml", "--people", 28, "--minutes", 45, "--json"
    )
    groups, deck = reply.json["groups"], mubc.compile(mubc.load(PALINDROME))
    costs = [mubc.cost(deck, input=each["input"], pace=8) for each in groups]
    assert (reply.status, reply.json["short_of"], reply.json["verdict"]) == (0, [], "proved")
    assert sum(each["people"] for each in groups) == 28
    assert [(it["steps"], it["minutes"]) for it in groups] == [(c.steps, c.minutes) for c in costs]
    warm_up = reply.json["warm_up"]["minutes"]
    assert all(13 <= warm_up + each.minutes <= 27 and each.shapes <= 15 for each in costs)
    assert sum(each.blocks for each in costs) <= 120
    assert {each["input"] == each["input"][::-1] for each in groups} == {True, False}
    pdf, player = map(Path, reply.json["files"])
    assert PdfReader(pdf).pages and all(it["input"] in player.read_text("utf-8") for it in groups)


def test_pace_and_blocks_override_the_room():
    write("my.room.yaml", "people: 10\nminutes: 20\npace: 60\nblocks: 1\n")
    lesson = "lesson", shipped_path("examples/busy-beaver.mub"), "--room", "my.room.yaml", "--json"
    assert cli(*lesson).json["short_of"] == ["minutes", "blocks"]
    assert cli(*lesson, "--pace", 6).json["short_of"] == ["blocks"]
    groups = cli(*lesson, "--pace", 6, "--blocks", 27).json["groups"]
    assert [(each["people"], each["minutes"]) for each in groups] == [(10, 10.7)]
    same = mubc.lesson(mubc.load(lesson[1]), room="my.room.yaml", pace=6, blocks=27)
    assert same.fields["groups"] == groups
    assert cli(*lesson, "--blocks", -1).status == 2


@pytest.mark.parametrize("inputs", [[], ["abbaabba", "abababab"]])
def test_both_rounds_fit_the_time_for_the_dance(inputs):
    machine = mubc.load(PALINDROME)
    fields = mubc.lesson(machine, people=10, minutes=30, inputs=inputs).fields
    first = fields["warm_up"]
    assert (
        10 <= first["steps"] == mubc.cost(mubc.compile(machine), input=first["input"]).steps <= 16
    )
    assert first["steps"] / 6 < first["minutes"]
    own = max(each["minutes"] for each in fields["groups"])
    assert first["minutes"] + own <= fields["timetable"]["dance"]


def test_a_given_input_that_needs_all_the_time_has_no_warm_up():
    lesson = planned("palindrome.mub", 5, 20, ["abbaaaabba"])
    assert lesson.costs[0].steps == 66 and lesson.plan.warm_up is None


def test_the_same_arguments_pick_and_make_the_same_pack():
    first, second = (mubc.lesson(people=6, minutes=20, lang="es") for _ in range(2))
    assert first and first.fields["picked"] and first.files == second.files
    assert "minutos" in PdfReader(BytesIO(first.files["lesson.pdf"])).pages[0].extract_text()


@pytest.fixture
def rungs(monkeypatch):
    """The scope of each deck that the compiler tries to make. No input may be parsed."""
    tried, own_deck = [], ladder.own_deck
    monkeypatch.setattr(ladder, "own_deck", lambda *it: tried.append(it[1]) or own_deck(*it))
    monkeypatch.delattr(formats, "reread")
    return tried


@pytest.mark.parametrize(
    ("name", "room"),
    [("palindrome.mub", {}), ("palindrome.mub", {"blocks": 70}), ("counter.mub", {})],
)
def test_a_lesson_compiles_once(name, room, rungs):
    lesson = planned(name, 28, 45, **room)
    assert lesson.build.proof and len(rungs) == 1


def test_a_machine_too_large_for_every_tape_is_found_so_once_and_then_only_tailored(rungs):
    chain = "".join(f"state c{n}:\nb -> right, c{n + 1}\n" for n in range(30))
    text = f"symbols _ a b\ntape a\nstate s:\na -> right\nb -> right, c0\n_ -> halt\n{chain}"
    lesson = planned(mubc.loads(f"{text}state c30:\nb -> halt far"), 10, 15)
    assert lesson.build.proof and min(map(len, lesson.inputs)) > 1
    # For its own input, the warm-up, the groups' inputs, and both rounds together.
    assert rungs == [Scope.EVERY_TAPE, *[Scope.LISTED_INPUTS] * 4]
    assert lesson.plan.warm_up.dance == len(lesson.inputs)
    assert [each.code for each in lesson.build.compilation.passed_over] == ["compile.every_tape"]


def test_fewer_of_the_given_inputs_of_several_tapes_are_kept():
    lesson = planned("two-tapes.tm", 6, 30, ["ab", "abb", "a"])
    assert lesson.build.proof and (lesson.inputs, lesson.left_out) == (["ab", "abb"], ["a"])


def test_given_inputs_are_dealt_round_again_or_left_out():
    assert planned("palindrome.mub", 15, 30, ["aa", "ab"]).inputs == ["aa", "ab", "aa"]
    lesson = planned("palindrome.mub", 6, 30, ["aa", "ab", "bb"])
    assert (lesson.inputs, lesson.left_out) == (["aa", "ab"], ["bb"])
    assert len(lesson.build.performance.groups) == 2


@pytest.mark.parametrize("prepared", [lambda machine: machine, mubc.compile])
def test_inputs_keep_to_a_pattern_that_the_listed_ones_do_not_match(prepared):
    lesson = planned(prepared(mubc.load(PALINDROME)), 10, 20, matching="bb+")
    assert lesson.build.proof and {*"".join(lesson.inputs)} == {"b"}


@pytest.mark.parametrize(
    ("name", "minutes", "inputs", "steps"),
    [
        ("busy-beaver.mub", 30, [], [107, 107]),
        ("counter.mub", 20, [], [66, 66]),
        ("forty-minutes.row", 70, [], [233, 233]),
        ("two-tapes.tm", 20, ["ab", "abb"], [29, 41]),
    ],
)
def test_sources_for_which_no_inputs_are_found(name, minutes, inputs, steps):
    machine = mubc.load(shipped_path(f"examples/{name}"), inputs=inputs)
    lesson = mubc.lesson(machine, people=10, minutes=minutes)
    assert lesson and [each["steps"] for each in lesson.fields["groups"]] == steps


def test_groups_keep_together_where_no_input_fills_the_time():
    source = mubc.loads("symbols _ a b\ntape a b\nstate s:\na b -> right\n_ -> halt")
    steps = [cost.steps for cost in planned(source, 30, 120).costs]
    # The longest input that is sought has 32 symbols, and takes 33 steps.
    assert min(steps) >= 0.7 * 33


def test_a_machine_without_inputs_gets_a_pattern_of_its_own_symbols():
    path = write("m.md", "δ(q0, 1) = (q1, x, R)\nδ(q1, +) = (q0, +, R)\nδ(q0, _) = (q2, _, R)")
    lesson = "lesson", path, "--people", 5, "--minutes", 20
    assert r"--matching '[\+1]+'" in cli(*lesson).err
    assert "the pattern has 'a' and 'b'" in cli(*lesson, "--matching", "[ab]+").err


def test_a_hint_suggests_no_option_that_a_lesson_lacks():
    path = write("m.md", "δ(a, 1) = (b, 1, R)\nδ(q0, _) = (b, _, R)\nδ(b, _) = (q0, _, R)")
    said = cli("lesson", path, "--people", 5, "--minutes", 20).err
    assert "the start state could be any of" in said and "--start" not in said


def test_few_blocks_make_fewer_groups_and_none_mean_paper():
    lesson = planned("busy-beaver.mub", 20, 30, blocks=2 * 27)
    assert [each.people for each in lesson.plan.groups] == [10, 10]
    assert not lesson.plan.cuts_out_shapes
    assert planned("busy-beaver.mub", 20, 30, blocks=0).plan.cuts_out_shapes


def test_the_least_change_does_and_no_smaller_one():
    lack = planned("busy-beaver.mub", 20, 20, blocks=10, floor_metres=3)
    assert lack.change == {"minutes": 29, "blocks": 2 * 27, "floor_metres": 5.6}
    assert isinstance(planned("busy-beaver.mub", 20, **lack.change), Lesson)
    for key, amount in lack.change.items():
        less = {**lack.change, key: amount - (0.1 if key == "floor_metres" else 1)}
        assert isinstance(planned("busy-beaver.mub", 20, **less), NoLesson)


def test_a_universal_row_that_takes_too_long_is_a_no_and_writes_nothing():
    row = shipped_path("examples/forty-minutes.row")
    reply = cli("lesson", row, "--people", 5, "--minutes", 45, "--json", "-o", "out")
    assert (reply.status, reply.json["short_of"], reply.json["files"]) == (1, ["minutes"], [])
    assert reply.json["would_do"] == {"minutes": 64} and not Path("out").exists()


@pytest.mark.parametrize(
    ("flags", "code"),
    [
        ("--people 0 --minutes 45", "few_people"),
        ("--people 10000 --minutes 45", "many_people"),
        ("--people 28 --minutes 3", "few_minutes"),
        ("--people 28 --minutes nan", "few_minutes"),
        ("--people 28 --minutes inf", "many_minutes"),
        ("--people 28", "no_minutes"),
        ("--minutes 45", "no_people"),
        ("--people 28 --minutes 45 --input ab", "inputs_without_source"),
    ],
)
def test_bad_figures_are_refused(flags, code):
    reply = cli("lesson", *flags.split())
    assert reply.status == 2 and f"planning.{code}" in reply.codes


def test_the_report_gives_the_title_that_a_picked_machine_has_in_the_pack():
    assert "picked cielo, which the pack calls sky:" in str(mubc.lesson(people=6, minutes=20))


def test_the_player_opens_on_the_warm_up_and_names_each_dance_for_its_groups():
    machine = mubc.load(EXAMPLES / "palindrome.mub")
    pack = mubc.lesson(machine, people=15, minutes=45, inputs=["abbaabba", "abbabbba"])
    names = re.findall(r'"name":"([^"]*)"', pack.files["play.html"].decode())
    assert names[0].startswith("Warm-up: ")
    assert names[1:] == ["Groups 1, 3: abbaabba", "Group 2: abbabbba"]
