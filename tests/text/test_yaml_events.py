"""A page has no C parser, and must read YAML and JSON as the command line does."""

import json
import random

import pytest
import yaml

from mubc.text.source import Source
from mubc.text.yaml_events import parsers
from mubc.text.yamltree import read_yaml
from tests.helpers import seeds

MACHINE = """name: is it? # a note
blank: ' '
start state: scan
table:
  scan:
    [0, a?]: {write: "x", R: done?}
    ' ': {L: scan}
  done?:
cards:
  - 1 x 2 v left
"""


def scalars(events):
    return [(type(each).__name__, getattr(each, "value", None)) for each in events]


@pytest.mark.skipif(not yaml.__with_libyaml__, reason="there is no C parser to compare with")
@seeds(30)
def test_tabs_and_question_marks_are_read_as_the_c_parser_reads_them(seed):
    chance = random.Random(seed)
    lines = []
    for line in MACHINE.splitlines():
        text = line.lstrip(" -")
        gaps = (chance.choice([" ", "\t", " \t"]) if c == " " else c for c in text)
        lines.append(line.removesuffix(text) + "".join(gaps) + chance.choice(["", "\t"]))
    text = "\n".join(lines)
    assert scalars(parsers(text)[0]) == scalars(yaml.parse(text, yaml.CBaseLoader))


def plain(node):
    if isinstance(node.value, tuple):
        return {plain(key): plain(value) for key, value in node.value}
    return list(map(plain, node.value)) if isinstance(node.value, list) else node.value


@pytest.mark.parametrize("between", [(",", ":"), ("\t,\t", "\t\t:\t"), (",\n", "\n:\n")])
def test_json_is_read_as_json(between):
    data = {"k" * 2000: ['a"/\\', "😀", {"": [], "#": "{[,: ]}"}], "n": "1"}
    assert plain(read_yaml(Source("m.json", json.dumps(data, separators=between)))) == data


def test_a_json_value_knows_its_place():
    (_, value), *_ = read_yaml(Source("m.json", '{\n\t"a"\t: 12}')).value
    assert (value.line, value.column, value.value, value.plain) == (2, 8, "12", True)
