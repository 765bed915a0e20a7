"""The one place that makes a machine of a draft."""

import re
from dataclasses import replace

from mubc.formats.imported_machine import Import, WrittenRule, check_size, rivals_in
from mubc.formats.stand_ins import SIGNATURE, read_notes
from mubc.formats.table import ambiguous_cells
from mubc.formats.table.declarations import Declaration
from mubc.formats.table.drafts import Draft
from mubc.formats.table.resolution import Declared, UnsettledError
from mubc.formats.table.rule_syntax import SpelledRule
from mubc.formats.table.sentence_questions import ask_about_sentences
from mubc.formats.table.shorthand import spelled_out
from mubc.formats.table.unused_notes import lines_passed_over
from mubc.formats.table.words import COMMENT, USUAL_BLANKS, check_moves, means, move_of
from mubc.model.machine import Machine, Move, Rule, State, Symbol, Tape
from mubc.model.nondeterministic import NondeterministicMachine
from mubc.model.table_reading import TableReading
from mubc.text.errors import MubcError, Place
from mubc.text.read_request import Request
from mubc.text.source import Source
from mubc.text.tape_spelling import read_tape
from mubc.wording import Message, Setting

# What the blank is called where its cells are empty or hold a word: the first that is free.
BLANK_NAMES = ("_", "□", " ")

_WORD_SYMBOL = re.compile(r"\w+['′]*|.['′]+")
_OUR_DECLARATION = re.compile(r"# (start|blank|input|accept): (.*)")

Rules = dict[State, list[WrittenRule]]


