"""A draft's start, blank, inputs and accepting states: as it declares them, or as assumed."""

import re
from collections.abc import Callable, Collection, Iterable
from typing import NoReturn

from mubc.formats.table.declarations import SETTING_NAMES, Declaration
from mubc.formats.table.drafts import Draft
from mubc.formats.table.rule_syntax import unquoted
from mubc.formats.table.words import STATE_NAME, USUAL_BLANKS, means, mentions, state_key
from mubc.model.machine import State
from mubc.text.errors import MubcError, nearest
from mubc.text.read_request import Request
from mubc.text.source import Source, tidy
from mubc.wording import Message

RARER_BLANKS = ("⊡", "▢", "◻", "⬚", "˽")
LIKELY_BLANKS = ("B", "#", "$", "b", "!", "?", "0")


class QuestionError(MubcError):
    """The rules were read, but a line of the file leaves their meaning in doubt."""


class UnsettledError(MubcError):
    """An error that an option would settle, perhaps with the value that is guessed."""

    def __init__(self, error: MubcError, option: str, guess: str | None) -> None:
        super().__init__(error.diagnostics[0].cause, error.diagnostics[0].place)
        self.option = option
        self.guess = guess


class Declared:
    """The declarations of a draft, held against its states and the spellings of its symbols.

    `used` gathers the declarations that counted, and `assumed` what none of them settled.
    """

    def __init__(
        self, source: Source, draft: Draft, request: Request, symbols: set[str], is_plain: bool
    ) -> None:
        self.source = source
        self.draft = draft
        self.request = request
        self.symbols = symbols
        self.is_plain = is_plain
        self.working = dict.fromkeys(rule.state for rule in draft.rules)
        self.states = dict.fromkeys([*self.working, *(r.next for r in draft.rules), *draft.states])
        self.used = set(draft.declared("states", "letters", "symbols", "machine words"))
        self.assumed: set[str] = set()
        put_down = {rule.write for rule in draft.rules if rule.write != rule.read}
        # What no line lists as a symbol, and of those, what no rule puts on the tape.
        self.undeclared = set() if request.format else symbols - draft.values("letters", "symbols")
        self.maybe_variables = self.undeclared - put_down
        self._by_key = {state_key(state): state for state in reversed(self.states)}

    def state(self, name: str) -> State | None:
        return name if name in self.states else self._by_key.get(state_key(name))

    def ask(self, line: int, cause: Message) -> NoReturn:
        raise QuestionError(cause, self.source.place(line))

    def start(self) -> State:
        if self.request.start is not None:
            given = self.state(tidy(self.request.start))
            return given or self.request.start_among(self.states, self.source)
        first = next(iter(self.working))
        start = self._setting("start", self.state) or next(iter(self._in_tuple(self.state)), None)
        if start and start not in self.states:
            place = self.source.place(self.draft.declared("start")[0].line)
            hint = nearest(start, self.states)
            error = MubcError(Message("table.unknown_start", state=start), place, hint)
            raise error if hint else UnsettledError(error, "start", first)
        self.assumed |= set() if start else {"start"}
        usual = [state for state in self.working if means("start_name", state)]
        if start or first in usual or not usual:
            return start or first
        # For the hint: a first state that leads to q0, and that none leads to, comes before it.
        links = {(rule.state, rule.next) for rule in self.draft.rules if rule.state != rule.next}
        leads_in = all(to != first for _, to in links) and any((first, s) in links for s in usual)
        likely = [first, *usual] if leads_in else [*usual, first]
        error = MubcError(Message("table.ambiguous_start", states=likely), self.source.place())
        raise UnsettledError(error, "start", likely[0])

    def blank(self) -> str:
        """How the blank is spelled in the rules."""
        symbols, draft = self.symbols, self.draft
        given = self._setting("blank", lambda text: text if text in symbols else None)
        if (given := given if self.request.blank is None else tidy(self.request.blank)) is not None:
            return given
        others = symbols - (letters := draft.values("letters"))
        in_tuple = others.intersection(self._in_tuple(str)) - {*self.states}
        in_tuple = in_tuple if draft.declared("machine set") else set()
        usual = (
            {c.lower() if len(c) > 1 else c for c in symbols} & {*USUAL_BLANKS, " "}
            or symbols & {""}
            or {each for each in others if each in RARER_BLANKS or means("blank", each)}
            or in_tuple
            or draft.values("symbols").intersection(USUAL_BLANKS)
            or {"B"}.intersection(
                [_likely_blank(others)], draft.values("symbols") if letters else ()
            )
        )
        self.assumed |= set() if usual == in_tuple else {"blank"}
        if len(usual) == 1:
            return usual.pop()
        error = MubcError(
            Message("table.unknown_blank", symbols=sorted(symbols)), self.source.place()
        )
        raise UnsettledError(error, "blank", min(usual & symbols, default=_likely_blank(others)))

    def inputs(self, symbols: Collection[str], as_typed: bool) -> list[str]:
        """The stated inputs. Notes may give several, as examples."""
        declared = self.draft.declared("input")
        stated = {each: each.text if as_typed else self._tape(each, symbols) for each in declared}
        tapes = {tape: each for each, tape in stated.items() if tape is not None}
        self.used.update(each for each in stated if stated[each] is not None)
        self._require_one(tapes.values() if self.is_plain else ())
        return list(tapes)

    def accepting(self, has_rivals: bool) -> set[State]:
        rejecting = self.listed("reject") | self.listed("nonfinal")
        rejecting |= {state for state in self.states if means("reject_name", state)}
        # Beside accepting states, a final state is one that halts.
        accept, final = self.listed("accept", False), self.listed("final", False)
        if self.is_plain and not has_rivals and self._only_lists_halts():
            final = set()
        found = accept or final or self._last_set_of_tuple()
        described = self.listed("accept", True) or (set() if accept else self.listed("final", True))
        if found and (others := described - found - rejecting):
            line = next(e.line for e in self.used if e.is_entry and self.state(e.text) in others)
            self.ask(line, Message("table.not_listed_as_accepting", state=min(others)))
        found = found or described
        if not any(each.name in ("accept", "final") for each in self.used) and not found:
            self.assumed.add("accept")
        # In a plain table a halt is called by its name, even if that is q_accept.
        if self.draft.is_formal or has_rivals or self.draft.declared("states"):
            found |= {s for s in self.states if s not in self.working and means("accept_name", s)}
        return found - rejecting

    def listed(self, name: str, by_entries: bool | None = None) -> set[State]:
        """The states that declarations of this name list, by entries, by labels or by both."""
        found: set[State] = set()
        for each in self.draft.declared(name):
            values = (each.text,) if each.text in self.states else each.values
            states = {self.state(value) or value for value in values}
            unknown = sorted(states - self.states.keys())
            says_none = "{}" in each.text.replace(" ", "") or means("none", each.text)
            if by_entries not in (None, each.is_entry) or not (
                says_none or self._counts(each, values)
            ):
                continue
            if unknown and not says_none and name in ("accept", "final") and each not in self.used:
                message = Message("table.unknown_accepting", states=unknown)
                place, hint = self.source.place(each.line), nearest(unknown[0], self.states)
                if len(unknown) == len(states):
                    raise MubcError(message, place, hint)
                self.source.warn(message, place, hint)
            self.used.add(each)
            found |= states.difference(unknown)
        return found

    def _counts(self, each: Declaration, values: tuple[str, ...]) -> bool:
        """Whether its values are states, and not the words of a sentence or part of an example."""
        unknown = [value for value in values if not self.state(value)]
        beside = self.source.lines[max(0, each.line - 2) : each.line + 1]
        if each.name == "final" and any(mentions("result_word", line) for line in beside):
            return False
        if each.is_firm:
            return bool(values) and ("{" in each.text or all(map(STATE_NAME.fullmatch, unknown)))
        if each.is_entry:
            return not unknown and not self.symbols.issuperset(each.text)
        is_struck_out = self.source.lines[each.line - 1].lstrip().startswith(("#", "//"))
        return bool(values) and not unknown and not (is_struck_out and self.working.keys() & values)

    def _only_lists_halts(self) -> bool:
        """Beside plain rows, 'final: even, odd' names halts, which keep their names."""
        finals = self.draft.declared("final")
        are_names = (
            len(v) == 1 or v[0] == "q" or v[-1].isdigit() for e in finals for v in e.values
        )
        if not self.working.keys().isdisjoint(self.draft.values("final")):
            return False
        are_lines = all(e.line in {n.line.number for n in self.draft.notes} for e in finals)
        return are_lines and not any(are_names) and not any("{" in each.text for each in finals)

    def _setting(self, name: str, known: Callable[[str], str | None]) -> str | None:
        """The one value that is declared. An unknown one counts only if it cannot be prose."""
        found: dict[str, Declaration] = {}
        for each in self.draft.declared(name):
            text = unquoted(each.text)
            word = each.values[0] if len(each.values) == 1 else text
            is_sure = (
                len(word) == 1 or STATE_NAME.fullmatch(word) or (self.is_plain and word.isalnum())
            )
            value = known(text) or known(word) or (word if each.is_firm and is_sure else None)
            if value is not None:
                found.setdefault(value, each)
                self.used.add(each)
        self._require_one(found.values())
        return next(iter(found), None)

    def _require_one(self, declarations: Iterable[Declaration]) -> None:
        if len(found := list(declarations)) > 1:
            message = Message("table.setting_twice", setting=SETTING_NAMES[found[0].name])
            first, second, *_ = (self.source.place(each.line) for each in found)
            raise MubcError(message, second, earlier=first)

    def _tape(self, each: Declaration, symbols: Collection[str]) -> str | None:
        """The input, unless the line describes one, as 'input: a number' and 'input: 0^n' do."""
        text = unquoted(re.sub(r" +(?:\(.*\)|(?://|#) \w\w.*)$", "", each.text))
        if all(len(cell) == 1 for cell in re.split(r" ?[,;|\t] ?", text)) and "," not in symbols:
            text = re.sub(r" ?[,;|\t] ?", " ", text)
        words = [word for word in re.split(r"[][\s]+", text) if word]
        unknown = [
            sign for word in words if word not in symbols for sign in word if sign not in symbols
        ]
        is_mostly_known = 2 * len(unknown) < len("".join(words)) and "".join(unknown).isalnum()
        is_one_word = len(text.split()) == 1 or all(len(word) == 1 for word in words)
        is_tape = not unknown or (
            is_one_word and (is_mostly_known or (each.is_firm and self.is_plain))
        )
        return text if is_tape and (words or (each.is_firm and self.is_plain)) else None

    def _last_set_of_tuple(self) -> set[State]:
        for each in self.draft.declared("machine set")[-1:]:
            if (states := set(map(self.state, each.values))) < {*self.states}:
                return set(filter(None, states))
        return {triple[1]} if len(triple := self._in_tuple(self.state)) == 3 else set()

    def _in_tuple(self, known: Callable[[str], str | None]) -> list[str]:
        words = (word for each in self.draft.declared("machine words") for word in each.values)
        return list(filter(None, (known(word) for word in words if word not in ("Q", "F", "δ"))))


def _likely_blank(symbols: set[str]) -> str | None:
    """A guess, for a hint. Beside A, B is a letter, and beside a sign 0 is a digit."""
    if len(odd := symbols - {"0", "1"}) == 1 and len(symbols) == 3 and "2" not in odd:
        return odd.pop()
    likely = (each for each in LIKELY_BLANKS if {"B": "A", "b": "a"}.get(each) not in symbols)
    return next((each for each in likely if each in symbols), None)
