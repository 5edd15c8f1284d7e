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
        return None if self.ok and not self.report.is_spared else self.message

    @property
    def ok(self) -> bool:
        return not self.report.findings if self.strict else self.report.ok

    @property
    def _remark_on_warnings(self) -> str:
        sections = (finding.section_id for finding in self.report.findings)
        roles = {None if index is None else self.report.sections[index].role for index in sections}
        if self.ok and self.report.is_spared:
            return "; it would fail, but the policy only warns"
        if self.ok and roles == {"expected"}:
            return " on what is expected, but not required"
        return ", in strict mode" if self.ok != self.report.ok else ""

    @property
    def tally(self) -> str:
        """Count the findings or, if there are none, the answers."""
        severities = [finding.severity for finding in self.report.findings]
        counts = [plural(n, name) for name in ("error", "warning") if (n := severities.count(name))]
        if counts:
            return ", ".join(counts) + self._remark_on_warnings
        sections = self.report.sections
        required = [section for section in sections if section.required]
        expected = sum(each.role == "expected" and each.status == "filled" for each in sections)
        answered = sum(section.status == "filled" for section in required)
        tally = f"{answered} of {plural(len(required), 'required section')} answered"
        if not required:
            return "no section is required"
        return f"{tally}, and {expected} expected" if expected else tally
