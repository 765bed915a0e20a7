"""A page for each student: one HTML file that needs no network.

The notes of a check's report name the reference and the teacher's files, so none is used here.
Of the task, a page has only the counts of inputs by answer, and one input with its expected result.
"""

from collections.abc import Iterator, Sequence
from html import escape
from pathlib import Path
from string import Template

from mubc.checking.judging import FAILS, PASSES
from mubc.drawing.graphviz import LayoutProgram
from mubc.drawing.picture import Picture
from mubc.drawing.svg import svg_body
from mubc.jobs import arguments
from mubc.jobs.checking import Finding, Unreadable
from mubc.jobs.feedback import (
    CELLS_EACH_SIDE,
    StudentDiagram,
    draw,
    own_paths,
    page_names,
    reading_warnings,
    replay,
)
from mubc.jobs.marking import Diagnosis, Marking
from mubc.jobs.run_frames import RunFrame, Window
from mubc.model.kinds import AnyMachine
from mubc.model.machine import TapeAction
from mubc.report.check_report import UNREADABLE
from mubc.report.counterexample_report import WordedCounterexample
from mubc.report.shared_phrases import where_it_stopped
from mubc.report.slip_notes import percent, repair_pointer, shares
from mubc.text.errors import Diagnostic, Progress, ignore
from mubc.text.tape_spelling import visible
from mubc.wording import LANGUAGES, Message, Wording

WEB = Path(__file__).with_name("web")
# Why the runs tried nothing, where the cause lies in the student's own machine.
OWN_IDLENESS = ("check.knows_no_symbol", "check.used_no_rule")


def feedback_pages(
    marking: Marking, lang: str, layout: LayoutProgram | None = None, progress: Progress = ignore
) -> dict[str, bytes]:
    """By the names of their files, in the order of the findings."""
    words, pages = Wording(arguments.require_choice(lang, LANGUAGES, "lang")), {}
    check, diagnoses = marking
    files = [f.file if isinstance(f, Unreadable) else f.submission.file for f in check.findings]
    paths = own_paths(files)
    students = zip(page_names(paths), paths, check.findings, diagnoses, strict=True)
    for name, path, found, diagnosis in students:
        progress(Message("feedback.writing", name=name))
        if isinstance(found, Unreadable):
            verdict, parts = UNREADABLE, _unreadable(found, words)
        else:
            verdict, parts = found.verdict, _checked(found, diagnosis, words, layout)
        page = Template(_read("feedback.html")).substitute(
            language=words.language,
            file=escape(path.as_posix()),
            verdict=verdict,
            heading=escape(words[f"feedback.{verdict}"]),
            details=next(parts),
            sections="\n".join(parts),
            style=_read("feedback.css"),
            script=_read("feedback.js"),
        )
        pages[name] = page.encode()
    return pages


def _unreadable(found: Unreadable, words: Wording) -> Iterator[str]:
    """The verdict's details, and then each section."""
    yield _sentence(Message("feedback.not_tried"), words)
    yield _element("h2", words["feedback.problems"])
    for each in found.error.diagnostics:
        yield from _problem(each, words)


def _problem(problem: Diagnostic, words: Wording) -> Iterator[str]:
    place, cause, hint = problem.place, problem.cause, problem.without_settings().full_advice
    if place and place.line:
        cause = Message("check.on_line", line=place.line, cause=cause)
    yield _sentence(cause, words)
    if quoted := [line for each in (problem.earlier, place) if each for line in each.quote()]:
        yield _element("pre", "\n".join(quoted))
    # A student has no use for the teacher's options, and a near miss may be a classmate's file.
    names_setting = isinstance(hint, Message) and any(words.settings_in(hint))
    if hint and not names_setting and problem.code != "files.missing":
        yield _sentence(hint, words, "note")


def _checked(
    found: Finding, diagnosis: Diagnosis, words: Wording, layout: LayoutProgram | None
) -> Iterator[str]:
    """The verdict's details, and then each section."""
    yield "\n".join(_verdict(found, diagnosis, words))
    if found.verdict != PASSES and (doubts := reading_warnings(found.submission.subject)):
        yield _element("h2", words["feedback.doubts"])
        yield from (line for each in doubts for line in _problem(each, words))
    drawn, moments = draw(found.machine, words, layout), replay(found)
    if moments:
        yield _element("h2", words["feedback.steps"])
        if found.stop and found.stop.is_one_of_many:
            yield _sentence(Message("feedback.one_path"), words, "note")
        labels = {key: escape(words[f"feedback.{key}"]) for key in ("back", "play", "next", "step")}
        yield Template(_read("stepper.html")).substitute(labels)
    else:
        yield _element("h2", words["feedback.diagram"])
    if drawn:
        graphs = _svg(drawn.wide, "wide") + _svg(drawn.narrow, "narrow")
        label = escape(words["feedback.diagram"])
        yield f'<figure id="diagram" role="img" tabindex="0" aria-label="{label}">{graphs}</figure>'
        yield _svg(drawn.key, "key")
    else:
        yield _sentence(Message("feedback.not_drawn"), words, "note")
    if moments:
        summary = _element("summary", words["feedback.all_steps"])
        rows = "\n".join(_moments(found, moments, drawn, words))
        yield f'<details id="all-steps" open>{summary}<ol>{rows}</ol></details>'


