"""Edits a text by lines. Those that stay keep every character, and their own line ends."""

import re
from collections.abc import Sequence

_ENDS = "\r\n"
_LIST_ITEM = r"(?:[-*+]|\d+[.)]) "


def lines_of(text: str) -> list[str]:
    """Split where Markdown does, and keep the line ends."""
    return re.findall(r"[^\r\n]*(?:\r\n|\r|\n)|[^\r\n]+", text)


def end_of(line: str) -> str:
    return line[len(line.rstrip(_ENDS)) :]


def joined(lines: Sequence[str], original: str) -> str:
    """Give each new line the end of the one above. The last has none if the original had none."""
    end = next(filter(None, map(end_of, lines)), "\n")
    ended = []
    for line in lines:
        end = end_of(line) or end
        ended.append(line.rstrip(_ENDS) + end)
    text = "".join(ended)
    return text.removesuffix(end) if original and not end_of(original) else text


def inserted(lines: Sequence[str], number: int, new: Sequence[str]) -> list[str]:
    """Put `new` above the line with this number, set apart by blank lines."""
    above, below = lines[: number - 1], lines[number - 1 :]
    return [*above, *_gap(above, new), *new, *_gap(new, below), *below]


def _gap(above: Sequence[str], below: Sequence[str]) -> list[str]:
    touching = [*above[-1:], *below[:1]]
    if len(touching) < 2 or not all(map(str.strip, touching)):
        return []
    # A blank line would loosen a list of labels.
    return [] if all(re.match(_LIST_ITEM + r"(?!\[)", line) for line in touching) else [""]


def trimmed(lines: Sequence[str]) -> list[str]:
    written = [index for index, line in enumerate(lines) if line.strip()]
    return list(lines[written[0] : written[-1] + 1]) if written else []
