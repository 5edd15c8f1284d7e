"""Divides a description's lines among the titles that were found in it."""

from collections.abc import Sequence
from typing import NamedTuple

from desclint.description.likeness import Fit
from desclint.description.match import Match
from desclint.document.model import Kind, Line
from desclint.template.model import Section


class Span:
    """The lines under one occurrence of a section's title."""

    def __init__(self, match: Match, title: Line) -> None:
        self.match = match
        self.title = title
        self.lines = [title.remainder(match.rest)] if match.rest or title.images else []
        self.end: int | None = None

    def holds(self, line: Line) -> bool:
        return self.title.number < line.number and (self.end is None or line.number < self.end)


class Division(NamedTuple):
    spans: list[Span]
    preamble: list[Line]  # above the first title
    strays: list[Line]  # further down, and under no title of the template's
    own_headings: list[Line]


def divide(lines: Sequence[Line], sections: Sequence[Section], matches: list[Match]) -> Division:
    starting_at: dict[int, list[Match]] = {}
    for match in matches:
        starting_at.setdefault(match.first, []).append(match)
    wrapped = {index for match in matches for index in range(match.first + 1, match.last + 1)}
    division = Division([], [], [], [])
    current: list[Span] = []
    for index, line in enumerate(lines):
        if index in wrapped:
            continue
        if current and index not in starting_at and line.kind is not Kind.HEADING:
            for span in current:
                span.lines.append(line)
            continue
        starting, staying = starting_at.get(index, []), current
        if starting:
            following = next(iter(lines[starting[0].last + 1 : starting[0].last + 2]), None)
            staying = [
                span
                for span in current
                if span.title is current[0].title
                and _stays_open(span, starting[0], line, following, sections)
            ]
        elif line.kind is Kind.HEADING:
            division.own_headings.append(line)
            staying = [span for span in current if not _ends(span, line)]
        for span in current:
            if span in staying:
                span.lines.append(line)
            else:
                span.end = line.number
        opened = [Span(match, line) for match in starting]
        division.spans.extend(opened)
        if not (staying or opened):
            (division.strays if division.spans else division.preamble).append(line)
        if line.kind is Kind.TABLE_ROW and opened:  # A row holds all of its answer.
            opened[0].end, opened = line.number + 1, []
        current = staying + opened
    return division


def _ends(span: Span, heading: Line) -> bool:
    """Does this heading of the author's end the section?"""
    if heading.nested and not span.title.nested:
        return False
    if heading.underlined and not (span.title.underlined and len(heading.words) <= 4):
        return False
    # A bold line or a label has no level, so a heading right under it may be its sub-heading.
    return heading.level <= span.title.level if span.title.level else bool(span.lines)


def _stays_open(
    span: Span, match: Match, line: Line, following: Line | None, sections: Sequence[Section]
) -> bool:
    """Might the match be only part of the open section's answer? Then it counts for both."""
    section = sections[match.section]
    if line.text.startswith("##"):  # a heading that lacks its space
        return False
    if line.bullet and not (section.is_list_item or span.title.bullet):
        return True
    if not span.title.level:
        # "**Problem:** ..." right under "**Description**" is how its answer starts.
        return match.fit < Fit.CLOSE and not span.lines
    is_smaller = not line.level or line.level > span.title.level
    # "Screenshots:" under "## Test" was made smaller than the template has it, to belong there.
    was_moved_in = section.is_heading and section.parent != span.match.section
    if match.fit < Fit.EXACT or (section.role == "optional" and was_moved_in):
        return is_smaller
    is_lone_word = line.kind is Kind.TEXT and not line.bold and line.text[-1].isalnum()
    nothing_follows = following is None or following.kind is Kind.HEADING
    return is_lone_word and not match.rest and nothing_follows
