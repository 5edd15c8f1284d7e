"""The facts about a pull request, other than its description, that a policy can depend on."""

from collections.abc import Sequence
from typing import NamedTuple


class PullRequest(NamedTuple):
    """`None` means that a fact is not known; an empty list, that there are none."""

    title: str | None = None
    author: str | None = None
    labels: Sequence[str] | None = None
    base: str | None = None
    draft: bool | None = None
    changed_files: Sequence[str] | None = None

    def completed_by(self, other: "PullRequest") -> "PullRequest":
        """Take the facts that are not known from `other`."""
        known = {name: fact for name, fact in self._asdict().items() if fact is not None}
        return other._replace(**known)
