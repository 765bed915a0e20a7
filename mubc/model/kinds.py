"""The kinds of machine, and what each answers so that other code need not ask which it is.

- `name`, `symbols`, `blank`, `input_terms` and `origin`.
- `tapes`: how many it has.
- `only_decides`: whether its answer is all that counts, whatever tape it leaves.
- `tape` and `listed_tapes`: its inputs, each as one row of cells with a bar between two tapes.
- `outline`: an ordinary machine with its states and arrows, for naming and drawing them.
- `actions(state, symbol)`: what a rule of the outline does on each tape.

How a kind is run, compiled and proved is in `jobs.machine_kinds`.
"""

from mubc.model.deck import Deck
from mubc.model.machine import Machine
from mubc.model.multitape import MultiMachine
from mubc.model.nondeterministic import NondeterministicMachine

AnyMachine = Machine | MultiMachine | NondeterministicMachine
# Anything that a file can hold.
Subject = AnyMachine | Deck
