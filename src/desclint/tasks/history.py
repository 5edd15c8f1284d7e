"""The past pull requests that `audit` and `init --from-history` read."""

from collections.abc import Callable, Iterator
from datetime import datetime
from itertools import islice
from typing import NamedTuple

from desclint.audit.tally import Audit
from desclint.errors import DesclintError
from desclint.forges.choosing import project_named
from desclint.forges.protocol import ForgeError, RateLimitError
from desclint.policy.model import Policy
from desclint.sources import git, git_history, json_history
from desclint.sources.history import Record
from desclint.text.phrasing import plural

DEFAULT_LIMIT = 200
# Wraps the records as they are read, and is told how many there may be.
Progress = Callable[[Iterator[Record], int | None], Iterator[Record]]


class Selection(NamedTuple):
    """Which pull requests to read. With no `repo` and no `input`, they come from git."""

    git: str | None = None
    repo: str | None = None
    input: str | None = None
    limit: int | None = None  # 0 for all
    since: datetime | None = None


class History:
    """The pull requests that are selected, read once."""

    def __init__(self, selection: Selection, progress: Progress) -> None:
        self._progress = progress
        self._selection = selection
        self._limit = DEFAULT_LIMIT if selection.limit is None else selection.limit
        self._is_git = selection.repo is None and selection.input is None
        self._commit_lists = 0
        self._undated = 0
        self.forge = None if selection.repo is None else project_named(selection.repo)

    def audit(self, policy: Policy, keep: list[Record] | None = None) -> Audit:
        """Judge each pull request by `policy`, and add it to `keep` if that is given."""
        changed, remarks = self._template_change(policy)
        audit = Audit(policy, changed)
        audit.remarks += remarks
        try:
            limit = self._limit or None
            for record in self._progress(islice(self._records(policy), limit), limit):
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
        selection = self._selection
        since = selection.since
        if self.forge:
            records = self.forge.merged_pulls(since, policy.needs)
        elif selection.input is None:
            records = git_history.pull_requests(selection.git or "HEAD", since, policy.needs)
        else:
            records = json_history.pull_requests(selection.input)
        for record in records:
            if since and record.time and record.time < since:
                continue
            self._undated += bool(since and not record.time and not record.problem)
            self._commit_lists += self._is_git and git_history.is_only_commit_list(record.body)
            yield record

    def _template_change(self, policy: Policy) -> tuple[datetime | None, list[str]]:
        files = [layout.template.origin for layout in policy.layouts if layout.template.origin]
        local = [file.path for file in files if file.project is None]
        if local or not self.forge:
            return (git.last_change(local) if local else None), []
        try:
            times = [self.forge.last_change(file) for file in files]
        except ForgeError as error:
            return None, [f"Whether the template changed in this range is not known: {error}"]
        return max(filter(None, times), default=None), []

    def _check_usable(self, audit: Audit) -> None:
        other_sources = "Use --repo OWNER/NAME, or --input with the output of `gh pr list`."
        if not audit.total:
            where = 'commits whose subject ends like "(#123)"' if self._is_git else "pull requests"
            period = f" since {self._selection.since:%Y-%m-%d}" if self._selection.since else ""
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
