"""A repair as a unified diff."""

from collections.abc import Iterator
from difflib import unified_diff

from desclint.description.repair.editing import end_of, lines_of
from desclint.reporters.style import Colour, Style

_COLOURS: dict[str, Colour] = {"+": "green", "-": "red", "@": "cyan"}


def render(name: str, old: str, new: str, style: Style) -> str:
    lines = unified_diff(lines_of(old), lines_of(new), name, name)
    return "".join(part for line in lines for part in _shown(line, style))


def _shown(line: str, style: Style) -> Iterator[str]:
    """Tabs and CRLF are harmless, and `patch` needs them."""
    end, colour = end_of(line), _COLOURS.get(line[0])
    yield "\t".join(style(part, colour) for part in line.removesuffix(end).split("\t"))
    yield "\r\n" if end == "\r\n" else "\n"
    if not end:
        yield "\\ No newline at end of file\n"
