"""Knows a revert as a forge's button writes it."""

import re

from desclint.document.model import Kind
from desclint.document.reader import read

# A title, and the line that comes with it. A title alone is too easy to give to any change.
_SHAPES = (
    # GitHub
    (r'Revert ".+"', r"Reverts (?:[\w.-]+/[\w.-]+)?#\d+\b"),
    # GitLab, and git itself
    (r'(?:Revert|Reapply) ".+"', r"This reverts (?:merge request \S*!\d+|commit [0-9a-f]{7,64})\b"),
    # Gitea and Forgejo: the line goes on with the message of the commit that is undone.
    (r"revert [0-9a-f]{7,64}\b", r"revert \S"),
)


def is_revert(title: str | None, body: str, limit: int) -> bool | None:
    """Return None if the body is a revert's, and the title is not known."""
    if title is None:
        # Gitea's line is too plain to tell by.
        return None if _has_line(body, [line for _, line in _SHAPES[:-1]], limit) else False
    patterns = [line for start, line in _SHAPES if re.match(start, title)]
    return bool(patterns) and _has_line(body, patterns, limit)


def _has_line(body: str, patterns: list[str], limit: int) -> bool:
    texts = [line.text for line in read(body, limit).lines if line.kind is not Kind.CODE]
    return any(re.match(pattern, text) for pattern in patterns for text in texts)
