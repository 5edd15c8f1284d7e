"""Cuts an answer out of the description's source, as its author wrote it."""

import re
import textwrap
from bisect import bisect_right
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from desclint.description.model import Description, Located, Piece
from desclint.document.model import Document, Kind, Line
from desclint.template.boilerplate import ticked_boxes
from desclint.template.model import Template
from desclint.text import words

_CODE_OR_COMMENT = r"(?s)(`+)[^`\n]{1,500}\1|<!--.*?(?:-->|\Z)"
_DEFINITION = r" {0,3}(\[[^\]]+\]):"  # of a link or a footnote, or a link that serves as a comment
_END_OF_LABEL = r"(?:[*_:：?？.。!)\]]|</\w+>| *[-–—=|](?= ))+ *"


class Excerpt(NamedTuple):
    text: str | None
    end_line: int | None
    ticked: list[str]


def excerpt_of(located: Located, description: Description, template: Template) -> Excerpt:
    ticked = ticked_boxes(located.lines, template.text)
    pieces, subheadings = _parts(located, description)
    if not pieces:
        numbers = [line.number for line in located.lines if not line.trailer]
        return Excerpt(None, max(numbers, default=located.line), ticked)
    document = description.document
    blocks = {line.block for line, _ in pieces if line.box is not None or line.kind is Kind.CODE}
    source = _own_source(document, [piece for piece in pieces if piece.line.block not in blocks])
    titles = {each.line for each in description.sections}
    lines = document.lines if located.is_misplaced else located.lines
    # A box or a block of code comes with the rest of its lines, unless they are a prompt.
    kept = {line.number for line, _ in pieces} | {
        line.number
        for line in lines
        if line.block in blocks and not line.trailer
        if not (line.kind is Kind.CODE and _is_templates(line, template))
    }
    kept |= subheadings
    kept |= _frames(
        kept, [e for e in lines if e.number in kept or e.number not in titles], template
    )
    numbers = [n for n in _with_markup(kept, document) if source[n - 1].strip()]
    notes = [line.number for line, _ in pieces if line.is_release_note]
    text = _with_definitions(_joined(notes or numbers, source, document), document)
    return Excerpt(text or located.answer.text, max(numbers, default=located.line), ticked)


def _is_templates(line: Line, template: Template) -> bool:
    return bool(line.words) and line.words in template.boilerplate.lines


def _own_source(document: Document, pieces: list[Piece]) -> list[str]:
    """Return the source, with only the author's words on the lines of these pieces."""
    source = _without_comments(document)
    per_number = Counter(line.number for line in document.lines)
    # A piece's line may have lost its title already, so the words to cut are the document's.
    whole = {line.number: line for line in document.lines if per_number[line.number] == 1}
    for line, own in pieces:
        if own and line.number in whole:
            source[line.number - 1] = _own_part(source[line.number - 1], whole[line.number], own)
    return source


def _parts(located: Located, description: Description) -> tuple[Sequence[Piece], set[int]]:
    """The sections under it speak for a section only if it is their group, or has no text itself.

    Their headings come along where they tell several parts apart.
    """
    pieces, section = located.answer.pieces, located.section
    children = (each for each in description.sections if each.section.parent == section.id)
    parts = [each for each in children if not set(each.answer.pieces).isdisjoint(pieces)]
    theirs = {piece for part in parts for piece in part.answer.pieces}
    own = [piece for piece in pieces if piece not in theirs]
    # "# Issue" above "## What" is only a larger heading.
    is_about_them = section.question in (None, "summary", "why", "what") or all(
        part.section.is_presumed or part.section.question in (None, "what", section.question)
        for part in parts
    )
    if section.is_page_title or (section.is_group and not is_about_them):
        return own, set()
    if own and not section.is_group:
        return own, set()
    headings = {part.line for part in parts if part.line and part.section.is_heading}
    return pieces, headings if own or len(parts) > 1 else set()


