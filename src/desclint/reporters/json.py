"""The format for scripts."""

from collections.abc import Sequence
from dataclasses import asdict

from desclint.engine.report import SectionReport
from desclint.reporters.result import Result
from desclint.rules.finding import Finding
from desclint.text.escaping import for_json

VERSION = 1


def render(results: Sequence[Result], indent: int | None = 2) -> str:
    document = {
        "version": VERSION,
        "ok": all(result.ok for result in results),
        "results": [
            {
                "source": result.source,
                "ok": result.ok,
                "skipped": result.report.skipped,
                "sections": list(map(section_as_json, result.report.sections)),
                "findings": list(map(finding_as_json, result.report.findings)),
                "notes": result.report.notes,
            }
            for result in results
        ],
    }
    return for_json(document, indent)


def finding_as_json(finding: Finding) -> dict[str, object]:
    return {name: value for name, value in vars(finding).items() if name != "section_id"}


def section_as_json(section: SectionReport) -> dict[str, object]:
    return asdict(section)
