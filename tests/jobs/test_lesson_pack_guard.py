"""A class is handed no cards for a machine that fails its proof or an example."""

from pathlib import Path

import mubc
from tests.helpers import INCREMENT, cli, write


def _with_a_wrong_example():
    return write("m.mub", INCREMENT.read_text(encoding="utf-8").replace('"1000"', '"1"'))


def test_the_command_writes_nothing():
    reply = cli("lesson", _with_a_wrong_example(), "--people", 4, "--minutes", 45, "-o", "pack")
    assert reply.status == 1 and not Path("pack").exists()
    assert "no pack was made, because the machine fails an example" in reply.out


def test_the_function_gives_no_files():
    assert not mubc.lesson(mubc.load(_with_a_wrong_example()), people=4, minutes=45).files
