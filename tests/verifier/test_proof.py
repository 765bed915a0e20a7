"""What is proved, and what is not."""

from copy import deepcopy
from random import Random

import pytest

import mubc
from tests.helpers import CASES, EXAMPLES, INCREMENT, cli, compiled, read, seeds, write
from tests.support.reference import (
    deck_result,
    dumped,
    halting_machine,
    laid_on,
    with_random_tape,
)

pytestmark = pytest.mark.usefixtures("short_search")

SHAPES = "▯◫vx*▽"
INCREMENT_TEXT = INCREMENT.read_text(encoding="utf-8")


def mutated(random, original):
    """One change to a card, an outcome, the legend, the row or the ring."""
    cards = deepcopy(original)
    row = cards["row"].split()
    match random.choice(["card", "card", "card", "outcome", "legend", "row", "row", "ring"]):
        case "card":
            at = random.randrange(len(cards["cards"]))
            words, field = cards["cards"][at].split(), random.randrange(2, 5)
            choices = {2: range(len(cards["cards"]) // 6 + 1), 3: SHAPES, 4: ["left", "right"]}
            words[field] = str(random.choice(choices[field]))
            cards["cards"][at] = " ".join(words)
        case "outcome":
            outcomes = cards.get("universal", cards).get("outcomes") or {"": ""}
            outcomes[random.choice(list(outcomes))] = random.choice(
                ["yes", "no", "stuck", "forever"]
            )
        case "legend":
            one, other = random.choices(list(legend := cards["symbols"]), k=2)
            legend[one], legend[other] = legend[other], legend[one]
        case "row":
            row[random.randrange(len(row))] = random.choice("▯◫▯◫" + SHAPES)
            cards["row"] = " ".join(row)
        case "ring":
            cards["ring"] = str(random.randint(1, len(row)))
    return cards


def verdict_on(machine, cards):
    try:
        return mubc.verify(machine, read(dumped(cards)))
    except mubc.MubcError:
        return None


def hand_written(*cards, **keys):
    """Cards that are not given halt and change nothing."""
    given = {tuple(card.split()[:2]): card for card in cards}
    stacks = range(1, max(int(stack) for stack, _ in given) + 1)
    every = [given.get((str(n), s), f"{n} {s} 0 {s} left") for n in stacks for s in "01vx*y"]
    return dumped({"format": "mub-deck/1", "cards": every, "row": "0", "ring": 1} | keys)


def test_what_is_proved_is_the_row_that_is_danced():
    deck = CASES / "pad.deck.yaml"
    assert cli("verify", CASES / "pad.mub", deck, "--input", "aa").status == 0
    assert cli("run", deck, "--input", "aa", "--json").json["outcome"] == "yes"


def test_a_listed_input_without_room_is_neither_proved_nor_danced():
    options = "--target", "row", "--input", "1", "--input", "1011"
    text = cli("compile", EXAMPLES / "increment.mub", *options).out
    write("row.yaml", text.replace("'1011_'", "'1011'"))
    assert cli("verify", EXAMPLES / "increment.mub", "row.yaml").status == 1
    assert "dance.overrun" in cli("run", "row.yaml", "--input", "1011").codes


def test_a_deck_that_gives_no_row_is_judged_by_its_cards():
    assert (
        cli("verify", EXAMPLES / "universal.mub", CASES / "typed-universal.deck.yaml").status == 0
    )


def test_a_row_without_a_legend_is_not_said_to_differ():
    reply = cli("verify", EXAMPLES / "increment.mub", EXAMPLES / "forty-minutes.row", "--json")
    assert reply.json["verdict"] == "unproved"


@seeds(36)
def test_no_change_that_alters_the_result_is_called_proved(seed):
    random = Random(seed)
    kind = ["one shape", "two shapes", "tailored", "row"][seed % 4]
    symbols = 7 if kind == "two shapes" else random.randint(2, 3)
    plain = halting_machine(random, 2 if kind in ("two shapes", "row") else 4, symbols, halts=0.25)
    options = {"tailored": {"tailor": True}, "row": {"target": "row"}}.get(kind, {})
    machine, _, cards = compiled(plain.text, **options)
    altering = 0
    while altering < 5:
        changed = mutated(random, cards)
        try:
            alters = deck_result(changed, 200_000 if kind == "row" else 500) != plain.result()
        except (IndexError, ValueError):
            alters = True
        others = [] if options else [with_random_tape(random, plain) for _ in range(10)]
        alters |= any(
            each.result() not in (None, deck_result(laid_on(changed, each.tape, each.head), 2000))
            for each in others
        )
        if alters:
            altering += 1
            assert not verdict_on(machine, changed)


def test_a_hand_written_deck_with_spare_and_renumbered_stacks_is_proved():
    deck = hand_written(
        *("1 1 3 1 right", "1 v 1 v right", "1 0 2 0 left"),
        *("3 1 1 1 right", "3 v 3 v right", "3 0 2 0 left"),
        *("2 1 2 v left", "2 v 4 1 left", "2 0 0 1 right", "4 0 0 0 left"),
        symbols={"_": "0", "0": "v", "1": "1"},
        row="1 v 1 1 1",
        outcomes={"2 0": "done", "4 0": "done", "4 1": "done", "4 v": "done"},
    )
    assert mubc.verify(read(INCREMENT_TEXT), read(deck)).verdict == "proved"


def test_a_deck_that_gets_there_another_way_is_unproved():
    source = "symbols 0 1\nstate a:\nelse -> write 1, b\nstate b:\nelse -> halt"
    detour = hand_written(
        "1 0 2 1 right", "1 1 2 1 right", "2 0 3 0 left", "2 1 3 1 left", "3 0 0 0 left"
    )
    reply = cli("verify", write("s.mub", source), write("d.yaml", detour), "--json")
    assert (reply.status, reply.json["verdict"], reply.json["counterexample"]) == (
        1,
        "unproved",
        None,
    )


def test_a_tailored_deck_cannot_claim_every_tape():
    machine, _, cards = compiled(INCREMENT_TEXT.replace("example", "#"), tailor=True)
    assert verdict_on(machine, cards).verdict == "proved"
    assert verdict_on(machine, cards | {"scope": "every-tape"}).verdict == "differs"


def test_a_row_without_room_on_the_right_is_not_proved():
    machine, _, cards = compiled(
        "symbols 0 1\nstate a:\n0 -> right, b\nstate b:\n0 -> write 1, left, a", target="row"
    )
    assert verdict_on(machine, cards)
    cramped = cards | {
        "row": cards["row"].replace("* ▯ ▽", "* ▽", 1),
        "ring": int(cards["ring"]) - 1,
    }
    assert not verdict_on(machine, cramped)
