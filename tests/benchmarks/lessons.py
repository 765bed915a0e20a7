"""What a lesson costs, against a `build` and a `find input`, in CPU time of whole processes.

python -m tests.benchmarks.lessons

A pack that leaves someone out, or a missed target, fails the run.
"""

import json
import resource
import subprocess
import sys
from tempfile import TemporaryDirectory

from mubc.text.shipped_files import shipped_path
from tests.benchmarks.measuring import Targets

MACHINE = shipped_path("examples/palindrome.mub")
CLASSES = ((6, 20), (28, 45), (90, 120))


def mubc(*arguments):
    """The CPU seconds of one command, and its JSON."""
    before = sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])
    command = [sys.executable, "-m", "mubc", *map(str, arguments), "--json"]
    done = subprocess.run(command, capture_output=True, check=True)
    return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2]) - before, json.loads(done.stdout)


if __name__ == "__main__":
    targets = Targets()
    with TemporaryDirectory() as folder:
        building, _ = mubc("build", MACHINE, "-o", folder)
        for people, minutes in CLASSES:
            flags = ("--people", people, "--minutes", minutes, "-o", folder)
            planning, lesson = mubc("lesson", MACHINE, *flags)
            groups, dance = lesson["groups"], lesson["timetable"]["dance"]
            assert sum(each["people"] for each in groups) == people
            wanted = ("--minutes", f"{dance * 0.7:.1f}-{dance}", "--count", len(groups))
            finding, _ = mubc("find", "input", MACHINE, *wanted)
            print(f"lesson {planning:.1f} s, build {building:.1f} s, find input {finding:.1f} s")
            label = f"{people} people for {minutes} minutes"
            targets.at_most(label, planning / (building + finding), 3)
    sys.exit(targets.missed)
