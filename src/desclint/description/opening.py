"""Finds a summary that stands outside the template's headings."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from desclint.description.answers import find_answer
from desclint.description.likeness import Fit
from desclint.description.match import COMMIT_TYPE, is_commit_subject, readings, stands_out
from desclint.description.model import Answer, Piece
from desclint.description.spans import Division, Span
from desclint.document.model import Kind, Line
from desclint.lexicon import replies
from desclint.lexicon.tags import Topic
from desclint.template import titles
from desclint.template.model import Section, Template
from desclint.template.topics import DESCRIBING

# An author's heading on one of these is part of their account of the change.
_OF_A_SUMMARY: frozenset[Topic] = DESCRIBING | {"how", "state", "category", "page"}
_TESTING: frozenset[Topic] = frozenset(("test", "result"))
_PROSE = frozenset((Kind.TEXT, Kind.HEADING))
_LONGEST_SUBJECT = 72
# "[feat] ...", "abc1234 ..." and "fix(cli): ...".
_COMMIT_SUBJECT = rf"\[[^\]]{{1,30}}\]|[0-9a-f]{{7,40}} |(?i:{COMMIT_TYPE})"


def misplaced_summary(division: Division, summary: Section, template: Template) -> Answer:
    places = [(division.preamble, template.preamble), (division.strays, template.preamble)]
    for span in division.spans:
        section = template.sections[span.match.section]
        places.append((_free_lines(span, section, summary, template), section.boilerplate))
    pieces: list[Piece] = []
    for lines, boilerplate in places:
        free = list(without_other_topics(lines, template))
        pieces += describing(find_answer(free, boilerplate, template.boilerplate), template).pieces
    return Answer(tuple(sorted(pieces, key=lambda piece: piece.line.number)))


def _free_lines(span: Span, section: Section, summary: Section, template: Template) -> list[Line]:
    """Return what is opening text under this title, though the title stands for a section."""
    if section.is_page_title or (section.is_group and summary.parent == section.id):
        return span.lines
    is_authors_heading = span.match.fit < Fit.WORDS and not section.is_asked
    if is_authors_heading and not is_on_another_topic(span.title.text, template):
        return span.lines
    # "Issue: #12" has its answer, and the next paragraph is no part of that.
    if span.match.rest and not span.title.level and section.question == "issue":
        return [line for line in span.lines if line.number > span.title.number]
    return []


def is_on_another_topic(title: str, template: Template) -> bool:
    name = template.name_of(title[: titles.MAX_LENGTH])
    if name.topics == {"issue"} and len(titles.title_words(title)) == 1:
        return False  # Prose under "Issue" tells the problem, and a mere link is left out later.
    return bool(name.plain_topics) and not name.topics & _OF_A_SUMMARY


def without_other_topics(lines: Sequence[Line], template: Template) -> Iterator[Line]:
    """Leave out what stands under a title such as "Testing" or "Screenshots"."""
    other: Line | None = None  # the title that is being left out
    for line in lines:
        opens_block = line.block == line.number and line.kind in (Kind.TEXT, Kind.HEADING)
        is_title = opens_block and stands_out(line) and len(line.text) < 60
        if other and is_title and _replaces(line, other):
            other = None
        if other or (opens_block and _is_a_report_of_tests(line, template)):
            continue
        if is_title and _changes_the_subject(line, template):
            other = line
        else:
            yield line


def _changes_the_subject(title: Line, template: Template) -> bool:
    # After a plain "Related:" and its links, the description goes on.
    is_firm = title.level or title.bold == title.text
    about_tests = not _TESTING.isdisjoint(template.name_of(title.text).plain_topics)
    return bool(is_firm or about_tests) and is_on_another_topic(title.text, template)


def _is_a_report_of_tests(line: Line, template: Template) -> bool:
    """As "Testing: ran it" is. "Note: ..." and "Docs: ..." only open sentences."""
    labels = (title for title, rest in readings(line.text, line) if rest and len(title) < 20)
    is_label = line.kind is Kind.TEXT and not (line.bullet or is_commit_subject(line))
    return is_label and any(_TESTING & template.name_of(label).plain_topics for label in labels)


def _replaces(title: Line, other: Line) -> bool:
    return not other.level or 0 < title.level <= other.level


def describing(answer: Answer, template: Template) -> Answer:
    """Keep the paragraphs that say something: not links, references, boxes or a commit list."""
    kinds = _PROSE | {Kind.TABLE_ROW} if _has_telling_table(answer, template) else _PROSE
    pieces = [piece for piece in answer.pieces if piece.line.kind in kinds]
    paragraphs = [list(found) for _, found in groupby(pieces, key=lambda piece: piece.line.block)]
    items = [paragraph for paragraph in paragraphs if paragraph[0].line.bullet]
    tagged = sum(re.match(_COMMIT_SUBJECT, item[0].line.text) is not None for item in items)
    is_one_sentence = len(items) == 1 and sum(len(p.text) for p in items[0]) > _LONGEST_SUBJECT
    is_commit_list = tagged * 2 > len(items) and not is_one_sentence
    return Answer(
        tuple(
            piece
            for paragraph in paragraphs
            if not (is_commit_list and paragraph[0].line.bullet)
            and _says_something(paragraph, template)
            for piece in paragraph
        )
    )


def _has_telling_table(answer: Answer, template: Template) -> bool:
    """A table may also be a form that was filled in, or a gallery with captions."""
    rows = [piece.line for piece in answer.pieces if piece.line.kind is Kind.TABLE_ROW]
    is_form = template.preamble.has_table or any("? |" in row.text for row in rows)
    # Hard-wrapping leaves an image's markup in view.
    is_gallery = any(row.images or "![" in row.text or "<img" in row.text for row in rows)
    return not (is_form or is_gallery)


def _says_something(paragraph: list[Piece], template: Template) -> bool:
    if paragraph[0].line.box is not None:
        return False
    text = " ".join(piece.text.replace(piece.line.linked, " ", 1) for piece in paragraph)
    if replies.is_not_applicable(text):
        return False
    refers = any(piece.line.links or piece.line.images for piece in paragraph)
    # Only a short text can be all lead-in, in whatever language.
    lexicon = template.lexicon.extended_for(text) if len(text) < 80 else template.lexicon
    # Beside a reference, one word is only its label.
    least = 2 if refers or replies.has_reference(text[:1000]) else 1
    return replies.has_own_words(text[:1000], lexicon, least)
