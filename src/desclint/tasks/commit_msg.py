"""Judges a commit message as the description that git will store of it."""

import os
import shlex
from collections.abc import Callable
from dataclasses import replace

from desclint.engine.linting import lint
from desclint.engine.report import Report, SectionReport, skipped_report
from desclint.policy.model import Policy
from desclint.policy.pull_request import PullRequest
from desclint.reporters.result import Result
from desclint.rules.finding import Finding
from desclint.sources import git
from desclint.sources.commit_message import CommitMessage, save
from desclint.text.phrasing import quote


def check_message(message: CommitMessage, path: str, load_policy: Callable[[], Policy]) -> Result:
    """The policy is loaded only if it is needed, so that a broken one holds up no merge."""
    if reason := message.skip_reason:
        return Result(path, "", skipped_report(reason))
    return Result(path, "\n".join(message.typed), _judge(message, load_policy()))


def save_for_retry(message: CommitMessage, original: str) -> str:
    """Keep the author's text, and return the command that commits it again."""
    path = os.path.abspath(save(message) or original)  # noqa: PTH100 (keeps symbolic links)
    # Under scissors git keeps every line, which is wrong only for comments that aren't headings.
    cleanup = "" if message.marker not in (None, "#") else " --cleanup=scissors"
    return f"git commit -e{cleanup} -F {shlex.quote(path)}"


def _judge(message: CommitMessage, policy: Policy) -> Report:
    files = git.staged_files() if "changed_files" in policy.needs else None
    facts = PullRequest(title=message.subject, changed_files=files)
    if message.marker == "#":
        policy = _suggesting_labels(policy)
    report = lint(message.body(), policy, facts)
    if not report.findings or message.stored == message.typed:
        return report
    as_typed = lint(message.body(as_typed=True), policy, facts)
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
    """Rewrite the hint of a finding that only git's clean-up brings about."""
    if (finding.rule, finding.section_id) in ((f.rule, f.section_id) for f in as_typed.findings):
        return finding
    section = _section_of(finding, as_typed)
    heading = section.line if section else None
    if section and heading and not message.stored[heading - 1]:
        line, remedy = heading, f"Write {quote(_label(section.title), 300)} instead"
    else:
        pairs = enumerate(zip(message.typed, message.stored, strict=True), 1)
        deleted = (n for n, (typed, stored) in pairs if typed != stored and n > (heading or 0))
        line, remedy = next(deleted, finding.line or 1), "Start the line with a word"
    hint = (
        f"git will delete this line, because it starts with {message.marker}. "
        f"{remedy}, or commit with --cleanup=scissors."
    )
    return finding._replace(line=line, hint=hint)
