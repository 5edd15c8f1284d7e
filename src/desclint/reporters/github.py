"""The format for GitHub Actions: annotations, as workflow commands."""

from collections.abc import Iterator, Sequence
from typing import Literal

from desclint.reporters import text
from desclint.reporters.result import Result
from desclint.reporters.style import Style
from desclint.text.escaping import for_terminal


def render(results: Sequence[Result]) -> str:
    lines = []
    for result in results:
        lines += [*annotations(result), text.verdict(result, Style())]
    return "\n".join(lines)


def annotation(
    level: Literal["error", "warning", "notice"], message: str, title: str = "desclint"
) -> str:
    """A description is no file of the repository, so annotations carry no `file`."""
    data = "%0A".join(for_terminal(line).replace("%", "%25") for line in message.split("\n"))
    name = for_terminal(title).replace("%", "%25").replace(":", "%3A").replace(",", "%2C")
    return f"::{level} title={name}::{data}"


def annotations(result: Result) -> Iterator[str]:
    report = result.report
    for finding in report.findings:
        place = f"{result.source}, line {finding.line}" if finding.line else result.source
        message = f"{finding.message} {finding.hint} ({place})"
        yield annotation(finding.severity, message, f"desclint {finding.rule}")
    for note in report.notes:
        yield annotation("notice", note)
    if result.advice:
        yield annotation("notice", result.advice.strip())
    if report.skipped:
        yield annotation("notice", f"{result.source} is skipped because {report.skipped}.")
