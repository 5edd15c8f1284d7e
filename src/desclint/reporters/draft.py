"""The text of a new description, and the notes that desclint leaves in it.

Every note is a comment that starts with "desclint:", which no rule takes for the author's text.
"""

import re
from collections.abc import Iterable
from dataclasses import replace

from desclint.engine.report import Report
from desclint.policy.conditions import waiver
from desclint.policy.constraints import constraints
from desclint.policy.model import Layout, Policy, Requirement
from desclint.policy.pull_request import PullRequest
from desclint.reporters.questions import conditions_of, demands, only_warns
from desclint.template.for_author import lines_for_author
from desclint.text.escaping import for_terminal
from desclint.text.phrasing import join, quote

_FINDINGS = "This does not pass yet. To stop trying, close it unchanged."
_ONLY_WARNS = "Falling short only gives a warning."


def render(layout: Layout, policy: Policy, facts: PullRequest, skipped: str | None) -> str:
    lines = lines_for_author(layout.template.text)
    policy = replace(policy, mode="block")  # What will be required is worth writing now.
    if skipped:
        return _joined(_comment(f"Nothing is required: {skipped}."), "\n".join(lines.values()))
    required: list[str] = []
    expected: list[str] = []
    details, added = [], []
    for section, asked in zip(layout.template.sections, layout.requirements, strict=True):
        if asked.is_asked and not waiver(asked, facts):
            (expected if only_warns(asked, policy) else required).append(quote(section.name))
        if not (terms := _terms(asked, policy, facts)):
            continue
        mark = _comment(f"This section {terms}")
        if section.line is None:  # Only the policy names it.
            added.append(f"{section.heading}\n{mark}")
        # Under a label, a list item or a table's row, a comment could change the structure.
        elif re.match(r"#{1,6}\s", lines.get(section.line, "")):
            lines[section.line] += f"\n{mark}"
        elif any(demands(asked)) or conditions_of(asked):
            details.append(f"{quote(section.name)} {terms}")
    if policy.description and (terms := _terms(policy.description, policy, facts)):
        details.append(f"The description as a whole {terms}")
    summary = f"Say what this {policy.conventions.noun} changes, and why."
    if required:
        summary = f"Required for this branch: {join(required)}."
    if expected:
        summary += f" Also expected: {join(expected)}."
    return _joined(_comment(summary, details), "\n".join(lines.values()), *added)


def _terms(asked: Requirement, policy: Policy, facts: PullRequest) -> str | None:
    """Complete a sentence about what is asked. The boxes are yet to be ticked, so are unknown."""
    waived = waiver(asked, facts)
    if (waived and waived.is_certain) or not (asked.is_asked or any(constraints(asked))):
        return None
    warns = only_warns(asked, policy)
    status = "is expected" if warns else "is required"
    if not asked.is_asked:
        status = "is optional, but an answer is checked"
    if waived:
        status += f" {', '.join(conditions_of(asked))}"
    return " ".join([f"{status}.", *([_ONLY_WARNS] if warns else []), *demands(asked)])


def _joined(*parts: str) -> str:
    return "\n\n".join(filter(None, (part.strip("\n") for part in parts))) + "\n"


def findings_note(report: Report) -> str:
    """Return whole lines. How many depends only on the number of findings."""
    details = (f"{found.severity}: {found.message} {found.hint}" for found in report.findings)
    return _comment(_FINDINGS, details) + "\n"


def without_findings_note(text: str) -> str:
    # A note whose end was deleted stays, rather than take the author's text with it.
    opening = re.escape(f"<!-- desclint: {_FINDINGS}")
    return re.sub(rf"{opening}\r?\n(?:  (?:error|warning): .*\n)*-->(?:\r?\n)?", "", text, count=1)


def _comment(summary: str, details: Iterable[str] = ()) -> str:
    lines = [f"<!-- desclint: {_inert(summary)}", *(f"  {_inert(line)}" for line in details), "-->"]
    return ("\n" if len(lines) > 2 else " ").join(lines)


def _inert(text: str) -> str:
    """Hints speak of comments' marks, which would end this one."""
    return re.sub(r"(?<=--)(?=!?>)|(?<=<!)(?=--)", " ", for_terminal(text))
