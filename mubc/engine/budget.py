"""The work that the runs of several inputs may take together."""

from mubc.engine.simulation import Simulation
from mubc.model.limits import MAX_STEPS

RUN_EFFORT = 10_000_000
# In steps, still some twenty times what a group could dance in a day.
SHORT_EFFORT = 50_000


class Budget:
    """The effort that each run may take, which shrinks once one has spent it without an end.

    So thirty endless inputs cost little more than one does.
    """

    def __init__(self, effort: int = RUN_EFFORT) -> None:
        self.effort = effort

    def spend_on(self, run: Simulation, limit: int | None = None) -> Simulation:
        """Run to the halt or to step `limit`. Without a limit, a proof of a repeat ends it too."""
        run.advance(
            MAX_STEPS if limit is None else limit, effort=self.effort, until_repeat=limit is None
        )
        run.look_further(self.effort)
        if not run.is_settled and run.steps != limit:
            self.effort = min(self.effort, SHORT_EFFORT)
        return run
