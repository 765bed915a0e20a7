"""How large a machine may be, whatever it was read from, and how long it may run."""

MAX_STATES = 100_000
MAX_SYMBOLS = 1_000
MAX_RULES = 500_000
MAX_STEPS = 10**18
