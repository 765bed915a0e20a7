"""The studio's wording: it has sentences of its own, and calls a setting by its field's label."""

from collections.abc import Iterable, Iterator

from mubc.text.errors import Diagnostic, Place
from mubc.wording import Message, Setting, Wording

# The label of the field that gives each setting, or each value of one.
FIELDS = {
    "inputs": "input",
    "columns": "columns",
    "blank": "blank_symbol",
    "start": "start",
    "alphabet": "alphabet",
    "matching": "matching",
    "minutes": "most_minutes",
    "score": "score",
    "pace": "pace",
    "max_steps": "max_steps",
    "target": "rung",
    "state_bits": "state_bits",
}


class PageWording(Wording):
    """A language as the studio speaks it."""

    def template(self, message: Message) -> str:
        own = f"{message.code}-page"
        return self[own] if own in self else super().template(message)

    def setting(self, name: str, value: str = "") -> str:
        if name not in FIELDS:
            return f"{name} {value}".strip()
        if name == "target" and value:
            return self.say("page.field", label=self[f"studio.rung_{value}"])
        return self.say(
            "page.field_with_value" if value else "page.field",
            label=self[f"studio.{FIELDS[name]}"],
            value=value,
        )

    def hint(self, message: Message | str | None) -> str:
        if isinstance(message, Message) and not set(self.settings_in(message)) <= FIELDS.keys():
            return ""
        return self(message)

    def problems(self, diagnostics: Iterable[Diagnostic]) -> list[dict[str, object]]:
        return [self._problem(each) for each in diagnostics]

    def line_warnings(self, warnings: Iterable[Diagnostic]) -> Iterator[str]:
        """The warnings about lines that were typed into a form."""
        for each in warnings:
            if each.place and each.place.line:
                yield self.say("page.on_line", line=each.place.line, cause=each.cause)

    def _problem(self, diagnostic: Diagnostic) -> dict[str, object]:
        place, advice = diagnostic.place or Place(""), diagnostic.full_advice
        messages = [each for each in (diagnostic.cause, advice) if isinstance(each, Message)]
        return {
            "severity": diagnostic.severity,
            "code": diagnostic.code,
            "message": self(diagnostic.cause),
            "hintCode": advice.code if isinstance(advice, Message) else "",
            "hint": self.hint(advice),
            "settings": [name for each in messages for name in self.settings_in(each)],
            "file": self(place.file),
            "field": place.file if isinstance(place.file, Setting) else "",
            "line": place.line,
            "column": place.column,
            "length": place.length,
        }
