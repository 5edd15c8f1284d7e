"""Patterns for the paths of changed files, as in .gitignore."""

import unicodedata
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from pathspec import GitIgnoreSpec


def path_matches(patterns: tuple[str, ...], paths: Iterable[str]) -> Iterator[bool]:
    return map(path_spec(patterns).match_file, map(_composed, paths))


@lru_cache(maxsize=64)
def path_spec(patterns: tuple[str, ...]) -> "GitIgnoreSpec":
    from pathspec import GitIgnoreSpec  # Slow to import, and few policies name paths.

    return GitIgnoreSpec.from_lines(map(_composed, patterns))


def _composed(text: str) -> str:
    """macOS may spell an accented name in a form that looks the same and compares unequal."""
    return unicodedata.normalize("NFC", text)
