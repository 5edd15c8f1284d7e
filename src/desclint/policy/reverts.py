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


def is_revert(title: str, body: str) -> bool:
    if not title.startswith(("Revert ", "Reapply ", "revert ")):
        return False
    wanted = [line for start, line in _SHAPES if re.match(start, title)]
    texts = [line.text for line in read(body).lines if line.kind is not Kind.CODE] if wanted else []
    return any(re.match(line, text) for line in wanted for text in texts)
