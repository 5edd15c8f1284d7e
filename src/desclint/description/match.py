"""A line of a description that stands for one of the template's titles."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from desclint.description.likeness import Fit
from desclint.document.model import Kind, Line
from desclint.template import titles

# How a conventional commit's subject opens.
COMMIT_TYPE = (
    r"(?:build|chore|ci|docs?|feat|fix|perf|refactor|revert|style|tests?)(?:\([^()]*\))?!?: "
)


class Match(NamedTuple):
    section: int  # its id
    first: int  # index among the lines
    last: int  # differs from `first` if the title was wrapped
    fit: Fit
    rest: str  # an answer on the title's own line


def readings(text: str, line: Line) -> Iterator[tuple[str, str]]:
    """Yield each way to read the text of a line as a title and an answer."""
    if line.bold and line.bold != text:
        yield line.bold[: titles.MAX_LENGTH], text[len(line.bold) :].lstrip(":： ")
    yield from titles.splits(text)


def may_be_title(line: Line) -> bool:
    if line.kind is Kind.TEXT:
        return bool(line.text) and line.box is None and line.depth <= 1
    return line.kind in (Kind.HEADING, Kind.SUMMARY) and bool(line.text)


def is_bulleted(line: Line) -> bool:
    """Titles are often numbered, so an item of a numbered list does not count."""
    return bool(line.bullet) and not line.bullet[0].isdigit()


def is_commit_subject(line: Line) -> bool:
    """Its lower case tells it from a label such as "Test: ran it"."""
    opens_in_lower_case = line.number == 1 and line.kind is Kind.TEXT and line.text[:1].islower()
    if not opens_in_lower_case or line.bold:
        return False
    return re.match(f"{COMMIT_TYPE}(?!#|https?:)", line.text) is not None  # "fix: #12" is a link.


def is_marked_up(line: Line) -> bool:
    return stands_out(line) or bool(line.bold) or any(colon in line.text[:40] for colon in ":：")


def stands_out(line: Line) -> bool:
    """Is the line plainly meant as a title, and not a remark that opens with a label?"""
    if line.kind is not Kind.TEXT:
        return True
    return not line.bullet and (bool(line.bold) or line.text.endswith((":", "：", "**")))
