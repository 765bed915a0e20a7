"""What makes a dance worth dancing."""

from mubc.search.dance_quality import pattern, varied


def test_a_pattern_repeats_or_mirrors_itself():
    assert pattern([1, 2, 0] * 4) == pattern([1, 1, 2, 0, 1, 0, 2, 1, 1]) == 1
    assert pattern([1] * 9) == 0
    assert pattern([1, 1, 2, 0, 0, 2, 1, 0, 2, 2, 0]) < 0.5


def test_the_second_best_gives_way_to_one_that_differs():
    order = varied([10, 9.9, 7], lambda item: item, lambda a, b: abs(a - b) / 10)
    assert list(order) == [10, 7, 9.9]
