"""What a lesson is made of, or what its room lacks."""

import re
from collections.abc import Iterable, Iterator
from math import ceil

from mubc.decks.inputs import input_text
from mubc.decks.shortages import Shortage
from mubc.jobs.lessons.candidate_dances import ALIKE, typed_input
from mubc.jobs.lessons.planning import Lesson, NoLesson
from mubc.jobs.lessons.time_estimates import MOST_MINUTES
from mubc.jobs.room_warnings import shortage_message
from mubc.model.lesson import ROLES, Group
from mubc.report import Report, lines_of
from mubc.report.build_report import deck_lines
from mubc.report.find_phrases import taken_form
from mubc.report.verify_report import example_errors, verify_report
from mubc.text.errors import Diagnostic, warning
from mubc.wording import Message, Wording

# A dance that takes less than this share of its time leaves a gap that is worth a warning.
FILLING = 0.5


def lesson_report(
    lesson: Lesson | NoLesson, warnings: Iterable[Diagnostic], words: Wording
) -> Report:
    """The report of a lesson and the `warnings` of its files, or of its failed proof alone."""
    if isinstance(lesson, NoLesson):
        return Report(
            lines=lines_of(_no_lesson_lines(lesson), words),
            fields={
                "short_of": [each.key for each in lesson.short],
                "would_do": dict(lesson.change) or None,
                "groups": [],
            },
        )
    build, fields = lesson.build, _fields(lesson)
    cautions = [*lesson.warnings, *map(warning, _cautions(lesson)), *warnings]
    lines: list[Message | str] = [Message("planning.as_written", name=build.deck.name)]
    if not build.as_written:
        proof = verify_report(build.proof, words)
        fields |= proof.fields
        cautions = [*(failed := list(example_errors(build.proof))), *cautions]
        if not build.proof:
            no_pack = words.say("planning.fails_example" if failed else "planning.fails_proof")
            return Report(lines=(no_pack, *proof.lines), cautions=tuple(cautions), fields=fields)
        lines = [*deck_lines(build), *proof.lines]
    said = lines_of([*_pick_lines(lesson), *lines, *_plan(lesson, words)], words)
    return Report(lines=said, cautions=tuple(dict.fromkeys(cautions)), fields=fields)


def _fields(lesson: Lesson) -> dict[str, object]:
    build, plan = lesson.build, lesson.plan
    groups = [
        {
            "people": group.people,
            "input": text,
            "steps": cost.steps,
            "minutes": cost.minutes(build.settings.pace),
            "shapes": cost.shapes,
            "blocks": cost.blocks,
        }
        for group, text, cost in zip(plan.groups, lesson.inputs, lesson.costs, strict=True)
    ]
    warm_up = None
    if plan.warm_up:
        dance = build.performance.groups[plan.warm_up.dance]
        figures = {"steps": dance.whole.steps, "minutes": plan.warm_up.minutes}
        warm_up = {"input": typed_input(build, dance), **figures}
    return {
        "name": build.deck.name,
        "picked": lesson.is_picked,
        "stacks": build.deck.stacks,
        "timetable": plan.timetable._asdict(),
        "warm_up": warm_up,
        "groups": groups,
        "floor_metres": _metres(lesson),
        "short_of": [],
    }


def _metres(lesson: Lesson) -> float:
    performance = lesson.build.performance
    return performance.room.metres(max(dance.covered.shapes for dance in performance.groups))


def _steps(lesson: Lesson) -> list[int]:
    return [cost.end.steps for cost in lesson.costs]


def _pick_lines(lesson: Lesson) -> Iterator[Message]:
    if lesson.is_picked:
        build, has_inputs = lesson.build, len(set(lesson.inputs)) > 1
        name, title = build.deck.name, build.performance.deck.name
        yield Message(
            "planning.picked_for_inputs" if has_inputs else "planning.picked",
            name=name if name == title else Message("planning.titled", name=name, title=title),
            time=max(_steps(lesson)) * build.settings.pace,
            minutes=lesson.plan.own_minutes,
        )
        yield Message("planning.pick_another")


