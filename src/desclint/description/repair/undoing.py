"""Undoes what a shell, a script or a chat window did to a description."""

import re

from desclint.description.repair.blocks import footer_start
from desclint.description.repair.editing import end_of, lines_of, trimmed
from desclint.description.repair.subject import Subject
from desclint.description.transit import ESCAPED_BREAK
from desclint.document.reader import MAX_CHARACTERS, read

# The author meant these backslashes: in a code span, escaped, in a Windows path, at the end of a
# string literal, or as a word of a sentence.
_MEANT = r"""`{3,}|`[^`]*`|\\\\|\b[A-Z]:(?:\\[\w.-]{2,})+|\\n["'][),;]|(?<=\w )\\n(?= [a-z])"""
_OPENING_FENCE = r"(?i) {0,3}(`{3,}|~{3,}) *(markdown|md|gfm|text|txt|plaintext|)\s*"


def with_line_breaks(subject: Subject) -> list[str]:
    """Turn each literal \\n into a line break, on the lines where one hides a heading."""
    dropped = subject.description.document.dropped
    garbled = {line.number for line, why in dropped if why.reason == "garbled"}
    return [
        part
        for number, line in enumerate(subject.lines, 1)
        for part in (_unescaped(line) if number in garbled else [line])
    ]


def as_several_lines(subject: Subject) -> list[str]:
    """The same, if the text is one line. A comment or a fence may hide its headings there."""
    written = trimmed(subject.lines)
    return _unescaped(written[0]) if len(written) == 1 else written


def _unescaped(line: str) -> list[str]:
    end = end_of(line) or "\n"
    text = re.sub(f"({_MEANT})|{ESCAPED_BREAK}", lambda found: found[1] or end, line)
    return lines_of(text)


def without_fence(subject: Subject) -> tuple[list[str], bool] | None:
    """Take off a fence around everything, and say whether it was plainly one around Markdown."""
    lines, footer = subject.lines, footer_start(subject.blocks)
    if len(trimmed(lines)) == 1:
        lines = as_several_lines(subject)
        footer = len(lines) + 1
    filled = [index for index, line in enumerate(lines) if line.strip()]
    opening = re.fullmatch(_OPENING_FENCE, lines[filled[0]]) if filled else None
    if opening is None:
        return None
    fences = [index for index in filled[1:] if lines[index].lstrip().startswith(opening[1])]
    if not fences or lines[fences[-1]].strip().strip(opening[1]):
        return None
    inside, below = lines[filled[0] + 1 : fences[-1]], lines[fences[-1] + 1 :]
    if any(fences[-1] < index < footer - 1 for index in filled):
        return None
    text = "".join(inside)  # Its size was checked, against the forge's own limit.
    if read(text, max(len(text), MAX_CHARACTERS)).unclosed_fences:
        return None
    gap = [""] if below and below[0].strip() else []
    return [*inside, *gap, *below], len(fences) == 1 and opening[2].lower() in ("markdown", "md")
