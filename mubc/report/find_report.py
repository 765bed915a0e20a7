"""What a search found, with its files, or else what to try."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from textwrap import wrap
from typing import Any

from mubc.formats.row import published
from mubc.jobs.building import Build
from mubc.jobs.finding import results
from mubc.jobs.reading import read
from mubc.jobs.room_warnings import shortage_message
from mubc.model.shapes import spaced
from mubc.report import find_phrases
from mubc.report.search_results import Found, Search
from mubc.report.shared_phrases import deck_notes
from mubc.text.errors import warning
from mubc.text.source import Source, one_line
from mubc.wording import Message, Wording

COMMENT_WIDTH = 90

Line = Message | str


def find_report(result: results.Result, pace: float, words: Wording) -> Search:
    reporter = _Reporter(pace, words)
    match result:
        case results.SmallestMachine():
            return reporter.machine(result)
        case results.NoMachine():
            return reporter.search(find_phrases.no_machine(result), cautions=result.warnings)
        case results.WrongSketch():
            return reporter.search(find_phrases.wrong_sketch(result))
        case results.Dances():
            return reporter.dances(result)
        case results.FoundRows():
            return reporter.rows(result)
        case results.NoRow():
            return reporter.no_row(result)
        case results.Inputs():
            return reporter.inputs(result)
        case results.NoInput():
            return reporter.search(find_phrases.no_input(result))
        case results.NoRoom():
            fields = {"short_of": [each.key for each in result.short]}
            return reporter.search(find_phrases.no_room(result), fields=fields)


@dataclass(frozen=True)
class _Reporter:
    """Words each kind of result at one pace, in one language."""

    pace: float
    words: Wording

    def search(
        self, lines: Iterable[Line], found: Sequence[Found] = (), title: Line = "", **rest: Any
    ) -> Search:
        words = self.words
        worded = {"lines": tuple(map(words, lines)), "title": words(title), **rest}
        return Search(found=tuple(found), pace=self.pace, words=words, **worded)

    def machine(self, result: results.SmallestMachine) -> Search:
        machine, checked = result.file.machine, list(find_phrases.checked(result))
        comments = [result.purpose, "", Message("found.machine_comment", right=checked[0])]
        found = self._file(result.file, comments)
        tape = find_phrases.tape(machine.tape, machine.symbols)
        title = Message(
            "found.machine", name=machine.name, states=found.states, symbols=len(machine.symbols)
        )
        dance = Message("found.its_endless_dance", tape=tape, stacks=found.stacks)
        if found.steps is not None:
            figures = {
                "steps": found.steps,
                "time": found.time(self.pace),
                "things": found.materials,
            }
            dance = Message("found.its_dance", tape=tape, **figures)
        lines = [title, *checked, find_phrases.minimality(result), dance]
        if result.unused_states:
            lines.append(Message("found.unused_states", states=result.unused_states))
        fields = {
            "inputs": len(result.problem.goals),
            "fewest": result.is_least or bool(result.bound),
        }
        return self.search(lines, [found], title, fields=fields, cautions=result.warnings)

    def dances(self, result: results.Dances) -> Search:
        time, (_, stacks, shapes, floor) = result.time.description, result.limits
        limits = Message("found.limits", stacks=stacks, shapes=shapes, floor=floor)
        advice = Message("found.try_for_score" if result.score else "found.try_for_dances")
        if not result.found:
            return self.search([find_phrases.no_dance(result, limits), advice])
        found, cells = [], []
        for file in result.found:
            seconds = file.build.cost.steps_seen * self.pace
            it = self._file(file, [find_phrases.dance_comment(result, seconds)])
            last = spaced(file.build.cost.end.row or "")
            if result.score:
                it = replace(it, holds=tuple((each.activity, each.steps) for each in file.holds))
                last = " ".join(str(steps) for _, steps in it.holds)
            found.append(it)
            figures = [f"{it.minutes:.1f}", it.steps, it.stacks, it.shapes, it.blocks]
            cells.append([it.name, *figures, last])
        title = Message("found.dances", count=len(found), time=time)
        lines: list[Line] = [Message("found.dances_within", title=title, limits=limits)]
        if result.score:
            lines.append(find_phrases.score(result))
        lines += self._table("score_columns" if result.score else "dance_columns", cells)
        few = warning(Message("found.few_dances", count=len(found), wanted=result.wanted), advice)
        cautions = (few,) if len(found) < result.wanted else ()
        too_long = tuple(warning(shortage_message(each)) for each in result.short)
        return self.search(lines, found, title, cautions=cautions + too_long)

    def rows(self, result: results.FoundRows) -> Search:
        found = list(map(self._row, result.found))
        title = Message("found.rows", count=len(found), time=result.time.description)
        lines: list[Line] = [title, *deck_notes(found[0].deck)]
        for each in found:
            lines += ["", *self._row_lines(each)]
        few = warning(Message("found.few_rows", count=len(found), wanted=result.wanted))
        cautions = (few,) if len(found) < (result.wanted or 0) else ()
        return self.search(lines, found, title, cautions=cautions)

    def no_row(self, result: results.NoRow) -> Search:
        time, leaves = result.time.description, result.leaves
        none = Message(
            "found.no_row" if leaves is None else "found.no_row_leaving_nothing", time=time
        )
        if leaves:
            none = Message("found.no_row_leaving", time=time, tape=spaced(leaves))
        if (nearest := result.nearest) is None:
            return self.search([none, Message("found.try_effort")])
        lines: list[Line] = [none]
        if nearest.steps_per_move:
            slow = Message(
                "found.slow_moves", minutes=round(nearest.steps_per_move * self.pace / 60)
            )
            lines = [Message("found.out_of_reach", no_row=none), slow]
        row, own = self._row(nearest.row), self._file(nearest.own, [])
        lines += ["", *self._row_lines(row), ""]
        if not own.deck.is_row:
            lines.append(Message("found.own_deck", stacks=own.stacks, time=own.time(self.pace)))
        lines.append(find_phrases.try_own_deck(result))
        if nearest.quicker_deck:
            lines.append(Message("found.try_deck", deck=nearest.quicker_deck))
        fields = {"nearest": row.fields, "own_deck": None if own.deck.is_row else own.fields}
        return self.search(lines, fields=fields)

    def inputs(self, result: results.Inputs) -> Search:
        found, cells, settings, empty = [], [], [], self.words["found.empty"]
        for _, text, answer, build in result.found:
            found.append(it := self._found(build, name=text, input=text, answer=answer))
            figures = [f"{it.minutes:.1f}", it.steps, it.shapes, it.blocks]
            cells.append([text or empty, *figures, answer or empty])
            setting = self.words.setting("inputs", text)
            settings.append(setting if text else f"{setting} ''")
        if result.matching is not None:
            settings.append(self.words.setting("matching", result.matching))
        title = Message("found.inputs", count=len(found), time=result.time.description)
        to_build = Message("found.to_build", settings=" ".join(settings))
        cause = None
        if len(found) < result.wanted:
            cause = Message("found.few_inputs", count=len(found), wanted=result.wanted)
        elif len(found) > 1 and len({each.answer for each in found}) == 1:
            cause = Message("found.same_answer")
        advice = Message("found.try_for_inputs")
        if result.short:
            advice = Message("found.more_need", needs=map(shortage_message, result.short))
        cautions = (warning(cause, advice),) if cause else ()
        table, form = self._table("input_columns", cells), find_phrases.taken_form(result.form)
        lines: list[Line] = [title, *table, *form, to_build]
        return self.search(lines, found, title, cautions=cautions)

    def _found(self, build: Build, **rest: Any) -> Found:
        return Found.of(build, self.pace, words=self.words, **rest)

    def _file(self, file: results.MachineFile, comments: Iterable[Line]) -> Found:
        """Its machine is read with the comments, which a kit prints as its description."""
        name, paragraphs = file.machine.name, map(one_line, map(self.words, comments))
        lines = (line for each in paragraphs for line in wrap(each, COMMENT_WIDTH) or [""])
        text = _commented(lines) + file.text
        machine, states = read(Source(name, text), "mub"), file.build.machine.outline.working_states
        return self._found(file.build, name=name, text=text, machine=machine, states=len(states))

    def _row(self, row: results.FoundRow) -> Found:
        deck = row.build.deck
        program = tuple(map(self.words, find_phrases.program(row)))
        quicker = row.quicker and self._found(row.quicker, row=spaced(row.quicker.deck.row))
        found = self._found(
            row.build, name=deck.name, row=spaced(deck.row), program=program, quicker=quicker
        )
        return replace(found, text=_commented(self._about_row(found)) + published(deck))

    def _about_row(self, row: Found) -> Iterator[str]:
        yield from row.program or ()
        if quicker := row.quicker:
            time = quicker.time(self.pace)
            yield self.words.say("found.slower_spelling", time=time, steps=quicker.steps)
            yield quicker.row or ""

    def _row_lines(self, row: Found) -> Iterator[Line]:
        figures = {"steps": row.steps or 0, "shapes": row.shapes, "blocks": row.blocks}
        yield Message("found.row", name=row.name, time=row.time(self.pace), **figures)
        yield from (f"  {line}" for line in (row.row, *self._about_row(row)))

    def _table(self, key: str, rows: Sequence[Sequence[object]]) -> Iterator[str]:
        """A name, figures that are as wide as their headings, and a last column of any width."""
        headings = self.words.topic("found")[key]
        width = max(len(str(row[0])) for row in (headings, *rows))
        for name, *figures, last in (headings, *rows):
            cells = (f"{a:>{len(b)}}" for a, b in zip(figures, headings[1:], strict=False))
            yield "  ".join([f"{name:<{width}}", *cells, str(last)])


def _commented(lines: Iterable[str]) -> str:
    return "".join(f"# {line}".rstrip() + "\n" for line in lines)
