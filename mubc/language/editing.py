"""Changing one thing in a sound .mub text without parameters, and leaving the rest as written.

Each function gives the new text. Comments, names, order and spacing stay.
"""

import re
from collections.abc import Collection, Iterator, Mapping, Sequence

from mubc.language.names import Names
from mubc.language.state_table import TableEntry, halt_of, never, symbols_read
from mubc.language.syntax import Name, RuleLine, StateBlock, parse
from mubc.language.writer import spell_actions, spell_name, spell_text
from mubc.model.machine import HALT, State, Symbol, Tape
from mubc.model.shapes import Shape
from mubc.text.errors import MubcError
from mubc.text.input_pattern import InputForm
from mubc.text.source import Source, tidy
from mubc.text.tape_spelling import read_tape, spell_tape
from mubc.wording import Message

# What comes before a line's comment. A quote opens only where a word starts: it's is one word.
_CODE = re.compile(r"""(?:'[^']*'|"[^"]*"|‘[^’]*’|“[^”]*”|[^\s#,:()\[\]="“→>]+|[^#])*""")
_ARROW = re.compile(r"\s*(?:[-–—]>|→)")


class _EditedLines:
    """A .mub text being edited. Lines keep their numbers, though one may become several or none."""

    def __init__(self, text: str) -> None:
        source = Source("<text>", text)
        self.declared = parse(source)
        self.names = Names(source, self.declared)
        self.lines: dict[int, str] = dict(enumerate(tidy(text).split("\n"), 1))

    def __str__(self) -> str:
        return "\n".join(self.lines.values())

    def state(self, name: State) -> StateBlock:
        if name not in self.names.states:
            raise MubcError(Message("language.unknown_state", name=name))
        return self.names.states[name]

    def last_line(self, state: StateBlock) -> int:
        return (state.rules[-1].first if state.rules else state.name).place.line

    def code(self, number: int) -> str:
        match = _CODE.match(self.lines[number])
        assert match
        return match[0].rstrip()

    def rewrite(self, number: int, code: str) -> None:
        """Replace a line's code. Any comment stays in its column, if there is room."""
        line = self.lines[number]
        comment = line[len(self.code(number)) :].lstrip()
        column = len(line) - len(comment)
        self.lines[number] = (code + " ").ljust(column) + comment if comment else code

    def remove(self, number: int) -> None:
        """Remove a line's code. Any comment stays."""
        self.rewrite(number, "")
        if not self.lines[number]:
            del self.lines[number]

    def add_after(self, number: int, *lines: str) -> None:
        self.lines[number] = "\n".join([self.lines[number], *lines])

    def replace(self, name: Name, spelled: str) -> None:
        code, start = self.code(name.place.line), name.place.column - 1
        self.rewrite(name.place.line, code[:start] + spelled + code[start + name.place.length :])

    def strike(self, names: Sequence[Name], gone: Collection[str]) -> None:
        """Take some names out of a list on one line. If none is left, the line goes."""
        number, struck = names[0].place.line, [name for name in names if name.text in gone]
        if len(struck) == len(names):
            self.remove(number)
            return
        for place in (name.place for name in reversed(struck)):
            code, start = self.code(number), place.column - 1
            rest = code[start + place.length :].removeprefix(" ")
            self.rewrite(number, (code[:start] + rest).rstrip())


