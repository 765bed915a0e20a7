"""The SAT solver, bounded by conflicts and safe to interrupt."""

import signal
from collections.abc import Iterable, Sequence
from typing import Self

SOLVER = "cadical195"


class Sat:
    def __init__(self, clauses: Iterable[Sequence[int]] = ()) -> None:
        from pysat.solvers import Solver

        self._solver = Solver(name=SOLVER, bootstrap_with=clauses)

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self._solver.delete()

    def solve(self, conflicts: int) -> bool | None:
        """None if that many conflicts did not settle it."""
        import pysolvers

        self._solver.conf_budget(conflicts)
        try:
            answer: bool | None = self._solver.solve_limited()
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
