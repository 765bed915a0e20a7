"""Finding rows."""

from itertools import permutations
from pathlib import Path

import pytest

import mubc
from mubc.formats.deck_file.deck_writer import deck_text
from mubc.jobs.finding.rows import find_rows
from mubc.jobs.finding.search_options import SearchOptions
from mubc.report import find_phrases
from mubc.report.find_report import find_report
from mubc.wording import Message, Wording
from tests.helpers import EXAMPLES, cli, refusal, write
from tests.search.helpers import found, plain
from tests.support.reference import dance, deck_result
from tests.support.rows import cards_of, front, moments


def played(cards, row):
    """Its steps and its last tape, by the tests' own player."""
    *before, (_, last) = moments(cards, row)
    return len(before), tape_of(front(last))


def tape_of(row):
    tape, condition = row.split("▽")[:2]
    return tape.replace("*", condition.partition("*")[0][-1]).strip("▯")


def respellings(row):
    """Without a blank before the ▽, a state bit or a quintuple, or in another order."""
    tape, rest, _ = row.split("▽")
    condition, *rules = rest.split("*")
    bits = len(condition) - 1

    def spelled(tape, condition, rules):
        return f"{tape}▽{'*'.join([condition, *rules])}▽▯"

    def without(text, *places):
        return "".join(shape for place, shape in enumerate(text) if place not in places)

    if tape.endswith("▯"):
        yield spelled(tape[:-1], condition, rules)
    for bit in range(bits):
        narrower = [without(rule, bit, bits + 1 + bit) for rule in rules]
        yield spelled(tape, without(condition, bit), narrower)
    for size in {len(rules), max(1, len(rules) - 1)}:
        yield from (spelled(tape, condition, order) for order in permutations(rules, size))


def outcome_within(row, most_cycles=60):
    """The last tape by the row's own quintuples, or None if it meets the ▽ or goes on."""
    tape, rest, _ = row.split("▽")
    condition, *rules = rest.split("*")
    head, state, size = tape.index("*"), condition[:-1], len(condition)
    cells = dict(enumerate(tape.replace("*", condition[-1])))
    for _ in range(most_cycles):
        if head == len(tape):
            return None
        rule = next((r for r in rules if r[:size] == state + cells.get(head, "▯")), None)
        if rule is None:
            return "".join(cells[place] for place in sorted(cells)).strip("▯")
        state, cells[head] = rule[size:-2], rule[-2]
        head += 1 if rule[-1] == "◫" else -1
    return None


@pytest.mark.parametrize("deck", ["minsky", "brisk"])
@pytest.mark.parametrize("minutes", ["10-20", "20-45", "30", "45-90", "120-180"])
def test_a_row_is_as_quick_as_it_can_be_spelled_or_names_a_quicker_one(deck, minutes):
    rows = mubc.find_row(minutes, deck=deck, count=6, effort=0.2).found
    is_padded = [each.quicker is not None for each in rows]
    assert is_padded == sorted(is_padded) and not is_padded[0]
    for each in rows:
        cards, best = cards_of(each.deck), each.quicker or each
        row = best.row.replace(" ", "")
        steps, last = played(cards, each.row.replace(" ", ""))
        assert steps == each.steps and played(cards, row) == (best.steps, last)
        assert tape_of(row) == tape_of(each.row.replace(" ", ""))
        assert best is each or best.steps < steps
        for other in respellings(row):
            assert outcome_within(other) != last or played(cards, other)[0] >= best.steps, other


def test_with_time_for_them_rows_use_more_rules():
    rows = mubc.find_row("300-600", effort=0.5).found
    assert all(len(each.deck.program.quintuples) > 1 and not each.quicker for each in rows)


@pytest.mark.parametrize("lang", ["en", "es"])
def test_a_slower_spelling_says_so_wherever_it_is_shown(lang):
    words = Wording(lang)
    search = find_report(find_rows(SearchOptions(effort=0.1), "20-45"), 10, words)
    *tight, padded = search.fields["found"]
    assert [each["quicker"] for each in tight] == [None] * 3
    quicker, time = padded["quicker"], words.duration(padded["quicker"]["steps"] * 10)
    assert quicker["minutes"] < 20 <= padded["minutes"]
    sentence = words.say("found.slower_spelling", time=time, steps=quicker["steps"])
    for text in (search.summary, padded["text"]):
        assert text.count(sentence) == text.count(quicker["row"]) == 1
    assert mubc.run(mubc.loads(padded["text"])).steps == padded["steps"]


@pytest.mark.parametrize("deck", ["minsky", "brisk"])
def test_rows_are_safe_take_their_time_and_differ_in_effect(deck):
    search = mubc.find_row("20-60", deck=deck, effort=0.1)
    tapes = set()
    for each in search.found:
        row = plain(each.deck)
        assert 120 <= dance(row).steps == each.steps <= 360
        # Loading and running refuse both hazards.
        again = mubc.run(mubc.loads(each.text), deck=deck)
        assert (again.halted, again.steps) == (True, each.steps)
        tape = " ".join(deck_result(row)[1]).replace("0", "▯").replace("1", "◫")
        first, empty = "".join(each.deck.program.tape.cells), Message("found.an_empty_tape")
        ends = {"first": " ".join(first.strip("▯")) or empty, "last": tape or empty}
        assert each.program[0] == str(Message("found.turns_into", **ends))
        tapes.add(max(tape, tape[::-1]))
    assert len(tapes) == 4


@pytest.mark.parametrize("leaves", ["11111", "◫ ◫ ◫ ◫ ◫", "011111_"])
def test_a_row_leaves_the_tape_that_is_asked_for(leaves):
    (item,) = found("row", "--minutes", "20-60", "--leaves", leaves, "--effort", 0.1, "-o", "r")
    # This is the shortened count of the examples.
    assert item["steps"] == mubc.run(mubc.load(EXAMPLES / "forty-minutes.row")).steps
    assert cli("run", item["file"], "--json").json["tape"] == ["1"] * 5
    actions = Message("found.write", symbol="◫"), Message("found.go_left")
    assert item["program"][1] == str(Message("found.quintuple", symbol="▯", actions=actions))


def test_a_row_out_of_reach_names_the_nearest_and_the_own_deck():
    reply = cli("find", "row", "--minutes", "20-60", "--leaves", "10101", "--json", "--effort", 0.1)
    assert (reply.status, reply.json["found"]) == (1, [])
    result = find_rows(SearchOptions(effort=0.1), "20-60", leaves="10101")
    assert result.nearest.steps_per_move
    assert find_phrases.try_own_deck(result).values["command"].split()[1:4] == [
        "machine",
        "--leaves",
        "10101",
    ]
    nearest, own = reply.json["nearest"], reply.json["own_deck"]
    played = mubc.run(mubc.loads(nearest["row"]))
    assert (played.tape, played.steps) == (tuple("10101"), nearest["steps"])
    assert own["steps"] < 360 < nearest["steps"]
    assert mubc.run(mubc.loads(own["text"])).tape == tuple("10101")


def test_a_sheet_does_not_replace_the_deck_that_it_was_made_with():
    deck = deck_text(mubc.compile(mubc.load(EXAMPLES / "count.mub"), target="row"))
    write("rows.svg", deck)
    reply = cli("find", "row", "--minutes", 30, "--deck", "rows.svg", "-o", ".", "--effort", 0.05)
    assert reply.status == 2 and Path("rows.svg").read_text("utf-8") == deck


def test_a_tape_of_other_symbols_is_refused():
    error = refusal(mubc.find_row, 30, leaves="12")
    assert (error.code, error.values["symbol"]) == ("search.not_a_bit", "2")
