"""What the page provides to the job that is running."""

from collections.abc import Callable
from dataclasses import dataclass

from mubc.studio.bridge.page_wording import PageWording
from mubc.text.errors import ignore
from mubc.wording import Message


@dataclass
class Host:
    """The page's language, its Graphviz, and its callbacks."""

    words: PageWording = PageWording("en")  # noqa: RUF009
    layout: Callable[[str], str | bytes] | None = None
    status: Callable[[str], None] = ignore
    # Is given the best result of a search so far, as JSON.
    so_far: Callable[[str], None] = ignore

    def progress(self, message: Message) -> None:
        self.status(self.words(message))


HOST = Host()
