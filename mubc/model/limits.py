"""How large a machine may be, whatever it was read from."""

MAX_STATES = 100_000
MAX_SYMBOLS = 1_000
MAX_RULES = 500_000
