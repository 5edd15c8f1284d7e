"""What desclint needs of a forge."""

from abc import abstractmethod
from collections.abc import Callable, Iterator, Sequence
from datetime import datetime
from typing import NamedTuple, Protocol

from desclint.document.origin import Origin
from desclint.policy.conventions import Conventions
from desclint.policy.pull_request import Fact, PullRequest
from desclint.sources.history import Record
from desclint.sources.repository import Hosted

# A change that is ready to be sent, so that the caller can first make sure that it is still due.
Write = Callable[[], object]


class Pull(NamedTuple):
    name: str  # as the forge's users write it
    number: int
    body: str
    facts: PullRequest
    head_commit: str | None = None
    file_count: int | None = None
    opened: datetime | None = None
    author_id: int | None = None


class Commit(NamedTuple):
    sha: str | None
    parent: str | None
    time: datetime | None


class RemoteRepository(Hosted):
    project: str
    wanted: set[str]  # the paths that were read or looked for
    blind_spot: str | None = None  # why it may hold a template that was not found

    @abstractmethod
    def commits(self, path: str) -> list[Commit]:
        """Return the latest commits that changed a file, the newest first."""


class Forge(Protocol):
    """One project on a forge. Every method may raise ForgeError."""

    project: str
    conventions: Conventions

    def pull(self, number: int) -> Pull:
        """Return the pull request as it is now."""

    def open_pull(self, branch: str, sources: Sequence[str]) -> int | None:
        """Return the number of the one from this branch of any of the projects in `sources`."""

    def changed_files(self, pull: Pull) -> list[str] | None:
        """Return the paths, old names included, or None if the forge will not list them all."""

    def changed_lines(self, pull: Pull) -> int | None:
        """Return additions plus deletions, or None if the forge will not count them all."""

    def is_by_maintainer(self, pull: Pull) -> bool | None:
        """Return whether the author may write to the project, or None if the forge won't say."""

    def repositories(self, ref: str | None = None) -> Sequence[RemoteRepository]:
        """Return where to look for templates and policies: the project, then any fallback."""

    def last_change(self, file: Origin) -> datetime | None:
        """Return when a file of one of `repositories` was last changed."""

    def merged_pulls(self, since: datetime | None, needs: frozenset[Fact]) -> Iterator[Record]:
        """Yield merged pull requests, the most recently active first."""

    def plan_comment(self, pull: Pull, text: str | None) -> list[Write]:
        """Plan for exactly one comment of ours that says `text`, or none if `text` is None."""

    def plan_label(self, pull: Pull, name: str, wanted: bool) -> list[Write]:
        """Plan to add or remove a label."""

    def needed_to_write(self, what: str) -> str:
        """Say what a token needs in order to keep the "comment" or the "label"."""


class Run(NamedTuple):
    """The pull request that a CI job was started for."""

    forge: Forge
    number: int
    copy: Pull | None  # as it was when the job was first started
    why_no_copy: str = ""
