"""Counts verdicts as they stream by, in memory that doesn't grow with their number."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field, replace
from datetime import datetime
from typing import NamedTuple

from desclint.audit.sections import SectionKey, descriptions, keys_of, labels_of
from desclint.audit.stamps import StampFinder
from desclint.engine.linting import lint
from desclint.engine.report import Report
from desclint.errors import LimitError
from desclint.policy.model import Policy
from desclint.rules.finding import Finding
from desclint.sources.history import Record
from desclint.sources.spool import Spool
from desclint.template.model import Require
from desclint.template.tiers import LEVELS, blocks
from desclint.text.phrasing import plural, quote

MAX_EXAMPLES = 5
STATUSES = ("filled", "empty", "missing")
# Looking for stamps takes a second reading, and a stamp shows in a small sample.
_STAMP_SAMPLE = 30


@dataclass
class SectionTally:
    title: str
    label: str  # the title, and what tells it from another section of that title
    statuses: Counter[str] = field(default_factory=Counter)
    required: int = 0  # pull requests that it was required of
    failed: int = 0  # pull requests that it would have blocked
    is_expected: bool = False

    @property
    def need(self) -> str:
        if self.required == self.statuses.total():
            return "required"
        return "conditional" if self.required else "expected" if self.is_expected else "optional"


class Named(NamedTuple):
    """A pull request that would fail, would get a warning, or could not be checked."""

    name: str  # as "#12", or its place in the input if it has no number
    number: int | None
    title: str | None
    url: str | None
    findings: Sequence[Finding] = ()
    reason: str | None = None  # why it could not be checked

    @property
    def reasons(self) -> list[str]:
        errors = [finding.message for finding in self.findings if finding.severity == "error"]
        return [f"because {self.reason}"] if self.reason else errors


class WarnedRule(NamedTuple):
    rule: str
    pulls: int  # that pass, and get this warning
    name: str  # of the first of them
    message: str  # that it gets


class Audit:
    def __init__(self, policy: Policy, template_changed: datetime | None = None) -> None:
        self.policy = replace(policy, mode="block")  # An audit shows what would block.
        self.forge = policy.conventions
        self.passed = 0
        self.passed_under: Counter[Require] = Counter()
        self.warned: Spool[Named] = Spool()  # of those that pass
        self.failures: Spool[Named] = Spool()
        self.unchecked: Spool[Named] = Spool()
        self.skipped: Counter[str] = Counter()  # by reason
        self.unchecked_reasons: Counter[str] = Counter()
        self.sections: dict[SectionKey, SectionTally] = {}
        self.with_heading = 0  # descriptions that have any of the sections
        # What the source has to say:
        self.project: str | None = None
        self.partial: str | None = None  # why it stopped early
        self.shallow: str | None = None  # why it lacks the older pull requests
        self.left_out = 0
        self.gaps: list[str] = []  # to go with the warnings
        self.remarks: list[str] = []  # to go with the notes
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
    def worst_section(self) -> SectionTally | None:
        failing = (tally for tally in self.sections.values() if tally.failed)
        return max(failing, key=lambda tally: tally.failed, default=None)

    @property
    def warned_rules(self) -> list[WarnedRule]:
        return sorted(self._warned_rules.values(), key=lambda warned: -warned.pulls)

    @property
    def judged(self) -> int:
        return self.passed + self.failed

    @property
    def total(self) -> int:
        return self.judged + self.skipped.total() + len(self.unchecked)

    @property
    def basis(self) -> str:
        layouts = self.policy.layouts
        basis = self.policy.basis(layouts[0] if len(layouts) == 1 else None)
        return basis if len(layouts) == 1 else f"{len(layouts)} templates; {basis}".rstrip("; ")

    @property
    def months(self) -> list[tuple[str, int, int]]:
        """Each month, with how many passed and how many were judged."""
        return [(name, n[True], n.total()) for name, n in sorted(self._months.items())]

    @property
    def ignores_template(self) -> bool:
        """Do hardly any descriptions have even one of the template's headings?"""
        return bool(self.sections) and self.with_heading * 10 < self.judged

    @property
    def warnings(self) -> list[str]:
        """Reasons not to take the figures at their word."""
        warnings = list(self.gaps)
        if len(self.unchecked) > self.judged:
            warnings.append(
                f"Most {self.forge.noun}s could not be checked, so these figures say little."
            )
        sections = (each for layout in self.policy.layouts for each in layout.template.sections)
        guessed = {section.title for section in sections if section.is_presumed}
        if (worst := self.worst_section) and worst.title in guessed and worst.failed > self.passed:
            warnings.append(
                f"{quote(worst.label)} fails most, and is only guessed to be the summary. If "
                "another section is, give that `question: summary` in this repository's policy."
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
            pull = Named(
                record.name(self.forge.sigil), record.number, record.facts.title, record.url
            )
            report = verdict_on(record, self.policy)
            if isinstance(report, str):
                self.unchecked_reasons[report] += 1
                self.unchecked.append(pull._replace(reason=report))
            elif report.skipped:
                self.skipped[report.skipped] += 1
            else:
                self._count_verdict(pull._replace(findings=report.findings), report)
                self._count_sections(report)
                self._count(record, report)
        return self

    def _count_verdict(self, pull: Named, report: Report) -> None:
        self.passed += report.ok
        mildest = report.blocked_from
        self.passed_under.update(each for each in LEVELS if not (mildest and blocks(mildest, each)))
        if not report.ok:
            self.failures.append(pull)
        elif report.findings:
            self.warned.append(pull)
            for rule, message in {one.rule: one.message for one in reversed(pull.findings)}.items():
                so_far = self._warned_rules.get(rule, WarnedRule(rule, 0, pull.name, message))
                self._warned_rules[rule] = so_far._replace(pulls=so_far.pulls + 1)

    def _count_sections(self, report: Report) -> None:
        self.with_heading += any(section.line for section in report.sections)
        keys = keys_of(section.title for section in report.sections)
        errors = [finding for finding in report.findings if finding.severity == "error"]
        failed = {finding.section_id for finding in errors}
        for index, (key, section) in enumerate(zip(keys, report.sections, strict=True)):
            if section.role != "info":
                if key not in self.sections:
                    self.sections[key] = SectionTally(section.title, self._labels[key])
                tally = self.sections[key]
                tally.statuses[section.status] += 1
                tally.required += section.required
                tally.failed += index in failed
                tally.is_expected |= section.role == "expected"

    def _count(self, record: Record, report: Report) -> None:
        self._unenforced.update(dict.fromkeys(report.notes, 1))
        if record.time:
            self._months[f"{record.time:%Y-%m}"][report.ok] += 1
            self._older += bool(self._template_changed and record.time < self._template_changed)
        if len(self._stamps) < _STAMP_SAMPLE:
            for description in descriptions([record], self.policy):
                self._stamps.add(description)


def verdict_on(record: Record, policy: Policy) -> Report | str:
    """Return the report, or else why there can be none."""
    try:
        return record.problem or lint(record.body, policy, record.facts)
    except LimitError as error:
        return error.cause
