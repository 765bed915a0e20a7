"""The last pass: a minimized draft in shapes becomes numbered stacks of six cards."""

from collections.abc import Iterator

from mubc.compiler.cell_encoding import Code
from mubc.compiler.normalization import Draft, Origins
from mubc.machines.walk import Step, Table, crawl
from mubc.model.deck import BEFORE_START, HALF_CELL, SHARED, Card, Deck
from mubc.model.machine import MISTAKE, Halt, Machine, Move, State
from mubc.model.shapes import BLANK, MARK, SHAPES, WALL, Shape

LONGEST_STACK_NAME = 3
JOINER = " / "


def rubbing_out_marks(draft: Draft) -> Draft:
    """The draft, started on the `*` of `▽ *`, which it rubs out in three steps.

    Two free cards of the first stack can do that. Otherwise it takes one more stack.
    """
    first = draft.rows[0]
    if MARK not in first and WALL not in first:
        shared = first | {MARK: (WALL, Move.LEFT, 0), WALL: (BLANK, Move.RIGHT, 0)}
        return Table(draft.keys, [shared, *draft.rows[1:]])

    def follow(state: int | None) -> Iterator[tuple[Shape, Step[int | None]]]:
        if state is None:
            yield MARK, (BLANK, Move.LEFT, None)
            yield WALL, (BLANK, Move.RIGHT, None)
            yield BLANK, (BLANK, Move.RIGHT, 0)
        else:
            yield from draft.rows[state].items()

    table: Table[int | None] = crawl(None, follow)
    own = draft.keys[0]._replace(states=(), continues=())
    return Table([own if state is None else draft.keys[state] for state in table.keys], table.rows)


def stack_origins(machine: Machine, draft: Draft) -> dict[int, Origins]:
    """Each stack's origins by its number in the draft. Stacks and states are in source order."""
    rank = {state: number for number, state in enumerate(machine.rules)} | {machine.start: -1}

    def in_order(states: tuple[State, ...]) -> tuple[State, ...]:
        return tuple(sorted(states, key=rank.__getitem__))

    keys = [
        key._replace(states=in_order(key.states), continues=in_order(key.continues))
        for key in draft.keys
    ]
    others = sorted(
        range(1, len(keys)), key=lambda n: rank[keys[n].states[0]] if keys[n].states else len(rank)
    )
    return {number: keys[number] for number in [0, *others]}


def as_deck(machine: Machine, draft: Draft, legend: Code) -> Deck:
    origins = stack_origins(machine, draft)
    stack_of = {number: stack for stack, number in enumerate(origins, 1)}

    def card(number: int, shape: Shape) -> Card:
        write, move, target = draft.rows[number].get(shape) or (shape, Move.STAY, Halt(MISTAKE))
        if isinstance(target, Halt):
            return Card(stack_of[number], shape, 0, write, move or Move.LEFT, target.outcome)
        return Card(stack_of[number], shape, stack_of[target], write, move)

    names, activities = {}, {}
    in_order = list(dict.fromkeys(machine.activities.values()))
    for number, stack in stack_of.items():
        names[stack] = name_after(machine, origins[number])
        if danced := draft.keys[number].activities:
            activities[stack] = JOINER.join(sorted(danced, key=in_order.index))
    return Deck(
        machine.name,
        tuple(card(number, shape) for number in stack_of for shape in SHAPES),
        legend=legend,
        inputs_given=machine.input_terms.are_given,
        stack_names=names,
        activities=activities,
    )


def name_after(machine: Machine, origins: Origins) -> str:
    if not (states := origins.states or origins.continues):
        return f"{BEFORE_START} {machine.label(machine.start)}"
    labels = list(dict.fromkeys(map(machine.label, states)))
    more = ["..."] if len(labels) > LONGEST_STACK_NAME else []
    name = SHARED.join(labels[:LONGEST_STACK_NAME] + more)
    return name if origins.states else f"{name} {HALF_CELL}"
