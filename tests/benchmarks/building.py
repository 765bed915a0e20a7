"""What thirty inputs that never halt cost `build`, against one. Each gets a sheet of its own.

    python -m tests.benchmarks.building

A kit that lacks a group's sheet, or a missed target, fails the run.
"""

import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

from pypdf import PdfReader

from tests.benchmarks.measuring import Targets, timed
from tests.helpers import CASES

MANY = 30
TIMES = 3


def built(inputs):
    """The seconds and the peak memory of one process."""
    options = [word for number in range(inputs) for word in ("--input", f"{number:b}")]
    with TemporaryDirectory() as folder:
        command = [sys.executable, "-m", "mubc", "build", CASES / "endless10.mub", "-o", folder]
        quiet = subprocess.DEVNULL
        process = subprocess.Popen([*command, *options], stdout=quiet, stderr=quiet)
        seconds, (_, status, usage) = timed(lambda: os.wait4(process.pid, 0))
        process.returncode = os.waitstatus_to_exitcode(status)
        assert process.returncode == 0
        text = "".join(page.extract_text() for page in PdfReader(Path(folder, "cards.pdf")).pages)
    assert text.count("The first row") == inputs
    return seconds, usage.ru_maxrss


if __name__ == "__main__":
    targets = Targets()
    # By turns, so that a busy moment of the machine does not fall on one side alone.
    ones, manys = zip(*((built(1), built(MANY)) for _ in range(TIMES)), strict=True)
    (one_time, one_memory), (many_time, many_memory) = min(ones), min(manys)
    print(f"one input: {one_time:.1f} s; {MANY} inputs: {many_time:.1f} s")
    targets.at_most(f"the time of {MANY} endless inputs against one", many_time / one_time, 2)
    targets.at_most(f"the memory of {MANY} endless inputs against one", many_memory / one_memory, 2)
    sys.exit(targets.missed)
