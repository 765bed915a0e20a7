"""The floor that a sheet asks for."""

import pytest

import mubc
from mubc.jobs.building import Build
from mubc.kit.room_needs import Needs
from mubc.model.room import Room
from tests.helpers import INCREMENT


@pytest.mark.parametrize(("floor", "metres"), [(None, 3), (3, 3), (2.5, 2.4), (2, 3)])
def test_metres_are_rounded_up_unless_that_passes_a_floor_that_fits(floor, metres):
    six_shapes = Build(mubc.load(INCREMENT)).cost
    assert Needs.of(six_shapes, Room(floor_metres=floor, shape_metres=0.4)).metres == metres
