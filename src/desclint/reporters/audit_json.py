"""An audit for scripts."""

from collections.abc import Iterable, Iterator

from desclint.audit.evidence import Flagged
from desclint.audit.tally import STATUSES, Audit
from desclint.engine.report import Report
from desclint.reporters.json import finding_as_json
from desclint.sources.history import Record
from desclint.text.escaping import for_json

VERSION = 1


def render(audit: Audit) -> Iterator[str]:
    """Yield the document in pieces, since its lists may be too long to hold."""
    yield for_json(_summary(audit), indent=2).removesuffix("\n}") + ","
    yield '  "unchecked_pull_requests": ['
    yield from _items(pull._asdict() for pull in audit.unchecked_pulls)
    yield '  ],\n  "failures": ['
    yield from _items(map(_flagged, audit.failures))
    yield '  ],\n  "warned_pull_requests": ['
    yield from _items(map(_flagged, audit.warned))
    yield "  ]\n}"


def render_one(record: Record, report: Report) -> str:
    document = {
        "version": VERSION,
        "number": record.number,
        "title": record.facts.title,
        "url": record.url,
        "body": record.body,
        "ok": report.ok,
        "skipped": report.skipped,
        "findings": list(map(finding_as_json, report.findings)),
    }
    return for_json(document, indent=2)


def _flagged(pull: Flagged) -> dict[str, object]:
    return {**pull._asdict(), "findings": list(map(finding_as_json, pull.findings))}


def _items(items: Iterable[object]) -> Iterator[str]:
    lines = (f"    {for_json(item)}" for item in items)
    previous = next(lines, None)
    for line in lines:
        yield f"{previous},"
        previous = line
    if previous:
        yield previous


def _summary(audit: Audit) -> dict[str, object]:
    return {
        "version": VERSION,
        "total": audit.total,
        "passed": audit.passed,
        "failed": audit.failed,
        "skipped": audit.skipped.total(),
        "unchecked": audit.unchecked.total(),
        "warned": len(audit.warned),
        "pass_rate": None if audit.pass_rate is None else round(audit.pass_rate, 2),
        "partial": audit.partial is not None,
        "sections": [
            {
                "title": tally.title,
                "need": tally.need,
                **{name: tally.statuses[name] for name in STATUSES},
            }
            for tally in audit.sections.values()
        ],
        "months": [
            {"month": month.name, "passed": month.passed, "failed": month.judged - month.passed}
            for month in audit.months
        ],
        "skipped_reasons": audit.skipped,
        "unchecked_reasons": audit.unchecked,
        "warned_rules": {warned.rule: warned.pulls for warned in audit.warned_rules},
        "examples": [{"number": one.number, "reasons": one.errors} for one in audit.examples],
        "notes": [*audit.warnings, *audit.notes],
    }