def with_entry(text: str, state: State, symbol: Symbol, entry: TableEntry) -> str:
    """The text with this entry. A rule that other symbols share is split, and they keep theirs."""
    draft = _EditedLines(text)
    block, actions = draft.state(state), _actions(entry, state, symbol)
    rule = next((each for each in block.rules if symbol in symbols_read(each, draft.names)), None)
    if rule and set(symbols_read(rule, draft.names)) == {symbol}:
        number = rule.first.place.line
        draft.rewrite(number, f"{draft.code(number)[: _arrow(rule).end()]} {actions}")
    elif rule:
        _remove_symbol(draft, rule, symbol)
        draft.add_after(rule.first.place.line, _line_like(rule, symbol, actions))
    elif block.rules:
        above = [block.name, *(each.first for each in block.rules if each.reads)][-1]
        draft.add_after(above.place.line, _line_like(block.rules[-1], symbol, actions))
    else:
        # With no rules it halted under its own name, as it must go on doing on the other symbols.
        halts = _actions(halt_of(state, symbol), state, symbol)
        own = f"  {spell_name(symbol):4} -> {actions}"
        draft.add_after(block.name.place.line, own, f"  else -> {halts}")
    return str(draft)


def with_tape(text: str, tape: Tape) -> str:
    """The text with this tape. It may have parameters."""
    draft = _EditedLines(text)
    spelled = spell_tape(tape, draft.names.symbols)
    code = "tape " + (spelled if re.fullmatch("[^\"“#']+", spelled) else spell_text(spelled))
    if written := draft.declared.tape:
        draft.rewrite(written.place.line, _indent(written) + code)
    else:
        draft.add_after(draft.declared.symbols[0].place.line, code)
    return str(draft)


def with_name(text: str, name: str) -> str:
    draft = _EditedLines(text)
    if draft.declared.name:
        draft.replace(draft.declared.name, spell_name(name))
    else:
        first = draft.declared.symbols[0].place.line
        draft.lines[first] = f"machine {spell_name(name)}\n{draft.lines[first]}"
    return str(draft)


def with_symbol(text: str, symbol: Symbol) -> str:
    draft = _EditedLines(text)
    number = draft.declared.symbols[0].place.line
    draft.rewrite(number, f"{draft.code(number)} {spell_name(symbol)}")
    return str(draft)


def with_shapes(text: str, shapes: Mapping[Symbol, Shape]) -> str:
    """The text with a `shape` line for each of these. It may have parameters."""
    draft = _EditedLines(text)
    above = [draft.declared.symbols[0], *(pinned for pinned, _ in draft.declared.shapes)]
    lines = (f"shape {spell_name(symbol)} = {shape}" for symbol, shape in shapes.items())
    draft.add_after(max(name.place.line for name in above), *lines)
    return str(draft)


def without_symbol(text: str, symbol: Symbol) -> str:
    """The text without the symbol, the rules that read it, or the examples that hold it.

    The blank takes its place on the tape, and in rules that wrote it. An `inputs` line goes if it
    no longer holds.
    """
    draft = _EditedLines(text)
    declared, symbols = draft.declared, draft.names.symbols
    gone = {symbol, *(name for name, each in draft.names.sets.items() if each == (symbol,))}
    rules = [rule for state in declared.states for rule in state.rules]
    for name in (rule.write for rule in rules if rule.write and rule.write.text == symbol):
        draft.replace(name, spell_name(symbols[0]))
    for names in (
        declared.symbols,
        *(members for _, members in declared.sets),
        *([pinned] for pinned, _ in declared.shapes),
        *(rule.reads for rule in rules if rule.reads),
    ):
        draft.strike(names, gone)

    def tape_of(name: Name) -> Tape:
        return read_tape(name.text, symbols, name.place)

    for input, _, result, _ in declared.examples:
        if any(symbol in tape_of(each).cells for each in (input, result) if each):
            draft.remove(input.place.line)
    old = tape_of(declared.tape) if declared.tape else Tape()
    new = Tape(tuple(symbols[0] if cell == symbol else cell for cell in old.cells), old.head)
    if pattern := declared.matching:
        form = InputForm(pattern.text, [each for each in symbols if each != symbol])
        if not form.is_good_for([new] if declared.tape else []):
            draft.remove(pattern.place.line)
    return str(draft) if new == old else with_tape(str(draft), new)


def with_state(text: str, state: State) -> str:
    """The text with a new state, which halts on every symbol."""
    draft = _EditedLines(text)
    heading = f"state {spell_name(state)}:"
    draft.add_after(
        draft.last_line(draft.declared.states[-1]), "", heading, "  else -> right, halt"
    )
    return str(draft)


