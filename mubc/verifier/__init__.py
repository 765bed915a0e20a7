"""Proving that a deck agrees with its source, from the cards and the legend alone.

Nothing here imports the compiler, so a fault there cannot vouch for itself.
"""
