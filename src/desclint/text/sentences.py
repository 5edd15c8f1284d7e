"""Splits prose into sentences."""

import re
from collections.abc import Iterator

_END = re.compile(
    r"(?<=[.!?])(?<!\b\w\.\w\.)(?<!\betc\.)\s+|(?<=\betc\.)\s+(?=[A-Z])|(?<=[。！？])"
)
_BULLET = r"\s*(?:[-*+>]|\d+[.)])\s+"
# A line this long was probably wrapped, and not ended.
_FULL_LINE = 60


def sentences(text: str) -> list[str]:
    return [sentence for sentence in _END.split(text) if sentence.strip()]


def sentences_of_passage(passage: str) -> Iterator[str]:
    """A line break ends a sentence too, unless the next line carries it on."""
    runs: list[list[str]] = []
    for line in passage.split("\n"):
        text = line.strip()
        bullet = None if text[:1].isalpha() else re.match(_BULLET, line)
        previous = runs[-1][-1] if runs else ""
        if previous and text and not bullet and (text[0].islower() or len(previous) > _FULL_LINE):
            runs[-1].append(text)
        else:
            runs.append([line[bullet.end() :].strip() if bullet else text])
    for run in runs:
        for sentence in sentences(" ".join(run)):
            if any(map(str.isalpha, sentence)):
                yield sentence.strip()
