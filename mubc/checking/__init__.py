"""Checking that a machine does what its author meant."""
