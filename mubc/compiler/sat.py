"""The SAT solver, bounded by conflicts and safe to interrupt."""

import signal
from collections.abc import Iterable, Sequence
from typing import Self

# The first is the stronger on one hard formula, and the second on a formula that keeps growing.
CADICAL = "cadical195"
GLUCOSE = "glucose4"


class Sat:
    def __init__(self, clauses: Iterable[Sequence[int]] = (), solver: str = CADICAL) -> None:
        from pysat.solvers import Solver

        self._solver = Solver(name=solver, bootstrap_with=clauses)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self._solver.delete()

    def add(self, clauses: Iterable[Sequence[int]]) -> None:
        """What was learnt so far is kept."""
        self._solver.append_formula(clauses)

    def prefer(self, literals: Sequence[int]) -> None:
        """Try these values first."""
        self._solver.set_phases(literals)

    @property
    def propagations(self) -> int:
        """A count of the work done so far, which follows the time more closely than conflicts."""
        count: int = self._solver.accum_stats()["propagations"]
        return count

    def solve(self, conflicts: int, assuming: Sequence[int] = ()) -> bool | None:
        """None if that many conflicts did not settle it."""
        import pysolvers

        self._solver.conf_budget(conflicts)
        try:
            answer: bool | None = self._solver.solve_limited(assuming)
        except pysolvers.error:
            _take_ctrl_c_back()
            raise KeyboardInterrupt from None
        return answer

    def true_literals(self) -> set[int]:
        return set(self._solver.get_model())


def _take_ctrl_c_back() -> None:
    """pysat reports Ctrl-C as an error, and leaves the signal blocked and its own handler in place.

    That handler jumps into a call that has ended, so a second Ctrl-C would crash Python.
    """
    signal.signal(signal.SIGINT, signal.getsignal(signal.SIGINT) or signal.SIG_DFL)
    if hasattr(signal, "pthread_sigmask"):
        signal.pthread_sigmask(signal.SIG_UNBLOCK, {signal.SIGINT})
