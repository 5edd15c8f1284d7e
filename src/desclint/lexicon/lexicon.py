"""The phrases of the languages that one text is written in."""

from functools import cache, cached_property, lru_cache
from importlib import import_module
from itertools import islice
from typing import Any

from desclint.lexicon.choosing import languages_of
from desclint.lexicon.phrases import Phrases
from desclint.lexicon.tags import PromptWord, Reply, TitleWord
from desclint.text import words


class Lexicon:
    """Each table is built on first use, since a check is short. Get one from `lexicon_of`."""

    def __init__(self, languages: frozenset[str]) -> None:
        self.languages = languages

    @cached_property
    def prompts(self) -> Phrases[PromptWord]:
        return Phrases(*self._tables("PROMPTS"))

    @cached_property
    def titles(self) -> Phrases[TitleWord]:
        return Phrases(*self._tables("TITLES"))

    @cached_property
    def replies(self) -> Phrases[Reply]:
        return Phrases(*self._tables("REPLIES"))

    def opens_with(self, text: str, *tags: PromptWord) -> bool:
        tokens = (token for token in self.prompts.tag_text(text[:80]) if not token.means("polite"))
        return any(token.means(*tags) for token in islice(tokens, 1))

    def extended_for(self, text: str) -> "Lexicon":
        """Add the languages of `text`, since an author need not write in the template's."""
        return lexicon_of(self.languages | _languages_of_text(text))

    def _tables(self, name: str) -> list[Any]:
        """English comes first, and yields: French "Comment ?" asks how."""
        languages = ("english", *sorted(self.languages - {"english"}))
        modules = (f"desclint.lexicon.languages.{language}" for language in languages)
        return [getattr(import_module(module), name) for module in modules]


@lru_cache(maxsize=2048)
def _languages_of_text(text: str) -> frozenset[str]:
    return languages_of(words.split(text))


def lexicon_of(languages: frozenset[str]) -> Lexicon:
    """English always applies: its words turn up in templates of every language."""
    return _shared(languages | {"english"})


_shared = cache(Lexicon)
ENGLISH = lexicon_of(frozenset())
