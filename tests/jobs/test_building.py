"""A build makes a stage when it is first asked for, and never again."""

from collections import Counter

import pytest

import mubc
from mubc.compiler import ladder
from mubc.decks import cost
from mubc.jobs import building, verifying
from mubc.jobs.building import Build
from mubc.jobs.outputs import all_outputs
from mubc.jobs.settings import Settings
from mubc.model.room import Room
from mubc.report.build_report import build_report, compile_report
from mubc.report.studio_report import page_report
from mubc.studio.bridge.work import line_of
from mubc.text.errors import ignore
from mubc.wording import ENGLISH
from tests.helpers import COUNT_ROW, codes

ONE_INPUT = "symbols _ a\ntape aaaaaaaaa\nstate s:\na -> right\n_ -> halt"
STAGES = {
    "compile": (ladder, "first_fit"),
    "write": (building, "deck_text"),
    "read back": (building, "read"),
    "measure": (cost, "_cost"),
    "prove": (verifying, "prove"),
}


@pytest.fixture
def made(monkeypatch):
    """How often each stage was made."""
    counts = Counter()

    def counting(stage, function):
        return lambda *given, **named: counts.update([stage]) or function(*given, **named)

    for stage, (module, name) in STAGES.items():
        monkeypatch.setattr(module, name, counting(stage, getattr(module, name)))
    return counts


@pytest.mark.parametrize(
    ("asked", "needed"),
    [
        ("machine", []),
        ("compilation", ["compile"]),
        ("deck_file", ["compile", "write"]),
        ("deck", ["compile", "write", "read back"]),
        ("cost", ["compile", "write", "read back", "measure"]),
        ("warnings", ["compile", "write", "read back", "measure"]),
        ("proof", ["compile", "write", "read back", "measure", "prove"]),
    ],
)
def test_a_stage_makes_only_what_it_needs(asked, needed, made):
    build = Build(mubc.loads(ONE_INPUT))
    assert not made
    assert getattr(build, asked) is getattr(build, asked)
    assert made == Counter(needed)


def test_all_files_and_reports_share_each_stage(made):
    build = Build(mubc.loads(ONE_INPUT))
    assert len(all_outputs(build, ignore)) == 6
    compile_report(build, ENGLISH)
    build_report(build, [], ENGLISH)
    page_report(build, ENGLISH, line_of)
    assert made == Counter(STAGES.keys())


def test_another_pace_changes_the_warnings_and_makes_no_stage_again(made):
    build = Build(mubc.loads(ONE_INPUT))
    assert build.proof and build.warnings == []
    slow = build.restyle(Settings(pace=3600))
    assert slow.proof and codes(slow.warnings) == ["build.too_long"]
    assert build.warnings == [] and build.settings.pace == 10
    assert made == Counter(STAGES.keys())


def test_builds_in_other_rooms_have_their_own_shortages_and_share_a_later_stage(made):
    build = Build(mubc.loads(ONE_INPUT))
    small, large = (build.restyle(Settings.in_room(Room(blocks=n))) for n in (1, 100))
    assert [each.key for each in small.shortages] == ["blocks"]
    assert large.shortages == small.restyle(large.settings).shortages == ()
    assert made["compile"] == 1


@pytest.mark.parametrize(
    ("settings", "as_written"),
    [({}, True), ({"pace": 3}, True), ({"target": "row"}, False), ({"matching": "a+"}, False)],
)
def test_a_deck_is_danced_as_written_unless_another_is_asked_for(settings, as_written):
    machine, settings = mubc.loads(ONE_INPUT), Settings(**settings)
    assert Build.to_dance(mubc.compile(machine), settings, ignore).as_written is as_written
    assert not Build.to_dance(machine, settings, ignore).as_written


def test_a_row_that_is_danced_as_written_is_not_compiled(made):
    assert Build(mubc.load(COUNT_ROW), as_written=True).cost.steps == 541
    assert made == {"measure": 1}
