"""Redraw the gallery's two contact sheets."""

from pathlib import Path

import mubc
from mubc.jobs.arguments import DEFAULT_PACE
from mubc.jobs.building import Build
from mubc.report.search_results import Found, Search

HERE = Path(__file__).resolve().parent
GALLERY = HERE.parent.parent / "examples" / "gallery"


def sheet(title: str, decks: list[mubc.Deck]) -> bytes:
    found = (Found.of(Build(deck, as_written=True), DEFAULT_PACE, name=deck.name) for deck in decks)
    shortest_first = tuple(sorted(found, key=lambda each: each.steps))
    return Search(lines=(), found=shortest_first, title=title, pace=DEFAULT_PACE).sheet


if __name__ == "__main__":
    machines = [mubc.load(path) for path in GALLERY.glob("*.mub") if ".sketch" not in path.name]
    rows = [mubc.load(path) for path in GALLERY.glob("*.row")]
    dances = sheet("Six dances, each with a deck of its own", list(map(mubc.compile, machines)))
    (HERE / "gallery-dances.svg").write_bytes(dances)
    (HERE / "gallery-rows.svg").write_bytes(sheet("Four rows for the universal deck", rows))
