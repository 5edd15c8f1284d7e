"""An audit for scripts."""

from desclint.audit.tally import STATUSES, Audit
from desclint.text.escaping import for_json

VERSION = 1


def render(audit: Audit) -> str:
    document = {
        "version": VERSION,
        "total": audit.total,
        "passed": audit.passed,
        "failed": audit.failed,
        "skipped": audit.skipped.total(),
        "unchecked": audit.unchecked.total(),
        "pass_rate": None if audit.pass_rate is None else round(audit.pass_rate, 2),
        "partial": audit.partial is not None,
        "sections": [
            {
                "title": title,
                "need": tally.need,
                **{name: tally.statuses[name] for name in STATUSES},
            }
            for title, tally in audit.sections.items()
        ],
        "months": [
            {"month": month.name, "passed": month.passed, "failed": month.judged - month.passed}
            for month in audit.months
        ],
        "skipped_reasons": audit.skipped,
        "unchecked_reasons": audit.unchecked,
        "examples": [example._asdict() for example in audit.examples],
        "notes": audit.notes,
    }
    return for_json(document, indent=2)