def _verdict(found: Finding, diagnosis: Diagnosis, words: Wording) -> Iterator[str]:
    tried = found.judgement.tried
    yield from (_sentence(slip, words, "slip") for slip in diagnosis.slips)
    is_right = found.verdict == PASSES
    right = Message("check.score", right=found.right, inputs=tried)
    yield _sentence(Message("feedback.all_right", count=tried) if is_right else right, words)
    if found.by_answer and not found.idle:
        score = Message("check.scored", score=percent(found.score), shares=shares(found))
        yield _sentence(score, words)
    if is_right:
        yield _sentence(Message("feedback.only_those"), words, "note")
        return
    if found.idle and found.idle.code in OWN_IDLENESS:
        yield _sentence(found.idle, words)
    if found.verdict == FAILS and found.example:
        is_shortest = found.is_shortest
        yield _sentence(Message("feedback.shortest" if is_shortest else "feedback.wrong"), words)
        results = WordedCounterexample(found, found.example, names_outcomes=False)
        rows = (
            _element("dt", words[f"feedback.{key}"]) + _element("dd", words(result))
            for key, result in zip(("input", "expected", "got"), results, strict=True)
        )
        yield f"<dl>{''.join(rows)}</dl>"
    elif found.example and found.stop:
        input, _, _ = WordedCounterexample(found, found.example)
        yield _sentence(Message("feedback.too_long", input=input), words)
    else:
        yield _sentence(Message("feedback.ask_teacher"), words)
    if diagnosis.repair:
        yield _sentence(repair_pointer(found.machine.outline, diagnosis.repair), words, "slip")


def _moments(
    found: Finding, moments: Sequence[RunFrame], drawn: StudentDiagram | None, words: Wording
) -> Iterator[str]:
    machine = found.machine
    # Blanks that the head comes to later are shown from the start, so that no cell moves.
    spans = [
        range(min(w.first for w in tape), max(w.first + len(w.cells) for w in tape))
        for tape in zip(*(each.tapes for each in moments), strict=True)
    ]
    for moment, following in zip(moments, [*moments[1:], None], strict=True):
        label = machine.outline.label(moment.state)
        title = words.say("feedback.moment", steps=moment.steps, state=label)
        tapes = (_tape(machine, *each) for each in zip(moment.tapes, spans, strict=True))
        said = [_sentence(_what_follows(found, moment), words)]
        if following and (skipped := following.steps - moment.steps - 1):
            said.append(_sentence(Message("feedback.skipped", steps=skipped), words, "note"))
        node = escape(drawn.nodes.get(moment.state, "") if drawn else "")
        yield f'<li data-node="{node}">{_element("b", title)}{"".join([*tapes, *said])}</li>'


def _tape(machine: AnyMachine, window: Window, span: range) -> str:
    held = dict(enumerate(window.cells, window.first))
    places = span if len(span) <= CELLS_EACH_SIDE else held
    cells = (
        _element(
            "mark" if at == window.head else "i",
            visible(held.get(at, machine.blank), machine.symbols),
        )
        for at in places
    )
    left, right = ("…" if is_cut else "" for is_cut in (window.is_cut_left, window.is_cut_right))
    return f'<div class="tape">{left}{"".join(cells)}{right}</div>'


def _what_follows(found: Finding, moment: RunFrame) -> Message:
    machine, stop = found.machine, found.stop
    outline = machine.outline
    if moment.pair:
        line = outline.origin.lines.get(moment.pair)
        return Message(
            "feedback.rule",
            actions=[_action(machine, each) for each in machine.actions(*moment.pair)],
            state=outline.label(outline.rules[moment.state][moment.pair[1]].next),
            line=Message("feedback.line", line=line) if line else None,
        )
    assert stop and found.example
    if moment.steps < stop.steps:
        return Message("feedback.goes_on", steps=stop.steps)
    where = where_it_stopped(outline, stop)
    return Message("check.repeats", where=where) if found.example.sides[1].never_ends else where


def _action(machine: AnyMachine, action: TapeAction) -> Message:
    read, write = (
        Message("feedback.symbol", symbol=visible(each, machine.symbols)) if each else None
        for each in action[:2]
    )
    return Message(
        "feedback.action",
        read=read or Message("feedback.any"),
        write=Message("feedback.writes", symbol=write) if write and write != read else None,
        move=Message(f"feedback.{action.move.word}"),
    )


def _svg(picture: Picture, kind: str) -> str:
    width, height = f"{picture.width:.0f}", f"{picture.height:.0f}"
    placing = f'style="--width: {width}px" viewBox="0 0 {width} {height}"'
    return f'<svg class="{kind}" {placing}>{svg_body(picture)}</svg>'


def _sentence(message: Message | str, words: Wording, kind: str = "") -> str:
    text = words(message)
    first = 2 if text.startswith("¿") else 1
    text = text[:first].upper() + text[first:] + ("" if text.endswith((".", "?", ":")) else ".")
    return f'<p class="{kind}">{escape(text)}</p>' if kind else _element("p", text)


def _element(tag: str, text: str) -> str:
    return f"<{tag}>{escape(text)}</{tag}>"


def _read(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")
