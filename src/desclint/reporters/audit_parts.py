"""What an audit says, in parts that a terminal and a page each lay out in their own way."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from typing import NamedTuple

from desclint.audit.tally import STATUSES, Audit, Named
from desclint.sources.spool import Spool
from desclint.template.model import Require
from desclint.text.phrasing import percent, plural, quote

Audits = dict[str, Audit]  # by repository
_WHAT_BLOCKS: dict[Require, str] = {
    "summary": "blocks on the summary, and what is marked required",
    "core": "also on what, why and tests",
    "all": "also on every other question",
}
_HOW_TO_CHOOSE = (
    "Choose the strictest whose failures you would have sent back. `mode: warn` tries it out first."
)


class Bar(NamedTuple):
    counts: Sequence[int]  # the good, the middling and the bad
    figures: str
    label: str
    aside: str = ""

    @property
    def share(self) -> str:
        return percent(self.counts[0], sum(self.counts))


class Part(NamedTuple):
    title: str
    bars: Sequence[Bar] = ()
    legend: Sequence[str] = ()
    lines: Sequence[str] = ()
    pulls: Spool[Named] | None = None


class Outline(NamedTuple):
    headline: str
    opening: list[str]
    parts: list[Part]
    warnings: list[str]
    notes: list[str]


def of_one(audit: Audit) -> Outline:
    forge, warned = audit.forge, len(audit.warned)
    opening = [
        audit.basis and f"({audit.basis})",
        f"Of those that pass, {warned:,} would get a warning." if warned else "",
        audit.partial and f"This audit is partial. {audit.partial}",
    ]
    months = [_passing(passed, judged, name) for name, passed, judged in audit.months]
    skipped = [
        f"{forge.pulls(count)}, {'each ' * (count > 1)}because {reason}"
        for reason, count in audit.skipped.most_common()
    ]
    by_rule = [
        f"{rule} in {forge.pulls(pulls)}, {'such as ' * (pulls > 1)}{name}: {text}"
        for rule, pulls, name, text in audit.warned_rules
    ]
    parts = [
        Part("Sections", list(_sections(audit)), STATUSES),
        _levels([audit]),
        Part("Would pass, by month", months),
        Part("Skipped", lines=skipped),
        Part(f"Could not be checked: {len(audit.unchecked):,}", pulls=audit.unchecked),
        Part(f"Would fail: {audit.failed:,}", pulls=audit.failures),
        Part(f"Would pass with a warning: {warned:,}", lines=by_rule, pulls=audit.warned),
    ]
    return Outline(
        _headline([audit]), [*filter(None, opening)], _shown(parts), audit.warnings, audit.notes
    )


def of_many(audits: Audits, errors: dict[str, str]) -> Outline:
    judged = {name: audit for name, audit in audits.items() if audit.judged}
    idle = [name for name in audits if name not in judged]
    worst_first = sorted(judged, key=lambda name: judged[name].passed / judged[name].judged)
    parts = [
        Part("Would pass, by repository", [_repository(n, judged[n]) for n in worst_first]),
        _levels(judged.values()),
        Part(f"Nothing to judge: {len(idle):,}", lines=idle),
        Part(f"Could not be audited: {len(errors):,}", lines=[f"{n}: {errors[n]}" for n in errors]),
    ]
    warnings = [
        f"{name}: {warning}"
        for name, audit in audits.items()
        for warning in (
            audit.partial and f"This audit is partial. {audit.partial}",
            *audit.warnings,
        )
        if warning
    ]
    scope = f"(judged in {len(judged):,} of {len(audits) + len(errors):,} repositories)"
    return Outline(_headline([*audits.values()]), [scope], _shown(parts), warnings, [])


def _shown(parts: list[Part]) -> list[Part]:
    return [part for part in parts if part.bars or part.lines or part.pulls]


def _headline(audits: Sequence[Audit]) -> str:
    noun = audits[0].forge.noun if audits else "pull request"
    passed, judged = sum(audit.passed for audit in audits), sum(audit.judged for audit in audits)
    if not judged:
        return f"{plural(sum(audit.total for audit in audits), noun)} read, and none judged"
    return f"{passed:,} of {plural(judged, noun)} would pass ({percent(passed, judged)})"


def _passing(passed: int, judged: int, label: str, aside: str = "") -> Bar:
    return Bar((passed, 0, judged - passed), f"{passed:,} of {judged:,}", label, aside)


def _sections(audit: Audit) -> Iterator[Bar]:
    for tally in audit.sections.values():
        counts = [tally.statuses[name] for name in STATUSES]
        figures = " / ".join(f"{count:{len(str(audit.judged))}}" for count in counts)
        yield Bar(counts, figures, tally.label, "" if tally.need == "required" else tally.need)


def _levels(audits: Iterable[Audit]) -> Part:
    passed: Counter[Require] = Counter()
    judged, in_force = 0, set()
    for audit in audits:
        passed += audit.passed_under
        judged += audit.judged
        in_force.add(audit.policy.require)
    bars = [
        _passing(passed[level], judged, level, blocks + "; in force" * (in_force == {level}))
        for level, blocks in _WHAT_BLOCKS.items()
    ]
    title = "Would pass, by the policy's `require`"
    return Part(title, bars, lines=[_HOW_TO_CHOOSE]) if judged else Part(title)


def _repository(name: str, audit: Audit) -> Bar:
    asides = [audit.basis.replace(f"{audit.project}:", "")]
    if worst := audit.worst_section:
        asides.insert(0, f"{quote(worst.label)} fails {worst.failed:,}")
    return _passing(audit.passed, audit.judged, name, "; ".join(asides))
