"""The studio's page."""

from mubc.studio.assembly import WEB, Page, assemble
from mubc.studio.bridge.work import QUICKER_DECKS
from mubc.studio.gallery import blank_machines, gallery
from mubc.studio.libraries import LIBRARIES
from mubc.studio.parts import pinned_parts
from mubc.studio.signs import sign_sheet
from mubc.text.errors import Progress, Warn, ignore
from mubc.text.source import Source
from mubc.wording import LANGUAGES, Wording


def studio_page(
    given: Source | None = None, progress: Progress = ignore, warn: Warn = ignore
) -> bytes:
    """It opens on `given`, or else on the gallery."""
    page = Page(
        template=WEB / "studio.html",
        styles=sorted(WEB.glob("*.css")),
        scripts=sorted(WEB.glob("*.js")),
        parts=pinned_parts(),
        libraries=tuple(LIBRARIES),
        words={lang: Wording(lang).topic("studio") for lang in LANGUAGES},
        given=given,
        data={"gallery": gallery(), "blank": blank_machines(), "quickerDecks": QUICKER_DECKS},
        markup={"signs": sign_sheet()},
    )
    return assemble(page, progress, warn)
