"""What the kit and the diagrams say, in the game's two languages."""

from dataclasses import dataclass
from functools import cache
from pathlib import Path
from typing import Any

from mubc.model.machine import HALT, RESERVED_OUTCOMES, Outcome

LANGUAGES = ("en", "es")

# Each unit of time, how many of the one before make it, and from how many of those it takes over.
_UNITS = (("minute", 60, 60), ("hour", 60, 180), ("day", 24, 72), ("year", 365.25, 730))


@dataclass(frozen=True)
class Wording:
    language: str

    @property
    def table(self) -> dict[str, Any]:
        return _table(self.language)

    def __getitem__(self, name: str) -> str:
        text: str = self.table["text"][name]
        return text

    def say(self, name: str, **values: object) -> str:
        return self[name].format(**values)

    def number(self, value: int) -> str:
        return f"{value:,}".replace(",", self["thousands"])

    def count(self, value: int, noun: str) -> str:
        return f"{self.number(value)} {self.table['nouns'][noun][value != 1]}"

    def duration(self, seconds: float) -> str:
        amount, unit = seconds, "second"
        for larger, size, threshold in _UNITS:
            if amount < threshold:
                break
            amount, unit = amount / size, larger
        return self.count(round(amount), unit)

    def outcome(self, outcome: Outcome) -> str:
        """Our own outcomes are translated, and the user's are left as they are."""
        return self[outcome] if outcome in (HALT, *RESERVED_OUTCOMES) else outcome


@cache
def _table(language: str) -> dict[str, Any]:
    """Each part of the product has a file in the language's folder, and their sections join."""
    import tomllib

    table: dict[str, Any] = {}
    for path in sorted(Path(__file__).with_name(language).glob("*.toml")):
        for name, part in tomllib.loads(path.read_text(encoding="utf-8")).items():
            table[name] = table[name] | part if name in table else part
    return table


ENGLISH = Wording("en")