def _frames(kept: set[int], lines: list[Line], template: Template) -> set[int]:
    """Return the author's headings, captions and rules, and tables' heads, that lead in to text."""
    found, first, is_followed = set(), min(kept), False
    for line in reversed(lines):
        is_title = line.kind in (Kind.HEADING, Kind.SUMMARY)
        if is_title and _is_templates(line, template):
            is_followed = False
        is_rule = line.kind is Kind.RULE and line.number > first
        if is_followed and (is_title or is_rule or line.kind is Kind.TABLE_HEAD):
            found.add(line.number)
        is_followed |= line.number in kept
    return found


def _without_comments(document: Document) -> list[str]:
    """Links' definitions go too. Every line keeps its number."""
    kinds = {line.number: line.kind for line in document.lines}
    prose = [
        ""
        if kinds.get(n) is Kind.CODE or (n not in kinds and re.match(_DEFINITION, text))
        else text
        for n, text in enumerate(document.source, 1)
    ]
    bare = re.sub(
        _CODE_OR_COMMENT, lambda m: m[0] if m[1] else "\n" * m[0].count("\n"), "\n".join(prose)
    )
    pairs = enumerate(zip(document.source, bare.split("\n"), strict=True), 1)
    return [text if kinds.get(n) is Kind.CODE else rest for n, (text, rest) in pairs]


def _own_part(source: str, line: Line, own: str) -> str:
    """Take a title, a label or a prompt off the start of a line. "Fixes #12" stays whole."""
    others = list(line.words[: len(line.words) - len(words.split(own))])
    for word, _, end in words.spans(source) if others else ():
        if word == others[0] and not (others := others[1:]):
            is_in_code = source.count("`", 0, end) % 2
            closing = None if is_in_code else re.match(_END_OF_LABEL, source[end:])
            rest = source[end + closing.end() :] if closing else source
            return rest.strip("| ") if closing and line.kind is Kind.TABLE_ROW else rest
    return source


def _with_markup(kept: set[int], document: Document) -> Iterator[int]:
    """Add the lines that show nothing themselves: fences, a table's dashes and tags."""
    shown = sorted({line.number for line in (*document.lines, *dict(document.dropped))})
    code = {line.number: line.block for line in document.lines if line.kind is Kind.CODE}
    blocks = {code[number] for number in kept if number in code}
    last_lines = {block: number for number, block in code.items() if block in blocks}
    wanted = {*kept, *blocks}
    for number in sorted({*wanted, *last_lines.values()}):
        yield from [number] if number in wanted else ()
        later = bisect_right(shown, number)
        following = shown[later] if later < len(shown) else len(document.source) + 1
        for unseen in range(number + 1, following):
            opens_something = re.match(r"\s*<(?!/)", document.source[unseen - 1])
            if opens_something and following not in wanted:
                break
            yield unseen


def _joined(numbers: list[int], source: list[str], document: Document) -> str:
    """Outside code, what stood between two lines leaves one blank line at most."""
    code = {line.number for line in document.lines if line.kind is Kind.CODE}
    lines: list[str] = []
    for previous, number in zip([*numbers[:1], *numbers], numbers, strict=False):
        blanks = [text for text in document.source[previous : number - 1] if not text.strip()]
        lines += [
            *(blanks if {previous, number} <= code else [""] * bool(blanks)),
            source[number - 1],
        ]
    text = "\n".join(lines).rstrip()
    is_indented_code = numbers and numbers[0] in code and text.startswith(("    ", "\t"))
    return _balanced(text if is_indented_code else textwrap.dedent(text))


def _balanced(text: str) -> str:
    """The template may have opened or closed a <details> block around the answer."""
    if text.startswith("<summary"):
        text = f"<details>\n{text}"
    unclosed = len(re.findall(r"(?m)^\s*<details", text)) - text.count("</details>")
    if unclosed < 0:
        return text.removesuffix("</details>").rstrip() if "<details" not in text else text
    return text + "\n\n</details>" * unclosed


def _with_definitions(text: str, document: Document) -> str:
    """A link's address may stand anywhere in the description."""
    lower, shown = text.lower(), {line.number for line in document.lines}
    found = (
        re.match(_DEFINITION, line) for n, line in enumerate(document.source, 1) if n not in shown
    )
    used = [m.string for m in found if m and m[1].lower() in lower]
    return "\n\n".join(filter(None, (text, "\n".join(used))))
