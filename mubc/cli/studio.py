"""mubc studio"""

from pathlib import Path

import click

from mubc.cli.browser_pages import open_page, page_destination, page_options, write_page
from mubc.cli.console import progress, tell
from mubc.storage.opening import open_machine
from mubc.studio.page import studio_page
from mubc.wording import Message

USUAL_PAGE = "studio.html"


@click.command("studio", short_help="Design, prove and print in a browser.")
@click.argument("file", required=False)
@page_options(USUAL_PAGE)
def command(file: str | None, output: Path | None, force: bool, no_open: bool) -> None:
    """Write the studio, one HTML file with mubc inside it, and open it in a browser.

    On a computer, the file works with no network and nothing installed. Share it by a drive or a
    USB stick: it is large for mail. For phones and tablets, put it on a web site. It opens on
    FILE, a machine or a deck in any format, or else on a gallery.

    It holds other people's programs, and some restrict use: see its "Credits and licences".

    The first time, about 10 MB of parts are downloaded from npm and PyPI, checked and kept.

    \b
    Examples:
      mubc studio
      mubc studio examples/increment.mub -o lesson.html --no-open
    """
    path = output or Path(USUAL_PAGE)
    destination = page_destination(path, bool(output), file, force)
    given = None if file is None else open_machine(file, tell)
    with progress(Message("parts.making_page")) as show:
        page = studio_page(given, show, tell)
    write_page(destination, path, page)
    tell(Message("parts.restricted"))
    open_page(path, no_open)
