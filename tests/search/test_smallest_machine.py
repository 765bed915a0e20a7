"""Finding machines. Results are held against brute force and the tests' own interpreter."""

from itertools import product
from pathlib import Path
from random import Random

import pytest

import mubc
from mubc.checking.input_words import Words
from mubc.jobs.finding.search_options import SearchOptions
from mubc.jobs.finding.smallest_machine import find_machine
from mubc.jobs.task_options import TaskOptions
from mubc.report import find_phrases
from mubc.text.patterns import Pattern
from mubc.text.source import Source
from tests.benchmarks import search as benchmark
from tests.benchmarks.search import result_of
from tests.helpers import EXAMPLES, cli, refusal, write
from tests.search.helpers import SKETCH

QUICK = ("unary addition", "two's complement")


def found(*arguments):
    reply = cli("find", "machine", *arguments, "-o", "found.mub", "--json")
    assert reply.status == 0, reply.err
    (item,) = reply.json["found"]
    assert item["file"] == "found.mub"
    return item, mubc.load("found.mub")


def result(sketch=None, leaves=None, states=None, effort=1, **task):
    return find_machine(
        SearchOptions(effort=effort), TaskOptions(**task), sketch, leaves, states=states
    )


def brute_force(states, inputs):
    """For every table over _ and 1: its last tapes on the inputs, and its steps on the first."""
    entries = [*product("_1", (-1, 1), range(states)), ("_", 0, None), ("1", 0, None)]
    for rules in product(entries, repeat=2 * states):
        ends = []
        for text in inputs:
            cells, head, state, steps = dict(enumerate(text)), 0, 0, 0
            while state is not None and steps < 12:
                cells[head], move, state = rules[2 * state + (cells.get(head) == "1")]
                head, steps = head + move, steps + 1
            if state is not None:
                break
            ends.append(("".join(cells[at] for at in sorted(cells)).strip("_"), steps))
        else:
            yield tuple(tape for tape, _ in ends), ends[0][1]


def best_by_brute_force(inputs):
    best = {}
    for states in (1, 2):
        for tapes, steps in brute_force(states, inputs):
            best[tapes] = min(best.get(tapes, (states, steps)), (states, steps))
    return best


def test_the_fewest_states_and_then_the_shortest_dance_agree_with_brute_force():
    best = best_by_brute_force([""])
    assert {states for states, _ in best.values()} == {1, 2}
    for (tape,), figures in best.items():
        (machine,) = mubc.find_machine(leaves=tape, symbols="_1").found
        assert (machine.states, machine.steps) == figures, tape
    assert ("11111",) not in best
    assert not mubc.find_machine(leaves="11111", states=2)


@pytest.mark.parametrize("every", [24, pytest.param(1, marks=pytest.mark.slow)])
def test_the_fewest_states_for_several_examples_agree_with_brute_force(every):
    inputs = ["11", "1", "1_1"]
    best = best_by_brute_force(inputs)
    for tapes in sorted(best)[::every]:
        search = mubc.find_machine(cases=list(zip(inputs, tapes, strict=True)), compare="tape")
        assert search.found[0].states == best[tapes][0], tapes


@pytest.mark.parametrize(
    "task",
    [
        pytest.param(task, id=task.name, marks=[pytest.mark.slow] * (task.name not in QUICK))
        for task in benchmark.TASKS
    ],
)
def test_known_tasks_are_right_on_long_inputs(task):
    (machine,) = benchmark.found_for(task).found
    assert machine.states <= (task.states or 6)
    assert not list(benchmark.wrong_inputs(task, machine.text))


def test_a_narrow_family_is_tried_early_enough_to_find_a_textbook_machine():
    task = next(task for task in benchmark.TASKS if task.name == "a^n b^n")
    (machine,) = benchmark.found_for(task, up_to=6, effort=0.06).found
    assert machine.states == 4
    assert not list(benchmark.wrong_inputs(task, machine.text))


@pytest.mark.parametrize(
    "task",
    [
        ("--expect", "w.count('a') % 2 == 0", "--alphabet", "ab", "--up-to", 4),
        ("--like", EXAMPLES / "increment.mub", "--up-to", 4),
        ("--like", "lazy.mub", "--alphabet", "ab", "--up-to", 3),
        ("--cases", "parity.csv"),
        ("--cases", "parity.csv", "--accept", "even"),
    ],
)
def test_the_file_passes_check_and_build_which_gives_the_same_figures(task):
    write("parity.csv", "\ufeffinput,answer\r\n,even\r\na,odd\r\naa,even\r\naaa,odd\r\n")
    write("lazy.mub", "symbols 0 a b\nstate s:\n a -> right\n 0 -> halt accept\n")
    item, machine = found(*task, "--pace", 7)
    assert machine.examples and item["states"] == len(machine.working_states)
    assert cli("check", "found.mub", *task).status == 0
    built = cli("compile", "found.mub", "--pace", 7, "--json").json
    for figure in ("steps", "minutes", "stacks", "shapes", "blocks"):
        assert item[figure] == built[figure]
    assert cli("check", "found.mub").status == 0


