"""One thing that is wrong with a description."""

from typing import Any, Literal, NamedTuple

Severity = Literal["error", "warning"]


class _Fields(NamedTuple):
    rule: str
    severity: Severity
    section: str | None  # its title; None if the finding is about no single section
    line: int | None  # for a missing section, where it belongs; None for the title
    message: str
    hint: str


class Finding(_Fields):
    """Unpacks into six fields. `section_id` stands outside them, as in `os.stat_result`."""

    section_id: int | None = None  # index into the report's sections

    def __new__(cls, *fields: Any, section_id: int | None = None, **named: Any) -> "Finding":
        finding = super().__new__(cls, *fields, **named)
        finding.section_id = section_id
        return finding

    def _replace(self, **changes: Any) -> "Finding":
        return Finding(**{**self._asdict(), "section_id": self.section_id, **changes})