def _plan(lesson: Lesson, words: Wording) -> Iterator[Message]:
    plan, costs, pace = lesson.plan, lesson.costs, lesson.build.settings.pace
    yield Message("planning.timetable", minutes=plan.minutes, **plan.timetable._asdict())
    dances = lesson.build.performance.groups
    yield from taken_form(lesson.form)
    if plan.warm_up:
        first, minutes = dances[plan.warm_up.dance], plan.warm_up.minutes
        yield Message(
            "planning.warm_up", input=first.own_input, steps=first.whole.steps, minutes=minutes
        )
    for number, (group, cost) in enumerate(zip(plan.groups, costs, strict=True), 1):
        deck = dances[group.dance].deck
        text = (deck.tape and input_text(deck, deck.tape)) or words["kit.empty"]
        yield Message(
            "planning.stopped_group" if cost.is_cut_short else "planning.group",
            number=number,
            people=group.people,
            input=Message("planning.input", input=text) if any(lesson.inputs) else None,
            steps=cost.end.steps,
            time=cost.end.steps * pace,
        )
    for group in {each.people: each for each in plan.groups}.values():
        if group.people != len(ROLES):
            yield _roles(group, words)
    if len(plan.groups) < lesson.usual_groups:
        yield Message("planning.fewer_groups", usual=lesson.usual_groups)
    metres = _metres(lesson)
    if plan.cuts_out_shapes:
        yield Message("planning.needs_paper", metres=metres)
    else:
        yield Message("planning.needs", metres=metres, blocks=sum(cost.blocks for cost in costs))


def _roles(group: Group, words: Wording) -> Message:
    def names(roles: Iterable[str]) -> list[str]:
        return [words[f"kit.role_{role}"].lower() for role in roles]

    if group.people < len(ROLES):
        posts = [" + ".join(names(post.roles)) for post in group.posts if len(post.roles) > 1]
        return Message("planning.doubled_up", people=group.people, posts=posts)
    shared = names(post.roles[0] for post in group.posts if post.people > 1)
    return Message("planning.shared", people=group.people, roles=shared)


def _cautions(lesson: Lesson) -> Iterator[Message]:
    steps, pace, minutes = _steps(lesson), lesson.build.settings.pace, lesson.plan.own_minutes
    if lesson.left_out:
        yield Message("planning.left_out", groups=len(steps), inputs=lesson.left_out)
    if min(steps) < ALIKE * max(steps):
        yield Message("planning.uneven", least=min(steps) * pace, most=max(steps) * pace)
    if max(steps) * pace < FILLING * minutes * 60:
        lacks_input = not (any(lesson.inputs) or lesson.is_picked)
        yield Message(
            "planning.no_input" if lacks_input else "planning.time_to_spare",
            time=max(steps) * pace,
            minutes=minutes,
            pattern=_suggested_pattern(lesson),
        )


def _suggested_pattern(lesson: Lesson) -> str:
    """A pattern to start from, over the symbols that a run can begin on or that no rule writes."""
    build = lesson.build
    machine = build.deck.machine if build.as_written else build.machine.outline
    written = {rule.write for _, read, rule in machine.each_rule() if rule.write != read}
    first = machine.rules[machine.start]
    likely = (each for each in machine.symbols[1:] if each in first or each not in written)
    return f"[{''.join(re.escape(each) for each in likely if len(each) == 1) or 'ab'}]+"


def _no_lesson_lines(lesson: NoLesson) -> Iterator[Message]:
    meeting, change = lesson.meeting, lesson.change
    yield Message("planning.nothing_fits", people=meeting.people, minutes=meeting.minutes)
    yield from map(_shortage, lesson.short)
    yield from taken_form(lesson.form)
    if change:
        amounts = [Message(f"room.{key}", count=amount) for key, amount in change.items()]
        yield Message("planning.would_do", amounts=amounts)
        if change.keys() == {"blocks"}:
            yield Message("planning.paper_would_do")
    else:
        yield Message("planning.no_change", most=MOST_MINUTES)
        yield Message("planning.build_its_beginning")


def _shortage(short: Shortage) -> Message:
    if short.key == "minutes":
        needed = ceil(short.needed) * 60
        return Message("planning.short_of_minutes", time=needed, left=int(short.available))
    if short.key == "blocks":
        values = {"needed": short.needed, "available": short.available, "groups": short.groups}
        return Message("planning.short_of_blocks", **values)
    return Message("planning.short_of_floor", shortage=shortage_message(short))
