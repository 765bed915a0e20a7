"""The verdict on two machines that have the same symbols."""

from dataclasses import replace

from mubc.engine.budget import Budget
from mubc.model.deck import Scope
from mubc.model.machine import Machine, Tape
from mubc.verifier.actual_endings import machine_ending
from mubc.verifier.cell_semantics import RuleSide
from mubc.verifier.counterexample_search import Endings, find_witness
from mubc.verifier.divergence import explain
from mubc.verifier.product_machine import Lockstep
from mubc.verifier.product_run import Product
from mubc.verifier.source_check import misreading
from mubc.verifier.verdict import DIFFERS, PROVED, UNPROVED, Verdict
from mubc.wording import Message


def are_proved_equal(source: Machine, other: Machine) -> bool:
    """Whether the machines are proved to agree on every tape of the source's symbols."""
    lockstep = Lockstep(RuleSide(source), RuleSide(other), source.symbols)
    return lockstep.is_faultless() and not (misreading(source) or misreading(other))


def verify_machines(source: Machine, other: Machine) -> Verdict:
    if doubt := misreading(source) or misreading(other):
        return Verdict(UNPROVED, Scope.EVERY_TAPE, doubt)
    sides = RuleSide(source), RuleSide(other)
    product = Product(Lockstep(*sides, source.symbols))
    if product.is_faultless:
        return Verdict(PROVED, Scope.EVERY_TAPE)

    def endings_on(tape: Tape, budget: Budget) -> Endings:
        return machine_ending(sides[0], tape, budget), machine_ending(sides[1], tape, budget)

    if witness := find_witness(product.lockstep, endings_on):
        # A visit may take several of a machine's steps, so their count is no step of either.
        found = replace(explain(product, witness[0]), step=0, endings=witness[1])
        return Verdict(DIFFERS, Scope.EVERY_TAPE, counterexample=found)
    return Verdict(UNPROVED, Scope.EVERY_TAPE, Message("verify.machines_unproved"))
