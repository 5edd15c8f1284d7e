"""What desclint needs of a forge."""

from collections.abc import Iterator, Sequence
from datetime import datetime
from typing import NamedTuple, Protocol

from desclint.document.origin import Origin
from desclint.errors import DesclintError
from desclint.policy.pull_request import Fact, PullRequest
from desclint.sources.history import Record
from desclint.sources.repository import Repository


class ForgeError(DesclintError):
    """A request to a forge failed."""

    def __init__(self, message: str, status: int | None = None) -> None:
        super().__init__(message)
        self.status = status


class RateLimitError(ForgeError):
    """The forge will answer again, but not soon."""


class Pull(NamedTuple):
    name: str  # as the forge's users write it
    number: int
    body: str
    facts: PullRequest
    head_commit: str | None
    file_count: int | None


class RemoteRepository(Repository, Protocol):
    wanted: set[str]  # the paths that were read or looked for


class Forge(Protocol):
    """One project on a forge. Every method may raise ForgeError."""

    project: str

    def pull(self, number: int) -> Pull:
        """Return the pull request as it is now."""

    def changed_files(self, pull: Pull) -> list[str] | None:
        """Return the paths, old names included, or None if the forge will not list them all."""

    def repositories(self, ref: str | None = None) -> Sequence[RemoteRepository]:
        """Return where to look for templates and policies: the project, then any fallback."""

    def last_change(self, file: Origin) -> datetime | None:
        """Return when a file of one of `repositories` was last changed."""

    def merged_pulls(self, since: datetime | None, needs: frozenset[Fact]) -> Iterator[Record]:
        """Yield merged pull requests, the most recently active first."""

    def set_comment(self, pull: Pull, text: str | None) -> None:
        """Leave exactly one comment of ours that says `text`, or none if `text` is None."""

    def set_label(self, pull: Pull, name: str, wanted: bool) -> None:
        """Add or remove a label."""


class Run(NamedTuple):
    """The pull request that a CI job was started for."""

    forge: Forge
    number: int
    copy: Pull | None  # as it was when the job was first started
