"""Damage that a description takes on its way through a shell or a script."""

import re
from collections.abc import Callable

from desclint.document.model import Document, Dropped, Kind, Line

ESCAPED_BREAK = r"(?:\\r)?\\n"


def without_garbled_lines(document: Document, is_title: Callable[[str], bool]) -> Document:
    """Set aside the lines in which a literal \\n hides a heading. Elsewhere it is a space."""
    garbled = {}
    for line in document.lines:
        if "\\n" not in line.text or line.kind is Kind.CODE:
            continue
        if _hides_a_title(line, document.source[line.number - 1], is_title):
            garbled[line.number] = Dropped("garbled")
        elif not line.has_code:
            line.reword(re.sub(ESCAPED_BREAK, " ", line.text).strip())
    return document.without(garbled)


def _hides_a_title(line: Line, source: str, is_title: Callable[[str], bool]) -> bool:
    first, *others = re.split(ESCAPED_BREAK, re.sub(r"`[^`]*`", "code", source))
    if others and line.kind is Kind.HEADING and is_title(first):
        return True
    pieces = dict.fromkeys(piece.partition(":")[0] for piece in others)
    return any(
        piece.startswith(("# ", "## ", "### ")) or is_title(piece) for piece in pieces if piece
    )
