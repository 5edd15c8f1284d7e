"""The past pull requests that `audit` and `init --from-history` read."""

from collections.abc import Callable, Iterable, Iterator
from datetime import datetime
from itertools import islice
from typing import NamedTuple

from desclint.audit.tally import Audit
from desclint.errors import DesclintError, ForgeError
from desclint.forges.choosing import project_named
from desclint.policy.model import Policy
from desclint.sources import git_history, json_history
from desclint.sources.history import Record
from desclint.sources.merge_messages import lacks_description
from desclint.text.phrasing import plural

DEFAULT_LIMIT = 200
# Wraps the records as they are read, and is told how many there may be.
Progress = Callable[[Iterator[Record], int | None], Iterator[Record]]
_OTHER_SOURCES = "Read them from the forge with --repo and the project's URL, or use --input."


class Selection(NamedTuple):
    """Which pull requests to read. With no `repo` and no `input`, they come from git."""

    git: str | None = None
    repo: str | None = None
    input: str | None = None
    limit: int | None = None  # 0 for all
    since: datetime | None = None


class History:
    """The pull requests that are selected, read once."""

    def __init__(self, selection: Selection, progress: Progress, forge: str | None = None) -> None:
        self.forge_name = forge
        self._progress = progress
        self._selection = selection
        self._limit = DEFAULT_LIMIT if selection.limit is None else selection.limit
        self._is_git = selection.repo is None and selection.input is None
        self._count = 0
        self._without_description = 0
        self._undated = 0
        self._partial: str | None = None
        self._shallow: str | None = None
        self.forge = None if selection.repo is None else project_named(selection.repo, forge)

    def read(self, policy: Policy) -> Iterator[Record]:
        """Yield the pull requests, with the facts that `policy` needs."""
        return self._read(policy, self._limit)

    def find(self, number: int, policy: Policy) -> Record:
        # Only a forge's history is costly to search to its end.
        limit = self._limit if self.forge else self._selection.limit or 0
        for record in self._read(policy, limit):
            if record.number == number:
                return record
        more = "--limit 0 reads them all." if 0 < limit == self._count else ""
        forge = policy.conventions
        raise DesclintError(
            f"{forge.sigil}{number} is not among the {forge.pulls(self._count)} read. "
            f"{self._partial or self._shallow or more}".rstrip()
        )

    def audit(self, policy: Policy, records: Iterable[Record] | None = None) -> Audit:
        """Judge the pull requests by `policy`: all of them, or these that `read` gave."""
        changed, remarks = self._template_change(policy)
        audit = Audit(policy, changed).extend(self.read(policy) if records is None else records)
        audit.partial, audit.shallow = self._partial, self._shallow
        self._check_usable(audit)
        audit.remarks += remarks
        if self._undated:
            undated = plural(self._undated, "record")
            audit.remarks.append(f'--since could not filter {undated} with no "mergedAt" date.')
        if self._count == self._limit:
            audit.remarks.append(
                f"Stopped after {audit.forge.pulls(self._limit)}. --limit 0 reads them all."
            )
        return audit

    def _read(self, policy: Policy, limit: int) -> Iterator[Record]:
        try:
            for record in self._progress(
                islice(self._records(policy), limit or None), limit or None
            ):
                self._count += 1
                yield record
        except ForgeError as error:
            if not self._count:
                raise
            self._partial = str(error)
        except git_history.ShallowCloneError as error:
            self._shallow = str(error)

    def _records(self, policy: Policy) -> Iterator[Record]:
        selection = self._selection
        since = selection.since
        if self.forge:
            records = self.forge.merged_pulls(since, policy.needs)
        elif selection.input is None:
            records = git_history.pull_requests(selection.git or "HEAD", since, policy.needs)
        else:
            records = json_history.pull_requests(selection.input, policy.conventions.max_characters)
        for record in records:
            if since and record.time and record.time < since:
                continue
            self._undated += bool(since and not record.time and not record.problem)
            self._without_description += self._is_git and lacks_description(record.body)
            yield record

    def _template_change(self, policy: Policy) -> tuple[datetime | None, list[str]]:
        files = [layout.template.origin for layout in policy.layouts if layout.template.origin]
        local = [file.path for file in files if file.project is None]
        if local or not self.forge:
            return (git_history.last_change(local) if local else None), []
        try:
            times = [self.forge.last_change(file) for file in files]
        except ForgeError as error:
            return None, [f"Could not tell whether the template changed in this period: {error}"]
        return max(filter(None, times), default=None), []

    def _check_usable(self, audit: Audit) -> None:
        if not self._count:
            since = self._selection.since
            found = f"found no {audit.forge.noun}s{f' since {since:%Y-%m-%d}' if since else ''}."
            if self._is_git and not since and not self._shallow:
                found += (
                    f' No commit names one, as "Fix the cache ({audit.forge.sigil}123)" would, so '
                    f"this git history does not keep descriptions. {_OTHER_SOURCES}"
                )
            raise DesclintError(f"{found} {self._shallow or ''}".rstrip())
        if self._without_description * 2 > self._count and audit.with_heading * 10 < audit.total:
            raise DesclintError(
                f"this git history does not keep descriptions: {self._without_description:,} of "
                f"{audit.forge.pulls(self._count)} left only a title or a list of commits. "
                f"{_OTHER_SOURCES} {self._shallow or ''}".rstrip()
            )
        if audit.unchecked.total() == audit.total:
            first = next(iter(audit.unchecked_pulls))
            name = first.name(audit.forge.sigil)
            raise DesclintError(f"no {audit.forge.noun} could be read. {name}: {first.reason}.")
