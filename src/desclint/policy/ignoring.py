"""Finds the lines that a policy's `ignore` names."""

from collections.abc import Iterator

from desclint.document.model import Document
from desclint.policy.model import Ignore


def ignored_lines(document: Document, ignore: Ignore) -> set[int]:
    if not any(ignore):
        return set()
    kept = dict.fromkeys(document.source)
    for pattern in ignore.lines:
        for text in pattern.matching_lines(list(kept)):
            del kept[text]
    numbers = {n for n, text in enumerate(document.source, 1) if text not in kept}
    # A list item goes whole, in case it was wrapped.
    items = {line.block for line in document.lines if line.bullet and line.number in numbers}
    numbers.update(line.number for line in document.lines if line.block in items)
    for start, end in ignore.blocks:
        numbers.update(_block_lines(document.source, start, end))
    return numbers


def _block_lines(source: list[str], start: str, end: str | None) -> Iterator[int]:
    opened = None
    for number, text in enumerate(source, 1):
        if opened is None and start in text:
            opened, text = number, text.partition(start)[2]
        if opened is not None and end is not None and end in text:
            yield from range(opened, number + 1)
            opened = None
    if opened is not None:
        yield from range(opened, len(source) + 1)
