"""The pull requests that an audit names."""

from typing import NamedTuple

from desclint.rules.finding import Finding


class Failure(NamedTuple):
    number: int | None
    title: str | None
    url: str | None
    findings: list[Finding]

    @property
    def errors(self) -> list[str]:
        return [finding.message for finding in self.findings if finding.severity == "error"]


class Unchecked(NamedTuple):
    number: int | None
    title: str | None
    url: str | None
    place: str | None  # in the input, if it has no number
    reason: str

    @property
    def name(self) -> str:
        return self.place or f"#{self.number}"
