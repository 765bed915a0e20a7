"""Each rung, forced on random machines, and checked by the reference card player."""

from itertools import product
from random import Random

import mubc
from mubc.compiler.greedy_minimizer import greedy_cover
from mubc.compiler.ladder import Options, first_fit
from mubc.compiler.minimizer_input import Behaviour
from mubc.compiler.normalization import draft_of
from tests.helpers import compiled, read, seeds
from tests.support.reference import (
    deck_result,
    halting_machine,
    laid_on,
    random_machine,
    with_random_tape,
)


def assert_same_on_random_tapes(random, plain, cards):
    for _ in range(25):
        other = with_random_tape(random, plain)
        expected = other.result()
        if expected is None:
            assert deck_result(laid_on(cards, other.tape, other.head), limit=100) is None
        elif expected[0] != "mistake":
            assert deck_result(laid_on(cards, other.tape, other.head)) == expected


def fewest_stacks_by_brute_force(plain):
    """Try every way to wire 1, 2, ... stacks, and see whether cards can be filled in to fit."""

    def fits(wiring):
        cards, pairs = {}, [(plain.states[0], 0)]
        for state, stack in pairs:
            for symbol in plain.symbols:
                rule = plain.rules.get((state, symbol), (symbol, "stay", "halt stuck"))
                if rule == "never":
                    continue
                written, move, target = rule
                card = written, target if target.startswith("halt") else move
                if cards.setdefault((stack, symbol), card) != card:
                    return False
                if target in plain.states and (target, wiring[stack, symbol]) not in pairs:
                    pairs.append((target, wiring[stack, symbol]))
        return True

    for stacks in range(1, 4):
        slots = list(product(range(stacks), plain.symbols))
        wirings = product(range(stacks), repeat=len(slots))
        if any(fits(dict(zip(slots, wiring, strict=True))) for wiring in wirings):
            return stacks
    return None


@seeds(80)
def test_a_deck_of_one_shape_per_symbol_gives_the_result_on_every_tape(seed):
    random = Random(seed)
    plain = random_machine(random, random.randint(1, 9), random.randint(1, 6), nevers=seed % 3 / 6)
    machine, deck, cards = compiled(plain.text)
    assert (deck.scope, deck.width) == ("every-tape", 1)
    assert deck.stacks <= len(plain.states)
    assert_same_on_random_tapes(random, plain, cards)
    assert mubc.verify(machine, deck)


@seeds(30)
def test_a_deck_of_two_shapes_per_symbol_gives_the_result_on_every_tape(seed, short_search):
    random = Random(seed)
    states, symbols = (1, 14) if seed % 10 == 0 else (2, random.randint(7, 9))
    plain = random_machine(random, states, symbols, nevers=seed % 3 / 6)
    machine, deck, cards = compiled(plain.text)
    assert (deck.scope, deck.width) == ("every-tape", 2)
    assert cards["symbols"]["_"] == "▯ ▯"
    assert_same_on_random_tapes(random, plain, cards)
    assert mubc.verify(machine, deck)


@seeds(40)
def test_a_tailored_deck_gives_the_result_on_its_input(seed, short_search):
    random = Random(seed)
    plain = halting_machine(random, random.randint(2, 30), random.randint(2, 14), at_least=6)
    machine, deck, cards = compiled(plain.text, tailor=True)
    assert deck.scope == "listed-inputs"
    assert deck_result(cards) == plain.result()
    assert mubc.verify(machine, deck)


def test_all_36_symbols_have_a_code(short_search):
    names = [f"s{number}" for number in range(36)]
    text = f"symbols {' '.join(names)}\ntape s35 s7\nstate go:\ns0 -> halt\nelse -> right"
    _, deck, cards = compiled(text)
    assert (deck.scope, deck.width) == ("every-tape", 2)
    assert deck_result(cards) == ("halt", ("s35", "s7"))


@seeds(150)
def test_the_minimum_agrees_with_brute_force(seed):
    random = Random(seed)
    plain = random_machine(random, random.randint(3, 7), 2, stays=0, halts=0.03, gaps=0, nevers=0.2)
    for pair, rule in plain.rules.items():
        if rule != "never" and random.random() < 0.7:
            plain.rules[pair] = pair[1], "right", rule[2]
    found = first_fit(read(plain.text), Options())
    assert found.is_minimal
    assert fewest_stacks_by_brute_force(plain) == (
        found.deck.stacks if found.deck.stacks < 4 else None
    )


def test_sat_saves_stacks_that_greedy_merging_leaves():
    saved = 0
    for seed in range(20):
        random = Random(seed)
        plain = random_machine(random, 20, 4, stays=0, halts=0, gaps=0, nevers=0.4)
        plain.rules = {
            pair: rule if rule == "never" else (pair[1], *rule[1:])
            for pair, rule in plain.rules.items()
        }
        machine, deck, cards = compiled(plain.text)
        saved += len(greedy_cover(Behaviour(draft_of(machine)))) - deck.stacks
        assert_same_on_random_tapes(random, plain, cards)
        assert mubc.verify(machine, deck)
    assert saved > 0


def test_stays_cost_no_stack_and_an_endless_chain_halts_forever():
    _, _, cards = compiled(
        "symbols _ a b\nstate one:\n_ -> write a, two\nb -> stay\n"
        "state two:\na -> write b, left, one"
    )
    assert cards["cards"][0] == f"1 ▯ 1 {cards['symbols']['b']} left"
    assert len(cards["cards"]) == 6
    assert cards["outcomes"][f"1 {cards['symbols']['b']}"] == "forever"
    assert cards["outcomes"][f"1 {cards['symbols']['a']}"] == "stuck"
    assert list(cards["outcomes"].values()).count("mistake") == 3


def test_a_halting_card_keeps_its_move_unless_that_costs_a_stack():
    text = (
        "symbols _ a\nstate one:\n_ -> right, two\na -> right, halt\n"
        "state two:\n_ -> {}, one\na -> left, halt"
    )
    assert compiled(text.format("right"))[1].stacks == 1
    cards = compiled(text.format("left"))[2]["cards"]
    assert (cards[1], cards[7]) == ("1 ◫ 0 ◫ right", "2 ◫ 0 ◫ left")


def test_stacks_are_in_the_order_of_the_source_with_the_start_first():
    text = (
        "symbols _ a\nstart c\nstate a1:\n_ -> left, halt\n"
        "state b1:\n_ -> write a, left, a1\nstate c:\n_ -> right, b1"
    )
    assert compiled(text)[2]["stack_names"] == {"1": "c", "2": "a1", "3": "b1"}


def test_common_symbols_take_few_blocks_and_pins_hold():
    text = "symbols _ a b c d e\ntape eeeedddccb\n{}\nstate go:\n_ -> halt\nelse -> right"
    legend = compiled(text.format(""))[2]["symbols"]
    assert {legend[symbol] for symbol in "cde"} == set("◫vx")
    assert compiled(text.format("shape e = Y"))[2]["symbols"]["e"] == "▽"
