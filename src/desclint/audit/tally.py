"""Counts verdicts as they stream by, in memory that doesn't grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from datetime import datetime
from itertools import islice
from typing import NamedTuple

from desclint.audit.evidence import Flagged, Unchecked, WarnedRule
from desclint.audit.rereading import descriptions
from desclint.audit.sections import SectionKey, keys_of, labels_of
from desclint.audit.stamps import StampFinder
from desclint.engine.linting import lint
from desclint.engine.report import Report
from desclint.errors import LimitError
from desclint.policy.model import Policy
from desclint.sources.history import Record
from desclint.sources.spool import Spool
from desclint.text.phrasing import plural, quote

MAX_EXAMPLES = 5
STATUSES = ("filled", "empty", "missing")
# Looking for stamps takes a second reading, and a stamp shows in a small sample.
_STAMP_SAMPLE = 200


@dataclass
class SectionTally:
    title: str
    label: str  # the title, and what tells it from another section of that title
    statuses: Counter[str] = field(default_factory=Counter)
    required: int = 0  # pull requests that it was required of
    is_expected: bool = False

    @property
    def total(self) -> int:
        return sum(self.statuses.values())

    @property
    def need(self) -> str:
        if self.required == self.total:
            return "required"
        return "conditional" if self.required else "expected" if self.is_expected else "optional"


class Month(NamedTuple):
    name: str
    passed: int
    judged: int


class Audit:
    def __init__(self, policy: Policy, template_changed: datetime | None = None) -> None:
        self.policy = replace(policy, mode="block")  # An audit shows what would block.
        self.forge = policy.conventions
        self.passed = 0
        self.warned: Spool[Flagged] = Spool()  # of those that pass
        self.failures: Spool[Flagged] = Spool()
        self.skipped: Counter[str] = Counter()  # by reason
        self.unchecked: Counter[str] = Counter()  # by reason
        self.unchecked_pulls: Spool[Unchecked] = Spool()
        self.sections: dict[SectionKey, SectionTally] = {}
        self.partial: str | None = None  # why the source stopped early
        self.shallow: str | None = None  # why the source lacks the older pull requests
        self.with_heading = 0  # descriptions that have any of the sections
        self.remarks: list[str] = []  # from the source, to go with the notes
        self._template_changed = template_changed
        self._older = 0
        self._warned_rules: dict[str, WarnedRule] = {}
        self._months: dict[str, Counter[bool]] = defaultdict(Counter)
        self._unenforced: Counter[str] = Counter()
        self._labels = labels_of(policy)
        self._stamps = StampFinder()

    @property
    def failed(self) -> int:
        return len(self.failures)

    @property
    def examples(self) -> list[Flagged]:
        return list(islice(self.failures, MAX_EXAMPLES))

    @property
    def warned_rules(self) -> list[WarnedRule]:
        return sorted(self._warned_rules.values(), key=lambda warned: -warned.pulls)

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
    def ignores_template(self) -> bool:
        """Do hardly any descriptions have even one of the template's headings?"""
        return bool(self.sections) and self.with_heading * 10 < self.judged

    @property
    def warnings(self) -> list[str]:
        """Reasons not to take the figures at their word."""
        warnings = [self.shallow] if self.shallow else []
        if self.unchecked.total() > self.judged:
            warnings.append(
                f"Most {self.forge.noun}s could not be checked, so these figures say little."
            )
        stamps = self._stamps.stamps()
        sample = f"{'the first ' * (len(self._stamps) < self.judged)}{len(self._stamps):,}"
        for key, tally in self.sections.items():
            if filling := [stamp for stamp in stamps if stamp.fills[key]]:
                stamp = max(filling, key=lambda stamp: stamp.fills[key])
                warnings.append(
                    f"In {stamp.fills[key]:,} of {sample} descriptions, {quote(tally.label)} "
                    f"is filled only by a recurring stamp, such as {quote(stamp.example)}. "
                    "If a tool writes it, add it to the policy under `ignore`."
                )
        return warnings

    @property
    def notes(self) -> list[str]:
        notes = list(self.remarks)
        if self._template_changed and self._older:
            day, older = f"{self._template_changed:%Y-%m-%d}", self._older
            advice = f" To leave those out, add --since {day}." if older < self.judged else ""
            notes.append(
                f"The template changed on {day}. It is used here to judge "
                f"{self.forge.pulls(older, 'older')} too.{advice}"
            )
        if self.ignores_template:
            notes.append(
                f"{self.with_heading:,} of {plural(self.judged, 'description')} had any of these "
                "sections. If your template is another, name it with --template."
            )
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
            self._leave_unchecked(record, record.problem)
            return
        try:
            report = lint(record.body, self.policy, record.facts)
        except LimitError as error:
            self._leave_unchecked(record, error.cause)
            return
        if report.skipped:
            self.skipped[report.skipped] += 1
        else:
            self._count(record, report)

    def _leave_unchecked(self, record: Record, reason: str) -> None:
        self.unchecked[reason] += 1
        self.unchecked_pulls.append(
            Unchecked(record.number, record.facts.title, record.url, record.place, reason)
        )

    def _count_warnings(self, pull: Flagged) -> None:
        self.warned.append(pull)
        for rule, message in {one.rule: one.message for one in reversed(pull.findings)}.items():
            so_far = self._warned_rules.get(rule, WarnedRule(rule, 0, pull.number, message))
            self._warned_rules[rule] = so_far._replace(pulls=so_far.pulls + 1)

    def _count(self, record: Record, report: Report) -> None:
        pull = Flagged(record.number, record.facts.title, record.url, report.findings)
        self.passed += report.ok
        if not report.ok:
            self.failures.append(pull)
        elif report.findings:
            self._count_warnings(pull)
        self._unenforced.update(dict.fromkeys(report.notes, 1))
        self.with_heading += any(section.line for section in report.sections)
        keys = keys_of(section.title for section in report.sections)
        for key, section in zip(keys, report.sections, strict=True):
            if section.role != "info":
                if key not in self.sections:
                    self.sections[key] = SectionTally(section.title, self._labels[key])
                self.sections[key].statuses[section.status] += 1
                self.sections[key].required += section.required
                self.sections[key].is_expected |= section.role == "expected"
        if record.time:
            self._months[f"{record.time:%Y-%m}"][report.ok] += 1
            self._older += bool(self._template_changed and record.time < self._template_changed)
        if len(self._stamps) < _STAMP_SAMPLE:
            for description in descriptions([record], self.policy):
                self._stamps.add(description)
