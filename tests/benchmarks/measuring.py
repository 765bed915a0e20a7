"""Timing, and holding figures against their targets."""

from time import perf_counter


def timed(action):
    started = perf_counter()
    result = action()
    return perf_counter() - started, result


def fastest(times, action):
    return min((timed(action) for _ in range(times)), key=lambda run: run[0])


class Targets:
    def __init__(self):
        self.missed = 0

    def at_least(self, label, figure, target):
        self._report(label, figure, f"at least {target:,}", figure >= target)

    def at_most(self, label, figure, target):
        self._report(label, figure, f"at most {target:,}", figure <= target)

    def _report(self, label, figure, target, is_met):
        self.missed += not is_met
        print(f"{label}: {figure:,.2f} (target {target}){'' if is_met else ' MISSED'}", flush=True)
