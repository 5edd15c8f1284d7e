"""Divides a description where lines can be added or moved without breaking its Markdown."""

import re
from bisect import bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import Literal, NamedTuple

from desclint.description.model import Description
from desclint.document.model import Document, Kind, Line
from desclint.document.parser import Parser
from desclint.document.preparing import prepare
from desclint.text.words import Words

# "prompt" is all else that belongs to the section above: the template's text, and comments.
Role = Literal["title", "heading", "answer", "prompt", "footer"]


class Block(NamedTuple):
    first: int  # line number
    end: int  # the line that starts the next block
    lines: list[Line]
    role: Role


def blocks_of(description: Description, footer: frozenset[Words]) -> list[Block]:
    """`footer` has the lines that the template writes below its sections."""
    document = description.document
    titles = {located.line for located in description.sections if located.line}
    kept = {
        line.number
        for line in document.lines
        if line.kind is not Kind.RULE
        and not (line.trailer or (line.words and line.words in footer))
    }
    answered = {piece.line.number for answer in description.answers for piece in answer.pieces}
    comments = {comment.first for comment in document.comments if comment.closed}
    dropped = {line.number for line, _ in document.dropped}

    def role(numbers: range, lines: list[Line]) -> Role:
        if not titles.isdisjoint(numbers):
            return "title"
        if not answered.isdisjoint(numbers):
            return "answer"
        if not kept.isdisjoint(numbers):
            return "heading" if lines[0].level and not lines[0].nested else "prompt"
        is_comment = not comments.isdisjoint(numbers) and not lines and dropped.isdisjoint(numbers)
        return "prompt" if is_comment else "footer"

    starts = sorted(_starts(document, titles, kept))
    shares: list[list[Line]] = [[] for _ in starts]
    for line in document.lines:
        shares[bisect_right(starts, line.number) - 1].append(line)
    bounds = pairwise([*starts, len(document.source) + bool(document.source[-1])])
    return [
        Block(first, end, lines, role(range(first, end), lines))
        for (first, end), lines in zip(bounds, shares, strict=True)
    ]


def _starts(document: Document, titles: set[int], kept: set[int]) -> set[int]:
    starts = {1, *_outer_blocks(document.source)}
    # A paragraph or a list may run on into a label, a trailer or a tool's credit.
    lines = [*document.lines, *(line for line, _ in document.dropped)]
    for above, line in pairwise(sorted(lines, key=lambda line: line.number)):
        is_flush = line.bullet or not document.source[line.number - 1][:1].isspace()
        is_outer = not line.nested or (is_flush and line.depth == 1 and not line.quoted)
        is_new = line.number in titles or (above.number in kept and line.number not in kept)
        runs_on = line.block == above.block or (line.depth and above.depth)
        if line.kind is Kind.TEXT and is_outer and runs_on and is_new:
            starts.add(line.number)
    for comment in document.comments:
        starts.difference_update(range(comment.first + 1, comment.last + 1))
    return starts


def _outer_blocks(source: list[str]) -> Iterator[int]:
    depth = 0
    for token in Parser().blocks("\n".join(prepare(source)) + "\n"):
        if token.level == 0 and token.map and depth == 0 and source[token.map[0]].strip():
            yield token.map[0] + 1
        if token.type == "html_block":
            depth = max(0, depth + open_elements(token.content))


def open_elements(html: str) -> int:
    """Count the elements that can hold whole blocks, less those that are closed."""
    tags = re.findall(r"(?i)<(/?)(?:details|div|table|blockquote)\b", html)
    return tags.count("") - tags.count("/")


def index_at(blocks: Sequence[Block], number: int) -> int:
    """Return the index of the block that holds this line."""
    return bisect_right(blocks, number, key=lambda block: block.first) - 1


def footer_start(blocks: Sequence[Block]) -> int:
    """Return the first line of what closes the description: trailers, bots' text and the like."""
    start = blocks[-1].end
    for block in reversed(blocks):
        if block.role == "footer":
            start = block.first
        elif block.lines or block.role != "prompt":
            break
    return start
