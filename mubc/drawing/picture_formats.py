"""A picture in the format that its file name asks for."""

from collections.abc import Callable
from pathlib import Path, PurePath

from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import Picture
from mubc.drawing.svg import to_svg
from mubc.text.errors import Warn
from mubc.text.file_names import check_suffix

PICTURE_SUFFIXES = (".svg", ".png", ".pdf")


def render(
    paint: Callable[[Typesetter], Picture], path: PurePath, warn: Warn, font: Path | None = None
) -> bytes:
    suffix = check_suffix(path, PICTURE_SUFFIXES)
    typesetter = Typesetter(font, for_screen=suffix == ".svg")
    picture = paint(typesetter)
    for complaint in typesetter.complaints():
        warn(complaint)
    if suffix == ".svg":
        return to_svg(picture).encode()
    if suffix == ".png":
        from mubc.drawing.png import to_png

        return to_png(picture)
    from mubc.drawing.pdf import to_pdf

    return to_pdf([picture], path.stem)
