"""Checkboxes that a policy names by their opening words."""

from collections.abc import Sequence

from desclint.document.model import Kind, Line
from desclint.document.reader import read
from desclint.template.boilerplate import box_texts
from desclint.template.model import Template
from desclint.text import words


def opens_with(box: str, name: str) -> bool:
    """Emoji are passed over, unless the name has nothing else."""
    text, opening = words.split(box), words.split(name)
    if letters := words.letters_only(opening):
        text, opening = words.letters_only(text), letters
    return text[: len(opening)] == opening


def ticked_boxes(lines: Sequence[Line], template: Template) -> list[str]:
    """A struck box is withdrawn, and one in code is quoted, unless the template's are in code."""
    ticked = [(line, text) for line, text in box_texts(lines) if line.box and not line.struck]
    quoted = any(_is_code_box(line) for line, _ in ticked) and not any(
        map(_is_code_box, read(template.text).lines)
    )
    return [text for line, text in ticked if not (quoted and _is_code_box(line))]


def _is_code_box(line: Line) -> bool:
    return line.box is not None and line.kind is Kind.CODE
