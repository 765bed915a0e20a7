"""XML as a tree that knows its lines, read within limits."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from xml.sax import SAXParseException
from xml.sax.handler import ContentHandler
from xml.sax.xmlreader import AttributesImpl, Locator

from defusedxml import DefusedXmlException, sax

from mubc.text.errors import MubcError
from mubc.text.source import Source
from mubc.wording import Message

MAX_DEPTH = 100
MAX_ELEMENTS = 400_000

_DECLARATION = re.compile(r"\A(\s*)<\?xml[^>]*\?>")


@dataclass(eq=False, slots=True)
class Element:
    tag: str
    attributes: dict[str, str]
    line: int
    children: list["Element"] = field(default_factory=list)
    pieces: list[str] = field(default_factory=list)

    def all(self, *tags: str) -> list["Element"]:
        return [child for child in self.children if child.tag in tags]

    def first(self, tag: str) -> "Element | None":
        return next((child for child in self.children if child.tag == tag), None)

    def text_of(self, tag: str) -> str:
        """The text of the first child with this tag. Spaces count, unless the text spans lines."""
        text = "".join(child.pieces) if (child := self.first(tag)) else ""
        return text.strip() if "\n" in text or "\r" in text else text

    def descendants(self) -> Iterator["Element"]:
        waiting = [self]
        while waiting:
            yield (element := waiting.pop())
            waiting += reversed(element.children)


def read_xml(source: Source) -> Element:
    builder = _Builder(source)
    # The text is already decoded, so the encoding that it declares no longer holds.
    text = _DECLARATION.sub(lambda match: "\n" * match[0].count("\n"), source.text)
    try:
        sax.parseString(text.encode(), builder)
    except SAXParseException as error:
        place = source.place(error.getLineNumber() or 0)
        raise MubcError(Message("xml.invalid", cause=error.getMessage()), place) from None
    except DefusedXmlException:
        raise MubcError(Message("xml.entities"), source.place(builder.line)) from None
    return builder.open[0].children[0]


class _Builder(ContentHandler):
    def __init__(self, source: Source) -> None:
        super().__init__()
        self.source = source
        self.open = [Element("", {}, 0)]
        self.elements = 0
        self.locator = Locator()

    @property
    def line(self) -> int:
        return self.locator.getLineNumber() or 0

    def setDocumentLocator(self, locator: Locator) -> None:  # noqa: N802
        self.locator = locator

    def startElement(self, name: str, attrs: AttributesImpl) -> None:  # noqa: N802
        self.elements += 1
        if len(self.open) > MAX_DEPTH or self.elements > MAX_ELEMENTS:
            message = Message("xml.too_large", levels=MAX_DEPTH, elements=MAX_ELEMENTS)
            raise MubcError(message, self.source.place(self.line))
        element = Element(name, dict(attrs.items()), self.line)
        self.open[-1].children.append(element)
        self.open.append(element)

    def endElement(self, name: str) -> None:  # noqa: N802
        self.open.pop()

    def characters(self, content: str) -> None:
        self.open[-1].pieces.append(content)
