"""One thing that is wrong with a description."""

from dataclasses import KW_ONLY, dataclass
from typing import Literal

Severity = Literal["error", "warning"]


@dataclass(frozen=True)
class Finding:
    """Says where, what, and how to fix it."""

    rule: str
    severity: Severity
    section: str | None  # its title; None if the finding is about no single section
    line: int | None  # for a missing section, where it belongs; None for the title
    message: str
    hint: str
    _: KW_ONLY
    section_id: int | None = None  # index into the report's sections
