"""Finds a summary that stands outside the template's headings."""

import re
from collections.abc import Iterator, Sequence
from itertools import groupby

from desclint.description.answers import Answer, Piece
from desclint.description.match import readings, stands_out
from desclint.document.model import Kind, Line
from desclint.lexicon import replies
from desclint.lexicon.tags import Topic
from desclint.template import titles
from desclint.template.model import Template
from desclint.template.topics import DESCRIBING

# An author's heading on one of these is part of their account of the change.
_OF_A_SUMMARY: frozenset[Topic] = DESCRIBING | {"how", "state", "category", "page"}
# "[feat] ...", "fix(cli): ..." and "abc1234 ...".
_COMMIT_SUBJECT = (
    r"\[[^\]]{1,30}\]|[0-9a-f]{7,40} "
    r"|(?i:build|chore|ci|docs?|feat|fix|perf|refactor|revert|style|tests?)(?:\([^()]*\))?!?: "
)


def is_on_another_topic(title: str, template: Template) -> bool:
    name = template.name_of(title[: titles.MAX_LENGTH])
    return bool(name.plain_topics) and not name.topics & _OF_A_SUMMARY


def without_other_topics(lines: Sequence[Line], template: Template) -> Iterator[Line]:
    """Leave out what stands under a title such as "Testing" or "Screenshots"."""
    other: Line | None = None  # the title that is being left out
    for line in lines:
        title, rest = _as_title(line)
        if other and title and _replaces(line, other):
            other = None
        if title and not other and is_on_another_topic(title, template):
            other = None if rest else line
        elif not other:
            yield line


def _as_title(line: Line) -> tuple[str, str]:
    if line.kind not in (Kind.TEXT, Kind.HEADING) or line.block != line.number:
        return "", ""
    if line.kind is Kind.TEXT and not line.bullet:
        # "Note: ..." and "Docs: ..." open sentences, where "Testing: ..." opens an answer.
        for title, rest in readings(line.text, line):
            if rest and len(title) < 20 and "?" not in title:
                return title, rest
    return (line.text, "") if stands_out(line) and len(line.text) < 60 else ("", "")


def _replaces(title: Line, other: Line) -> bool:
    return not other.level or 0 < title.level <= other.level


def describing(answer: Answer, template: Template) -> Answer:
    """Keep the paragraphs that say something: not links, references, boxes or a commit list."""
    pieces = [piece for piece in answer.pieces if piece.line.kind in (Kind.TEXT, Kind.HEADING)]
    paragraphs = [list(found) for _, found in groupby(pieces, key=lambda piece: piece.line.block)]
    items = [paragraph for paragraph in paragraphs if paragraph[0].line.bullet]
    tagged = sum(re.match(_COMMIT_SUBJECT, item[0].line.text) is not None for item in items)
    is_commit_list = tagged * 2 > len(items)
    return Answer(
        tuple(
            piece
            for paragraph in paragraphs
            if not (is_commit_list and paragraph[0].line.bullet)
            and _says_something(paragraph, template)
            for piece in paragraph
        )
    )


def _says_something(paragraph: list[Piece], template: Template) -> bool:
    if paragraph[0].line.box is not None:
        return False
    text = " ".join(piece.text.replace(piece.line.linked, " ", 1) for piece in paragraph)
    if replies.is_not_applicable(text):
        return False
    refers = any(piece.line.links or piece.line.images for piece in paragraph)
    lexicon = template.lexicon.extended_for(text[:200])
    # Beside a reference, one word is only its label.
    least = 2 if refers or replies.has_reference(text[:1000]) else 1
    return replies.words_of_its_own(text[:1000], lexicon) >= least
