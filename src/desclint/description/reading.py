"""Reads a description against a template: where each section is, and what answers it."""

from collections.abc import Sequence
from typing import NamedTuple

from desclint.description.answers import Answer, find_answer
from desclint.description.likeness import Fit
from desclint.description.matching import Match
from desclint.document.model import Document, Kind, Line
from desclint.template.boilerplate import Boilerplate
from desclint.template.model import Section, Status, Template


class Located(NamedTuple):
    """One of the template's sections, as the description has it."""

    section: Section
    status: Status
    line: int | None  # of its title
    end: int | None  # the line that starts whatever comes next
    lines: list[Line]
    answer: Answer
    # The author's heading that the answer stands under in place of the template's, if one does.
    reworded: Line | None = None
    is_misplaced: bool = False  # the answer is in the opening text, or under other headings


class Description(NamedTuple):
    document: Document
    sections: list[Located]
    preamble: Answer  # what the author wrote above the first section
    strays: Answer  # what they wrote under headings of their own
    own_headings: list[Line]

    @property
    def answers(self) -> list[Answer]:
        return [self.preamble, *(located.answer for located in self.sections), self.strays]


class _Span:
    """The lines under one occurrence of a section's title."""

    def __init__(self, match: Match, title: Line) -> None:
        self.match = match
        self.title = title
        self.lines = [title.remainder(match.rest)] if match.rest or title.images else []
        self.end: int | None = None


def read_description(document: Document, template: Template, matches: list[Match]) -> Description:
    spans, preamble, strays, own_headings = _divide(document.lines, template.sections, matches)
    found: dict[int, list[_Span]] = {}
    for span in spans:
        found.setdefault(span.match.section, []).append(span)
    sections = [
        _locate(section, found.get(index, []), template.boilerplate)
        for index, section in enumerate(template.sections)
    ]
    for index in reversed(range(len(sections))):
        _add_to_group(sections, sections[index])
    return Description(
        document,
        sections,
        find_answer(preamble, template.preamble, template.boilerplate),
        find_answer(strays, template.preamble, template.boilerplate),
        own_headings,
    )


def _divide(
    lines: Sequence[Line], sections: Sequence[Section], matches: list[Match]
) -> tuple[list[_Span], list[Line], list[Line], list[Line]]:
    starting_at = {match.first: match for match in matches}
    wrapped = {index for match in matches for index in range(match.first + 1, match.last + 1)}
    spans: list[_Span] = []
    preamble: list[Line] = []
    strays: list[Line] = []
    own_headings: list[Line] = []
    current: list[_Span] = []
    for index, line in enumerate(lines):
        if index in wrapped:
            continue
        match = starting_at.get(index)
        staying = current
        if match:
            following = lines[match.last + 1] if match.last + 1 < len(lines) else None
            staying = [s for s in current[:1] if _stays_open(s, match, line, following, sections)]
        elif line.kind is Kind.HEADING:
            own_headings.append(line)
            staying = [span for span in current if not _ends(span, line)]
        for span in current:
            if span in staying:
                span.lines.append(line)
            else:
                span.end = line.number
        current = staying
        if match:
            spans.append(_Span(match, line))
            current = [*current, spans[-1]]
        elif not current:
            (strays if spans else preamble).append(line)
    return spans, preamble, strays, own_headings


def _ends(span: _Span, heading: Line) -> bool:
    """Does this heading of the author's end the section?"""
    if heading.nested and not span.title.nested:
        return False
    if heading.underlined and not (span.title.underlined and len(heading.words) <= 4):
        return False
    # A bold line or a label has no level, so a heading right under it may be its sub-heading.
    return heading.level <= span.title.level if span.title.level else bool(span.lines)


def _stays_open(
    span: _Span, match: Match, line: Line, following: Line | None, sections: Sequence[Section]
) -> bool:
    """Might the match be only part of the open section's answer? Then it counts for both."""
    section = sections[match.section]
    if line.bullet and not (section.is_list_item or span.title.bullet):
        return True
    if not span.title.level:
        return False
    is_smaller = not line.level or line.level > span.title.level
    # "Screenshots:" under "## Test" was made smaller than the template has it, to belong there.
    was_moved_in = section.is_heading and section.parent != span.match.section
    if match.fit < Fit.EXACT or (section.role == "optional" and was_moved_in):
        return is_smaller
    is_lone_word = line.kind is Kind.TEXT and not line.bold and line.text[-1].isalnum()
    nothing_follows = following is None or following.kind is Kind.HEADING
    return is_lone_word and not match.rest and nothing_follows


def _locate(section: Section, spans: list[_Span], template: Boilerplate) -> Located:
    if not spans:
        return Located(section, "missing", None, None, [], Answer())
    lines = [line for span in spans for line in span.lines]
    answer = find_answer(lines, section.boilerplate, template)
    status: Status = "filled" if answer.exists else "empty"
    return Located(section, status, spans[0].title.number, spans[0].end, lines, answer)


def _add_to_group(sections: list[Located], child: Located) -> None:
    """A heading that only groups other sections is answered by them."""
    index = child.section.parent
    if index is None or child.status == "missing" or not sections[index].section.is_group:
        return
    group = sections[index]
    answer = Answer(group.answer.pieces + child.answer.pieces, group.answer.stand_in)
    sections[index] = group._replace(
        status="filled" if answer.exists else "empty",
        line=group.line or child.line,
        lines=group.lines + child.lines,
        answer=answer,
    )
