"""Which of a task's cases a found machine's file should have as examples."""

from itertools import pairwise, zip_longest

from mubc.search.encoded_problem import Goal, Problem

EXAMPLES = 6
MOST_LISTED = 12
# An input of about this length shows what a machine does, and is still short to dance.
TELLING_LENGTH = 5


def example_goals(problem: Problem) -> list[Goal]:
    """The sketch's examples, and a few goals of each answer. The first is the one to dance."""
    known = {(goal.start, goal.head) for goal in problem.examples}
    asked = [
        goal
        for goals in problem.asked[:1]
        for goal in goals
        if goal.endings and (goal.start, goal.head) not in known
    ]
    chosen = sorted(asked, key=_dullness)
    if len(asked) > MOST_LISTED:
        chosen = _one_of_each_kind(chosen)[: max(2, EXAMPLES - len(problem.examples))]
    tape = problem.sketch.machine.tape
    chosen[1:] = sorted(chosen[1:], key=lambda goal: (len(goal.case.input.cells), goal.start))
    danced = [goal for goal in asked if tape.cells and goal.case.input == tape]
    shown = list(dict.fromkeys([*problem.examples, *danced, *chosen]))
    return sorted(shown, key=lambda goal: bool(tape.cells) and goal.case.input != tape)


def _one_of_each_kind(goals: list[Goal]) -> list[Goal]:
    """One goal of each length for each answer. The answers take turns, the rarest first."""
    by_answer: dict[frozenset[int], list[Goal]] = {}
    for goal in goals:
        by_answer.setdefault(goal.endings, []).append(goal)
    lists = []
    for alike in sorted(by_answer.values(), key=len):
        by_length: dict[int, Goal] = {}
        for goal in alike:
            by_length.setdefault(len(goal.case.input.cells), goal)
        lists.append(list(by_length.values()))
    return [goal for turn in zip_longest(*lists) for goal in turn if goal]


def _dullness(goal: Goal) -> tuple[float, ...]:
    """A sort key that prefers inputs of a fair length, with mixed symbols, that get changed."""
    cells = goal.case.input.cells
    off = len(cells) - TELLING_LENGTH
    pairs = len(set(pairwise(cells)))
    return max(2 * off, -off), goal.tape == goal.start, cells[:1] == ("0",), -pairs
