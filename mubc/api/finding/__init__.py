"""Finding the machine, the dance, the row or the input that a designer asks for.

Every search takes `progress`, and `so_far`, which is given the best result each time that there is
a better one. A caller that may be interrupted keeps the last.
"""

from mubc.api.finding.dances import find_dance
from mubc.api.finding.inputs import find_input
from mubc.api.finding.machines import find_machine
from mubc.api.finding.results import Found, Search
from mubc.api.finding.rows import find_row

__all__ = ["Found", "Search", "find_dance", "find_input", "find_machine", "find_row"]
