"""Judges a commit message as the description that git will store of it."""

import os
import shlex
from collections.abc import Callable
from dataclasses import replace

from desclint.engine.report import Report, SectionReport, skipped_report
from desclint.errors import ForgeError, PolicyError
from desclint.policy.model import Policy
from desclint.policy.pull_request import PullRequest
from desclint.reporters.result import Result
from desclint.rules.finding import Finding
from desclint.sources.commit_message import CommitMessage, save
from desclint.tasks.facts import CommitFacts
from desclint.text.phrasing import quote


def check_message(message: CommitMessage, path: str, load_policy: Callable[[], Policy]) -> Result:
    """The policy is loaded late, so that a broken one holds up no merge or revert."""
    if reason := message.skip_reason:
        return Result(path, "", skipped_report(reason))
    try:
        policy = load_policy()
    except (PolicyError, ForgeError):
        if not message.is_revert:
            raise
        policy = None
    if policy is None or (message.is_revert and policy.skip.reverts):
        return Result(path, "", skipped_report("it is a revert commit"))
    return Result(path, "\n".join(message.typed), _judge(message, policy), message=policy.message)


def save_for_retry(message: CommitMessage, original: str) -> str:
    """Keep the author's text, and return the command that commits it again."""
    path = os.path.abspath(save(message) or original)  # noqa: PTH100 (keeps symbolic links)
    # Under scissors git keeps every line, which is wrong only for comments that aren't headings.
    cleanup = "" if message.marker not in (None, "#") else " --cleanup=scissors"
    return f"git commit -e{cleanup} -F {shlex.quote(path)}"


def _judge(message: CommitMessage, policy: Policy) -> Report:
    if message.marker == "#":
        policy = _suggesting_labels(policy)
    facts = CommitFacts(policy, PullRequest(title=message.subject))
    report = facts.lint(message.body())
    if not report.findings or message.body() == message.body(as_typed=True):
        return report
    as_typed = facts.lint(message.body(as_typed=True))
    return report._replace(findings=[_blame_git(f, as_typed, message) for f in report.findings])


def _suggesting_labels(policy: Policy) -> Policy:
    """Make hints suggest `Purpose:`, since git would delete `## Purpose`."""
    layouts = []
    for layout in policy.layouts:
        sections = tuple(s._replace(heading=_label(s.name)) for s in layout.template.sections)
        layouts.append(layout._replace(template=layout.template._replace(sections=sections)))
    return replace(policy, layouts=tuple(layouts))


def _label(title: str) -> str:
    return title if title.endswith(("?", ":")) else f"{title}:"


def _section_of(finding: Finding, report: Report) -> SectionReport | None:
    known = finding.section_id is not None and finding.section_id < len(report.sections)
    return report.sections[finding.section_id or 0] if known else None


def _blame_git(finding: Finding, as_typed: Report, message: CommitMessage) -> Finding:
    """Rewrite the hint of a finding that only git's reading of the message brings about."""
    if (finding.rule, finding.section_id) in ((f.rule, f.section_id) for f in as_typed.findings):
        return finding
    section = _section_of(finding, as_typed)
    heading = section.line if section else None
    first, *run_on = (index + 1 for index in message.subject_lines)
    if run_on and (heading in run_on or heading is None or message.stored == message.typed):
        hint = (
            f"git reads this line as part of the subject. Put a blank line after line {first}, "
            "to start the description."
        )
        return replace(finding, line=heading if heading in run_on else run_on[0], hint=hint)
    if section and heading and not message.stored[heading - 1]:
        line, remedy = heading, f"Write {quote(_label(section.title), 300)} instead"
    else:
        pairs = enumerate(zip(message.typed, message.stored, strict=True), 1)
        deleted = (n for n, (typed, stored) in pairs if typed != stored and n > (heading or 0))
        line, remedy = next(deleted, finding.line or 1), "Start the line with a word"
    hint = (
        f"git will delete this line, because it starts with {message.marker}. "
        f"{remedy}, or keep such lines with `git config commit.cleanup scissors`."
    )
    return replace(finding, line=line, hint=hint)
