"""Finding a dance to a score."""

import re
from random import Random

import pytest

import mubc
from mubc.jobs.finding.score_text import read_score
from tests.helpers import cli, write
from tests.search.helpers import danced_holds, found, keeps_time, random_score

SCORE = "stillness 2, breathe 3, walk 2.5, spiral 4, stillness 1"
STEPS = [("stillness", 12), ("breathe", 18), ("walk", 15), ("spiral", 24), ("stillness", 6)]


def test_the_decks_dance_the_score_exactly_with_a_stack_for_each_hold():
    items = found("dance", "--score", SCORE)
    assert len({item["text"].partition("symbols")[2] for item in items}) == 6
    for item in items:
        machine = mubc.load(item["file"])
        assert danced_holds(mubc.compile(machine)) == STEPS
        assert [(hold["activity"], hold["steps"]) for hold in item["holds"]] == STEPS
        assert item["stacks"] <= 5 and mubc.check(machine)
        assert "warning" not in cli("compile", item["file"]).err


@pytest.mark.parametrize("seed", range(6))
def test_random_scores_keep_time_and_fit_the_room(seed):
    random = Random(seed)
    score = [("arrive", random.randint(4, 9)), *random_score(random, random.randint(0, 7), 30)]
    ring = random.choice(["game", "marked"])
    write("hall.room.yaml", f"blocks: 26\nfloor_metres: 6\nshape_metres: 0.5\nring: {ring}\n")
    pairs = [(activity, steps / 6) for activity, steps in score]
    search = mubc.find_dance(score=pairs, room="hall.room.yaml", count=1, seed=seed, effort=0.2)
    (dance,) = search.found
    assert keeps_time(danced_holds(dance.deck), score)
    assert dance.blocks <= 26 and dance.shapes <= 12
    assert dance.deck.row.startswith("▽*") or ring == "marked"


def test_a_hold_too_long_for_one_stack_goes_on_in_another():
    search = mubc.find_dance(score="walk 10, rest 1", shapes=3, floor=4, count=1, effort=0.5)
    (dance,) = search.found
    assert keeps_time(danced_holds(dance.deck), [("walk", 60), ("rest", 6)])
    assert dance.stacks > 2


def test_a_full_deck_has_a_hold_for_each_stack():
    score = random_score(Random(0), 23, 8)
    (dance,) = mubc.find_dance(score=[(a, n / 6) for a, n in score], count=1).found
    assert keeps_time(danced_holds(dance.deck), score)


@pytest.mark.parametrize(
    ("limit", "need"),
    [("blocks: {}", r"needs (\d+) blocks"), ("floor_metres: {}", r"needs ([\d.]+) metres")],
)
def test_the_change_that_is_named_is_enough(limit, need):
    def search(amount):
        write("hall.room.yaml", "shape_metres: 1\n" + limit.format(amount))
        flags = "--stacks", 1, "--effort", 0.02, "--room", "hall.room.yaml", "--count", 1
        return cli("find", "dance", "--score", "walk 5", *flags)

    reply = search(2)
    assert reply.status == 1
    (enough,) = re.findall(need, reply.out)
    assert float(enough) < 20 and search(enough).status == 0


def test_a_floor_that_is_given_in_shapes_is_asked_for_in_shapes():
    search = mubc.find_dance(score="walk 5", stacks=1, floor=2, effort=0.02)
    assert not search and re.search(r"needs \d+ shapes of floor; `floor` allows 2", str(search))


def test_a_score_that_no_room_would_help_names_the_hold():
    reply = cli("find", "dance", "--score", "a 0:10, b 500", "--stacks", 2, "--effort", 0.01)
    assert reply.status == 1 and "hold 2, 'b'" in reply.out


