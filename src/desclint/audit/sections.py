"""Past descriptions, section by section, across all of a policy's templates."""

from collections import Counter
from collections.abc import Iterable, Iterator
from contextlib import suppress
from functools import lru_cache
from typing import NamedTuple

from desclint.description.model import Description
from desclint.engine.pipeline import read_against
from desclint.errors import LimitError
from desclint.lexicon.lexicon import ENGLISH
from desclint.policy.conditions import narrowed, skip_reason
from desclint.policy.model import Policy
from desclint.policy.pull_request import Written
from desclint.sources.history import Record
from desclint.template import titles
from desclint.template.topics import Name, name_of
from desclint.text.phrasing import shorten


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
            labels.setdefault(key, shorten(section.title, 60) + place)
    return labels


def name_in(title: str) -> Name:
    return name_of(title, ENGLISH.extended_for(title))


def descriptions(records: Iterable[Record], policy: Policy) -> Iterator[Description]:
    """Read what a report does not tell. Those that are skipped or unchecked are left out."""
    for record in records:
        with suppress(LimitError):
            if not (record.problem or skip_reason(policy, record.facts, Written(record.body))):
                applying = narrowed(policy, record.facts)
                yield read_against(record.body, applying, record.facts.title, record.facts.head)[1]
