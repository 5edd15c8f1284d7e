"""GitHub as a Forge."""

from collections.abc import Iterator
from datetime import datetime

from desclint.document.origin import Origin
from desclint.forges.github import contents, feedback, pulls
from desclint.forges.github.client import Client
from desclint.forges.github.contents import RemoteFolder
from desclint.forges.protocol import Pull
from desclint.policy.pull_request import Fact
from desclint.sources.history import Record


class GitHub:
    def __init__(self, client: Client, project: str) -> None:
        self._client = client
        self.project = project

    def pull(self, number: int) -> Pull:
        return pulls.fetch_pull(self._client, self.project, number)

    def changed_files(self, pull: Pull) -> list[str] | None:
        return pulls.changed_files(self._client, self.project, pull.number, pull.file_count)

    def repositories(self, ref: str | None = None) -> list[RemoteFolder]:
        own = RemoteFolder(self._client, self.project, ref)
        shared = f"{self.project.partition('/')[0]}/.github"
        if self.project == shared:
            return [own]
        return [own, RemoteFolder(self._client, shared, may_be_absent=True)]

    def last_change(self, file: Origin) -> datetime | None:
        return contents.last_change(self._client, file)

    def merged_pulls(self, since: datetime | None, needs: frozenset[Fact]) -> Iterator[Record]:
        return pulls.merged_pulls(self._client, self.project, since, needs)

    def set_comment(self, pull: Pull, text: str | None) -> None:
        feedback.set_comment(self._client, self.project, pull, text)

    def set_label(self, pull: Pull, name: str, wanted: bool) -> None:
        feedback.set_label(self._client, self.project, pull, name, wanted)
