"""Tells a policy's sections apart, across all of its templates."""

from collections import Counter
from collections.abc import Iterable
from functools import lru_cache
from typing import NamedTuple

from desclint.policy.model import Policy
from desclint.template import titles


class SectionKey(NamedTuple):
    """Equal for the same question in two templates, and never for two sections of one."""

    words: str  # of its title, as a policy file compares them
    nth: int  # how many sections above it have the same


def keys_of(section_titles: Iterable[str]) -> tuple[SectionKey, ...]:
    """Return a key for each of one template's sections, by id."""
    return _keys(tuple(section_titles))


@lru_cache(maxsize=64)
def _keys(section_titles: tuple[str, ...]) -> tuple[SectionKey, ...]:
    seen: Counter[str] = Counter()
    keys = []
    for words in map(titles.key, section_titles):
        keys.append(SectionKey(words, seen[words]))
        seen[words] += 1
    return tuple(keys)


def labels_of(policy: Policy) -> dict[SectionKey, str]:
    """Name each section, so that a reader can tell two of one title apart."""
    labels: dict[SectionKey, str] = {}
    for layout in policy.layouts:
        sections = layout.template.sections
        keys = keys_of(section.title for section in sections)
        shared = {key.words for key in keys if key.nth}
        for key, section in zip(keys, sections, strict=True):
            place = f" (line {section.line})" if key.words in shared else ""
            labels.setdefault(key, section.title + place)
    return labels
