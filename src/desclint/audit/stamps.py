"""Finds the lines that automation adds to most descriptions."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from desclint import words
from desclint.document.model import Kind
from desclint.sections import vocabulary
from desclint.sections.answers import Piece
from desclint.sections.description import Description

MIN_COUNT = 3
# Stamps are added at the edges, so only this many lines at each end of the text are considered.
_EDGE = 6
_LABELLED = re.compile(r"\s*([-*+] +)?((?:\*\*)?[^\W\d_][\w .()/-]{1,40}(?:\*\*)?:)(?!//)")
_MECHANICAL = re.compile(r"\d|://|generated|automatic|\bbot\b", re.IGNORECASE)
_VARYING = re.compile(r"(https?://[^\s)>]+|\w*\d\w*)")


class Stamp(NamedTuple):
    pattern: str
    seen: int  # in this many descriptions


def find_stamps(descriptions: Sequence[Description]) -> list[Stamp]:
    shapes = [dict(_shapes(description)) for description in descriptions]
    seen = Counter(shape for found in shapes for shape in dict.fromkeys(found.values()))
    enough = max(MIN_COUNT, len(descriptions) // 2 + 1)
    frequent = {shape for shape, count in seen.items() if count >= enough}
    # A habitual answer stands alone in its section. A stamp also turns up under real answers.
    appended = Counter(
        shape
        for description, found in zip(descriptions, shapes, strict=True)
        for shape in set(_appended(description, found, frequent))
    )
    return [
        Stamp(shape, count)
        for shape, count in seen.items()
        if shape in frequent and appended[shape] * 5 >= count
    ]


def _shapes(description: Description) -> Iterator[tuple[int, str]]:
    """Yield the line number and a pattern for each line that might be a stamp."""
    pieces = {piece.line.number: piece for answer in description.answers for piece in answer.pieces}
    last = sorted(pieces)[-_EDGE:]
    first = [piece.line.number for piece in description.preamble.pieces[:_EDGE]]
    for number in first + last:
        if shape := _shape(pieces[number], description.document.source[number - 1]):
            yield number, shape


def _shape(piece: Piece, source: str) -> str | None:
    line = piece.line
    if line.kind is not Kind.TEXT or line.box is not None or piece.text != line.text:
        return None
    if labelled := _LABELLED.match(source):
        is_issue_link = vocabulary.is_stand_in(labelled[2])
        bullet = "[-*+] " if labelled[1] else ""
        return None if is_issue_link else f"^{bullet}{_literal(labelled[2])}"
    fixed = _VARYING.split(source.strip())[::2]
    if len(source) > 300 or words.count(" ".join(fixed)) < 3 or not _MECHANICAL.search(source):
        return None
    return "^" + r"\S+".join(map(_literal, fixed)) + r"\s*$"


def _appended(description: Description, found: dict[int, str], frequent: set[str]) -> Iterator[str]:
    for answer in description.answers:
        follows_text = answer is description.preamble or answer is description.strays
        stamped_block = None
        for piece in answer.pieces:
            shape = found.get(piece.line.number)
            if shape in frequent:
                stamped_block = piece.line.block
                if follows_text and shape:
                    yield shape
            elif piece.line.block != stamped_block:
                follows_text = True


def _literal(text: str) -> str:
    return re.sub(r"[\\.^$*+?{}\[\]|()]", r"\\\g<0>", text)