@pytest.mark.parametrize(
    "text",
    [
        "stillness 2, fall and rise 2.5",
        "stillness 2,fall and rise 2,5",
        "stillness 2; fall and rise 2:30.",
        "stillness for 2 minutes, then fall and rise for 2 min 30 s",
        "\ufeff# Waves\r\n\r\nstillness\u00a02\r\n  fall  and rise\t2,5\r\n",
        "- stillness: 2 min\n- fall and rise (2:30)",
        "1. stillness - 2\n2) fall and rise = 150 s",
        'Activity,Minutes\nstillness,2\nfall and rise,"2,5"',
        "actividad;minutos\nstillness;2\nfall and rise;0:02:30",
        "| activity | time |\n|---|---|\n| stillness | 2 |\n| fall and rise | 2.5 |",
        ",minutes,activity\n,2,stillness\n,,\n,2.5,fall and rise\nTotal,4.5",
        "2 min stillness\n2:30 fall and rise",
        "2\tstillness\n2,5\tfall and rise",
        "stillness, 2, fall and rise, 2.5",
        "stillness 1, Stillness 1,\nfall and rise 2.5",
        "stillness 2 → “fall and rise” 2.5",
    ],
)
def test_a_score_may_be_written_in_many_ways(text):
    assert read_score(text, 10) == [("stillness", 12), ("fall and rise", 15)]


@pytest.mark.parametrize(
    ("text", "first"),
    [
        ("rush forward, arms wide 2\nrest 1", "rush forward, arms wide"),
        ('"rush forward, arms wide" 2, rest 1', "rush forward, arms wide"),
        ('"turn 360 degrees" 2, rest 1', "turn 360 degrees"),
        ("phrase 1: 2, rest 1", "phrase 1"),
        ("caída y más 2, rest 1", "caída y más"),
    ],
)
def test_an_activity_keeps_its_commas_and_numbers(text, first):
    assert read_score(text, 10) == [(first, 12), ("rest", 6)]


def test_an_activity_stays_text_in_the_file():
    odd = 'say "no" # <b> \\ 3'
    (dance,) = mubc.find_dance(score=[(odd, 1)], count=1).found
    assert list(mubc.loads(dance.text).activities.values()) == [odd]


@pytest.mark.parametrize(
    ("score", "said"),
    [
        ("", "has no activity"),
        ("stillness, breathe 3", "'stillness' is not an activity with its minutes"),
        ("walk 2, rest 1\nstillness, breathe 3", "'stillness' is not"),
        ("stillness 2 breathe 3", "more than one number"),
        ("walk 2, 5", "more than one number"),
        ("walk 2-3", "is not an activity"),
        ("walk -2", "is not an activity"),
        ("walk 1/2", "is not an activity"),
        ("walk 12 steps", "is not an activity"),
        ("3 steps forward", "is not an activity"),
        ("walk 2:30:00", "is not an activity"),
        ("walk 2:75", "is not an activity"),
        ("walk 1,500", "more than one number"),
        ("walk 2, blink 0:05", "'blink' lasts 5 s, which is less than one step of 10 s"),
        (", ".join(["walk 1, rest 1"] * 12), "has 24 holds"),
        ("walk 99999", "limit of 100,000 steps"),
        pytest.param("a" * 201 + " 1", "from 1 to 200 characters", id="long activity"),
        pytest.param("walk 1\n" * 3000, "limit of 20,000", id="long text"),
    ],
)
def test_a_score_that_cannot_be_danced_says_why(score, said):
    reply = cli("find", "dance", "--score", score)
    assert reply.status == 2 and said in reply.err


@pytest.mark.parametrize("score", [7, ["walk 2"], [("walk", "2")], [("walk", float("nan"))]])
def test_pairs_are_an_activity_and_a_number(score):
    with pytest.raises(mubc.MubcError):
        mubc.find_dance(score=score)


def test_a_score_may_be_a_file_whose_mistakes_have_a_line():
    write("piece.txt", "walk 1\nrest\n")
    assert "piece.txt:2" in cli("find", "dance", "--score", "piece.txt").err
    write("piece.txt", "walk 1\nrest 0:30\n")
    assert found("dance", "--score", "piece.txt", "--count", 1)[0]["steps"] == 9


def test_a_score_goes_with_neither_minutes_nor_too_few_stacks_nor_long_marks():
    write("game.room.yaml", "ring: game")
    for flags, said in [
        (("--minutes", 5), "gives its own time"),
        (("--stacks", 1), "--stacks allows 1"),
        (("--room", "game.room.yaml"), "rule for the ring takes 3 steps"),
    ]:
        assert said in cli("find", "dance", "--score", "nod 0:10, walk 1", *flags).err


def test_a_score_that_outlasts_the_meeting_is_found_with_a_warning():
    write("brief.room.yaml", "minutes: 1")
    reply = cli("find", "dance", "--score", "walk 2", "--room", "brief.room.yaml")
    assert reply.status == 0 and "needs 2 minutes; the room has 1" in reply.err
