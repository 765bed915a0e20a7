"""The floor that a sheet asks for."""

import pytest

import mubc
from mubc.decks.shortages import shortages
from mubc.jobs.building import Build
from mubc.model.room import Room
from tests.helpers import INCREMENT


@pytest.mark.parametrize(
    ("room", "shapes", "metres"),
    [
        (Room(), 6, "2.4"),
        (Room(), 15, "6"),
        (Room().with_cut_outs, 15, "1"),
        (Room().with_cut_outs, 16, "1.1"),
        (Room(shape_metres=0.25).with_cut_outs, 5, "1.3"),
    ],
)
def test_metres_are_rounded_up_to_a_tenth(room, shapes, metres):
    assert str(room.metres(shapes)) == metres


@pytest.mark.parametrize(("floor", "needed"), [(1.26, []), (1.25, [1.3])])
def test_rounding_makes_no_floor_too_short(floor, needed):
    six_shapes, room = Build(mubc.load(INCREMENT)).cost, Room(floor_metres=floor, shape_metres=0.21)
    assert [each.needed for each in shortages(room, [six_shapes], 10)] == needed
