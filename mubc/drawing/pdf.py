"""Pictures as the pages of a PDF."""

from collections.abc import Iterable
from io import BytesIO

from reportlab.pdfbase.pdfmetrics import registerFont
from reportlab.pdfgen.canvas import Canvas

from mubc.drawing.fonts import true_type
from mubc.drawing.picture import Path, Picture, Text

ROUND = 1


def to_pdf(pages: Iterable[Picture], title: str = "") -> bytes:
    file = BytesIO()
    # `invariant` leaves the date out, so that a reprint is the same file.
    canvas = Canvas(file, invariant=True, pageCompression=1)
    canvas.setTitle(title)
    canvas.setCreator("mubc")
    # Cards must keep their size when printed.
    canvas.setViewerPreference("PrintScaling", "None")
    for page in pages:
        canvas.setPageSize((page.width, page.height))
        canvas.setLineCap(ROUND)
        canvas.setLineJoin(ROUND)
        for item, x, y, scale in page.flattened():
            if isinstance(item, Text):
                registerFont(font := true_type(item.font))
                canvas.setFont(font.fontName, item.size * scale)
                canvas.setFillColor(item.colour)
                canvas.drawString(x, page.height - y, item.text)
            elif isinstance(item, Path):
                _draw_path(canvas, item, x, page.height - y, scale)
        canvas.showPage()
    canvas.save()
    return file.getvalue()


def _draw_path(canvas: Canvas, path: Path, x: float, y: float, scale: float) -> None:
    outline = canvas.beginPath()
    outline.moveTo(x + path.start[0] * scale, y - path.start[1] * scale)
    for segment in path.segments:
        numbers = [each for px, py in segment for each in (x + px * scale, y - py * scale)]
        (outline.curveTo if len(segment) > 1 else outline.lineTo)(*numbers)
    if path.closed:
        outline.close()
    if path.stroke:
        canvas.setStrokeColor(path.stroke)
        canvas.setLineWidth(path.thickness * scale)
    if path.fill:
        canvas.setFillColor(path.fill)
    canvas.drawPath(outline, stroke=bool(path.stroke), fill=bool(path.fill))
