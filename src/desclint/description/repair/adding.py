"""Adds a missing section, unanswered, where the template has it."""

import re
from collections.abc import Iterator

from desclint.description.repair.blocks import footer_start, index_at
from desclint.description.repair.editing import inserted
from desclint.description.repair.subject import Subject
from desclint.document.model import Kind
from desclint.template.model import Section


def with_section(subject: Subject, section: Section, hint: str | None) -> Iterator[list[str]]:
    """Yield the ways to add it, the best first."""
    if _is_hidden(subject, section):
        return
    for form in subject.excerpts.forms(section, hint):
        yield from placed(subject, section, form)


def placed(subject: Subject, section: Section, form: list[str]) -> Iterator[list[str]]:
    if section.is_row:
        if number := _place_in_table(subject, section):
            yield [*subject.lines[: number - 1], *form, *subject.lines[number - 1 :]]
        form = [*subject.excerpts.table_head(section), *form]
    form = [*_missing_groups(subject, section), *form]
    for number in dict.fromkeys(_places(subject, section)):
        closing = _closing_fence(subject) if number > len(subject.lines) else []
        yield inserted([*subject.lines, *closing], number + len(closing), form)


def _is_hidden(subject: Subject, section: Section) -> bool:
    """A second heading would take the place of the hint that says what hides the author's."""
    document = subject.description.document
    hidden = [line.text for line in document.lines if line.kind is Kind.CODE]
    for comment in document.comments:
        hidden += [] if comment.closed else map(str.strip, comment.text.split("\n"))
    return section.heading in hidden or document.is_escaped


def _places(subject: Subject, section: Section) -> Iterator[int]:
    sections, blocks = subject.description.sections, subject.blocks
    previous = next((each.line for each in reversed(sections[: section.id]) if each.line), 0)
    for following in sections[section.id + 1 :]:
        if following.line and following.line > previous:
            index = index_at(blocks, following.line)
            if index and subject.excerpts.is_introduced(following.section):
                index -= blocks[index - 1].role == "prompt" and not blocks[index - 1].lines
            yield blocks[index].first
    yield footer_start(blocks)
    yield len(subject.lines) + 1


def _place_in_table(subject: Subject, row: Section) -> int | None:
    description = subject.description
    in_tables = {line.number for line in description.document.lines if line.kind is Kind.TABLE_ROW}
    head = subject.excerpts.table_head(row)
    rows = {
        each.section.id: each.line
        for each in description.sections
        if each.section.is_row
        and each.line is not None
        and each.line in in_tables
        and subject.excerpts.table_head(each.section) == head
    }
    above = [line + 1 for section_id, line in rows.items() if section_id < row.id]
    return above[-1] if above else min(rows.values(), default=None)


def _missing_groups(subject: Subject, section: Section) -> list[str]:
    """Without the title that groups it, a sub-section would seem part of the section above."""
    if section.parent is None:
        return []
    parent = subject.description.sections[section.parent]
    if parent.line or parent.section.is_page_title or not parent.section.is_group:
        return []
    return [*_missing_groups(subject, parent.section), *subject.excerpts.title(parent.section), ""]


def _closing_fence(subject: Subject) -> list[str]:
    """A fence that is left open ends with the text, so closing it there changes nothing."""
    document = subject.description.document
    opened = [document.source[number - 1] for number in document.unclosed_fences[-1:]]
    if opened and document.unclosed_fences[-1] == subject.blocks[-1].first:
        return re.findall(r"`{3,}|~{3,}", opened[0])[:1]
    return []
