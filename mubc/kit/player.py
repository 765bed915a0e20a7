"""The player: one HTML file that needs no network."""

import json
import re
from graphlib import TopologicalSorter
from html import escape
from pathlib import Path
from string import Template

from mubc.drawing import game_signs
from mubc.drawing.diagram_content import diagram_of
from mubc.drawing.fonts import Typesetter
from mubc.drawing.graphviz import NoGraphvizError
from mubc.drawing.picture import Picture
from mubc.drawing.state_diagram import DiagramPainter
from mubc.drawing.svg import svg_body
from mubc.kit.performance import Performance
from mubc.kit.player_data import player_data, player_words
from mubc.kit.stack_bands import band
from mubc.model.deck import Deck, Scope
from mubc.model.lesson import LessonPlan
from mubc.model.shapes import SHAPES
from mubc.rows.universal_deck import UniversalDeck

WEB = Path(__file__).with_name("web")
# The diagram's pane beside the card, and on an upright phone. The page enlarges what fits them.
PANES = [(560, 210), (300, 320)]
# A diagram of more stacks scrolls however it is laid out, and is then best followed as a strip.
MOST_STACKS_AT_ONCE = 12
STRIP = (100_000, 400)
# With a longer activity than this, the activities get the whole width of the page.
SHORT_ACTIVITY = 30

_IMPORT = re.compile(r'^import \{[^}]*\} from "\./(.+)";\n', re.MULTILINE)
_COMMENTS_AND_INDENTS = re.compile(r"^ *(//.*|/\*\*([^*]|\*(?!/))*\*/)\n|^ +", re.MULTILINE)


def player_html(performance: Performance, plan: LessonPlan | None = None) -> str:
    deck, texts = performance.deck, player_words(performance.words)
    graphs = _diagrams(performance)
    traits = {
        "universal": deck.is_row,
        "phased": deck.is_row and bool(UniversalDeck.of(deck).phases),
        "long-activities": max(map(len, performance.activities.values())) > SHORT_ACTIVITY,
        "no-diagram": not graphs,
    }
    texts |= _notes(performance, texts)
    texts |= {"name": deck.name, "description": performance.description}
    data = json.dumps(player_data(performance, plan), ensure_ascii=False, separators=(",", ":"))
    return Template(_read("player.html")).substitute(
        {name: escape(text) for name, text in texts.items()},
        language=performance.words.language,
        traits=" ".join(trait for trait, holds in traits.items() if holds),
        signs=_signs(deck),
        graphs=graphs,
        # Inside a script, only "<" can end it early.
        data=data.replace("<", "\\u003c"),
        style=_read("player.css"),
        script=_script(),
    )


def _notes(performance: Performance, texts: dict[str, str]) -> dict[str, str]:
    deck = performance.deck
    about_row = ["row_parts", f"row_{deck.layout}"] if deck.is_row else []
    if UniversalDeck.of(deck).is_reconstruction:
        about_row.append("reconstructed")
    if deck.lanes:
        about_row.insert(0, "tapes_help")
    scope = texts["scope_row" if deck.is_row else "scope_cards"]
    if deck.scope is Scope.MATCHING_INPUTS:
        scope = performance.words.say("player.scope_form", inputs=performance.inputs_named)
    return {
        "legend_title": texts["legend_bits" if deck.is_row else "legend_shapes"],
        "spelling": texts["spelling_tapes" if deck.lanes else "spelling"],
        "row_notes": " ".join(texts[name] for name in about_row),
        "scope": "" if deck.scope is Scope.EVERY_TAPE else scope,
    }


def _signs(deck: Deck) -> str:
    moves = {card.move for card in deck.cards}
    signs = {move.word: game_signs.arrow(move, 90).in_box(100, 100) for move in moves}
    for number, shape in enumerate(SHAPES):
        signs[f"sign-{number}"] = game_signs.shape(shape, 20)
        signs[f"shape-{number}"] = game_signs.shape(shape, 100)
    for number in range(deck.stacks + 1):
        signs[f"numeral-{number}"] = game_signs.numeral(number, 80).in_box(100, 100)
    stacks = range(1, deck.stacks + 1)
    bands = (_symbol(f"band-{stack}", band(stack, 10, 160), "slice") for stack in stacks)
    return "".join([*(_symbol(name, signs[name]) for name in sorted(signs)), *bands])


def _symbol(name: str, picture: Picture, fit: str = "meet") -> str:
    placing = f'{_view_box(picture)} preserveAspectRatio="xMidYMid {fit}"'
    return f'<symbol id="{name}" {placing}>{svg_body(picture)}</symbol>'


def _diagrams(performance: Performance) -> str:
    """The diagram as SVG, in one layout or two. The page shows the one that suits its window."""
    painter = DiagramPainter(Typesetter(for_screen=True), performance.words, performance.layout)
    diagram = diagram_of(performance.deck)
    panes = PANES if performance.deck.stacks <= MOST_STACKS_AT_ONCE else [STRIP]
    try:
        graphs = [painter.graph(diagram, pane) for pane in panes]
    except NoGraphvizError:
        return ""
    return "".join(dict.fromkeys(f"<svg {_view_box(g)}>{svg_body(g)}</svg>" for g in graphs))


def _script() -> str:
    """The modules joined into one, each after those that it imports. They share their names."""
    modules = {path.name: _read(path.name) for path in sorted(WEB.glob("*.js"))}
    imports = {name: _IMPORT.findall(text) for name, text in modules.items()}
    order = TopologicalSorter(imports).static_order()
    script = "\n".join(_IMPORT.sub("", modules[name]) for name in order)
    return _COMMENTS_AND_INDENTS.sub("", script)


def _view_box(picture: Picture) -> str:
    return f'viewBox="0 0 {picture.width:.0f} {picture.height:.0f}"'


def _read(name: str) -> str:
    return (WEB / name).read_text(encoding="utf-8")
