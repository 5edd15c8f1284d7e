"""A report together with what it was made from."""

from typing import NamedTuple

from desclint.engine.report import Report
from desclint.text.phrasing import plural


class Result(NamedTuple):
    source: str  # the file or pull request
    text: str
    report: Report
    strict: bool = False  # warnings fail too
    message: str | None = None  # the policy's, for an author whose description fails
    repaired: str | None = None  # the text as `check --fix` would leave it, if that differs
    suggests_fix: bool = False  # the text report is to mention `--fix`

    @property
    def advice(self) -> str | None:
        """The policy's message, if it is to be shown."""
        return None if self.ok else self.message

    @property
    def ok(self) -> bool:
        return not self.report.findings if self.strict else self.report.ok

    @property
    def tally(self) -> str:
        """Count the findings or, if there are none, the answers."""
        severities = [finding.severity for finding in self.report.findings]
        counts = [plural(n, name) for name in ("error", "warning") if (n := severities.count(name))]
        if counts:
            return ", ".join(counts) + (", in strict mode" if self.ok != self.report.ok else "")
        required = [section for section in self.report.sections if section.required]
        if not required:
            return "no section is required"
        answered = sum(section.status == "filled" for section in required)
        return f"{answered} of {plural(len(required), 'required section')} answered"
