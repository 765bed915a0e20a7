"""Ctrl-C waits until the solver is whole again."""

import os
import signal
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing, suppress

import pysolvers
import pytest

from mubc.compiler.sat import CADICAL, GLUCOSE, Sat

# Fifteen pigeons in fourteen holes keep a script in the solver for nearly all of its time.
PIGEONS = """
import os, signal, subprocess, sys, time
from pysat.examples.genhard import PHP
from contextlib import closing
from mubc.compiler.sat import Sat
signal.signal(signal.SIGINT, signal.default_int_handler)
pigeons = PHP(14).clauses
"""
SOLVING_THROUGH_CTRL_C = """
heard = []
signal.signal(signal.SIGINT, lambda *_: heard.append(True))
with closing(Sat(pigeons, sys.argv[1])) as solver:
    print(flush=True)
    while len(heard) < 5:
        assert solver.solve(2_000) is None
signal.signal(signal.SIGINT, signal.SIG_IGN)
"""
TWO_INTERRUPTS = """
with closing(Sat(pigeons)) as solver:
    subprocess.Popen(["sh", "-c", f"sleep 0.5; kill -INT {os.getpid()}"])
    try:
        solver.solve(10**9)
    except KeyboardInterrupt:
        print("first")
try:
    signal.raise_signal(signal.SIGINT)
    time.sleep(5)
except KeyboardInterrupt:
    print("second")
"""


def test_a_second_ctrl_c_after_one_in_the_solver_is_an_ordinary_one():
    script = PIGEONS + TWO_INTERRUPTS
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, timeout=120)
    assert (done.returncode, done.stdout.split()) == (0, [b"first", b"second"])


@pytest.mark.skipif(os.name != "posix", reason="it sends a signal")
@pytest.mark.parametrize("solver", [CADICAL, GLUCOSE])
def test_ctrl_c_reaches_python_and_cuts_no_call_short(solver):
    command = [sys.executable, "-c", PIGEONS + SOLVING_THROUGH_CTRL_C, solver]
    with subprocess.Popen(command, stdout=subprocess.PIPE) as solving:
        solving.stdout.readline()
        while solving.returncode is None:
            solving.send_signal(signal.SIGINT)
            with suppress(subprocess.TimeoutExpired):
                solving.wait(0.02)
    assert solving.returncode == 0


def test_ctrl_c_while_a_solver_is_freed_frees_it_once(monkeypatch):
    freed = []
    solver = Sat([[1]], GLUCOSE)

    def interrupted_free(pointer):
        freed.append(pointer)
        if len(freed) == 1:
            signal.raise_signal(signal.SIGINT)

    monkeypatch.setattr(pysolvers, "glucose3_del", interrupted_free)
    usual = signal.signal(signal.SIGINT, signal.default_int_handler)
    try:
        with pytest.raises(KeyboardInterrupt):
            solver.close()
    finally:
        signal.signal(signal.SIGINT, usual)
    solver.close()
    assert len(freed) == 1


def test_it_solves_on_another_thread():
    with closing(Sat([[1], [-1]])) as solver, ThreadPoolExecutor() as threads:
        assert threads.submit(solver.solve, 10).result() is False
