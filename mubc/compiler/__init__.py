"""From a machine to a deck. `ladder` reads top to bottom; the other files are its passes."""
