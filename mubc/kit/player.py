"""The player: one HTML file that needs no network."""

import json
from contextlib import suppress
from html import escape
from pathlib import Path
from string import Template

from mubc.drawing import marks
from mubc.drawing.diagram import diagram_of
from mubc.drawing.fonts import Typesetter
from mubc.drawing.graphviz import NoGraphvizError
from mubc.drawing.picture import Picture
from mubc.drawing.states import DiagramPainter
from mubc.drawing.svg import svg_body
from mubc.kit.performance import Performance
from mubc.model.deck import Scope
from mubc.model.shapes import SHAPES
from mubc.rows.universal import can_read, has_universal_cards
from mubc.text.spelling import visible

DIAGRAM_SPACE = (900, 520)
LARGEST_EXACT_NUMBER = 2**53 - 1


def player_html(performance: Performance) -> str:
    deck, words = performance.deck, performance.words
    whole = performance.whole
    ends = [each for each in (whole.steps, performance.max_steps) if each is not None]
    data = {
        "shapes": SHAPES,
        "cards": [[c.next, SHAPES.index(c.write), c.move, c.outcome] for c in deck.cards],
        "row": deck.row,
        "ring": deck.ring,
        "legend": {code: visible(symbol, deck.symbols) for symbol, code in deck.legend.items()},
        "width": deck.width,
        "layout": deck.layout if deck.is_row else None,
        "readable": [deck.is_row and can_read(deck, card.stack, card.shape) for card in deck.cards],
        "conditions": dict(deck.row_outcomes),
        "activities": [performance.activities[stack] for stack in range(1, deck.stacks + 1)],
        "end": min(*ends, LARGEST_EXACT_NUMBER) if ends else None,
        "pace": performance.pace,
        "words": words.table["text"],
    }
    notes = [words["reconstruction"].partition(". ")[0] + "."] if has_universal_cards(deck) else []
    if deck.scope is Scope.LISTED_INPUTS:
        notes.append(words.say("only_for", inputs=performance.inputs_named))
    signs = {f"sign-{number}": marks.shape(shape, 20) for number, shape in enumerate(SHAPES)}
    signs |= {f"shape-{number}": marks.shape(shape, 100) for number, shape in enumerate(SHAPES)}
    signs |= {f"numeral-{n}": marks.numeral(n, 80).in_box(100, 100) for n in range(deck.stacks + 1)}
    signs |= {
        move.word: marks.arrow(move, 90).in_box(100, 100) for move in {c.move for c in deck.cards}
    }
    return Template(_part("html")).substitute(
        {name: escape(text) for name, text in words.table["text"].items()},
        language=words.language,
        name=escape(deck.name),
        notes=escape(" · ".join(notes)),
        signs="".join(_symbol(name, picture) for name, picture in sorted(signs.items())),
        graph=_diagram(performance),
        # Inside a script, only "<" can end it early.
        data=json.dumps(data, ensure_ascii=False).replace("<", "\\u003c"),
        style=_part("css"),
        script=_part("dance.js") + _part("view.js"),
    )


def _diagram(performance: Performance) -> str:
    painter = DiagramPainter(Typesetter(for_screen=True), performance.words, performance.layout)
    with suppress(NoGraphvizError):
        graph = painter.graph(diagram_of(performance.deck), DIAGRAM_SPACE)
        return f"<svg {_view_box(graph)}>{svg_body(graph)}</svg>"
    return ""


def _symbol(name: str, picture: Picture) -> str:
    return f'<symbol id="{name}" {_view_box(picture)}>{svg_body(picture)}</symbol>'


def _view_box(picture: Picture) -> str:
    return f'viewBox="0 0 {picture.width:.0f} {picture.height:.0f}"'


def _part(suffix: str) -> str:
    return Path(__file__).with_name("web").joinpath(f"player.{suffix}").read_text(encoding="utf-8")
