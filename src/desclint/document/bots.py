"""The text that bots and merge scripts add to a description. A new bot is one row."""

import re
from collections.abc import Iterator
from enum import Enum
from typing import NamedTuple

from desclint.document.model import Document, Kind, Line


class Until(Enum):
    """Where a block ends if it has no closing marker."""

    LINE = "the end of its line"
    PARAGRAPH = "the end of its paragraph"
    LIST = "the end of the list under it"
    SECTION = "the next heading of its level"
    END = "the end of the description"


class Bot(NamedTuple):
    """Patterns match from the start of a line's or a comment's text, in lower case.

    A comment is given as `<text>`, a heading as `#text`, and a bold heading that follows a rule
    or opens the description as `#**text`. Groups must be non-capturing.
    """

    name: str
    start: str
    end: str | Until
    spares: str = ""  # lines inside the block that count as the author's


BOTS = (
    Bot("CodeRabbit", r"<this is an auto-generated comment", r"<end of auto-generated comment"),
    Bot("cubic", r"<this is an auto-generated description", r"<end of auto-generated description"),
    Bot("review summaries", r"#\**summary by (?:coderabbit|sourcery|cubic|bito)", Until.SECTION),
    Bot("Cursor Bugbot", r"<cursor_summary>", r"</cursor_summary>"),
    Bot("Cursor agent", r"<cursor_agent_pr_body_end>", Until.SECTION),
    Bot("Cursor editor", r"made(?: with|-with:) cursor\.?$", Until.LINE),
    Bot(
        "Copilot agent",
        r"<start copilot (?:coding agent (?:suffix|tips)|original prompt)>",
        Until.END,
        spares=r"fixes [\w./-]*#\d+$",
    ),
    Bot("Greptile", r"<greptile_comment>", r"</greptile_comment>"),
    Bot("Qodo", r"#\*\*pr type$", Until.END),
    Bot("Ellipsis", r"<ellipsis_hidden>", r"<ellipsis_hidden>"),
    Bot("Devin review", r"<devin-review-badge-begin>", r"<devin-review-badge-end>"),
    Bot("Devin agent", r"#\**(?:link to devin|requested by:?$)", Until.SECTION),
    Bot("Devin agent", r"link to devin", Until.PARAGRAPH),
    Bot("Devin agent", r"requested by(?::|$| @[\w-]+$)", Until.LINE),
    Bot("Graphite", r"this stack of pull requests is managed by", Until.PARAGRAPH),
    Bot("Reviewable", r"<reviewable:start>", r"<reviewable:end>"),
    Bot("ghstack", r"stack from ghstack", Until.LIST),
    Bot("Sapling", r"<begin sapling footer>|stack created with sapling", Until.END),
    Bot("Read the Docs", r"<readthedocs-preview \S+ start>", r"<readthedocs-preview \S+ end>"),
    Bot("Mergify", r"this is an automatic backport of pull request", Until.PARAGRAPH),
    Bot("Codesmith and its like", r"<[\w-]+:footer>", r"</[\w-]+:footer>"),
    Bot("Claude Code", r"\W{0,3}generated (?:with|by) claude code\W*$", Until.LINE),
    Bot("Claude Code, wrapped", r"\W{1,3}generated with claude$", Until.PARAGRAPH),
    Bot("Claude Code", r"https://claude\.ai/code/\S*$", Until.LINE),
    Bot("Codex", r"codex task$|https://chatgpt\.com/codex/\S*$", Until.LINE),
    Bot("Jules", r"pr created automatically by jules", Until.PARAGRAPH),
    Bot("Apache merge script", r"closes #\d+ from [^\s/]+/\S+(?:$| and squashes)", Until.END),
    Bot("git", r"\(cherry picked from commit \w+\)$", Until.LINE),
)

_START = re.compile("|".join(f"({bot.start})" for bot in BOTS))


class _Entry(NamedTuple):
    number: int
    text: str
    line: Line | None  # None for a comment


def bot_lines(document: Document, in_template: frozenset[str]) -> set[int]:
    """Return the numbers of the lines that bots wrote. `in_template` is from `markers_of`."""
    entries = sorted(_entries(document, in_template), key=lambda entry: entry.number)
    numbers: set[int] = set()
    index = 0
    while index < len(entries):
        start, index = index, index + 1
        match = _START.match(entries[start].text)
        if match and match.lastindex:
            bot = BOTS[match.lastindex - 1]
            index = _block_end(entries, start, bot.end)
            numbers.update(
                entry.number
                for entry in entries[start:index]
                if not (bot.spares and re.match(bot.spares, entry.text))
            )
    return numbers


def markers_of(template: Document) -> frozenset[str]:
    """Return a template's comments and labels. In its descriptions they are never a bot's."""
    comments = (_as_marker(comment.text) for comment in template.comments)
    return frozenset((*comments, *map(_label, template.lines)))


def _as_marker(comment: str) -> str:
    return f"<{' '.join(comment.lower().split())}>"


def _label(line: Line) -> str:
    return line.text.partition(":")[0].lower()


def _entries(document: Document, in_template: frozenset[str]) -> Iterator[_Entry]:
    for comment in document.comments:
        if (marker := _as_marker(comment.text)) not in in_template:
            yield _Entry(comment.first, marker, None)
    set_apart = True
    for line in document.lines:
        if line.kind is Kind.CODE or _label(line) in in_template:
            yield _Entry(line.number, "", line)
        elif line.kind is Kind.HEADING:
            prefix = "#**" if line.bold and set_apart else "#"
            yield _Entry(line.number, prefix + line.text.lower(), line)
        else:
            yield _Entry(line.number, line.text.lower(), line)
        set_apart = line.kind is Kind.RULE


def _block_end(entries: list[_Entry], start: int, end: str | Until) -> int:
    opener = entries[start]
    for index in range(start + 1, len(entries)):
        entry = entries[index]
        if isinstance(end, str):
            if re.match(end, entry.text):
                return index + 1
        elif entry.line and _is_past(end, opener.line, entry.line):
            return index
    return len(entries)


def _is_past(end: Until, opener: Line | None, line: Line) -> bool:
    if end is Until.SECTION:
        return line.kind is Kind.HEADING and line.level <= (opener.level if opener else 6)
    if end is Until.LIST:
        return not line.depth
    if end is Until.PARAGRAPH:
        return opener is None or line.block != opener.block
    return end is Until.LINE
