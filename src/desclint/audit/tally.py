"""Counts verdicts as they stream by, in memory that doesn't grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field
from datetime import datetime
from typing import NamedTuple

from desclint.engine.linting import lint
from desclint.engine.report import Report
from desclint.errors import LimitError
from desclint.policy.model import Policy
from desclint.sources.history import Record
from desclint.text.phrasing import plural

MAX_EXAMPLES = 5
STATUSES = ("filled", "empty", "missing")


class Example(NamedTuple):
    number: int | None
    reasons: list[str]


@dataclass
class SectionTally:
    statuses: Counter[str] = field(default_factory=Counter)
    required: int = 0  # pull requests that it was required of

    @property
    def total(self) -> int:
        return sum(self.statuses.values())

    @property
    def need(self) -> str:
        if self.required == self.total:
            return "required"
        return "conditional" if self.required else "optional"


class Month(NamedTuple):
    name: str
    passed: int
    judged: int


class Audit:
    def __init__(self, policy: Policy, template_changed: datetime | None = None) -> None:
        self.policy = policy
        self.passed = 0
        self.failed = 0
        self.skipped: Counter[str] = Counter()  # by reason
        self.unchecked: Counter[str] = Counter()  # by reason
        self.sections: dict[str, SectionTally] = defaultdict(SectionTally)
        self.examples: list[Example] = []
        self.partial: str | None = None  # why the source stopped early
        self.with_heading = 0  # descriptions that have any of the sections
        self.remarks: list[str] = []  # from the source, to go with the notes
        self._template_changed = template_changed
        self._older = 0
        self._months: dict[str, Counter[bool]] = defaultdict(Counter)
        self._unenforced: Counter[str] = Counter()

    @property
    def judged(self) -> int:
        return self.passed + self.failed

    @property
    def total(self) -> int:
        return self.judged + self.skipped.total() + self.unchecked.total()

    @property
    def pass_rate(self) -> float | None:
        """The percentage that pass, of those that were judged."""
        return 100 * self.passed / self.judged if self.judged else None

    @property
    def basis(self) -> str:
        layouts = self.policy.layouts
        basis = self.policy.basis(layouts[0] if len(layouts) == 1 else None)
        return basis if len(layouts) == 1 else f"{len(layouts)} templates; {basis}".rstrip("; ")

    @property
    def months(self) -> list[Month]:
        return [Month(name, n[True], n.total()) for name, n in sorted(self._months.items())]

    @property
    def notes(self) -> list[str]:
        notes = list(self.remarks)
        if self._template_changed and self._older:
            day, older = f"{self._template_changed:%Y-%m-%d}", self._older
            advice = f" To leave those out, add --since {day}." if older < self.judged else ""
            notes.append(
                f"The template changed on {day}, so {plural(older, 'older pull request')} "
                f"never saw today's.{advice}"
            )
        if self.judged and self.sections and not self.with_heading:
            notes.append("No description has any of these sections. Is this the right template?")
        notes += [
            f"{note} ({count:,} of {self.judged:,})" for note, count in self._unenforced.items()
        ]
        return notes

    def extend(self, records: Iterable[Record]) -> "Audit":
        for record in records:
            self.add(record)
        return self

    def add(self, record: Record) -> None:
        if record.problem:
            self.unchecked[record.problem] += 1
            return
        try:
            report = lint(record.body, self.policy, record.facts)
        except LimitError as error:
            self.unchecked[error.cause] += 1
            return
        if report.skipped:
            self.skipped[report.skipped] += 1
        else:
            self._count(record, report)

    def _count(self, record: Record, report: Report) -> None:
        self.passed += report.ok
        self.failed += not report.ok
        self._unenforced.update(report.notes)
        self.with_heading += any(section.line for section in report.sections)
        # Of two sections with one title, the last stands for both.
        for section in {s.title: s for s in report.sections if s.role != "info"}.values():
            tally = self.sections[section.title]
            tally.statuses[section.status] += 1
            tally.required += section.required
        if record.time:
            self._months[f"{record.time:%Y-%m}"][report.ok] += 1
            self._older += bool(self._template_changed and record.time < self._template_changed)
        if not report.ok and len(self.examples) < MAX_EXAMPLES:
            errors = [finding.message for finding in report.findings if finding.severity == "error"]
            self.examples.append(Example(record.number, errors))
