"""Finds the titled parts of a template."""

import re
from bisect import bisect_right
from itertools import pairwise
from typing import NamedTuple

from desclint.document.model import Comment, Document, Kind, Line
from desclint.errors import LimitError
from desclint.lexicon import vocabulary
from desclint.lexicon.vocabulary import spaced
from desclint.template import titles
from desclint.text import words

MAX_SECTIONS = 300
BOLD_LEVEL, LABEL_LEVEL = 7, 8

_LABEL = re.compile(r"([^:：?？]{1,120}(?:[?？]:?|:(?!\S)|：))(.*)")
_CALLOUT = re.compile(r"\W*(?:note|nb|tip|warning|important|example|todo|if|thanks?)\b", re.I)


class Part:
    """A title with all that the template writes under it."""

    def __init__(self, title: str, level: int, line: Line) -> None:
        self.title = title
        self.level = level
        self.line = line
        self.lines: list[Line] = []
        self.footer: list[Line] = []  # stands under the last title, but isn't about it
        self.comments: list[Comment] = []
        self.parent: Part | None = None
        self.children: list[Part] = []

    @property
    def is_bare(self) -> bool:
        return not self.comments and all(line.kind is Kind.RULE for line in self.lines)


class Outline(NamedTuple):
    preamble: Part
    parts: list[Part]


class _Title(NamedTuple):
    text: str
    level: int
    rest: str = ""


def outline(document: Document) -> Outline:
    found = _choose_titles(document.lines)
    if len(found) > MAX_SECTIONS:
        raise LimitError(f"the template has too many sections (the limit is {MAX_SECTIONS})")
    preamble = current = Part("", 0, Line(0, Kind.TEXT, 0))
    parts: list[Part] = []
    for index, line in enumerate(document.lines):
        if title := found.get(index):
            current = _adopt(Part(title.text, title.level, line), current)
            parts.append(current)
            if title.rest:
                current.lines.append(line.remainder(title.rest))
        else:
            current.lines.append(line)
    if parts:
        _split_off_footer(parts[-1])
    _share_out_comments(document, [preamble, *parts])
    return Outline(preamble, parts)


def is_page_title(line: Line) -> bool:
    """Does the heading stand over the whole form, as "Pull request template" or "Thanks" do?"""
    if line.level not in (1, 2) or line.text.endswith(("?", "？")) or vocabulary.topic(line.text):
        return False
    text = spaced(line.text)
    return vocabulary.NOTICE.occur_in(text) or text.endswith((" request $ ", " pr $ "))


def _adopt(part: Part, previous: Part) -> Part:
    parent: Part | None = previous
    while parent and parent.level >= part.level:
        parent = parent.parent
    if parent is None or not parent.level:
        return part
    # A bold line after a heading's own content starts a new subject.
    if not (part.level == BOLD_LEVEL and parent.lines):
        part.parent = parent
        parent.children.append(part)
    return part


def _split_off_footer(last: Part) -> None:
    for index, line in enumerate(last.lines):
        # A rule that touches the title only underlines it.
        if line.kind is Kind.RULE and line.number > last.line.number + 1:
            last.lines, last.footer = last.lines[:index], last.lines[index:]
            return


def _choose_titles(lines: list[Line]) -> dict[int, _Title]:
    """Headings are always titles. Bold lines and labels are only where no heading governs."""
    headings = {index: title for index, line in enumerate(lines) if (title := _heading(line))}
    starts = [-1, *headings]
    chosen = dict(headings)
    labels: dict[int, _Title] = {}
    for start, end in zip(starts, [*starts[1:], len(lines)], strict=True):
        stretch = range(start + 1, end)
        ungoverned = start < 0 or (start == starts[1] and is_page_title(lines[start]))
        bold = _bold_titles(lines, stretch, ungoverned)
        chosen.update(bold)
        if ungoverned:
            labels.update(_labels(lines, stretch, bold))
    # One stray "Ticket:" among real headings is not the template's structure.
    if len(labels) >= min(3, sum(not is_page_title(lines[index]) for index in chosen)):
        chosen.update(labels)
    return chosen


def _heading(line: Line) -> _Title | None:
    if line.kind is not Kind.HEADING or not line.words or len(line.text) > titles.MAX_LENGTH:
        return None
    sentence_above_rule = line.underlined and (line.text.endswith(".") or len(line.words) > 12)
    return None if sentence_above_rule else _Title(line.text, line.level)


