"""Building in a room: its keys are settings, and what it lacks is said."""

import io

import pytest
from pypdf import PdfReader

import mubc
from mubc.jobs.building import Build
from mubc.jobs.settings import Settings
from mubc.model.room import Room
from tests.helpers import COUNT, EXAMPLES, INCREMENT, WORDS, cli, codes, read, write

# On n blanks' distance from a 1, it takes n + 1 steps, and ends on one more ▯ to the right.
WALK = "machine walk\nsymbols _ 1\nstate go:\n  _ -> right\n  1 -> right, halt\n"
INPUTS = ("_" * 13 + "1", "__1")


def lacking(**room):
    build = Build(read(WALK, *INPUTS), Settings.in_room(Room(pace=30, **room)))
    return {each.key: (each.needed, each.available) for each in build.shortages}


def test_groups_share_the_blocks_and_each_has_the_time_and_a_floor():
    assert lacking(minutes=7, blocks=16 + 5, floor_metres=6) == {}
    assert lacking(minutes=6.9, blocks=20, floor_metres=5.9) == {
        "minutes": (7, 6.9),
        "blocks": (21, 20),
        "floor_metres": (6, 5.9),
    }
    assert lacking(floor_metres=6, shape_metres=0.5) == {"floor_metres": (7.5, 6)}


def test_a_dance_without_an_end_fits_only_if_it_is_stopped():
    machine, room = mubc.load(COUNT), Room(minutes=45)
    endless = read("machine on\nsymbols _\nstate go:\n  _ -> right\n")
    assert "room.endless" in codes(Build(endless, Settings.in_room(room)).warnings)
    assert not Build(machine, Settings.in_room(room, max_steps=270)).shortages


def test_build_makes_the_kit_and_says_what_is_short():
    room = write("my.room.yaml", "blocks: 3\nminutes: 45\n")
    reply = cli("build", INCREMENT, "--input", "1", "--room", room, "--only", "cards", "--json")
    assert (reply.status, reply.json["short_of"]) == (0, ["blocks"])
    assert reply.values("room.blocks") == {"count": reply.json["blocks"]}
    assert reply.json["files"]
    assert "short_of" not in mubc.build(mubc.load(INCREMENT), only="cards").fields


@pytest.mark.parametrize("command", ["print", "play"])
def test_a_deck_as_written_is_held_against_the_room(command):
    mubc.save(mubc.compile(mubc.load(INCREMENT)), "my.deck.yaml")
    reply = cli(command, "my.deck.yaml", "--room", write("my.room.yaml", "floor_metres: 1"))
    assert (reply.status, reply.values("room.short")["available"]) == (0, 1)


@pytest.mark.parametrize(("given", "pace"), [({}, 30), ({"pace": 10}, 10)])
def test_a_flag_overrides_its_key_even_with_its_usual_value(given, pace):
    room, source = write("my.room.yaml", "pace: 30"), write("walk.mub", WALK)
    flags = [f"--{name}={value}" for name, value in given.items()]
    reply = cli("build", source, "--input=_____1", "--room", room, "--only=cards", "--json", *flags)
    built = mubc.build(read(WALK, "_____1"), room=room, only="cards", **given)
    assert reply.json["minutes"] == built.fields["minutes"] == 6 * pace / 60


def test_the_sheets_follow_the_room():
    room = write("my.room.yaml", "shape_metres: 2\npaper: letter\nlang: es\n")
    built = mubc.build(read(WALK, INPUTS[0]), room=room, only="sheets")
    for page in PdfReader(io.BytesIO(built.files["cards.pdf"])).pages[:2]:
        assert (page.mediabox.width, "30 metros" in page.extract_text()) == (612, True)


def test_too_few_activities_are_added_to_and_given_ones_take_their_place():
    machine, room = mubc.load(INCREMENT), Room(activities=("wobble",))
    build = Build(machine, Settings.in_room(room))
    danced = set(build.performance.activities.values())
    assert "wobble" in danced and len(danced) == build.deck.stacks
    assert codes(build.warnings) == ["room.few_activities"]
    build = Build(machine, Settings.in_room(room, activities=["a", "b"]))
    assert (set(build.performance.activities.values()), build.warnings) == ({"a", "b"}, [])


@pytest.mark.parametrize("flag", ["--room", "--activities"])
@pytest.mark.parametrize(("name", "count"), [("increment", 2), ("palindrome", 4)])
def test_a_warning_names_the_activities_that_are_left_out(flag, name, count, tmp_path):
    listed = ["otter", "heron", "badger", "stoat"]
    text = f"activities: {listed}" if flag == "--room" else "\n".join(listed)
    reply = cli("build", EXAMPLES / f"{name}.mub", flag, write("list", text), "-o", "kit")
    page = (tmp_path / "kit" / "play.html").read_text(encoding="utf-8")
    left_out = [each for each in listed if each not in page]
    assert len(left_out) == count and [each for each in listed if each in reply.err] == left_out
    assert "shuffled" in reply.err and "mubc find dance --score" in reply.err


@pytest.mark.parametrize(("given", "has_marks"), [({}, True), ({"ring": "marked"}, False)])
def test_the_room_chooses_the_rule_for_the_ring(given, has_marks):
    room = write("my.room.yaml", "ring: game")
    built = mubc.build(mubc.load(INCREMENT), room=room, only="cards", **given)
    assert built.deck.row.startswith("▽*") == has_marks


@pytest.mark.parametrize("command", ["print", "play"])
@pytest.mark.parametrize(
    ("options", "follows"), [({}, False), ({"ring": "game"}, True), ({"target": "row"}, True)]
)
def test_a_deck_as_written_is_held_against_the_rule_for_the_ring(command, options, follows):
    mubc.save(mubc.compile(mubc.load(INCREMENT), **options), "my.deck.yaml")
    room = write("my.room.yaml", "ring: game")
    reply = cli(command, "my.deck.yaml", "--room", room)
    assert (reply.status, WORDS.say("room.other_ring") not in reply.err) == (0, follows)


def test_a_deck_as_written_keeps_its_own_ring_in_its_file():
    deck = mubc.compile(read(WALK.replace("state go", 'tape "__[_]1"\nstate go')))
    build = Build(deck, Settings.in_room(Room(ring="game")), as_written=True)
    assert mubc.loads(build.deck_file).ring == deck.ring > 0
