"""Finds the lines that automation adds to most descriptions."""

import re
from collections import Counter
from collections.abc import Sequence
from itertools import takewhile
from typing import NamedTuple

from desclint.description.answers import Piece
from desclint.description.reading import Description
from desclint.document.model import Kind
from desclint.lexicon import replies
from desclint.lexicon.lexicon import ENGLISH
from desclint.template.topics import name_of
from desclint.text import words

MIN_COUNT = 3
# Only a stamp at the end passes for an answer, so only this many last lines are considered.
_ENDING = 10
_LABELLED = re.compile(r"\s*([-*+] +)?((?:\*\*)?[^\W\d_][\w .()/-]{1,40}(?:\*\*)?:)(?!//)")
_MECHANICAL = re.compile(r"\d|://|generated|automatic|\bbot\b", re.IGNORECASE)
_VARYING = re.compile(r"(https?://[^\s)>]+|\w*\d\w*)")


class Stamp(NamedTuple):
    pattern: str
    seen: int  # in this many descriptions


def find_stamps(descriptions: Sequence[Description]) -> list[Stamp]:
    endings = [_ending(description) for description in descriptions]
    seen = Counter(shape for ending in endings for shape in dict.fromkeys(ending) if shape)
    enough = max(MIN_COUNT, len(descriptions) // 2 + 1)
    frequent = {shape for shape, count in seen.items() if count >= enough}
    # A habitual answer stands alone in its section. A stamp also turns up under real answers.
    appended = Counter(shape for ending in endings for shape in _appended(ending, frequent))
    return [
        Stamp(shape, count)
        for shape, count in seen.items()
        if shape in frequent and appended[shape] * 10 >= count
    ]


def _ending(description: Description) -> list[str | None]:
    """Return a pattern for each of the last answer's last lines that might be a stamp."""
    answers = [answer.pieces for answer in description.answers if answer.pieces]
    pieces = max(answers, key=lambda found: found[-1].line.number, default=())
    # The rest of a wrapped list item goes with its first line.
    starts = [piece for piece in pieces if piece.line.bullet or not piece.line.depth]
    source = description.document.source
    return [_shape(piece, source[piece.line.number - 1]) for piece in starts[-_ENDING:]]


def _appended(ending: list[str | None], frequent: set[str]) -> set[str | None]:
    """Return the frequent lines that close the ending, if other text comes before them."""
    closing = list(takewhile(frequent.__contains__, reversed(ending)))
    return set(closing) if len(closing) < len(ending) else set()


def _shape(piece: Piece, source: str) -> str | None:
    line = piece.line
    if line.kind is not Kind.TEXT or line.box is not None or piece.text != line.text:
        return None
    if labelled := _LABELLED.match(source):
        # People write "Fixes: #12" and "Tests: all pass".
        is_habit = replies.is_stand_in(labelled[2]) or name_of(labelled[2], ENGLISH).plain_topics
        bullet = "[-*+] " if labelled[1] else ""
        return None if is_habit else f"^{bullet}{_literal(labelled[2])}"
    fixed = _VARYING.split(source.strip())[::2]
    if len(source) > 300 or words.count(" ".join(fixed)) < 3 or not _MECHANICAL.search(source):
        return None
    return "^" + r"\S+".join(map(_literal, fixed)) + r"\s*$"


def _literal(text: str) -> str:
    return re.sub(r"[\\.^$*+?{}\[\]|()]", r"\\\g<0>", text)
