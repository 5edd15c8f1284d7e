"""Divides a section's checkboxes into lists, for `boxes: one-per-list`."""

from collections.abc import Iterator, Sequence
from functools import lru_cache
from typing import NamedTuple

from desclint.document.model import Comment, Line
from desclint.document.reader import read
from desclint.template.boilerplate import box_texts
from desclint.text import words


class BoxList(NamedTuple):
    first: str  # the text of its first box, to name it by
    written: list[Line]  # its boxes in the description


class _Box(NamedTuple):
    run: int  # boxes with nothing between them share it
    line: Line
    text: str


def box_lists(lines: Sequence[Line], template_text: str, after: int, count: int) -> list[BoxList]:
    """Sort the boxes of `lines` into the lists of the template's `count` boxes below line `after`.

    The lists are the template's, so that deleting one, or writing inside one, changes nothing.
    """
    written = list(_boxes(lines))
    originals = [box for box in _template_boxes(template_text) if box.line.number >= after][:count]
    runs: dict[int, list[_Box]] = {}
    for box in originals or written:
        runs.setdefault(box.run, []).append(box)
    if not originals:
        return [BoxList(run[0].text, [box.line for box in run]) for run in runs.values()]
    lists = {run: BoxList(boxes[0].text, []) for run, boxes in runs.items()}
    unseen = [(words.split(box.text), box.run) for box in originals]
    filled_from: dict[int, int] = {}
    home = originals[0].run
    for box in written:
        phrase = words.split(box.text)
        alike = [entry for entry in unseen if phrase[: len(entry[0])] == entry[0]]
        if alike:
            # Lists may share options, such as Yes and No. Each then takes one run of boxes.
            best = max(alike, key=lambda e: (len(e[0]), filled_from.get(e[1], box.run) == box.run))
            unseen.remove(best)
            home = best[1]
        elif box.run not in filled_from.values():
            home = next((run for run in lists if run > home and filled_from), home)
        filled_from.setdefault(home, box.run)
        lists[home].written.append(box.line)
    return list(lists.values())


@lru_cache(maxsize=8)
def _template_boxes(text: str) -> list[_Box]:
    document = read(text)
    # A comment under an option explains it; one with a blank line above it opens the next list.
    dividers = [
        comment
        for comment in document.comments
        if document.source[comment.first - 1].startswith("<!--")
        and not document.source[comment.first - 2].strip()
    ]
    return list(_boxes(document.lines, dividers))


def _boxes(lines: Sequence[Line], dividers: Sequence[Comment] = ()) -> Iterator[_Box]:
    texts = dict(box_texts(lines))
    run, last = 0, None
    for line in lines:
        if line in texts:
            if last and any(last.number < comment.first < line.number for comment in dividers):
                run, last = run + 1, None
            if last is None or line.depth <= last.depth:
                last = line
            yield _Box(run, line, texts[line])
        elif last and line.block != last.block and line.depth < max(last.depth, 1):
            run, last = run + 1, None
