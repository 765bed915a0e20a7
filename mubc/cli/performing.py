"""What `print` and `play` have in common."""

from mubc.api.performing import Performance, performance_of
from mubc.cli.loading import Files


def load_performance(files: Files, given: str) -> Performance:
    deck, activities = files.load_to_dance(given), files.text("activities")
    passed_on = {name: files.settings[name] for name in ("pace", "max_steps", "seed")}
    return performance_of(deck, files.look(), activities=activities, **passed_on)
