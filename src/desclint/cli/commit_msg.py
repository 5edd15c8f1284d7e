"""Check a commit message that will become a description. Its subject is the title."""

import argparse
import os
import shlex
import sys
from dataclasses import replace

from desclint.cli import console, options
from desclint.engine import lint
from desclint.policy.model import Policy
from desclint.pull_request import PullRequest
from desclint.report import Finding, Report, skipped_report
from desclint.reporters import text
from desclint.reporters.result import Result
from desclint.sources import git
from desclint.sources.commit_message import CommitMessage, read_commit_message, save
from desclint.wording import quote


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="the message, as git passes it to the hook")
    options.add_policy(parser)
    options.add_strict(parser)


def run(arguments: argparse.Namespace) -> int:
    message = read_commit_message(arguments.file)
    if reason := message.skip_reason:
        result = Result(arguments.file, "", skipped_report(reason))
    else:
        try:
            report = _judge(message, options.local_policy(arguments))
        except Exception:
            _offer_recovery(message, arguments.file)
            raise
        result = Result(arguments.file, "\n".join(message.typed), report, arguments.strict)
    print(text.render([result], console.style_for(sys.stdout)))
    if not result.ok:
        _offer_recovery(message, arguments.file)
    return 0 if result.ok else 1


def _judge(message: CommitMessage, policy: Policy) -> Report:
    files = git.staged_files() if policy.needs_changed_files else None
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


def _blame_git(finding: Finding, as_typed: Report, message: CommitMessage) -> Finding:
    """Rewrite the hint of a finding that only git's clean-up brings about."""
    if any(f.rule == finding.rule and f.section == finding.section for f in as_typed.findings):
        return finding
    section = next((s for s in as_typed.sections if s.title == finding.section), None)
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


def _offer_recovery(message: CommitMessage, original: str) -> None:
    path = os.path.abspath(save(message) or original)  # noqa: PTH100 (keeps symbolic links)
    # Under scissors git keeps every line, which is wrong only for comments that aren't headings.
    cleanup = "" if message.marker not in (None, "#") else " --cleanup=scissors"
    print(
        "\nYour message is saved. To edit it and commit again (add -a or --amend if you used it):"
    )
    print(console.style_for(sys.stdout)(f"  git commit -e{cleanup} -F {shlex.quote(path)}"))
