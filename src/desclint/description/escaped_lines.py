"""A description that a shell or a script sent as one line, with a literal \\n for each break."""

import re
from collections.abc import Callable

from desclint.document.model import Document, Dropped, Kind, Line
from desclint.template import titles

IsTitle = Callable[[str], bool]

# The author meant the backslashes of a code span, a quoted string or an escaped backslash.
_MEANT = r"""`{3,}|`[^`]*`|\\\\|(?<=[ (=])"[^"]{0,300}\""""
_BREAKS = r"(?:(?:\\r)?\\n)+"
_OPENS_BLOCK = r" *(?:#{1,6} |[-*+>] |\d+[.)] |\*\*|```|<!--|-->|---|\|)"
_WHOLE_BLOCK = r"```\w*|---+|.*-->"
_LABEL = r"[^\\:：?]{1,80}[:：?]"


def without_escaped_line(document: Document, is_title: IsTitle) -> Document:
    """Set the text aside if it is all one line, and its titles are hidden in that line."""
    number = next((n for n, text in enumerate(document.source, 1) if text.strip()), None)
    if number is None or "\\n" not in (source := document.source[number - 1]):
        return document
    if any(line.text and line.number > number and not line.trailer for line in document.lines):
        return document
    lines = lines_in(source, is_title)
    if len(lines) == 1 or not any(_is_a_title(line, is_title) for line in lines):
        return document
    escaped = Line(number, Kind.TEXT, number, source), Dropped("escaped")
    return document._replace(lines=[], comments=[], dropped=(escaped, *document.dropped))


def lines_in(text: str, is_title: IsTitle) -> list[str]:
    """Split at each \\n that plainly ends a line, which that of CORP\\nancy does not."""
    lines, start = [], 0
    for found in re.finditer(f"({_MEANT})|{_BREAKS}", text):
        count = 0 if found[1] else found[0].count("n")
        before = text[start : min(found.start(), start + titles.MAX_LENGTH)]
        after = text[found.end() : found.end() + titles.MAX_LENGTH]
        if count > 1 or (count and _ends_a_line(before, after, is_title)):
            lines += [text[start : found.start()], *[""] * (count - 1)]
            start = found.end()
    return [*lines, text[start:]]


def _ends_a_line(before: str, after: str, is_title: IsTitle) -> bool:
    if not after or re.match(_OPENS_BLOCK, after) or _opens_with_label(after, is_title):
        return True
    if re.fullmatch(_WHOLE_BLOCK, before) or (is_title(before) and not before.isalpha()):
        return True
    # In lower case, what follows may be the rest of a name or a path.
    return bool(re.match(_OPENS_BLOCK, before)) and not after[0].islower()


def _opens_with_label(text: str, is_title: IsTitle) -> bool:
    label = re.match(_LABEL, text)
    return label is not None and is_title(label[0])


def _is_a_title(line: str, is_title: IsTitle) -> bool:
    """One # is not enough, since it may open a comment in a script."""
    return line.startswith(("## ", "### ")) or is_title(line) or _opens_with_label(line, is_title)
