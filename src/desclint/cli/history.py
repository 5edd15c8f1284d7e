"""The sources of past pull requests that `audit` and `init --from-history` share."""

import argparse
import os
import sys
from collections.abc import Iterator
from datetime import datetime
from itertools import islice

from desclint.audit.tally import Audit
from desclint.errors import DesclintError
from desclint.policy.model import Policy
from desclint.sources import git, git_history, json_history
from desclint.sources.github import contents, pulls
from desclint.sources.github.client import GitHubError, RateLimitError
from desclint.sources.github.locating import locate_repository
from desclint.sources.history import Record, parse_time
from desclint.wording import plural

DEFAULT_LIMIT = 200


def add_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("where the past pull requests come from")
    source = group.add_mutually_exclusive_group()
    source.add_argument(
        "--git", nargs="?", const="HEAD", metavar="RANGE", help="squash commits here (the default)"
    )
    source.add_argument("--repo", metavar="OWNER/NAME", help="merged pull requests on GitHub")
    source.add_argument(
        "--input",
        metavar="FILE",
        help="JSON from `gh pr list --json`, or JSON Lines; - reads stdin",
    )
    group.add_argument(
        "--limit", type=_count, metavar="N", help=f"at most N (default {DEFAULT_LIMIT}; 0 for all)"
    )
    group.add_argument("--since", type=_date, metavar="YYYY-MM-DD", help="none merged before this")


def has_options(arguments: argparse.Namespace) -> bool:
    names = ("git", "repo", "input", "limit", "since")
    return any(getattr(arguments, name) is not None for name in names)


class History:
    """The pull requests that the options select, read once."""

    def __init__(self, arguments: argparse.Namespace) -> None:
        self._arguments = arguments
        self._limit = DEFAULT_LIMIT if arguments.limit is None else arguments.limit
        self._is_git = arguments.repo is None and arguments.input is None
        self._commit_lists = 0
        self._undated = 0
        self.remote = None if arguments.repo is None else locate_repository(arguments.repo)

    def audit(self, policy: Policy, keep: list[Record] | None = None) -> Audit:
        """Judge each pull request by `policy`, and add it to `keep` if that is given."""
        changed, remarks = self._template_change(policy)
        audit = Audit(policy, changed)
        audit.remarks += remarks
        try:
            for record in self._with_progress(islice(self._records(policy), self._limit or None)):
                audit.add(record)
                if keep is not None:
                    keep.append(record)
        except RateLimitError as error:
            if not audit.total:
                raise
            audit.partial = str(error)
        self._check_usable(audit)
        if self._undated:
            undated = plural(self._undated, "record")
            audit.remarks.append(f'--since could not filter {undated} with no "mergedAt".')
        if audit.total == self._limit:
            audit.remarks.append(f"Stopped at {self._limit:,} pull requests; --limit 0 reads all.")
        return audit

    def _records(self, policy: Policy) -> Iterator[Record]:
        arguments, with_files = self._arguments, policy.needs_changed_files
        since: datetime | None = arguments.since
        if self.remote:
            records = pulls.merged_pulls(*self.remote, since, with_files)
        elif self._is_git:
            records = git_history.pull_requests(arguments.git or "HEAD", since, with_files)
        else:
            records = json_history.pull_requests(arguments.input)
        for record in records:
            if since and record.time and record.time < since:
                continue
            self._undated += bool(since and not record.time and not record.problem)
            self._commit_lists += self._is_git and git_history.is_only_commit_list(record.body)
            yield record

    def _with_progress(self, records: Iterator[Record]) -> Iterator[Record]:
        if not sys.stderr.isatty():
            return records
        from tqdm import tqdm  # Slow to import, and only a terminal shows it.

        total = self._limit or None
        return iter(tqdm(records, total=total, unit=" pull requests", leave=False))

    def _template_change(self, policy: Policy) -> tuple[datetime | None, list[str]]:
        names = [layout.template.name for layout in policy.layouts if layout.template.name]
        local = [name for name in names if os.path.lexists(name)]
        if local or not self.remote:
            return (git.last_change(local) if local else None), []
        try:
            times = [contents.last_change(self.remote[0], name) for name in names]
        except GitHubError as error:
            return None, [f"Whether the template changed in this range is not known: {error}"]
        return max(filter(None, times), default=None), []

    def _check_usable(self, audit: Audit) -> None:
        other_sources = "Use --repo OWNER/NAME, or --input with the output of `gh pr list`."
        if not audit.total:
            where = 'commits whose subject ends like "(#123)"' if self._is_git else "pull requests"
            period = f" since {self._arguments.since:%Y-%m-%d}" if self._arguments.since else ""
            advice = f" This history does not keep descriptions. {other_sources}"
            raise DesclintError(
                f"found no {where}{period}.{advice if self._is_git and not period else ''}"
            )
        if self._commit_lists * 2 > audit.total and audit.with_heading * 10 < audit.total:
            raise DesclintError(
                f"this history does not keep descriptions: {self._commit_lists:,} of "
                f"{plural(audit.total, 'pull request')} have only a title or a list of commits. "
                + other_sources
            )
        if audit.unchecked.total() == audit.total:
            raise DesclintError(f"no pull request could be read: {next(iter(audit.unchecked))}.")


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError(f"{text!r} is not a whole number, 0 or more")
    return int(text)


def _date(text: str) -> datetime:
    if date := parse_time(text):
        return date
    raise argparse.ArgumentTypeError(f"{text!r} is not a date such as 2026-01-31")
