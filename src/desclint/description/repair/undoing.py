"""Undoes what a shell, a script or a chat window did to a description."""

import re

from desclint.description.escaped_lines import IsTitle, lines_in
from desclint.description.repair.blocks import footer_start
from desclint.description.repair.editing import end_of, lines_of
from desclint.description.repair.subject import Subject
from desclint.document.reader import MAX_CHARACTERS, read

_OPENING_FENCE = r"(?i) {0,3}(`{3,}|~{3,}) *(markdown|md|gfm|text|txt|plaintext|)\s*"


def with_line_breaks(subject: Subject, is_title: IsTitle) -> list[str]:
    """Return the text's lines, with those that arrived as one escaped line apart again."""
    lines = list(subject.lines)
    for line, dropped in subject.description.document.dropped:
        if dropped.reason == "escaped":
            saved = lines[line.number - 1]
            end = end_of(saved)
            parts = lines_in(saved.removesuffix(end), is_title)
            lines[line.number - 1 : line.number] = lines_of((end or "\n").join(parts) + end)
    return lines


def without_fence(subject: Subject) -> tuple[list[str], bool] | None:
    """Take off a fence around everything, and say whether it was plainly one around Markdown."""
    lines, footer = subject.lines, footer_start(subject.blocks)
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
