"""A state diagram as a LaTeX document with TikZ, whose nodes, text and styles can be edited."""

from collections.abc import Iterator, Sequence
from string import Template

from mubc.drawing import tex
from mubc.drawing.diagram_content import Box
from mubc.drawing.diagram_text import SIZE
from mubc.drawing.graph_geometry import Leg, Plan, Spot
from mubc.drawing.labels import Label, Style, Token, word_for
from mubc.drawing.picture import Point
from mubc.drawing.state_diagram import MARGIN, START, Arrangement, PlacedDiagram
from mubc.drawing.widths import screen_width
from mubc.text.errors import Warn, warning
from mubc.wording import Message, Wording

NARROWEST_PAGE = 380
TITLE_ROOM = 60
NOTE_ROOM = 24

_DOCUMENT = Template(r"""% For another document, copy the tikzpicture and this preamble.
\documentclass{article}
\usepackage[paperwidth=${width}bp, paperheight=${height}bp, margin=${margin}bp]{geometry}
\usepackage{iftex, amssymb, tikz}
\iftutex\else\usepackage[T1]{fontenc}\usepackage{lmodern}\fi
\usetikzlibrary{arrows.meta}
\tikzset{
  diagram/.style={x=1bp, y=-1bp, transform shape, every node/.style={align=center, inner sep=0}},
  boxes state/.style={draw, rounded corners=6bp, fill=black!3},
  textbook state/.style={draw, circle},
  halts/.style={fill=black!12},
  doubled/.style={double, double distance=1.5bp},
  boxes rules/.style={draw=black!25, rounded corners=3bp, fill=white},
  textbook rules/.style={},
  tip/.style={-{Stealth[length=7bp]}},
  marked/.style={line width=2bp},
}
\newcommand{\shapeZero}{\tikz[x=1ex, y=1ex, sharp corners, solid] \draw (0,0) rectangle (.8,1.6);}
\newcommand{\shapeOne}{\shapeZero\kern-.4pt\shapeZero}
\newcommand{\shapeWall}{\ensuremath{\bigtriangledown}}
\newcommand{\goleft}{\ensuremath{\Leftarrow}}
\newcommand{\goright}{\ensuremath{\Rightarrow}}
% A letter by its Unicode number, which stands in for it where the font lacks it.
\newcommand{\standin}[1]{\scalebox{.6}{U+#1}}
\newcommand{\codepoint}[1]{%
  \iftutex\iffontchar\font"#1 \symbol{"#1}\else\standin{#1}\fi\else\standin{#1}\fi}
\pagestyle{empty}
\setlength{\parindent}{0pt}
\begin{document}
$body
\end{document}
""")


def to_tikz(arrangement: Arrangement, words: Wording, warn: Warn) -> str:
    """A LaTeX document with a page for each side."""
    sides, plan, paper, scale = arrangement
    writer = _Writer(plan, words)
    notes = max(len(list(side.diagram.notes(words))) for side in sides) + 1
    width, height = paper or (
        max(plan.size[0], NARROWEST_PAGE) + 2 * MARGIN,
        plan.size[1] + 2 * MARGIN + TITLE_ROOM + NOTE_ROOM * notes,
    )
    body = "\n\\newpage\n".join("\n".join(writer.page(side, scale)) for side in sides)
    if writer.foreign:
        warn(warning(Message("fonts.missing_in_latex", letters=writer.foreign)))
    return _DOCUMENT.substitute(
        width=f"{width:.2f}", height=f"{height:.2f}", margin=MARGIN - 4, body=body
    )


