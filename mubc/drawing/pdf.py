"""Pictures as the pages of a PDF."""

from collections.abc import Iterable
from functools import cache
from io import BytesIO
from math import ceil

from reportlab import rl_config
from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas

from mubc.drawing.colours import channels
from mubc.drawing.fonts import true_type
from mubc.drawing.picture import Path, Picture, Placed, Text, drawn

ROUND = 1
# A kit has thousands of these marks and only a few dozen different ones. Each is stored once.
REPEATED_ROLES = ("shape", "numeral", "move", "repeated")

# Streams would otherwise be spelled in ASCII, slowly and a quarter longer.
rl_config.useA85 = 0


def to_pdf(pages: Iterable[Picture], title: str = "") -> bytes:
    file = BytesIO()
    # `invariant` leaves the date out, so that a reprint is the same file.
    canvas = Canvas(file, invariant=True, pageCompression=1)
    canvas.setTitle(title)
    canvas.setCreator("mubc")
    # Cards must keep their size when printed.
    canvas.setViewerPreference("PrintScaling", "None")
    pen = _Pen(canvas)
    for page in pages:
        canvas.setPageSize((page.width, page.height))
        pen.draw_whole(page)
        canvas.showPage()
    pen.store_forms()
    canvas.save()
    return file.getvalue()


class _Pen:
    """Draws pictures on a PDF canvas, where y runs up."""

    def __init__(self, canvas: Canvas) -> None:
        self.canvas = canvas
        self.forms: dict[Picture, str] = {}

    def draw_whole(self, picture: Picture) -> None:
        self.canvas.setLineCap(ROUND)
        self.canvas.setLineJoin(ROUND)
        self._draw_parts(picture.parts, 0, picture.height, 1)

    def store_forms(self) -> None:
        for mark, name in self.forms.items():
            # A form is cut off at its box, and strokes reach a little beyond a mark's own.
            spare = ceil(max(mark.width, mark.height))
            self.canvas.beginForm(name, -spare, -spare, 2 * spare, 2 * spare)
            self.draw_whole(drawn(mark.width, mark.height, mark.flattened()))
            self.canvas.endForm()

    def _draw_parts(self, parts: Iterable[Placed], x: float, y: float, scale: float) -> None:
        for item, left, top, factor in parts:
            at = x + left * scale, y - top * scale, scale * factor
            if isinstance(item, Text):
                self._draw_text(item, *at)
            elif isinstance(item, Path):
                self.canvas.addLiteral(_operators(item, *at))
            elif item.role in REPEATED_ROLES:
                self._draw_form(item, *at)
            else:
                self._draw_parts(item.parts, *at)

    def _draw_form(self, mark: Picture, x: float, y: float, scale: float) -> None:
        bottom = y - mark.height * scale
        self.canvas.addLiteral(f"q {scale:.4f} 0 0 {scale:.4f} {x:.2f} {bottom:.2f} cm")
        self.canvas.doForm(self.forms.setdefault(mark, f"m{len(self.forms)}"))
        self.canvas.addLiteral("Q")

    def _draw_text(self, text: Text, x: float, y: float, scale: float) -> None:
        self.canvas.addLiteral(f"{_colour(text.colour)} rg")
        words = self.canvas.beginText(x, y)
        words.setFont(_registered(text.font), text.size * scale)
        words.textLine(text.text)
        self.canvas.drawText(words)


def _operators(path: Path, x: float, y: float, scale: float) -> str:
    """The path as PDF operators. reportlab takes several times as long to spell a number."""
    words = [f"{_colour(path.fill)} rg"] if path.fill else []
    if path.stroke:
        words.append(f"{_colour(path.stroke)} RG {path.thickness * scale:.3f} w")
    for number, points in enumerate(((path.start,), *path.segments)):
        words += (f"{x + px * scale:.2f} {y - py * scale:.2f}" for px, py in points)
        words.append("c" if len(points) > 1 else "l" if number else "m")
    paint = ("B" if path.stroke else "f") if path.fill else ("S" if path.stroke else "n")
    return " ".join([*words, "h", paint] if path.closed else [*words, paint])


@cache
def _colour(colour: str) -> str:
    return " ".join(f"{channel / 255:.4f}" for channel in channels(colour))


@cache
def _registered(path: str) -> str:
    registerFont(font := true_type(path))
    return str(font.fontName)
