"""The SAT solver, bounded by conflicts and safe to interrupt."""

import signal
import threading
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from types import SimpleNamespace

# The first is the stronger on one hard formula, and the second on a formula that keeps growing.
CADICAL = "cadical195"
GLUCOSE = "glucose3"  # Later versions restrict use.
# Ctrl-C waits for one call. Below the compiler's budget, this could change the decks found.
CONFLICTS_IN_A_CALL = 20_000


class Sat:
    def __init__(self, clauses: Iterable[Sequence[int]] = (), solver: str = CADICAL) -> None:
        from pysat.solvers import Solver

        self._solver = Solver(name=solver, bootstrap_with=clauses)

    def close(self) -> None:
        with _ctrl_c_put_off():
            self._solver.delete()

    def add(self, clauses: Iterable[Sequence[int]]) -> None:
        """Add clauses, keeping what the solver has learnt."""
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
        """Whether the clauses are satisfiable, or None if that many conflicts did not settle it."""
        while True:
            self._solver.conf_budget(min(conflicts, CONFLICTS_IN_A_CALL))
            with _ctrl_c_put_off():
                answer: bool | None = self._solver.solve_limited(assuming)
            conflicts -= CONFLICTS_IN_A_CALL
            if answer is not None or conflicts <= 0:
                return answer

    def true_literals(self) -> set[int]:
        return set(self._solver.get_model())


@contextmanager
def _ctrl_c_put_off() -> Iterator[None]:
    """Ctrl-C waits for the end of a bounded call, since pysat corrupts the heap if cut short.

    It frees a solver twice if interrupted while deleting it. And if it knows that it is on the main
    thread, it installs a handler that jumps out of the solver, even amid an allocation.
    """
    from pysat import solvers

    if threading.current_thread() is not threading.main_thread():
        yield
        return
    heard: list[int] = []
    handler = signal.signal(signal.SIGINT, lambda number, _: heard.append(number))
    main_thread, solvers.MainThread = solvers.MainThread, SimpleNamespace(check=lambda: False)
    try:
        yield
    finally:
        solvers.MainThread = main_thread
        signal.signal(signal.SIGINT, handler or signal.SIG_DFL)
        if heard:
            signal.raise_signal(signal.SIGINT)