class _Writer:
    """Writes diagrams as TikZ, and collects the `foreign` letters that pdfLaTeX lacks."""

    def __init__(self, plan: Plan, words: Wording) -> None:
        self.plan = plan
        self.words = words
        self.foreign: dict[str, None] = {}

    def page(self, side: PlacedDiagram, scale: float) -> Iterator[str]:
        yield rf"{{\Large\bfseries {self._text(side.diagram.title)}\par}}\vfill"
        yield rf"{{\centering\begin{{tikzpicture}}[diagram, scale={scale:.3f}]"
        yield rf"  \useasboundingbox (0,0) rectangle {_point(self.plan.size)};"
        yield from (f"  {line}" for line in (*self._states(side), *self._arrows(side)))
        yield r"\end{tikzpicture}\par}\vfill"
        yield rf"{{\footnotesize {self._key(side)}\par}}"

    def _states(self, side: PlacedDiagram) -> Iterator[str]:
        start = self.plan.boxes[START]
        yield rf"\node (s{START}) at {_point(start.centre)} {{{self.words['diagrams.start']}}};"
        style = side.diagram.style
        for state, number in side.boxes.items():
            box, spot = side.diagram.boxes[state], self.plan.boxes[number]
            looks = {f"{style} state": True, "halts": box.halts, "doubled": box.is_doubled(style)}
            options = [look for look, applies in looks.items() if applies]
            lines = [*self._heading(box, style, spot), *map(self._label, box.labels)]
            yield _node(f"s{number}", options, spot, lines, wraps=style is Style.BOXES)

    def _arrows(self, side: PlacedDiagram) -> Iterator[str]:
        legs: dict[int, list[Leg]] = {}
        for leg in self.plan.legs:
            legs.setdefault(leg.link, []).append(leg)
        yield from (_path(leg, []) for leg in legs.get(START, ()))
        for ends, number in side.links.items():
            labels = side.diagram.arrows[ends]
            yield f"% s{side.boxes[ends[0]]} to s{side.boxes[ends[1]]}"
            marked = ["marked"] if any(label.mark for label in labels) else []
            yield from (_path(leg, marked) for leg in legs.get(number, ()))
            options, lines = [f"{side.diagram.style} rules"], list(map(self._label, labels))
            yield _node(f"r{number}", options, self.plan.labels[number], lines, wraps=True)

    def _heading(self, box: Box, style: Style, spot: Spot) -> list[str]:
        if style is Style.BOXES:
            return [rf"\textbf{{{self._fitted(box.heading(self.words), spot.size[0] - 8)}}}"]
        number = [] if box.number is None else [rf"\textbf{{{box.number}}}"]
        lines = box.title_lines(self.words)
        return number + [self._fitted(line, spot.size[0] * 0.85) for line in lines]

    def _fitted(self, text: str, width: float) -> str:
        # LaTeX's letters are about a fifth narrower than those that the plan was measured in.
        if 0.8 * screen_width(text, SIZE, bold=False) <= width:
            return self._text(text)
        return rf"\resizebox{{{width:.0f}bp}}{{!}}{{{self._text(text)}}}"

    def _label(self, label: Label) -> str:
        text = "".join(map(self._token, label.tokens)).strip()
        if not label.mark:
            return text
        return rf"\textbf{{{self.words[f'diagrams.mark_{label.mark}']}:}} {text}"

    def _token(self, token: Token) -> str:
        match token.kind:
            case "comma":
                return ","
            case "becomes":
                return r" $\to$"
            case "move":
                return rf" \go{token.text}{{}}"
            case "halt":
                return rf" \emph{{{self._text(self.words.outcome(token.text))}}}"
        return f" {self._text(word_for(token, self.words))}"

    def _key(self, side: PlacedDiagram) -> str:
        diagram, words = side.diagram, self.words
        if diagram.style is Style.TEXTBOOK:
            read, written = words["diagrams.key_read"], words["diagrams.key_write_and_move"]
            entries = [rf"{read} $\to$ {written}", words["diagrams.key_initials"]]
        else:
            entries = [rf"$\to$ {words['diagrams.key_becomes']}"]
            entries += [rf"\go{move}{{}} {words[f'common.{move}']}" for move in ("left", "right")]
            entries += [words["diagrams.key_italics"]] if "halt" in diagram.kinds else []
            entries.append(
                words["diagrams.key_loop_deck" if diagram.is_deck else "diagrams.key_loop"]
            )
        return "\\quad\n".join([*entries, *map(self._text, diagram.notes(words))])

    def _text(self, text: str) -> str:
        self.foreign |= dict.fromkeys(tex.foreign_letters(text))
        return tex.escaped(text)


def _node(name: str, options: Sequence[str], spot: Spot, lines: Sequence[str], wraps: bool) -> str:
    width, height = spot.size
    sizes = [f"{'text' if wraps else 'minimum'} width={width:.0f}bp"]
    sizes.append(f"minimum height={height:.0f}bp")
    text = r" \\ ".join(lines)
    return rf"\node[{', '.join([*options, *sizes])}] ({name}) at {_point(spot.centre)} {{{text}}};"


def _path(leg: Leg, options: list[str]) -> str:
    curves = "".join(
        f" .. controls {_point(first)} and {_point(second)} .. {_point(end)}"
        for _, first, second, end in leg.curves
    )
    if leg.tip:
        options, curves = [*options, "tip"], f"{curves} -- {_point(leg.tip)}"
    style = f"[{', '.join(options)}]" if options else ""
    return rf"\draw{style} {_point(leg.curves[0][0])}{curves};"


def _point(point: Point) -> str:
    return f"({point[0]:.1f},{point[1]:.1f})"
