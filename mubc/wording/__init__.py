"""Every sentence that a user reads. A language is a folder, and a topic is a file in it.

The code 'jflap.no_start' is the key no_start in jflap.toml. docs/internals/wording.md has the
rules of a catalogue.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache
from pathlib import Path
from string import Formatter
from typing import Any

from mubc.model.machine import HALT, RESERVED_OUTCOMES, Outcome
from mubc.wording.message import Message, Setting

__all__ = ["ENGLISH", "LANGUAGES", "Message", "Setting", "Wording", "quoted"]

CATALOGUES = Path(__file__).parent
LANGUAGES = tuple(sorted(path.parent.name for path in CATALOGUES.glob("*/basics.toml")))

# Each unit of time, how many of the one before make it, and from how many of those it takes over.
_UNITS = (("minute", 60, 60), ("hour", 60, 180), ("day", 24, 72), ("year", 365.25, 730))


@dataclass(frozen=True)
class Wording:
    """A language as Python's face speaks it. The other faces spell settings their own way."""

    language: str
    # A key that ends in this, as state-lesson does in 'lesson', is used in place of the plain one.
    variant: str = ""

    def __call__(self, message: Message | str | None) -> str:
        if not isinstance(message, Message):
            return self.setting(message) if isinstance(message, Setting) else message or ""
        pieces = []
        for text, name, form, _ in _parsed(self.template(message)):
            pieces += [text, "" if name is None else self._field(message, name, form or "")]
        return "".join(pieces)

    def say(self, code: str, /, **values: object) -> str:
        return self(Message(code, **values))

    def topic(self, name: str) -> dict[str, Any]:
        return _topic(self.language, name, self.variant)

    def __getitem__(self, code: str) -> str:
        """The sentence as the catalogue has it, with no value filled in."""
        topic, _, key = code.partition(".")
        sentence: str = self.topic(topic)[key]
        return sentence

    def __contains__(self, code: str) -> bool:
        topic, _, key = code.partition(".")
        return bool(key) and key in self.topic(topic)

    def template(self, message: Message) -> str:
        singular = f"{message.code}-one"
        is_singular = message.values.get("count") == 1 and singular in self
        return self[singular if is_singular else message.code]

    def setting(self, name: str, value: str = "") -> str:
        """As a keyword. The name 'mubc' stands for a command, which is its value."""
        if name == "mubc":
            return f"mubc {value}"
        return f"`{name}={value if value.isdigit() else repr(value)}`" if value else f"`{name}`"

    def settings_in(self, message: Message) -> Iterator[str]:
        """The names of the settings that its sentence speaks of."""
        yield from re.findall(r"\{@(\w+)", self.template(message))
        for value in message.values.values():
            for each in value if isinstance(value, tuple) else [value]:
                if isinstance(each, Message):
                    yield from self.settings_in(each)

    def hint(self, message: Message | str | None) -> str:
        """A face that lacks a setting overrides this, to leave out advice that none can follow."""
        return self(message)

    def number(self, value: float) -> str:
        digits = f"{value:,}"
        return digits.replace(",", self["basics.thousands"]) if "," in digits else digits

    def count(self, value: float, noun: str) -> str:
        return f"{self.number(value)} {self.topic('nouns')[noun][value != 1]}"

    def listing(self, items: Iterable[str], most: int = 12) -> str:
        """'a', 'b' and 'c', cut short after `most`."""
        names = [quoted(item) for item in items]
        if len(names) > most:
            names[most:] = [self.say("basics.more", count=len(names) - most)]
        if len(names) < 2:
            return "".join(names)
        return self.say("basics.and", first=", ".join(names[:-1]), last=names[-1])

    def duration(self, seconds: float) -> str:
        amount, unit = seconds, "second"
        for larger, size, threshold in _UNITS:
            if amount < threshold:
                break
            amount, unit = amount / size, larger
        return self.count(round(amount), unit)

    def outcome(self, outcome: Outcome) -> str:
        """Our own outcomes are translated, and the user's are left as they are."""
        return self[f"common.{outcome}"] if outcome in (HALT, *RESERVED_OUTCOMES) else outcome

    def _field(self, message: Message, name: str, form: str) -> str:
        if name.startswith("@"):
            return self.setting(name[1:], form.format_map(message.values))
        value: Any = message.values[name]
        form, _, argument = form.format_map(message.values).partition(" ")
        match form:
            case "" if value is None or isinstance(value, Message | Setting):
                return self(value)
            case ",":
                return self.number(value)
            case "count":
                return self.count(value, argument)
            case "quoted":
                return quoted(self(value), *map(int, argument.split()))
            case "list":
                return self.listing(value, *map(int, argument.split()))
            case "join":
                return (argument or ", ").join(filter(None, map(self, value)))
            case "outcome":
                return self.outcome(value)
            case "duration":
                return self.duration(value)
            case _:
                return format(value, form)


def quoted(text: str, longest: int = 60) -> str:
    return repr(str(text) if len(text) <= longest else text[:longest] + "...")


@cache
def _parsed(template: str) -> list[tuple[str, str | None, str | None, str | None]]:
    return list(Formatter().parse(template))


@cache
def _topic(language: str, topic: str, variant: str) -> dict[str, Any]:
    import tomllib

    keys = tomllib.loads((CATALOGUES / language / f"{topic}.toml").read_text(encoding="utf-8"))
    return {key: keys.get(f"{key}-{variant}", sentence) for key, sentence in keys.items()}


ENGLISH = Wording("en")
