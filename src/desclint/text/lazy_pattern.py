"""Regular expressions that cost little at start-up, which is most of a check."""

import re
from functools import cached_property


class LazyPattern:
    """Compiled on first use, and without its other characters for a text that is ASCII.

    A class with a full-width mark in it takes several times as long to compile.
    """

    def __init__(self, source: str) -> None:
        self._source = source

    def for_text(self, text: str) -> re.Pattern[str]:
        return self._for_ascii if text.isascii() else self._whole

    @cached_property
    def _whole(self) -> re.Pattern[str]:
        return re.compile(self._source)

    @cached_property
    def _for_ascii(self) -> re.Pattern[str]:
        # Markdown has no NUL, so that stands in for what cannot occur.
        return re.compile("".join(c if c.isascii() else "\0" for c in self._source))
