"""The format for people at a terminal."""

from collections.abc import Iterator, Sequence

from desclint.document.reader import split_lines
from desclint.reporters.result import Result
from desclint.reporters.style import Style
from desclint.rules.finding import Finding
from desclint.text.phrasing import shorten

_EXCERPT_LENGTH = 100


def render(results: Sequence[Result], style: Style) -> str:
    return "\n".join(line for result in results for line in _lines(result, style))


def _lines(result: Result, style: Style) -> Iterator[str]:
    report = result.report
    source = split_lines(result.text.removeprefix("\ufeff"))
    for finding in report.findings:
        yield from _finding(finding, result.source, source, style)
        yield ""
    for note in report.notes:
        yield f"{style('note:', 'cyan')} {style(note)}"
    if result.suggests_fix:
        yield f"{style('note:', 'cyan')} --fix can repair the layout, and --diff shows how."
    if result.advice:
        yield from (style(line) for line in result.advice.strip().split("\n"))
    yield verdict(result, style)


def verdict(result: Result, style: Style) -> str:
    report = result.report
    if report.skipped:
        outcome, detail = style("skipped", "yellow"), report.skipped
    else:
        outcome = style("passed", "green") if result.ok else style("failed", "red")
        detail = result.tally
    basis = f" {style(f'({report.basis})', 'dim')}" if report.basis else ""
    return f"{style(result.source, 'bold')} {outcome}: {style(detail)}{basis}"


def _finding(finding: Finding, name: str, source: list[str], style: Style) -> Iterator[str]:
    place = f"{name}:{finding.line}" if finding.line else name
    label = f"{finding.severity}[{finding.rule}]"
    yield (
        f"{style(f'{place}:', 'bold')} "
        f"{style(label, 'red' if finding.severity == 'error' else 'yellow')} "
        f"{style(finding.message, 'bold')}"
    )
    margin = " " * len(str(finding.line or 0))
    excerpt = shorten(source[finding.line - 1], _EXCERPT_LENGTH) if finding.line else ""
    if excerpt:
        yield style(f"{margin} |", "blue")
        yield f"{style(f'{finding.line} |', 'blue')} {style(excerpt)}"
        yield style(f"{margin} |", "blue")
    yield f"{style(f'{margin} = hint:', 'cyan')} {style(finding.hint)}"
