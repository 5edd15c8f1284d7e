"""What desclint needs of a forge, and what all of them do alike."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence, Set
from dataclasses import replace
from datetime import datetime
from typing import Any, NamedTuple

from desclint.document.origin import Origin
from desclint.forges.client import Client, Json, field, unless_refused
from desclint.forges.files import RemoteFolder
from desclint.policy.conventions import Conventions
from desclint.policy.pull_request import Fact, PullRequest, shared_label
from desclint.sources.history import Record, parse_time, record_from_json

_MARKER = "<!-- desclint:report -->"
_MAX_COMMENT = 60_000


class Pull(NamedTuple):
    number: int
    body: str
    facts: PullRequest
    head_commit: str | None = None
    file_count: int | None = None
    opened: datetime | None = None
    author_id: int | None = None
    url: str | None = None

    def has_label(self, name: str) -> bool | None:
        labels = self.facts.labels
        return None if labels is None else shared_label([name], labels) is not None


class Forge(ABC):
    """One project on a forge. Every method may raise ForgeError."""

    needed_to_write: str  # says what a token needs in order to keep a comment or a label
    _pulls: str  # the API's path to the pull requests
    _merged_query: str  # lists at least the merged ones, the most recently updated first
    _edit_method: str  # for a comment

    def __init__(self, client: Client, project: str, conventions: Conventions) -> None:
        self.project = project
        self.conventions = conventions
        self.client = client

    @abstractmethod
    def owners_projects(self) -> Iterator[str]:
        """Yield those of this project's owner or group that take pull requests of their own."""

    @abstractmethod
    def open_pull(self, branch: str, sources: Sequence[str]) -> int | None:
        """Return the number of the one from this branch of any of the projects in `sources`."""

    @abstractmethod
    def changed_files(self, pull: Pull) -> list[str] | None:
        """Return the paths, old names included, or None if the forge will not list them all."""

    @abstractmethod
    def changed_lines(self, pull: Pull) -> int | None:
        """Return additions plus deletions, or None if the forge will not count them all."""

    @abstractmethod
    def is_by_maintainer(self, pull: Pull) -> bool | None:
        """Return whether the author may write to the project, or None if the forge won't say."""

    @abstractmethod
    def repositories(self, ref: str | None = None) -> Sequence[RemoteFolder]:
        """Return where to look for templates and policies: the project, then any fallback."""

    @abstractmethod
    def keep_comment(self, pull: Pull, text: str | None) -> None:
        """Leave exactly one comment of ours that says `text`, or none if `text` is None."""

    @abstractmethod
    def set_label(self, pull: Pull, name: str, wanted: bool) -> None: ...

    @abstractmethod
    def _ours_among(self, comments: list[Json]) -> list[Json]:
        """Return those that the token's owner wrote."""

    def _in_github_shape(self, item: Json) -> Json:
        return item

    def _look_up_commit(self, commit: str) -> None:
        """Every token that may read a file may do it this way."""
        self.repositories(commit)[0].kind("README.md")

    def pull(self, number: int) -> Pull:
        """Return the pull request as it is now."""
        path = f"{self._pulls}/{number}"
        if pull := self.read_pull(self.client.request("GET", path)):
            return pull
        raise self.client.unexpected(path)

    def name_of(self, pull: Pull) -> str:
        return f"{self.project}{self.conventions.sigil}{pull.number}"

    def read_pull(self, item: object) -> Pull | None:
        item = self._in_github_shape(item) if isinstance(item, dict) else {}
        record, count = record_from_json(item), item.get("changed_files")
        if record.number is None or record.problem:
            return None
        return Pull(
            record.number,
            record.body,
            record.facts,
            head_commit=field(item, "head", "sha"),
            file_count=count if isinstance(count, int) else None,
            opened=parse_time(item.get("created_at")),
            author_id=field(item, "user", "id"),
            url=record.url,
        )

    def with_costly_facts(self, pull: Pull, needs: Set[Fact]) -> PullRequest:
        """Fetch those of `needs` that are not known yet. The head comes with the pull request."""
        sources: dict[str, Callable[[Pull], Any]] = {
            "changed_files": self.changed_files,
            "changed_lines": self.changed_lines,
            "maintainer": self.is_by_maintainer,
        }
        unknown = (name for name in sources if name in needs and getattr(pull.facts, name) is None)
        return replace(pull.facts, **{name: sources[name](pull) for name in unknown})

    def merged_pulls(
        self, since: datetime | None, needs: Set[Fact], until: datetime | None = None
    ) -> Iterator[Record]:
        """Yield merged pull requests, the most recently active first. None is after `until`."""
        seen = set()  # One that is updated while we page appears twice.
        for listed in self.client.pages(f"{self._pulls}?{self._merged_query}"):
            item = self._in_github_shape(listed)
            updated = parse_time(item.get("updated_at"))
            if since and updated and updated < since:
                return
            record = record_from_json(item)
            time = record.time if item.get("merged_at") else None
            is_due = time and (since or time) <= time <= (until or time)
            if is_due and record.number and record.number not in seen:
                seen.add(record.number)
                pull = self.read_pull(listed) if needs else None
                yield record._replace(facts=self.with_costly_facts(pull, needs)) if pull else record

    def has(self, change: int | str) -> bool:
        """Can the project be shown to have the pull request of this number, or this commit?"""
        with unless_refused():
            if isinstance(change, int):
                self.pull(change)
            else:
                self._look_up_commit(change)
            return True
        return False

    def last_change(self, file: Origin) -> datetime | None:
        """Return when a file of one of `repositories` was last changed."""
        own = self.repositories()[0]
        files = own.other(file.project) if file.project and file.project != self.project else own
        return next((commit.time for commit in files.commits(file.path)), None)

    def _keep_comment_in(self, thread: str, comments: str, text: str | None) -> None:
        """The path `thread` lists comments and takes a new one; below `comments` is each by id."""
        client = self.client
        marked = [item for item in client.pages(thread) if _MARKER in str(item.get("body"))]
        ours = self._ours_among(marked) if marked else []  # Anyone can paste the marker.
        paths = [f"{comments}/{comment.get('id')}" for comment in ours]
        if text is not None:
            body = f"{_MARKER}\n{text[:_MAX_COMMENT]}"
            if not ours:
                client.request("POST", thread, {"body": body})
            elif ours[0]["body"].replace("\r\n", "\n").strip() != body.strip():
                client.request(self._edit_method, paths[0], {"body": body})
        for path in paths if text is None else paths[1:]:
            client.delete(path)


class Run(NamedTuple):
    """The pull request that a CI job was started for."""

    forge: Forge
    number: int
    copy: Pull | None  # as it was when the job started, if that is certain
    why_no_copy: str = ""
