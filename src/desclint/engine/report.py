"""The verdict on one description."""

from collections.abc import Callable
from dataclasses import asdict, dataclass, field
from types import NoneType
from typing import TYPE_CHECKING, NamedTuple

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
    # With a plain default, these three would never reach __getattr__.
    text: str | None = field(default_factory=NoneType)  # the author's Markdown, if it is filled
    end_line: int | None = field(default_factory=NoneType)
    ticked: list[str] = field(default_factory=list, hash=False)  # the words of each ticked box

    @property
    def is_asked(self) -> bool:
        return self.required or self.role == "expected"

    @classmethod
    def deferred(cls, read: Callable[[], Excerpt], **known: object) -> "SectionReport":
        """Leave the last three fields to `read`, since a plain check has no use for them."""
        report = cls.__new__(cls)
        vars(report).update(known, _read=read)
        return report

    if not TYPE_CHECKING:

        def __getattr__(self, name: str) -> object:
            if name not in Excerpt._fields:
                raise AttributeError(f"'SectionReport' object has no attribute {name!r}")
            vars(self).update(self._read()._asdict())
            return vars(self)[name]

    def __getstate__(self) -> dict[str, object]:
        return asdict(self)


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
    opening: SectionReport | None = None  # the text above the sections, if none is the summary

    @property
    def ok(self) -> bool:
        return all(finding.severity != "error" for finding in self.findings)


def skipped_report(reason: str, basis: str = "") -> Report:
    return Report(sections=[], findings=[], notes=[], basis=basis, skipped=reason)
