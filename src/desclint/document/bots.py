"""Finds the lines that bots and tools added to a description."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from desclint.document import bot_shapes
from desclint.document.known_bots import BOTS, REVIEW_BOTS, Bot
from desclint.document.landmarks import Landmarks, as_marker, label_of
from desclint.document.model import Document, Dropped, Kind, Line

_STARTS = tuple(bot.start for bot in BOTS)
_UNMARKED_STARTS = tuple(start.lstrip("#*") for start in _STARTS)


class _Entry(NamedTuple):
    number: int
    text: str  # as `Bot` describes it; empty if it can be no bot's marker
    line: Line | None  # None for a comment


def without_bots(document: Document, template: Landmarks) -> Document:
    document = document.without(dict(_named_blocks(document, template)))
    for find in (bot_shapes.marked_blocks, bot_shapes.stack_lists, bot_shapes.credits):
        document = document.without(dict(find(document, template)))
    return document


def _named_blocks(document: Document, template: Landmarks) -> Iterator[tuple[int, Dropped]]:
    texts = [line.text[:60].lower() for line in document.lines]
    texts += [as_marker(comment.text[:200]) for comment in document.comments]
    if not any(text.startswith(_UNMARKED_STARTS) for text in texts):  # as in most descriptions
        return
    entries = sorted(_entries(document, template), key=lambda entry: entry.number)
    unclosed: set[Bot] = set()  # Once a marker is known to be absent, it is not looked for again.
    index = 0
    while index < len(entries):
        start, index = index, index + 1
        if bot := _bot_that_starts(entries[start].text):
            end = None if bot in unclosed else _closing_marker(entries, start, bot)
            if end is None:
                unclosed.add(bot)
            index = end or _natural_end(entries, start, bot, template)
            for entry in entries[start:index]:
                if not (bot.spares and re.match(bot.spares, entry.text)):
                    yield entry.number, Dropped("review" if bot in REVIEW_BOTS else "bot", bot.name)


def _entries(document: Document, template: Landmarks) -> Iterator[_Entry]:
    for comment in document.comments:
        if (marker := as_marker(comment.text)) not in template.markers:
            yield _Entry(comment.first, marker, None)
    set_apart = True
    for line in document.lines:
        if line.kind is Kind.CODE or label_of(line) in template.markers:
            yield _Entry(line.number, "", line)
        elif line.kind is Kind.HEADING:
            prefix = "#**" if line.bold and set_apart else "#"
            yield _Entry(line.number, prefix + line.text.lower(), line)
        else:
            yield _Entry(line.number, line.text.lower(), line)
        set_apart = line.kind is Kind.RULE


def _bot_that_starts(text: str) -> Bot | None:
    if not text.startswith(_STARTS):
        return None
    opened = (bot for bot in BOTS if text.startswith(bot.start))
    return next((bot for bot in opened if re.match(bot.rest, text[len(bot.start) :])), None)


def _closing_marker(entries: list[_Entry], start: int, bot: Bot) -> int | None:
    following = range(start + 1, len(entries)) if bot.end else ()
    return next((index + 1 for index in following if entries[index].text.startswith(bot.end)), None)


def _natural_end(entries: list[_Entry], start: int, bot: Bot, template: Landmarks) -> int:
    opener = entries[start].line
    for index in range(start + 1, len(entries)):
        _, text, line = entries[index]
        if line is None:
            if bot.until != "end" and _bot_that_starts(text):
                return index
        elif template.is_title(line):
            return index
        elif bot.goes_on and line.block == line.number and re.match(bot.goes_on, text):
            opener = line
        elif _is_past(bot, opener, line):
            return index
    return len(entries)


def _is_past(bot: Bot, opener: Line | None, line: Line) -> bool:
    if bot.until == "heading":
        return line.kind is Kind.HEADING and line.level <= (opener.level if opener else 6)
    in_first_paragraph = opener is not None and line.block == opener.block
    if bot.until == "list":
        return not (line.depth or in_first_paragraph)
    if bot.until == "paragraph":
        return not in_first_paragraph
    return bot.until == "line"
