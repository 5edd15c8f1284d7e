"""The verdict on one description."""

from typing import Literal, NamedTuple

from desclint.sections.model import Role, Status

Severity = Literal["error", "warning"]


class Finding(NamedTuple):
    rule: str
    severity: Severity
    section: str | None  # its title; None if the finding is about no single section
    line: int | None  # for a missing section, where it belongs; None for the title
    message: str
    hint: str


class SectionReport(NamedTuple):
    title: str
    role: Role
    required: bool  # of this pull request, given the policy's conditions
    status: Status
    line: int | None  # of its heading; None if it is missing


class Report(NamedTuple):
    sections: list[SectionReport]
    findings: list[Finding]
    notes: list[str]  # what was not enforced, and why
    basis: str  # the template and policy that the verdict rests on
    skipped: str | None = None  # why the description was not judged at all

    @property
    def ok(self) -> bool:
        return all(finding.severity != "error" for finding in self.findings)


def skipped_report(reason: str, basis: str = "") -> Report:
    return Report(sections=[], findings=[], notes=[], basis=basis, skipped=reason)