def without_state(text: str, state: State) -> str:
    """The text without the state. Rules that led to it halt instead."""
    draft = _EditedLines(text)
    block = draft.state(state)
    for name in _mentions_as_target(draft, state):
        draft.replace(name, HALT)
    own = [block.name, *(rule.first for rule in block.rules)]
    for name in own + [name for name, _ in draft.declared.activities if name.text == state]:
        draft.remove(name.place.line)
    heading = block.name.place.line
    if heading not in draft.lines and draft.lines.get(heading - 1) == "":
        del draft.lines[heading - 1]
    return str(draft)


def with_state_renamed(text: str, state: State, name: State) -> str:
    draft = _EditedLines(text)
    in_activities = (each for each, _ in draft.declared.activities if each.text == state)
    for mention in (draft.state(state).name, *_mentions_as_target(draft, state), *in_activities):
        draft.replace(mention, spell_name(name))
    return str(draft)


def with_activity(text: str, state: State, activity: str) -> str:
    """The text with the state's activity. An empty one leaves the choice to the kit."""
    draft = _EditedLines(text)
    written = next((each for name, each in draft.declared.activities if name.text == state), None)
    if written and activity:
        draft.replace(written, spell_text(activity))
    elif written:
        draft.remove(written.place.line)
    elif activity:
        others = [name.place.line for name, _ in draft.declared.activities]
        last = others[-1] if others else draft.last_line(draft.declared.states[-1])
        line = f"activity {spell_name(state)} = {spell_text(activity)}"
        draft.add_after(last, *([] if others else [""]), line)
    return str(draft)


def without_example(text: str, line: int) -> str:
    """The text without the example on that line. It may have parameters."""
    draft = _EditedLines(text)
    if any(example.input.place.line == line for example in draft.declared.examples):
        draft.remove(line)
    return str(draft)


def _actions(entry: TableEntry, state: State, symbol: Symbol) -> str:
    if entry == never(symbol):
        return "never"
    write, move, target = entry
    return spell_actions(state, None if write == symbol else write, move, target)


def _arrow(rule: RuleLine) -> re.Match[str]:
    """The rule's arrow, with the spaces before it."""
    last = (rule.reads or [rule.first])[-1].place
    match = _ARROW.match(last.text, last.column - 1 + last.length)
    assert match
    return match


def _indent(name: Name) -> str:
    line = name.place.text
    return line[: len(line) - len(line.lstrip())]


def _line_like(model: RuleLine, symbol: Symbol, actions: str) -> str:
    """A new rule whose arrow lines up with another's."""
    arrow = _arrow(model)[0].lstrip()
    pattern = f"{_indent(model.first)}{spell_name(symbol)} ".ljust(_arrow(model).end() - len(arrow))
    return f"{pattern}{arrow} {actions}"


def _remove_symbol(draft: _EditedLines, rule: RuleLine, symbol: Symbol) -> None:
    """Take the symbol out of a rule. A set that holds it gives way to its other members."""
    kept = []
    for name in rule.reads:
        members = draft.names.sets.get(name.text, (name.text,))
        kept += [each for each in members if each != symbol] if symbol in members else [name.text]
    number, start = rule.first.place.line, rule.first.place.column - 1
    code, arrow = draft.code(number), _arrow(rule)
    column = arrow.end() - len(arrow[0].lstrip())
    pattern = code[:start] + " ".join(map(spell_name, kept)) + " "
    draft.rewrite(number, pattern.ljust(column) + code[column:])


def _mentions_as_target(draft: _EditedLines, state: State) -> Iterator[Name]:
    rules = (rule for block in draft.declared.states for rule in block.rules)
    for target in (draft.declared.start, *(rule.target for rule in rules)):
        if target and not target.halts and target.name.text == state:
            yield target.name
