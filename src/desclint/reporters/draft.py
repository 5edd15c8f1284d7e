"""The text of a new description, and the notes that desclint leaves in it.

Every note is a comment that starts with "desclint:", which no rule takes for the author's text.
"""

import re
from collections.abc import Iterable

from desclint.document.preparing import front_matter_length
from desclint.document.reader import split_lines
from desclint.engine.report import Report
from desclint.policy.model import Layout, is_form
from desclint.reporters.questions import demands
from desclint.text.escaping import for_terminal
from desclint.text.phrasing import join, quote

_FINDINGS = "This does not pass yet. To stop trying, close it unchanged."
_DIRECTIVES = ("<!-- desclint: required -->", "<!-- desclint: optional -->")


def render(layout: Layout, report: Report, noun: str) -> str:
    """`report` is the verdict on the bare template, and says what is required."""
    template = layout.template
    lines = _without_front_matter(template.text)
    asked = zip(template.sections, layout.requirements, report.sections, strict=False)
    required, added = [], []
    for section, requirement, verdict in asked:
        if not verdict.required:
            continue
        required.append(quote(section.name))
        mark = _comment(" ".join(["This section is required.", *demands(requirement)]))
        if section.line is None:  # Only the policy names it.
            added.append(f"{section.heading}\n{mark}")
        # Under a label, a list item or a table's row, a comment could change the structure.
        elif re.match(r"#{1,6}\s", lines[section.line - 1]):
            lines[section.line - 1] += f"\n{mark}"
    if report.skipped:
        summary = f"Nothing is required: {report.skipped}."
    elif required:
        summary = f"Required for this branch: {join(required)}."
    else:
        summary = f"Say what this {noun} changes, and why."
    if is_form(template.origin):  # Its directives are desclint's own translation of the form.
        lines = [line for line in "\n".join(lines).split("\n") if line not in _DIRECTIVES]
    parts = [_comment(summary, report.notes), "\n".join(lines).strip("\n"), *added]
    return "\n\n".join(filter(None, parts)) + "\n"


def findings_note(report: Report) -> str:
    """Return whole lines. How many depends only on the number of findings."""
    details = (f"{found.severity}: {found.message} {found.hint}" for found in report.findings)
    return _comment(_FINDINGS, details) + "\n"


def without_findings_note(text: str) -> str:
    # A note whose end was deleted stays, rather than take the author's text with it.
    opening = re.escape(f"<!-- desclint: {_FINDINGS}")
    return re.sub(rf"{opening}\r?\n(?:  (?:error|warning): .*\n)*-->(?:\r?\n)?", "", text, count=1)


def _without_front_matter(text: str) -> list[str]:
    """Under a note it would read as an answer. Its lines stay, blank, to keep the numbering."""
    lines = split_lines(text.removeprefix("\ufeff"))
    hidden = front_matter_length(lines)
    return [""] * hidden + lines[hidden:]


def _comment(summary: str, details: Iterable[str] = ()) -> str:
    lines = [f"<!-- desclint: {_inert(summary)}", *(f"  {_inert(line)}" for line in details), "-->"]
    return ("\n" if len(lines) > 2 else " ").join(lines)


def _inert(text: str) -> str:
    """Hints speak of comments' marks, which would end this one."""
    return re.sub(r"(?<=--)(?=!?>)|(?<=<!)(?=--)", " ", for_terminal(text))