def _bold_titles(lines: list[Line], stretch: range, ungoverned: bool) -> dict[int, _Title]:
    candidates = {index: title for index in stretch if (title := _bold_title(lines[index]))}
    if any(not lines[index].bullet for index in candidates) or not ungoverned:
        candidates = {i: title for i, title in candidates.items() if not lines[i].bullet}
    # A heading that holds nothing but bold lines, one of them "Summary" or the like, is a parent.
    if ungoverned or (
        stretch.start in candidates
        and any(vocabulary.topic(title.text) == "summary" for title in candidates.values())
    ):
        return candidates
    # Otherwise they are the heading's own prompts, until a rule or a checklist changes the subject.
    has_boxes = False
    for index in stretch:
        line = lines[index]
        has_boxes = has_boxes or line.box is not None
        if line.kind is Kind.RULE or (
            index in candidates and not has_boxes and _opens_checklist(lines, index, stretch)
        ):
            return {i: title for i, title in candidates.items() if i >= index}
    return {}


def _opens_checklist(lines: list[Line], index: int, stretch: range) -> bool:
    if vocabulary.CHECKLIST.occur_in(spaced(lines[stretch.start - 1].text)):
        return False
    if vocabulary.CHECKLIST.occur_in(spaced(lines[index].text)):
        return True
    boxes_follow = index + 1 in stretch and lines[index + 1].box is not None
    return lines[index].kind is Kind.SUMMARY and boxes_follow


def _bold_title(line: Line) -> _Title | None:
    if line.kind is Kind.SUMMARY and line.words:
        return _Title(line.text[: titles.MAX_LENGTH], BOLD_LEVEL)
    if line.kind is not Kind.TEXT or not line.bold or line.quoted or line.depth > 1:
        return None
    if len(line.bold) > titles.MAX_LENGTH:
        return None
    rest = line.text[len(line.bold) :].strip()
    is_label = line.bold.endswith((":", "：", "?", "？")) or rest.startswith((":", "："))
    stands_alone = not words.split(titles.without_parentheses(f"x {rest[: titles.MAX_LENGTH]}"))[1:]
    is_sentence = line.bold.endswith(("!", "。")) or words.count(line.bold) > 20
    if not (is_label or stands_alone) or is_sentence or not words.split(line.bold):
        return None
    if _is_aside(line.bold):
        return None
    return _Title(line.bold, BOLD_LEVEL, rest.lstrip(":： "))


def _is_aside(title: str) -> bool:
    """Is this "Note: ...", "TODO: ..." or "Fixes: #" rather than the name of a section?"""
    opening = titles.parts(title)[:1]
    return any(map(vocabulary.is_stand_in, opening)) or bool(_CALLOUT.match(title))


def _labels(lines: list[Line], stretch: range, bold: dict[int, _Title]) -> dict[int, _Title]:
    labels: dict[int, _Title] = {}
    under_title = False
    for index in stretch:
        if index in bold:
            # "Required" and "Optional" group the labels below them; other titles own theirs.
            text = spaced(bold[index].text)
            under_title = not (vocabulary.REQUIRED.equal(text) or vocabulary.OPTIONAL.equal(text))
        elif not under_title and (label := _label(lines[index])):
            labels[index] = label
    unlisted = {index: label for index, label in labels.items() if not lines[index].bullet}
    return unlisted or labels


def _label(line: Line) -> _Title | None:
    if line.kind is not Kind.TEXT or line.box is not None or line.quoted or line.depth > 1:
        return None
    match = _LABEL.fullmatch(line.text)
    if match is None or (line.depth and not line.bullet):
        return None
    title, rest = match[1], match[2].strip()
    longest = 14 if title.rstrip(":").endswith(("?", "？")) else 8
    if not 0 < words.count(title) <= longest or ". " in title or line.links:
        return None
    if _is_aside(title) or title.startswith(("[", "Please")) or title.count("(") > title.count(")"):
        return None
    return _Title(title, LABEL_LEVEL, rest)


def _share_out_comments(document: Document, parts: list[Part]) -> None:
    """Give each comment to the title above it, or to the one below if it is written against it."""
    starts = [part.line.number for part in parts]
    for comment in document.comments:
        parts[bisect_right(starts, comment.first) - 1].comments.append(comment)
    movable = [
        (part, following)
        for part, following in pairwise(parts)
        if part.comments and _introduces(document, part.comments[-1], following)
    ]
    is_house_style = len(movable) > 1 and len(movable) * 2 >= len(parts) - 1
    for part, following in movable:
        if is_house_style or (part.level and len(part.comments) > 1):
            following.comments.insert(0, part.comments.pop())


def _introduces(document: Document, comment: Comment, part: Part) -> bool:
    blank_above = comment.first == 1 or not document.source[comment.first - 2].strip()
    stands_alone = document.source[comment.first - 1].lstrip().startswith("<!--")
    touches_title = comment.last + 1 == part.line.number
    return blank_above and stands_alone and touches_title and "desclint:" not in comment.text
