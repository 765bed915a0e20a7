"""ft_turing, an exercise of the 42 schools: one JSON object, read as the YAML that it also is."""

from collections.abc import Collection

from mubc.formats.imported_machine import Import, Lines, nondeterministic
from mubc.model.machine import STUCK, Machine, Move, Rule, State, Symbol
from mubc.text.errors import nearest
from mubc.text.read_request import Request
from mubc.text.source import Source
from mubc.text.yamltree import Node, read_yaml
from mubc.wording import Message

KEYS = ("alphabet", "blank", "states", "initial", "finals", "transitions")
OPTIONAL_KEYS = ("name", "description")
RULE_KEYS = ("read", "to_state", "write", "action")

_MOVES = {"LEFT": Move.LEFT, "RIGHT": Move.RIGHT}


def read(source: Source, request: Request) -> Machine:
    given = read_yaml(source).record(Message("ft_turing.the_machine"), KEYS, OPTIONAL_KEYS)
    alphabet = dict.fromkeys(map(_character, given["alphabet"].items("'alphabet'")))
    rules: dict[State, dict[Symbol, Rule]] = {
        each.text("'states'"): {} for each in given["states"].items("'states'")
    }
    finals = {_listed(each, rules, "states") for each in given["finals"].items("'finals'")}
    lines: Lines = {}
    reads: list[Node] = []
    for key, transitions in given["transitions"].pairs("'transitions'"):
        state = _listed(key, rules, "states")
        listed = transitions.items(Message("ft_turing.the_rules", state=state))
        if state in finals and listed:
            source.warn(Message("ft_turing.rules_of_final", state=state), key.place)
            continue
        for node in listed:
            with source.recovering():
                read, rule = _rule(node, rules)
                symbol = _character(read)
                reads.append(read)
                if rules[state].setdefault(symbol, rule) != rule:
                    earlier = source.place(lines[state, symbol])
                    raise nondeterministic(state, symbol, node.place, earlier)
                lines.setdefault((state, symbol), node.line)
    source.check()
    # Some files list only the input's symbols. One that can never be on the tape is still a slip.
    alphabet |= dict.fromkeys(rule.write for own in rules.values() for rule in own.values())
    blank = _listed(given["blank"], [*alphabet, *map(_character, reads)], "alphabet")
    alphabet[blank] = None
    for read in reads:
        with source.recovering():
            _listed(read, alphabet, "alphabet")
    if request.start is None:
        start = _listed(given["initial"], rules, "states")
    else:
        start = request.start_among(rules, source)
    dead_ends = {state: STUCK for state in rules if not rules[state] and state not in finals}
    name = given["name"].text("'name'") if "name" in given else ""
    return Import(source, request, blank, alphabet).finish(name, start, rules, lines, dead_ends)


def _rule(node: Node, states: Collection[State]) -> tuple[Node, Rule]:
    given = node.record(Message("ft_turing.a_rule"), RULE_KEYS, OPTIONAL_KEYS)
    write = _character(given["write"])
    action = given["action"].text("'action'")
    if (move := _MOVES.get(action.strip().upper())) is None:
        raise given["action"].error(Message("ft_turing.not_a_move", text=action))
    return given["read"], Rule(write, move, _listed(given["to_state"], states, "states"))


def _character(node: Node) -> Symbol:
    if len(text := node.text(Message("ft_turing.this_value"))) != 1:
        raise node.error(Message("ft_turing.not_a_symbol", text=text))
    return text


def _listed(node: Node, known: Collection[str], key: str) -> str:
    """The text, which must be among those that the file lists under `key`."""
    if (text := node.text(Message("ft_turing.this_value"))) not in known:
        raise node.error(Message("ft_turing.not_listed", text=text, key=key), nearest(text, known))
    return text
