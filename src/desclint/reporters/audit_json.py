"""An audit for scripts. It comes in pieces, since its lists may be too long to hold."""

from collections.abc import Iterator
from itertools import islice

from desclint.audit.tally import MAX_EXAMPLES, STATUSES, Audit, Named
from desclint.engine.report import Report
from desclint.reporters.audit_parts import Audits
from desclint.reporters.json import VERSION, finding_as_json
from desclint.reporters.json_stream import streamed
from desclint.sources.history import Record
from desclint.template.tiers import LEVELS


def render(audit: Audit) -> Iterator[str]:
    return streamed(_document(audit))


def render_many(audits: Audits, errors: dict[str, str]) -> Iterator[str]:
    repositories = (
        {"name": name, **(_document(audits[name]) if name in audits else {"error": errors[name]})}
        for name in sorted({*audits, *errors})
    )
    return streamed({"version": VERSION, "repositories": repositories})


def render_one(record: Record, report: Report) -> Iterator[str]:
    pull = _flagged(Named("", record.number, record.facts.title, record.url, report.findings))
    verdict = {"body": record.body, "ok": report.ok, "skipped": report.skipped}
    return streamed({"version": VERSION, **pull, **verdict})


def _flagged(pull: Named) -> dict[str, object]:
    findings = list(map(finding_as_json, pull.findings))
    return {"number": pull.number, "title": pull.title, "url": pull.url, "findings": findings}


def _unchecked(pull: Named) -> dict[str, object]:
    known = {key: getattr(pull, key) for key in ("number", "title", "url", "reason")}
    return {**known, "place": pull.name if pull.number is None else None}


def _document(audit: Audit) -> dict[str, object]:
    def rate(passed: int) -> float | None:
        return round(100 * passed / audit.judged, 2) if audit.judged else None

    return {
        "version": VERSION,
        "total": audit.total,
        "passed": audit.passed,
        "failed": audit.failed,
        "skipped": audit.skipped.total(),
        "unchecked": len(audit.unchecked),
        "left_out": audit.left_out,
        "warned": len(audit.warned),
        "pass_rate": rate(audit.passed),
        "pass_rates": {level: rate(audit.passed_under[level]) for level in LEVELS},
        "partial": audit.partial is not None,
        "templates": [each.template.name for each in audit.policy.layouts if each.template.name],
        "fails_most": audit.worst_section and audit.worst_section.title,
        "sections": [
            {"title": tally.title, "need": tally.need, **{s: tally.statuses[s] for s in STATUSES}}
            for tally in audit.sections.values()
        ],
        "months": [
            {"month": name, "passed": passed, "failed": judged - passed}
            for name, passed, judged in audit.months
        ],
        "skipped_reasons": audit.skipped,
        "unchecked_reasons": audit.unchecked_reasons,
        "warned_rules": {warned.rule: warned.pulls for warned in audit.warned_rules},
        "examples": [
            {"number": pull.number, "reasons": pull.reasons}
            for pull in islice(audit.failures, MAX_EXAMPLES)
        ],
        "notes": [*audit.warnings, *audit.notes],
        "unchecked_pull_requests": map(_unchecked, audit.unchecked),
        "failures": map(_flagged, audit.failures),
        "warned_pull_requests": map(_flagged, audit.warned),
    }
