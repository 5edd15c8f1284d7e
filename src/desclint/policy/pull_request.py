"""The facts about a pull request, other than its description, that a policy can depend on."""

from collections.abc import Sequence
from typing import Any, Literal, NamedTuple

# The facts that cost a request or a run of git, and so are fetched only if a policy needs them.
Fact = Literal["changed_files", "changed_lines", "head", "maintainer"]


class _Fields(NamedTuple):
    title: str | None = None
    author: str | None = None
    labels: Sequence[str] | None = None
    base: str | None = None
    draft: bool | None = None
    changed_files: Sequence[str] | None = None


class PullRequest(_Fields):
    """`None` means that a fact is not known; an empty list, that there are none.

    It unpacks into six fields. The others are keyword-only, as in `os.stat_result`.
    """

    head: str | None = None  # the source branch
    changed_lines: int | None = None  # additions plus deletions
    maintainer: bool | None = None  # whether the author can write to the repository

    def __new__(
        cls,
        *fields: Any,
        head: str | None = None,
        changed_lines: int | None = None,
        maintainer: bool | None = None,
        **named: Any,
    ) -> "PullRequest":
        facts = super().__new__(cls, *fields, **named)
        facts.head, facts.changed_lines, facts.maintainer = head, changed_lines, maintainer
        return facts

    def _replace(self, **changes: Any) -> "PullRequest":
        return PullRequest(**{**self._asdict(), **vars(self), **changes})

    def completed_by(self, other: "PullRequest") -> "PullRequest":
        """Take the facts that are not known from `other`."""
        facts = {**self._asdict(), **vars(self)}
        return other._replace(**{name: fact for name, fact in facts.items() if fact is not None})