def test_a_reference_that_never_ends_on_some_inputs():
    reference = mubc.loads("symbols _ a b\nstate s:\n a -> halt yes\n b _ -> right\n")
    task = {"like": reference, "alphabet": "ab", "up_to": 3}
    (machine,) = mubc.find_machine(**task).found
    assert machine.states == 1 and mubc.check(machine.machine, **task)


def test_a_machine_that_only_fits_the_short_inputs_is_not_taken():
    smallest = result(expect=lambda w: len(w) % 3 != 2, alphabet="a", up_to=1)
    assert next(find_phrases.checked(smallest)).values["length"] == 12
    assert result_of(smallest.file.machine, "a" * 32)[1] == "no"


def test_a_table_of_answers_is_not_asked_for_more_than_it_has():
    answers = {"": True, "a": False}
    smallest = result(expect=answers.__getitem__, alphabet="a", up_to=1)
    assert len(smallest.file.machine.working_states) == 1
    assert next(find_phrases.checked(smallest)).code == "found.right_on"


def test_a_sketch_keeps_its_rules_and_names_and_is_built():
    _, machine = found(SKETCH)
    assert (machine.name, machine.working_states) == ("decrement", ["seek", "borrow"])
    assert machine.rules["seek"]["0"] == ("0", 1, "seek")
    assert result_of(machine, "101000")[0] == "100111"
    assert Path("found.mub").read_text().startswith("# Take one from a binary number.\n")
    assert cli("build", "found.mub", "--only", "cards").status == 0


@pytest.mark.parametrize(
    ("sketch", "states"),
    [
        ('symbols _ a b\nexample "aab" -> "bba"\nexample "b" -> "a"', 1),
        ('symbols _ a b\nexample "aab" -> "bbb", stuck', 1),
        ('symbols 0 1\nexample "" after 4 -> "1111"', 1),
        ('symbols _ a b\nexample "a[b]" -> "bb", left-of\nexample "_ a" -> other', 1),
        ('symbols _ a\nstate s:\n a -> right\n _ -> yes\nstate yes:\nexample "aa" -> yes', 1),
        ('symbols _ 0 1\nstate s:\n 0 -> write 1, t\n 1 -> never\nstate t:\n'
         'example "00" -> "11"', 2),
        ('symbols _ \'#\' año\nexample "año año" -> "\'#\' \'#\'"', 1),
    ],
)  # fmt: skip
def test_every_kind_of_example_and_rule_may_be_in_a_sketch(sketch, states):
    item, machine = found(write("sketch.mub", sketch.encode("utf-16")))
    assert item["states"] == states
    assert len(machine.examples) == sketch.count("example")
    assert cli("verify", "found.mub", "found.mub").status == 0
    assert cli("check", "found.mub").status == 0


def test_states_that_nothing_leads_to_yet_are_kept_and_may_be_used():
    rules = "state s:\n_ -> halt\nstate put(x):\n_ -> write x, halt\nstate t:\n_ -> right, put(a)"
    used = mubc.find_machine(f'symbols _ a\n{rules}\nexample "a" -> "a_a"')
    assert sorted(used.found[0].machine.working_states) == ["put(a)", "s", "t"]
    spare = result(f'symbols _ a\n{rules}\nexample "a" -> ""')
    assert "state t:" in spare.file.text and "t" in spare.unused_states


def test_a_sketch_without_states_is_still_no_machine_elsewhere():
    error = refusal(mubc.loads, 'symbols _ a\nexample "a" -> yes')
    assert error.advice.code == "language.add_or_find_states"


@pytest.mark.parametrize(
    ("lines", "task", "second"),
    [
        ('example "ab" -> yes\nexample "b" -> no\nexample "ab" -> no', {}, {"line": 4}),
        ('example "ab" -> "a"\nexample "ab_" -> "b"', {}, {"line": 3}),
        ('example "a" -> yes', {"cases": Source("c.txt", "a, no")}, {"line": 1, "file": "c.txt"}),
    ],
)
def test_contradictory_examples_are_refused_naming_both(lines, task, second):
    error = refusal(mubc.find_machine, f"symbols _ a b\n{lines}", **task)
    assert error.code == "search.contradiction"
    assert error.values["first"].values["where"].values["line"] == 2
    assert second.items() <= error.values["second"].values["where"].values.items()


def test_finding_none_is_exit_1_with_what_to_try():
    reply = cli("find", "machine", "--leaves", "11111", "--states", 2, "-o", "m.mub", "--json")
    assert (reply.status, reply.json["found"]) == (1, [])
    assert not Path("m.mub").exists()
    assert result(leaves="11111", states=2)[:2] == (2, 2)
    spent = result(expect=lambda w: w == w[::-1], alphabet="ab", up_to=5, effort=0.002)
    *_, advice = find_phrases.no_machine(spent)
    assert advice.values["ways"][-1].code == "found.more_effort"


def test_a_sketch_whose_own_rules_are_wrong_is_told_so():
    sketch = 'symbols _ a\nstate s:\n a -> halt no\nexample "a" -> yes'
    case = result(sketch).case
    assert (case.input.cells, case.line) == (("a",), 4) and not mubc.find_machine(sketch)


