"""The verdict on one description."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cached_property
from typing import NamedTuple

from desclint.description.excerpt import Excerpt
from desclint.rules.finding import Finding
from desclint.template.model import Question, Require, Role, Status


@dataclass(frozen=True)
class SectionReport:
    """One of the template's sections, as the description answers it."""

    title: str
    role: Role
    required: bool  # of this pull request, given the policy's conditions
    status: Status
    line: int | None  # of its heading; None if it is missing
    question: Question | None = None
    # Called only on demand, since a plain check has no use for the text.
    _read: Callable[[], Excerpt] = field(default=Excerpt, repr=False, compare=False)

    @cached_property
    def _excerpt(self) -> Excerpt:
        return self._read()

    @property
    def text(self) -> str | None:
        """The author's Markdown; None unless the section is filled."""
        return self._excerpt.text

    @property
    def end_line(self) -> int | None:
        return self._excerpt.end_line

    @property
    def ticked(self) -> list[str]:
        """The words of each ticked box."""
        return list(self._excerpt.ticked)


class Report(NamedTuple):
    sections: list[SectionReport]
    findings: list[Finding]
    notes: list[str]  # what was not enforced, and why
    basis: str  # the template and policy that the verdict rests on
    skipped: str | None = None  # why the description was not judged at all
    is_fixable: bool = False  # `check --fix` would mend its layout
    wants_changed_files: bool = False  # it makes a claim that only they can back
    blocked_from: Require | None = None  # the mildest `require` that it fails, whatever the mode
    is_spared: bool = False  # it would fail, but for `mode: warn`

    @property
    def ok(self) -> bool:
        return all(finding.severity != "error" for finding in self.findings)


def skipped_report(reason: str, basis: str = "") -> Report:
    return Report(sections=[], findings=[], notes=[], basis=basis, skipped=reason)
