"""Errors and warnings, for the page."""

from mubc.text.errors import Diagnostic, Place


def problem(diagnostic: Diagnostic) -> dict[str, object]:
    place = diagnostic.place or Place("")
    return {
        "severity": diagnostic.severity,
        "message": diagnostic.message,
        "hint": diagnostic.hint,
        "file": place.file,
        "line": place.line,
        "column": place.column,
        "length": place.length,
    }
