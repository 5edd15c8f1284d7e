"""Finds the other headings that a team keeps using for a section."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from desclint.audit.sections import SectionKey, keys_of, name_in
from desclint.description.model import Description
from desclint.document.model import Line
from desclint.template import titles
from desclint.template.model import Section
from desclint.template.topics import SIDE_MATTER

MIN_COUNT = 2
MIN_SHARE = 0.05
# More than this is a pasted changelog, whose headings would only fill memory.
_MAX_HEADINGS = 30


class Alias(NamedTuple):
    section: SectionKey
    heading: str
    seen: int  # in this many descriptions, in the section's place


class AliasFinder:
    def __init__(self) -> None:
        self._descriptions = 0
        self._in_place: Counter[tuple[SectionKey, str]] = Counter()
        self._beside: Counter[tuple[SectionKey, str]] = Counter()
        self._spelling: dict[str, str] = {}

    def add(self, description: Description) -> None:
        self._descriptions += 1
        keys = keys_of(located.section.title for located in description.sections)
        present = [keys[located.section.id] for located in description.sections if located.line]
        headings = {titles.key(line.text) for line in description.own_headings[:_MAX_HEADINGS]}
        self._beside.update((key, heading) for key in present for heading in headings)
        # A policy would give the alias to every section of that title.
        shared = {key.words for key in keys if key.nth}
        for section, line in _stand_ins(description):
            if keys[section.id].words not in shared and (heading := titles.key(line.text)):
                self._spelling.setdefault(heading, line.text)
                self._in_place[keys[section.id], heading] += 1

    def aliases(self) -> list[Alias]:
        aliases: dict[str, Alias] = {}
        enough = max(MIN_COUNT, self._descriptions * MIN_SHARE)
        for (key, heading), count in self._in_place.most_common():
            # A heading that often appears next to the section is a section of its own.
            if count >= enough and self._beside[key, heading] * 4 <= count:
                aliases.setdefault(heading, Alias(key, self._spelling[heading], count))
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
    # "Notes" and the like stand in for no question.
    between = [
        h for h in between if h.level == top and not name_in(h.text).side_topics & SIDE_MATTER
    ]
    asked = [section for section in missing if section.role == "required"]
    for sections in (missing, asked):
        if len(sections) == len(between):
            pairs = zip(sections, between, strict=True)
            yield from ((s, h) for s, h in pairs if not _differ_in_subject(s.title, h.text))
            return


def _differ_in_subject(title: str, heading: str) -> bool:
    one, other = name_in(title).plain_topics, name_in(heading).plain_topics
    return bool(one and other and (one ^ other) & {"test", "issue"})
