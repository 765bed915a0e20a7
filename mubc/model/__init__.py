"""Machines, decks and universal rows: frozen, valid once built, and free of our other code."""
