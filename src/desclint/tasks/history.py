"""The past pull requests that `audit`, `extract` and `init --from-history` read."""

from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from itertools import islice
from typing import Any, NamedTuple

from desclint.errors import DesclintError, ForgeError
from desclint.forges.base import Forge
from desclint.policy.conditions import skip_reason
from desclint.policy.model import Policy
from desclint.policy.pull_request import UNWRITTEN
from desclint.sources import git_history, json_history
from desclint.sources.history import Record
from desclint.sources.merge_messages import lacks_description
from desclint.text.phrasing import plural

DEFAULT_LIMIT = 200
# So many commits in a row with no description are a merge setting, and not the authors' doing.
LONG_RUN = 10
OTHER_SOURCES = "Read them from the forge with --repo and the project's URL, or use --input."
# Wraps the records as they are read, and is told how many there may be.
Progress = Callable[[Iterator[Any], int | None], Iterator[Any]]


class _Marked(NamedTuple):
    record: Record
    is_bare: bool  # its commit has no description
    is_left_out: bool = False  # as one of a long run of those


class Selection(NamedTuple):
    """Which pull requests to read. With no forge and no `input`, they come from git."""

    git: str | None = None
    input: str | None = None
    limit: int | None = None  # 0 for all
    since: datetime | None = None
    until: datetime | None = None


class History:
    """The pull requests that are selected, read once."""

    def __init__(
        self, selection: Selection, forge: Forge | None, progress: Progress = lambda items, _: items
    ) -> None:
        self.selection, self.forge = selection, forge
        self.is_git = forge is None and selection.input is None
        self.limit = DEFAULT_LIMIT if selection.limit is None else selection.limit
        self.count = 0  # of those that were read
        self.left_out = 0  # in long runs of commits with no description
        self.bare = 0  # other commits with no description
        self.failure: str | None = None  # why the forge stopped partway
        self.shallow: str | None = None  # why git lacks the older commits
        self._progress = progress
        self._undated = 0

    def read(self, policy: Policy, watched: Sequence[str] = ()) -> Iterator[Record]:
        """Yield the pull requests, with the facts that `policy` needs. See Record.age."""
        for record, is_bare, is_left_out in self._counted(policy, self.limit, watched):
            self.left_out += is_left_out
            if not is_left_out:
                self.bare += is_bare
                yield record

    def find(self, number: int, policy: Policy) -> Record:
        # Only a forge's history is costly to search to its end.
        limit = self.limit if self.forge else self.selection.limit or 0
        for record, *_ in self._counted(policy, limit):
            if record.number == number:
                return record
        more = "--limit 0 reads them all." if 0 < limit == self.count else ""
        forge = policy.conventions
        raise DesclintError(
            f"{forge.sigil}{number} is not among the {forge.pulls(self.count)} read. "
            f"{self.failure or self.shallow or more}".rstrip()
        )

    def require_any(self, policy: Policy) -> None:
        """Once it is read: raise DesclintError if it was empty."""
        if self.count:
            return
        days = (("since", self.selection.since), ("until", self.selection.until))
        period = "".join(f" {word} {day:%Y-%m-%d}" for word, day in days if day)
        found = f"found no {policy.conventions.noun}s{period}."
        if ".." in (self.selection.git or ""):
            found = f"found no {policy.conventions.noun}s in {self.selection.git}{period}."
        elif self.is_git and not period and not self.shallow:
            found += (
                f' No commit names one, as "Fix the cache ({policy.conventions.sigil}123)" would, '
                f"so this git history does not keep descriptions. {OTHER_SOURCES}"
            )
        raise DesclintError(f"{found} {self.shallow or ''}".rstrip())

    def warnings(self, policy: Policy) -> Iterator[str]:
        """Once it is read: say what it lacks."""
        if self.shallow:
            yield self.shallow
        if self.left_out:
            yield (
                f"Left out {self.left_out:,} of {policy.conventions.pulls(self.count)}, whose "
                "commits have no description. So many in a row come from a merge setting. "
                f"{OTHER_SOURCES}"
            )
        if self.bare >= LONG_RUN and self.bare * 5 > self.count - self.left_out:
            yield (
                f"{self.bare:,} commits have only a title or a list of commits, and are read as "
                f"that. Whoever merged may have dropped their descriptions. {OTHER_SOURCES}"
            )

    def notes(self, policy: Policy) -> Iterator[str]:
        if self._undated:
            undated = plural(self._undated, "record")
            yield f'--since and --until could not filter {undated} with no "mergedAt" date.'
        if 0 < self.count == self.limit:
            yield f"Stopped after {policy.conventions.pulls(self.limit)}. --limit 0 reads them all."

    def _counted(
        self, policy: Policy, limit: int, watched: Sequence[str] = ()
    ) -> Iterator[_Marked]:
        marked = self._marked(policy, watched)
        try:
            for each in self._progress(islice(marked, limit or None), limit or None):
                self.count += 1
                yield each
        except ForgeError as error:
            if not self.count:
                raise
            self.failure = str(error)

    def _marked(self, policy: Policy, watched: Sequence[str]) -> Iterator[_Marked]:
        """Tell of each record whether it is in a long run of commits with no description."""
        run = 0
        held: list[_Marked] = []  # a run that may yet be long
        try:
            for record in self._records(policy, watched):
                is_bare = self._is_bare(record, policy)
                # A bot that writes its own commit message ends no run.
                goes_on = is_bare or (run and skip_reason(policy, record.facts, UNWRITTEN))
                run = run + is_bare if goes_on else 0
                held.append(_Marked(record, is_bare))
                if not 0 < run < LONG_RUN:
                    yield from (
                        each._replace(is_left_out=each.is_bare and run > 0) for each in held
                    )
                    held = []
        except git_history.ShallowCloneError as error:
            self.shallow = str(error)
        yield from held

    def _is_bare(self, record: Record, policy: Policy) -> bool:
        if not (self.is_git and lacks_description(record.body)):
            return False
        # A template may itself open with a list, which looks like one of commits.
        opening = record.body.strip().partition("\n")[0].rstrip()
        is_templates = opening and any(opening in each.template.text for each in policy.layouts)
        return not (is_templates or skip_reason(policy, record.facts, UNWRITTEN))

    def _records(self, policy: Policy, watched: Sequence[str]) -> Iterator[Record]:
        revisions, file, _, since, until = self.selection
        needs, claims = policy.needs, policy.severity("unbacked-claim")
        # On a forge, the files cost a request each, which a warning is not worth.
        if claims == "error" or (claims == "warning" and self.is_git):
            needs |= {"changed_files"}
        if self.forge:
            records = self.forge.merged_pulls(since, needs, until)
        elif file is None:
            records = git_history.pull_requests(revisions or "HEAD", since, needs, watched)
        else:
            records = json_history.pull_requests(file, policy.conventions.max_characters)
        for record in records:
            time = record.time
            self._undated += bool((since or until) and not time and not record.problem)
            if not time or (since or time) <= time <= (until or time):
                yield record
