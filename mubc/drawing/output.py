"""A picture in the format that its file name asks for."""

from collections.abc import Callable
from pathlib import Path

from mubc.drawing.fonts import Typesetter
from mubc.drawing.picture import Picture
from mubc.drawing.svg import to_svg
from mubc.text.errors import MubcError, Place, Warn, listing

PICTURE_SUFFIXES = (".svg", ".png", ".pdf")


def check_suffix(path: Path, known: tuple[str, ...] = PICTURE_SUFFIXES) -> str:
    if (suffix := path.suffix.lower()) not in known:
        message = "the file's name does not tell which format to write"
        raise MubcError(message, Place(str(path)), f"its ending can be {listing(known)}")
    return suffix


def render(
    paint: Callable[[Typesetter], Picture], path: Path, warn: Warn, font: Path | None = None
) -> bytes:
    suffix = check_suffix(path)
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
