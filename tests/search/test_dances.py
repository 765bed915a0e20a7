"""Finding dances."""

from pathlib import Path
from xml.etree import ElementTree

import mubc
from mubc.jobs.finding.dances import find_dances
from mubc.jobs.finding.search_options import SearchOptions
from tests.benchmarks.search import result_of
from tests.helpers import cli, write
from tests.search.helpers import FIGURES, found, plain
from tests.support.reference import dance


def test_dances_keep_the_limits_differ_and_cost_what_the_compiler_says():
    limits = "--stacks", 3, "--shapes", 3, "--floor", 12, "--pace", 12
    items = found("dance", "--minutes", "8-14", "--count", 4, *limits, "--effort", 0.1, "-o", "d")
    assert [item["file"] for item in items] == [str(Path(f"d/dance-{n}.mub")) for n in (1, 2, 3, 4)]
    endings = set()
    for item in items:
        machine = mubc.load(item["file"])
        played = dance(plain(mubc.compile(machine)))
        assert machine.tape.cells == () and len(machine.symbols) <= 3
        assert 40 <= played.steps == item["steps"] <= 70
        assert item["stacks"] <= 3 and item["shapes"] <= 12
        built = cli("compile", item["file"], "--pace", 12, "--json")
        assert [built.json[key] for key in FIGURES] == [item[key] for key in FIGURES]
        assert "warning" not in built.err and mubc.check(machine)
        endings.add((played.steps, result_of(machine, "")[0]))
    assert len(endings) == 4
    words = " ".join(ElementTree.parse("d/dances.svg").getroot().itertext())
    assert all(f"{item['stacks']} stacks, {item['blocks']} blocks" in words for item in items)


def test_no_dance_is_exit_1_and_names_the_longest():
    limits = "--stacks", 2, "--shapes", 2, "--effort", 0.01
    reply = cli("find", "dance", "--minutes", "20-40", *limits)
    # Two states and two symbols halt within six steps, as Radó showed.
    assert reply.status == 1
    result = find_dances(SearchOptions(effort=0.01), "20-40", stacks=2, shapes=2)
    assert (result.found, result.longest) == ((), 6)
    assert not list(Path().iterdir())


def test_another_search_leaves_earlier_and_edited_dances_alone():
    def first_file():
        return Path(found("dance", "--minutes", "2-4", "--count", 1, "--effort", 0.05)[0]["file"])

    assert first_file() == first_file() == Path("dances/dance-1.mub")
    write("dances/dance-1.mub", "# mine")
    assert first_file() == Path("dances-2/dance-1.mub")
    assert Path("dances/dance-1.mub").read_text("utf-8") == "# mine"