class Assembly:
    """A draft on its way to a machine. One that mubc wrote has a `title`, and no shorthand."""

    def __init__(self, source: Source, draft: Draft, request: Request, is_plain: bool) -> None:
        self.source = source
        self.request = request
        self.notes = "\n".join(note.text for note in draft.notes)
        titles = (note.text for note in draft.notes if note.text.endswith(SIGNATURE))
        self.title = next(titles, "").removesuffix(SIGNATURE).removeprefix("#")
        draft = _without_our_comments(draft) if self.title else spelled_out(draft, source)
        self.entries = draft.rules
        reads = {each.read for each in self.entries if not means("any", each.read)}
        self.spellings = reads | {e.write for e in self.entries if not _leaves_the_symbol(e)}
        self.declared = Declared(source, draft, request, self.spellings, is_plain)

    def machine(self) -> Machine | NondeterministicMachine:
        declared = self.declared
        check_size(self.source, len(declared.states), len(self.spellings), len(self.entries))
        first_use = {entry.move: entry.line for entry in reversed(self.entries) if entry.move}
        check_moves({word: self.source.place(line) for word, line in first_use.items()})
        try:
            spelt, start = declared.blank(), declared.start()
        except UnsettledError as error:
            # Where a sentence seems to settle it, quoting that is the better question.
            ask_about_sentences(
                declared, TableReading(0, "", "", (), (), frozenset([error.option]))
            )
            raise
        if not self.title:
            ambiguous_cells.ask_about_symbols(declared, spelt)
        blank, symbol = self._symbols(spelt)
        imported = self._import(blank, {blank, *symbol.values()})
        rules = self._rules(symbol, imported)
        count = sum(len({each[:2] for each in own}) for own in rules.values())
        accepting = declared.accepting(has_rivals=any(rivals_in(rules)))
        if not self.title:
            ambiguous_cells.ask_about_states(declared, start, accepting)
        if working := [state for state in rules if rules[state] and state in accepting]:
            self.source.warn(Message("table.accepting_has_rules", states=working))
            rules |= {state: [] for state in working}
        accepts = tuple(state for state in rules if state in accepting)
        halts = tuple(state for state in rules if not rules[state] and state not in accepting)
        if not halts or {*halts} - declared.listed("halt") - declared.listed("reject"):
            declared.assumed.add("halt")
        reading = TableReading(count, start, spelt, accepts, halts, frozenset(declared.assumed))
        ask_about_sentences(declared, reading)
        reading = reading._replace(blank=blank, passed_over=lines_passed_over(declared))
        ambiguous_cells.warn_of_misspelt_states(declared, start)
        machine = imported.finish_with_rivals(self.title, start, rules, accepting or None)
        terms = replace(machine.input_terms, is_literal=False)
        return replace(machine, input_terms=terms, origin=replace(machine.origin, reading=reading))

    def _symbols(self, spelt: str) -> tuple[Symbol, dict[str, Symbol]]:
        """The blank, and the symbol that each cell stands for."""
        if spelt not in self.spellings and not self.title and "blank" not in self.declared.assumed:
            self.source.warn(
                Message("table.unused_blank", blank=spelt, symbols=sorted(self.spellings))
            )
        is_word = len(spelt) > 1 and (spelt.lower() in USUAL_BLANKS or means("blank", spelt))
        is_named = bool(spelt.strip()) and not is_word
        blank = spelt if is_named else next(n for n in BLANK_NAMES if n not in self.spellings)
        symbol = {cell: blank if cell in (spelt, "", " ") else cell for cell in self.spellings}
        symbol |= {cell: blank for cell in symbol if is_word and cell.lower() == spelt.lower()}
        is_read = any(entry.read == "" for entry in self.entries)
        empty_is_blank = spelt == "" and (self.request.blank == "" or is_read)
        faults = {
            cell: Message("table.not_one_symbol", text=cell)
            for cell, meant in symbol.items()
            if len(cell) > 1 and meant != blank and not self._is_word(cell)
        }
        for entry in self.entries:
            fault = faults.get(entry.read) or faults.get(entry.write)
            if entry.move and entry.write == "" and not empty_is_blank:
                fault = Message("table.empty_write")
            if fault:
                raise MubcError(fault, self.source.place(entry.line))
        if words := sorted(each for each in set(symbol.values()) - {blank} if len(each) > 1):
            self.source.warn(Message("table.word_symbols", symbols=words))
        return blank, symbol

    def _is_word(self, cell: str) -> bool:
        """Whether it is one symbol: not a wildcard out of place, nor several run together."""
        is_wildcard = means("any", cell) or means("unchanged", cell) or cell.lower() == "none"
        if means("symbol_class", cell) and not (self.title or self.request.format):
            is_wildcard = not any(entry.write == cell != entry.read for entry in self.entries)
        is_several = self.spellings.issuperset(cell) and not (cell[0].isupper() and cell.istitle())
        return bool(_WORD_SYMBOL.fullmatch(cell)) and not is_wildcard and not is_several

    def _import(self, blank: Symbol, named: set[Symbol]) -> Import:
        real = read_notes(self.notes, named)[0]
        symbols = [real.get(blank, blank), *named, *real, *real.values()]

        def read_input(text: str) -> Tape:
            """The tape in our own spelling, with any character that no rule names taken in."""
            new = set(text) - set(" []'") - ({"_"} if symbols[0] in BLANK_NAMES else set())
            given = Place(Setting("inputs"), 1, 1, text=text)
            place = given if self.request.inputs else self.source.place()
            return read_tape(
                text, symbols + ([] if text.strip() in symbols else sorted(new)), place
            )

        known = {*symbols, "_", *self.declared.draft.values("letters", "symbols")}
        own = self.declared.inputs(known, as_typed=bool(self.title))
        has_any = any(means("any", entry.read) for entry in self.entries)
        return Import(self.source, self.request, blank, named, own, read_input, has_any, self.notes)

    def _rules(self, symbol: dict[str, Symbol], imported: Import) -> Rules:
        """Each state's rules. One for any symbol reads those that the state has no rule for."""
        rules: Rules = {state: [] for state in self.declared.states}
        named = {(each.state, symbol.get(each.read)) for each in self.entries}
        wildcards = sum(each.read not in symbol for each in self.entries)
        imported.check_size(len(rules), wildcards * len(imported.symbols))
        for entry in self.entries:
            others = (each for each in imported.symbols if (entry.state, each) not in named)
            for read in others if means("any", entry.read) else [symbol[entry.read]]:
                write = read if _leaves_the_symbol(entry) else symbol[entry.write]
                rule = Rule(write, move_of(entry.move) or Move.STAY, entry.next)
                rules[entry.state].append(WrittenRule(read, rule, self.source.place(entry.line)))
        return rules


def _without_our_comments(draft: Draft) -> Draft:
    """Our comments may quote any name, so only the settings among them count, as typed."""
    comments = {n.line.number: n.text for n in draft.notes if COMMENT.match(n.text)}
    declared = [each for each in draft.declarations if each.line not in comments]
    for line, text in comments.items():
        if (ours := _OUR_DECLARATION.fullmatch(text)) and not text.endswith(SIGNATURE):
            declared.append(Declaration(line, ours[1], ours[2], (ours[2],)))
    notes = [note for note in draft.notes if note.line.number not in comments]
    return replace(draft, notes=notes, declarations=declared)


def _leaves_the_symbol(rule: SpelledRule) -> bool:
    is_any_again = means("any", rule.write) and means("any", rule.read)
    return not rule.move or is_any_again or means("unchanged", rule.write.strip("()"))
