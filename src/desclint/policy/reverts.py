"""Knows a revert as git, or the button of the forge in use, writes it."""

import re
from typing import NamedTuple

from desclint.document.model import Kind
from desclint.document.reader import read
from desclint.policy.conventions import Conventions

# A title, and the line that comes with it. A title alone is too easy to give to any change.
_BY_GIT = r'(?:Revert|Reapply) ".+"', r"This reverts commit (?P<commit>[0-9a-f]{7,64})\b"
_BY_BUTTON = {
    "github": (r'Revert ".+"', r"Reverts (?P<project>[\w.-]+/[\w.-]+)?#(?P<number>[0-9]{1,10})\b"),
    "gitlab": (r'Revert ".+"', r"This reverts merge request \S*!(?P<number>[0-9]{1,10})\b"),
    # The line goes on with the message of the commit that is undone.
    "gitea": (r"revert (?P<commit>[0-9a-f]{7,64})\b", r"revert \S"),
}


class Reverted(NamedTuple):
    change: int | str  # a pull request's number, or a commit
    project: str | None  # if it is named


def reverted_by(title: str | None, body: str, forge: Conventions) -> Reverted | None:
    """With no title, go by the body alone, where that says what is undone."""
    if "evert" not in body:  # Spares most descriptions a second parse.
        return None
    for opening, pattern in (_BY_BUTTON[forge.name], _BY_GIT):
        start = re.match("" if title is None else opening, forge.without_draft_prefix(title or ""))
        for line in read(body, forge.max_characters).lines if start else ():
            if start and line.kind is not Kind.CODE and (found := re.match(pattern, line.text)):
                parts = start.groupdict() | found.groupdict()
                if change := int(parts.get("number", 0)) or parts.get("commit"):
                    return Reverted(change, parts.get("project"))
    return None
