"""The verdict on one description."""

from typing import NamedTuple

from desclint.rules.finding import Finding
from desclint.template.model import Question, Role, Status


class SectionReport(NamedTuple):
    title: str
    role: Role
    required: bool  # of this pull request, given the policy's conditions
    status: Status
    line: int | None  # of its heading; None if it is missing
    question: Question | None = None


class Report(NamedTuple):
    sections: list[SectionReport]
    findings: list[Finding]
    notes: list[str]  # what was not enforced, and why
    basis: str  # the template and policy that the verdict rests on
    skipped: str | None = None  # why the description was not judged at all
    is_fixable: bool = False  # `check --fix` would mend its layout
    wants_changed_files: bool = False  # it makes a claim that only they can back

    @property
    def ok(self) -> bool:
        return all(finding.severity != "error" for finding in self.findings)


def skipped_report(reason: str, basis: str = "") -> Report:
    return Report(sections=[], findings=[], notes=[], basis=basis, skipped=reason)
