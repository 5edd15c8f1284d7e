"""Puts an answer that stands elsewhere under the template's heading."""

import re
from collections.abc import Iterator, Sequence

from desclint.description.model import Located
from desclint.description.repair.adding import placed
from desclint.description.repair.blocks import Block, index_at
from desclint.description.repair.editing import end_of, inserted, trimmed
from desclint.description.repair.subject import Subject
from desclint.document.model import Kind, Line

_DEEPEST = 6


def with_heading(subject: Subject, located: Located) -> Iterator[list[str]]:
    """Yield the ways to do it, the best first."""
    if located.reworded and not located.is_misplaced:
        yield from _retitled(subject, located, located.reworded)
        return
    runs = list(_runs(subject, located))
    if located.section.is_row:
        yield from _in_cell(subject, located, runs)
    elif located.line:
        yield from _moved(subject, located, located.line, runs)
    else:
        yield from (_titled(subject, located, run) for run in runs)


def _retitled(subject: Subject, located: Located, own: Line) -> Iterator[list[str]]:
    lines, title = subject.lines, subject.excerpts.title(located.section)
    adds_nothing = set(re.findall(r"\w+", lines[own.number - 1])) <= set(title[0].split())
    if adds_nothing and own.level and not own.underlined:
        yield [*lines[: own.number - 1], *title, *lines[own.number :]]
    first = index_at(subject.blocks, own.number)
    last = index_at(subject.blocks, (located.end or len(lines) + 1) - 1)
    yield _titled(subject, located, subject.blocks[first : max(first, last) + 1])


def _runs(subject: Subject, located: Located) -> Iterator[list[Block]]:
    """Yield each stretch of the answer, with its headings and the code and links that follow."""
    blocks = subject.blocks
    holding = {index_at(blocks, piece.line.number) for piece in located.answer.pieces}
    # An author's heading goes with the text under it.
    heading = None
    for index, block in enumerate(blocks):
        if block.role in ("heading", "title"):
            heading = index if block.role == "heading" else None
        elif index in holding and heading is not None:
            if not _is_page_title(subject, blocks[heading]):
                holding.update(range(heading, index))
            heading = None
    run: list[Block] = []
    for index, block in enumerate(blocks):
        if (index in holding and block.role != "title") or (run and block.role == "answer"):
            run.append(block)
        elif run:
            yield run
            run = []
    if run:
        yield run


def _is_page_title(subject: Subject, block: Block) -> bool:
    largest = [line for line in subject.description.document.lines if line.level == 1]
    return largest == block.lines == subject.description.document.lines[:1]


def _titled(subject: Subject, located: Located, run: Sequence[Block]) -> list[str]:
    lines, first = subject.lines, run[0].first
    lines = [*lines[: first - 1], *_text(subject, located, run), *lines[run[-1].end - 1 :]]
    return inserted(lines, first, subject.excerpts.title(located.section))


def _moved(
    subject: Subject, located: Located, title: int, runs: list[list[Block]]
) -> Iterator[list[str]]:
    text: list[str] = []
    for run in runs:
        text = inserted(text, len(text) + 1, trimmed(_text(subject, located, run)))
    start = index_at(subject.blocks, title)
    places = [subject.blocks[start].end]
    for block in subject.blocks[start + 1 :]:
        if block.role != "prompt":
            break
        places.append(block.end)
    for number in dict.fromkeys((places[-1], places[0], title + 1)):
        above = _without(subject.lines[: number - 1], runs)
        yield inserted(_without(subject.lines, runs), len(above) + 1, text)


def _in_cell(subject: Subject, located: Located, runs: list[list[Block]]) -> Iterator[list[str]]:
    """Only plain paragraphs can go in a table. Anything else gets the row's question as a title."""
    blocks = [block for run in runs for block in run]
    is_plain = all(line.kind is Kind.TEXT and not line.nested for b in blocks for line in b.lines)
    if blocks and is_plain:
        paragraphs = (trimmed(subject.lines[block.first - 1 : block.end - 1]) for block in blocks)
        cell = "<br><br>".join(" ".join(map(str.strip, lines)) for lines in paragraphs)
        cell = re.sub(r"(?<!\\)\|", r"\\|", cell)
        if located.line:
            lines = list(subject.lines)
            row = lines[located.line - 1]
            start = re.sub(r"\|$", "", row.rstrip()) if row.count("|") > 1 else row
            start = start.rstrip() + ("" if "|" in start.lstrip("| ") else " |")
            lines[located.line - 1] = f"{start} {cell} |{end_of(row)}"
            yield _without(lines, runs)
        else:
            # Blanked, and not removed, so that every other line keeps its number.
            gone = {n for block in blocks for n in range(block.first, block.end)}
            lines = ["" if n in gone else line for n, line in enumerate(subject.lines, 1)]
            row = f"| {located.section.title} | {cell} |"
            yield from map(trimmed, placed(subject._replace(lines=lines), located.section, [row]))
    yield from (_titled(subject, located, run) for run in runs)


def _without(lines: Sequence[str], runs: list[list[Block]]) -> list[str]:
    gone = {number for run in runs for number in range(run[0].first, run[-1].end)}
    return [line for number, line in enumerate(lines, 1) if number not in gone]


def _text(subject: Subject, located: Located, run: Sequence[Block]) -> list[str]:
    """Return the lines, with their headings made small enough to stay inside the section."""
    first = run[0].first
    lines = subject.lines[first - 1 : run[-1].end - 1]
    headings = [line for block in run for line in block.lines[:1] if line.level and not line.nested]
    largest = min((line.level for line in headings), default=_DEEPEST + 1)
    shift = subject.excerpts.level(located.section) + 1 - largest
    for heading in reversed(headings) if shift > 0 else ():
        index = heading.number - first
        lines[index : index + 1 + heading.underlined] = [_smaller(lines[index], heading, shift)]
    return lines


def _smaller(line: str, heading: Line, shift: int) -> str:
    if not heading.underlined and not line.lstrip().startswith("#"):
        return line  # It is HTML.
    text = line.strip() if heading.underlined else line.strip().lstrip("#").lstrip()
    level = heading.level + shift
    return (f"{'#' * level} {text}" if level <= _DEEPEST else f"**{text}**") + end_of(line)
