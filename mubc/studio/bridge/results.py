"""The open machine's figures, verdict and warnings."""

from typing import Any

from mubc.report.studio_report import page_report
from mubc.studio.bridge.host import HOST
from mubc.studio.bridge.work import Work, line_of


def assess(**fields: Any) -> dict[str, object]:
    work = Work(**fields)
    build = work.build()
    warnings = HOST.words.problems([*work.reading.warnings, *build.warnings])
    spelling = line_of if build.deck.matching is None else work.line_for
    return page_report(build, HOST.words, spelling) | {"warnings": warnings}
