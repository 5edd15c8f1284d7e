"""The pull requests that an audit names."""

from typing import NamedTuple

from desclint.rules.finding import Finding


class Flagged(NamedTuple):
    """One that would fail, or pass with a warning."""

    number: int | None
    title: str | None
    url: str | None
    findings: list[Finding]

    @property
    def errors(self) -> list[str]:
        return [finding.message for finding in self.findings if finding.severity == "error"]


class WarnedRule(NamedTuple):
    rule: str
    pulls: int  # that pass, and get this warning
    number: int | None  # of the first of them
    message: str  # that it gets


class Unchecked(NamedTuple):
    number: int | None
    title: str | None
    url: str | None
    place: str | None  # in the input, if it has no number
    reason: str

    def name(self, sigil: str) -> str:
        return self.place or f"{sigil}{self.number}"