def test_fewest_is_claimed_only_as_far_as_it_was_shown():
    assert find_phrases.minimality(result(leaves="11")).code == "found.fewest_within"
    assert (
        find_phrases.minimality(result(leaves="1_11_111", effort=0.02)).code == "found.maybe_fewer"
    )
    sizes = []
    search = mubc.find_machine(leaves="1_11_111", effort=0.02, so_far=sizes.append)
    assert search.fields["fewest"] is False
    states = [each.found[0].states for each in sizes]
    assert states == sorted(states, reverse=True) and states[-1] == search.found[0].states


@pytest.mark.parametrize(
    ("leaves", "given", "symbols"),
    [("11", "x", "_1x"), ("11", "_x1", "_x1"), ("101", "01", "01"), ("11", "B 1", "B1")],
)
def test_symbols_are_added_or_all_named(leaves, given, symbols):
    machine = mubc.find_machine(leaves=leaves, symbols=given).found[0].machine
    assert (machine.symbols, mubc.run(machine).tape) == (tuple(symbols), tuple(leaves))


def test_without_an_output_the_machine_is_printed():
    reply = cli("find", "machine", "--leaves", "11")
    assert mubc.run(mubc.loads(reply.out)).tape == ("1", "1")
    assert mubc.find_machine(leaves="11").title in reply.err and not list(Path().iterdir())


def test_what_users_wrote_stays_a_comment():
    search = mubc.find_machine(leaves="1", purpose="one\nstate evil:\r\u2028x", name="a 'b' #c")
    machine = mubc.loads(search.found[0].text)
    assert (machine.name, machine.working_states) == ("a 'b' #c", ["first"])


@pytest.mark.parametrize(
    ("options", "code"),
    [
        ({}, "no_task"),
        ({"leaves": "1", "expect": bool}, "two_tasks"),
        ({"leaves": "1" * 300}, "long_pattern"),
        ({"leaves": "abab", "symbols": "abx"}, "doubtful_blank"),
        ({"leaves": "11", "symbols": "1_"}, "doubtful_blank"),
        ({"leaves": "1", "effort": float("nan")}, "effort"),
        ({"sketch": SKETCH.read_bytes(), "states": 1}, "large_sketch"),
        ({"sketch": 'symbols _ a\nexample "a" -> forever'}, "unfindable_ending"),
        ({"sketch": 'symbols _ a\nexample "a" after 1000000000 -> "a"'}, "late_example"),
    ],
)
def test_bad_options_are_refused(options, code):
    assert refusal(mubc.find_machine, **options).code == f"search.{code}"


def test_a_sample_of_words_has_all_of_few_and_some_of_many():
    words = Words("ab", Pattern("a[ab]*"), 1)
    drawn = ["".join(tape.cells) for tape in words.sample(range(3, 31, 27), 5, Random(0))]
    assert drawn[:4] == ["aaa", "aab", "aba", "abb"]
    assert [(word[0], len(word)) for word in set(drawn[4:])] == [("a", 30)] * 5
    assert words.allows("abba") and not any(map(words.allows, ("", "ba", "ac")))


@pytest.mark.parametrize(
    "cases", ["aaa,bbb\naaaa,bbbb", "0,a\n1,b\n011,abb\n100,baa", "1,I\n11,II\n111,III"]
)
def test_answers_in_new_letters_are_tapes(cases):
    search = mubc.find_machine(cases=cases)
    assert not search.cautions
    for given, answer in (line.split(",") for line in cases.split()):
        assert "".join(mubc.run(search.found[0].machine, input=given).tape) == answer


def test_a_guess_about_the_cases_is_told():
    search = mubc.find_machine(cases="palabras, paridad\n1, odd\n11, even\n111, odd")
    assert mubc.run(search.found[0].machine, input="11").outcome == "even"
    guess = search.cautions[-1]
    assert (guess.code, guess.values["names"]) == ("search.taken_for_outcomes", ("odd", "even"))
    assert mubc.find_machine(cases="mot, fin\n1, 0").cautions[0].code == "cases.heading"


def test_an_emoji_of_two_code_points_is_one_symbol():
    heart = "\N{HEAVY BLACK HEART}\N{VARIATION SELECTOR-16}"
    machine = mubc.find_machine(leaves=f"{heart}x{heart}").found[0].machine
    assert mubc.run(machine).tape == (heart, "x", heart)


def test_what_was_already_done_is_not_advised():
    task = "find", "machine", "--leaves", "1111111", "--states", 1
    assert {"found.scratch_symbol", "found.a_sketch"} <= {*cli(*task).codes}
    codes = cli(*task, write("sketch.mub", "symbols _ 1\nstate s:"), "--symbols", "x").codes
    assert "found.more_symbols" in codes
    assert {"found.scratch_symbol", "found.a_sketch"}.isdisjoint(codes)
    reply = cli("find", "machine", "--leaves", "x1x11x111x1111", "--effort", 0.001)
    assert reply.values("found.scratch_symbol") == {"symbol": "y"}
    assert reply.values("found.more_effort") == {"effort": "0.01"}
