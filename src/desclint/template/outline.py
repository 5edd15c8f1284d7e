"""Divides a template into titled parts."""

from bisect import bisect_right
from collections.abc import Collection
from itertools import pairwise
from typing import NamedTuple

from desclint.document.model import Comment, Document, Kind, Line
from desclint.errors import LimitError
from desclint.lexicon.lexicon import Lexicon
from desclint.template.title_lines import BOLD_LEVEL, TitleFinder
from desclint.template.topics import ESSENTIAL, Name, name_of

MAX_SECTIONS = 300


class Part:
    """A title with all that the template writes under it."""

    def __init__(self, title: str, name: Name, level: int, line: Line) -> None:
        self.title = title
        self.name = name
        self.level = level
        self.line = line
        self.is_page_title = False
        self.lines: list[Line] = []
        self.footer: list[Line] = []  # stands under the title, but isn't about it
        self.comments: list[Comment] = []
        self.parent: Part | None = None
        self.children: list[Part] = []

    @property
    def is_bare(self) -> bool:
        return not self.comments and all(line.kind is Kind.RULE for line in self.lines)

    @property
    def is_row(self) -> bool:
        return self.line.kind is Kind.TABLE_ROW

    @property
    def boxes(self) -> list[Line]:
        """Its checkboxes. One with no text is only a bullet to write after."""
        return [line for line in self.lines if line.box is not None and line.text]


class Outline(NamedTuple):
    preamble: Part
    parts: list[Part]


def outline(document: Document, lexicon: Lexicon, named: Collection[str] = ()) -> Outline:
    finder = TitleFinder(document.lines, lexicon)
    found = finder.titles(named)
    if len(found) > MAX_SECTIONS:
        raise LimitError(f"the template has too many sections (the limit is {MAX_SECTIONS})")
    preamble = current = Part("", name_of("", lexicon), 0, Line(0, Kind.TEXT, 0))
    parts: list[Part] = []
    for index, line in enumerate(document.lines):
        if title := found.get(index):
            current = _adopt(
                Part(title.text, name_of(title.text, lexicon), title.level, line), current
            )
            current.is_page_title = index == finder.page_title
            parts.append(current)
            if title.rest:
                current.lines.append(line.remainder(title.rest))
        else:
            (current.footer if current.is_row else current.lines).append(line)
    _share_out_comments(document, [preamble, *parts])
    for part in parts:
        _split_off_footer(part, is_last=part is parts[-1])
    return Outline(preamble, parts)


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


def _split_off_footer(part: Part, is_last: bool) -> None:
    """A rule ends a section, unless it only underlines the title."""
    for index, line in enumerate(part.lines):
        if line.kind is Kind.RULE and line.number > part.line.number + 1:
            follows_prompt = index or any(comment.first < line.number for comment in part.comments)
            if follows_prompt or is_last or part.name.plain_topics & ESSENTIAL:
                part.lines, part.footer = part.lines[:index], part.lines[index:]
                return


def _share_out_comments(document: Document, parts: list[Part]) -> None:
    """Give each comment to the title above it, or to the one below if it is written against it."""
    starts = [part.line.number for part in parts]
    for comment in sorted(document.comments):
        parts[bisect_right(starts, comment.first) - 1].comments.append(comment)
    movable = [
        (part, following, count)
        for part, following in pairwise(parts)
        if (count := _introducing(document, part.comments, following))
    ]
    is_house_style = len(movable) > 1 and len(movable) * 2 >= len(parts) - 1
    for part, following, count in movable:
        own, moved = part.comments[:-count], part.comments[-count:]
        # Under a bare title, a comment is that title's prompt, unless it is set far apart.
        is_apart = own or part.lines or moved[0].first > part.line.number + 2
        if is_house_style or (part.level and is_apart):
            part.comments, following.comments = own, moved + following.comments


def _introducing(document: Document, comments: list[Comment], part: Part) -> int:
    """Count the last comments, if they touch the title below and have a blank line above."""
    below, count = part.line.number, 0
    for comment in reversed(comments):
        stands_alone = document.source[comment.first - 1].lstrip().startswith(("<!--", "["))
        if comment.last + 1 != below or not stands_alone or "desclint:" in comment.text:
            return 0
        below, count = comment.first, count + 1
        if below == 1 or not document.source[below - 2].strip():
            return count
    return 0
