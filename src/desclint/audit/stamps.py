"""Finds the lines that automation adds to most descriptions."""

import re
from collections import Counter
from itertools import takewhile
from typing import NamedTuple

from desclint.audit.sections import SectionKey, keys_of, name_in
from desclint.description.model import Description, Piece
from desclint.document.model import Kind
from desclint.lexicon import replies
from desclint.text import words

MIN_COUNT = 3
# Only a stamp at the end passes for an answer, so only this many last lines are considered.
_ENDING = 10
_LONGEST = 300
_LABELLED = re.compile(r"\s*([-*+] +)?((?:\*\*)?[^\W\d_][\w .()/-]{1,40}(?:\*\*)?:)(?!//)")
_MECHANICAL = re.compile(r"\d|://|generated|automatic|\bbot\b", re.IGNORECASE)
_VARYING = re.compile(r"(https?://[^\s)>]+|\w*\d\w*)")


class Stamp(NamedTuple):
    pattern: str
    example: str
    seen: int  # in this many descriptions
    follows_answers: bool  # A habitual answer stands alone. A tool also writes under real ones.
    fills: Counter[SectionKey]  # how often a section has nothing but stamps


class _Ending(NamedTuple):
    shapes: list[str | None]  # a pattern for each of the last lines that might be a stamp
    whole_of: SectionKey | None  # the section that has only these lines, if one does


class StampFinder:
    def __init__(self) -> None:
        self._endings: list[_Ending] = []
        self._examples: dict[str | None, str] = {}

    def __len__(self) -> int:
        return len(self._endings)

    def add(self, description: Description) -> None:
        answers = [answer.pieces for answer in description.answers if answer.pieces]
        pieces = max(answers, key=lambda found: found[-1].line.number, default=())
        # The rest of a wrapped list item goes with its first line.
        starts = [piece for piece in pieces if piece.line.bullet or not piece.line.depth]
        shapes = []
        for piece in starts[-_ENDING:]:
            source = description.document.source[piece.line.number - 1]
            shapes.append(shape := _shape(piece, source))
            self._examples.setdefault(shape, source[:_LONGEST])
        keys = keys_of(located.section.title for located in description.sections)
        owners = (
            key
            for key, located in zip(keys, description.sections, strict=True)
            if located.answer.pieces == pieces and 0 < len(starts) <= _ENDING
        )
        self._endings.append(_Ending(shapes, next(owners, None)))

    def stamps(self) -> list[Stamp]:
        """Return the lines of one shape that most descriptions end in."""
        endings = self._endings
        seen = Counter(shape for shapes, _ in endings for shape in dict.fromkeys(shapes) if shape)
        enough = max(MIN_COUNT, len(endings) // 2 + 1)
        frequent = {shape for shape, count in seen.items() if count >= enough}
        appended = Counter(shape for shapes, _ in endings for shape in _appended(shapes, frequent))
        alone = [(shapes, key) for shapes, key in endings if key and frequent.issuperset(shapes)]
        return [
            Stamp(
                shape,
                self._examples[shape],
                count,
                appended[shape] * 10 >= count,
                Counter(key for shapes, key in alone if shape in shapes),
            )
            for shape, count in seen.items()
            if shape in frequent
        ]


def _appended(ending: list[str | None], frequent: set[str]) -> set[str | None]:
    """Return the frequent lines that close the ending, if other text comes before them."""
    closing = list(takewhile(frequent.__contains__, reversed(ending)))
    return set(closing) if len(closing) < len(ending) else set()


def _shape(piece: Piece, source: str) -> str | None:
    line = piece.line
    if line.kind is not Kind.TEXT or line.box is not None or piece.text != line.text:
        return None
    if labelled := _LABELLED.match(source):
        bullet = "[-*+] " if labelled[1] else ""
        # People write "Fixes: #12" and "Tests: all pass".
        is_authors = replies.is_stand_in(labelled[2]) or name_in(labelled[2]).plain_topics
        return None if is_authors else f"^{bullet}{_literal(labelled[2])}"
    fixed = _VARYING.split(source.strip())[::2]
    if len(source) > _LONGEST or not _MECHANICAL.search(source) or words.count(" ".join(fixed)) < 3:
        return None
    return "^" + r"\S+".join(map(_literal, fixed)) + r"\s*$"


def _literal(text: str) -> str:
    return re.sub(r"[\\.^$*+?{}\[\]|()]", r"\\\g<0>", text)
