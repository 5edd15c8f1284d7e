"""How nearly a heading that an author typed is one of the template's titles."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from desclint.lexicon import vocabulary
from desclint.template import titles

_REWORDED_OVERLAP = 0.7


class Fit(IntEnum):
    SYNONYM = 1  # or one half of "Motivation and context"
    CLOSE = 2  # a plural, a parenthesis, a typo, or a word changed in a long title
    EXACT = 3


class Name(NamedTuple):
    """A title, in each form that it is compared in."""

    loose: str
    words: frozenset[str]
    parts: frozenset[str]
    topic: str | None

    @staticmethod
    @lru_cache(maxsize=4096)
    def of(title: str) -> "Name":
        loose, parts = titles.loose_key(title), titles.parts(title)
        return Name(
            loose,
            frozenset(titles.title_words(title)),
            frozenset(map(titles.loose_key, parts) if len(parts) > 1 else ()),
            vocabulary.topic(titles.undecorated(titles.without_parentheses(title))),
        )

    def fit(self, typed: "Name") -> Fit | None:
        is_long = len(self.words) >= 5
        if (
            typed.loose == self.loose
            or titles.is_misspelling(typed.loose, self.loose)
            or (is_long and titles.overlap(self.words, typed.words) >= _REWORDED_OVERLAP)
        ):
            return Fit.CLOSE
        shares_a_part = typed.loose in self.parts or self.loose in typed.parts
        return Fit.SYNONYM if shares_a_part or (self.topic and self.topic == typed.topic) else None
