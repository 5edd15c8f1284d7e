"""Finds listed phrases in a run of words."""

from collections.abc import Iterable
from functools import lru_cache
from typing import Generic, TypeVar

from desclint.text import words
from desclint.text.words import Words

Tag = TypeVar("Tag", bound=str)
_GAP = "_"


class Token(Generic[Tag]):
    """A listed phrase with what it can mean, or a single word that is not listed."""

    __slots__ = ("tags", "words")

    def __init__(self, phrase: Words, tags: tuple[Tag, ...] = ()) -> None:
        self.words = phrase
        self.tags = tags

    def means(self, *tags: Tag) -> bool:
        return bool(self.tags) and any(map(tags.__contains__, self.tags))


class Phrases(Generic[Tag]):
    def __init__(self, fallback: dict[Tag, str], *tables: dict[Tag, str]) -> None:
        """A phrase that one of `tables` lists loses the meaning that `fallback` gives it."""
        self._tags = _tags_by_phrase([fallback]) | _tags_by_phrase(tables)
        self._openings: set[str] = set()
        longer: Iterable[str] = self._tags
        while longer := {key.rpartition(" ")[0] for key in longer if " " in key}:
            self._openings |= longer
        self._words = set(" ".join(self._tags).split()) - {_GAP}
        self._stems = {word for word in self._words if word[-1] == "*"}
        self._stem_lengths = {len(stem) - 1 for stem in self._stems}
        self._forms = lru_cache(maxsize=8192)(self._forms_of)

    def tag(self, run: Words) -> list[Token[Tag]]:
        forms = [("^",), *map(self._forms, run), ("$",)]
        tokens: list[Token[Tag]] = []
        start = 1
        while start <= len(run):
            end = start + 1
            keys: list[str] = []
            for origin in (start, 0) if start == 1 else (start,):
                for last, key in self._matches(forms, origin):
                    if last >= end:
                        end, keys = last, [*keys, key] if last == end else [key]
            tokens.append(Token(run[start - 1 : end - 1], self._tags_of(keys) if keys else ()))
            start = end
        return tokens

    def has_word(self, word: str) -> bool:
        """Is it part of any phrase?"""
        return not self._words.isdisjoint(self._forms(word))

    def tag_text(self, text: str) -> list[Token[Tag]]:
        return self.tag(words.letters_only(words.split(text)))

    def _tags_of(self, keys: list[str]) -> tuple[Tag, ...]:
        """Of phrases that cover the same words, only those with the fewest gaps count."""
        if len(keys) == 1:
            return self._tags[keys[0]]
        fewest = min(key.count(_GAP) for key in keys)
        return tuple(tag for key in keys if key.count(_GAP) == fewest for tag in self._tags[key])

    def _matches(self, forms: list[Words], start: int) -> list[tuple[int, str]]:
        """Return each phrase that starts here, after where it ends."""
        found, keys = [], forms[start]
        for end in range(start + 1, len(forms) + 1):
            longer: list[str] = []
            for key in keys:
                if key in self._tags:
                    # The end mark takes no room, so a phrase with it is as long as one without.
                    found.append((min(end, len(forms) - 1), key))
                if key in self._openings and end < len(forms):
                    longer += [f"{key} {form}" for form in forms[end]]
            if not (keys := tuple(longer)):
                break
        return found

    def _forms_of(self, word: str) -> Words:
        stems = (f"{word[:length]}*" for length in self._stem_lengths if length <= len(word))
        return (word, _GAP, *filter(self._stems.__contains__, stems))


def _tags_by_phrase(tables: Iterable[dict[Tag, str]]) -> dict[str, tuple[Tag, ...]]:
    tags: dict[str, tuple[Tag, ...]] = {}
    # Whole lists at a time, because this is part of every check's start-up.
    for table in tables:
        for tag, listed in table.items():
            phrases = listed.split("|")
            keys = phrases if listed.isascii() else map(_spelled_as_words, phrases)
            added: dict[str, tuple[Tag, ...]] = dict.fromkeys(keys, (tag,))
            for key in added.keys() & tags.keys():
                added[key] = tags[key] if tag in tags[key] else (*tags[key], tag)
            tags |= added
    return tags


def _spelled_as_words(phrase: str) -> str:
    """Chinese, Japanese and Korean are listed as they are written, and split as texts are."""
    return " ".join(
        chunk if chunk.isascii() else " ".join(words.split(chunk)) + "*" * chunk.endswith("*")
        for chunk in phrase.split()
    )
