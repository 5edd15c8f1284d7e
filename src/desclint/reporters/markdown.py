"""The format for a step summary or a comment, written for a first-time contributor."""

import re
from collections.abc import Iterator, Sequence

from desclint.document.reader import split_lines
from desclint.engine.report import Report
from desclint.reporters.result import Result
from desclint.rules.finding import Finding
from desclint.text.escaping import for_markdown as escape
from desclint.text.escaping import for_terminal

_ICONS = {"error": "❌", "warning": "⚠️"}
# Leaves room for the findings in a comment, which GitHub limits to 65,536 characters.
_MAX_OFFER = 30_000


def render(results: Sequence[Result], next_step: str | None = None) -> str:
    """`next_step` is Markdown to put after the findings."""
    several = len(results) > 1
    return "\n\n".join(block for result in results for block in _blocks(result, several, next_step))


def _blocks(result: Result, one_of_several: bool, next_step: str | None) -> Iterator[str]:
    report = result.report
    subject = escape(result.source) if one_of_several else "The description"
    if not one_of_several and {finding.rule for finding in report.findings} == {"bad-title"}:
        subject = "The title"
    yield f"### {_headline(result, subject)}"
    if report.skipped:
        yield f"It is skipped because {escape(report.skipped)}."
        return
    if rows := list(_rows(report)):
        yield "\n".join(["| Section | Required | Status |", "|---|---|---|", *rows])
    if report.findings:
        yield "**What to do**"
        yield "\n".join(map(_item, report.findings))
        if result.advice:
            yield escape(" ".join(result.advice.split()))
        if next_step:
            yield next_step
        if result.repaired is not None:
            yield _offer(result.repaired)
    for note in report.notes:
        yield f"Note: {escape(note)}"
    if report.basis:
        yield f"Checked by desclint ({escape(report.basis)})."


def _headline(result: Result, subject: str) -> str:
    if result.report.skipped:
        return f"⏭️ {subject} was not checked"
    if not result.ok:
        return f"❌ {subject} needs a little more"
    if result.report.is_spared:
        return f"⚠️ {subject} needs a little more, but nothing blocks yet"
    if result.report.findings:
        return f"⚠️ {subject} passed, with warnings"
    return f"✅ {subject} is complete"


def _offer(text: str) -> str:
    """Show the repaired text whole and unaltered, or not at all."""
    lines = split_lines(text.rstrip("\r\n"))
    fence = "`" * max(3, 1 + max(map(len, re.findall("`+", text)), default=0))
    # Markdown takes a fence's indentation off its lines. With it, none starts with a /command.
    code = "\n".join(f"  {line}" for line in (f"{fence}markdown", *lines, fence))
    is_inert = all(for_terminal(line) == line for line in map(str.expandtabs, lines))
    if len(code) > _MAX_OFFER or not is_inert:
        return (
            "The repaired description cannot be shown here. "
            "To get it, save yours in a file and run `desclint check --fix FILE`."
        )
    return (
        "<details>\n<summary>Your description with its layout repaired, ready to copy</summary>\n\n"
        "It has all of your words. Paste it over the description, and answer any empty section."
        f"\n\n{code}\n\n</details>"
    )


def _rows(report: Report) -> Iterator[str]:
    for section_id, section in enumerate(report.sections):
        if section.role != "info":
            required = (
                "yes" if section.required else "expected" if section.role == "expected" else "no"
            )
            yield f"| {escape(section.title)} | {required} | {_status(section_id, report)} |"


def _status(section_id: int, report: Report) -> str:
    section = report.sections[section_id]
    finding = next((f for f in report.findings if f.section_id == section_id), None)
    if section.status == "filled":
        return f"{_ICONS[finding.severity]} needs work" if finding else "✅ answered"
    if section.role == "expected" and finding is None:
        return section.status
    if not (section.required or finding):
        return "not needed"
    if not report.findings:
        return section.status
    return f"{_ICONS[(finding or report.findings[0]).severity]} {section.status}"


def _item(finding: Finding) -> str:
    place = f"line {finding.line}, " if finding.line else ""
    return (
        f"- {_ICONS[finding.severity]} {escape(finding.message)} {escape(finding.hint)} "
        f"({place}`{finding.rule}`)"
    )
