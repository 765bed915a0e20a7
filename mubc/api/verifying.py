"""Proving a deck, and checking its source's examples."""

from dataclasses import replace

from mubc.checking.examples import failed_examples
from mubc.model.deck import Deck
from mubc.model.machine import Machine
from mubc.verifier import proof
from mubc.verifier.verdict import Verdict


def verify(machine: Machine, deck: Deck) -> Verdict:
    return replace(proof.verify(machine, deck), failed_examples=tuple(failed_examples(machine)))
