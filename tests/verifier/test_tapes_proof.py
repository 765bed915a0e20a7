from dataclasses import replace
from random import Random

import pytest

import mubc
from mubc.compiler import tape_merging
from mubc.formats.deck_file.deck_writer import deck_text
from mubc.wording import Message
from tests.helpers import (
    SAMPLES,
    TWO_TAPES,
    cli,
    read,
    seeds,
    write,
)
from tests.support.reference import parse_deck
from tests.support.several_tapes import (
    halting,
    tapes_of_deck,
)

pytestmark = pytest.mark.usefixtures("short_search")


@seeds(20)
def test_a_changed_card_that_alters_any_tape_is_never_proved(seed):
    random = Random(seed)
    deck = None
    while deck is None or deck.is_row:
        plain, inputs = halting(random, 2 + seed % 2, limit=4)
        deck = mubc.compile(machine := read(plain.jflap, " | ".join(inputs)))
    right, altering = tapes_of_deck(parse_deck(deck_text(deck))), 0
    for card in (each for each in deck.cards if each.outcome != "mistake"):
        changed = card._replace(write=random.choice("▯◫vx*▽"))
        if card.next and random.random() < 0.5:
            changed = card._replace(next=random.randint(1, deck.stacks))
        broken = replace(
            deck, cards=tuple(changed if each == card else each for each in deck.cards)
        )
        if (result := tapes_of_deck(parse_deck(deck_text(broken)), 2000)) not in (None, right):
            altering += result[1] != right[1]
            assert mubc.verify(machine, broken).verdict == "differs"
    assert altering


@pytest.mark.parametrize("target", ["deck", "row"])
def test_a_bug_in_the_pass_to_one_tape_is_refused(target, monkeypatch):
    go_on = tape_merging._OneTapeSimulator._next_rule

    def forgetting_the_second_tape(self, plan):
        is_restoring = plan.tape == 1 and not isinstance(plan.then, str)
        return go_on(self, plan._replace(held=(plan.held[0], "_")) if is_restoring else plan)

    monkeypatch.setattr(tape_merging._OneTapeSimulator, "_next_rule", forgetting_the_second_tape)
    reply = cli("build", TWO_TAPES, "--input", "ab", "--target", target, "--json")
    assert (reply.status, reply.json["counterexample"]["input"]) == (1, "ab")
    assert (
        Message("verify.ends_on", side=Message("verify.source"), outcome="reject", tape="a b | a b")
        in reply.messages
    )


@pytest.mark.parametrize(
    ("old", "new"),
    [("ring: 2", "ring: 3"), ("input: 2,", "input: 1,"), ("['aba', '']", "['baa', '']")],
)
def test_a_false_claim_about_the_tapes_is_not_proved(old, new):
    text = (SAMPLES / "format-2" / "tapes.deck.yaml").read_text(encoding="utf-8")
    assert old in text
    assert cli("verify", TWO_TAPES, write("d.yaml", text.replace(old, new))).status == 1
