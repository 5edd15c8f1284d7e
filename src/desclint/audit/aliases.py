"""Finds the other headings that a team keeps using for a section."""

from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from desclint.description.reading import Description
from desclint.document.model import Line
from desclint.lexicon.lexicon import ENGLISH
from desclint.template import titles
from desclint.template.model import Section
from desclint.template.topics import SIDE_MATTER, name_of

MIN_COUNT = 2
MIN_SHARE = 0.02


class Alias(NamedTuple):
    section: str
    heading: str
    seen: int  # in this many descriptions, in the section's place


def find_aliases(descriptions: Sequence[Description]) -> list[Alias]:
    in_place: Counter[tuple[str, str]] = Counter()
    beside: Counter[tuple[str, str]] = Counter()
    spelling: dict[str, str] = {}
    for description in descriptions:
        present = [located.section.title for located in description.sections if located.line]
        keys = {titles.key(heading.text) for heading in description.own_headings}
        beside.update((title, key) for title in present for key in keys)
        for section, heading in _stand_ins(description):
            key = titles.key(heading.text)
            spelling.setdefault(key, heading.text)
            in_place[section.title, key] += 1
    aliases: dict[str, Alias] = {}
    enough = max(MIN_COUNT, len(descriptions) * MIN_SHARE)
    for (title, key), count in in_place.most_common():
        # A heading that often appears next to the section is a section of its own.
        if key and count >= enough and beside[title, key] * 4 <= count:
            aliases.setdefault(key, Alias(title, spelling[key], count))
    return list(aliases.values())


def _stand_ins(description: Description) -> Iterator[tuple[Section, Line]]:
    """Pair missing sections with the author's headings that stand where they belong."""
    missing: list[Section] = []
    after = 0
    for located in description.sections:
        if located.line is None:
            missing += [located.section] if located.section.role != "info" else []
        else:
            yield from _pair(missing, description.own_headings, after, located.line)
            missing, after = [], located.line
    yield from _pair(missing, description.own_headings, after, len(description.document.source) + 1)


def _pair(
    missing: list[Section], headings: list[Line], after: int, before: int
) -> Iterator[tuple[Section, Line]]:
    between = [h for h in headings if after < h.number < before and len(h.text) <= 80]
    top = min((heading.level for heading in between), default=0)
    between = [
        h for h in between if h.level == top and not name_of(h.text, ENGLISH).topics & SIDE_MATTER
    ]
    asked = [section for section in missing if section.role == "required"]
    for sections in (missing, asked):
        if len(sections) == len(between):
            pairs = zip(sections, between, strict=True)
            yield from (pair for pair in pairs if not _differ_in_subject(*pair))
            return


def _differ_in_subject(section: Section, heading: Line) -> bool:
    topics = {min(name_of(t, ENGLISH).topics, default=None) for t in (section.title, heading.text)}
    return len(topics) == 2 and None not in topics and not topics.isdisjoint(("test", "issue"))
