"""The studio keeps a build from one job to the next, but not what its room was short of."""

from tests.helpers import INCREMENT
from tests.support.bridge import ask


def _warnings(**fields):
    return ask("results.assess", INCREMENT, **fields)["warnings"]


def test_a_slower_pace_runs_out_of_time_and_a_quicker_one_fits_again():
    quick, slow, quick_again = (_warnings(room="minutes: 5", pace=pace) for pace in (1, 60, 1))
    assert quick == quick_again == []
    assert len(slow) == 1 and "minutes" in str(slow)


def test_a_smaller_room_runs_out_of_blocks_and_a_larger_one_fits_again():
    large, small, large_again = (_warnings(room=f"blocks: {count}") for count in (500, 2, 500))
    assert large == large_again == []
    assert len(small) == 1 and "blocks" in str(small)
