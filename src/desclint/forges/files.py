"""A repository's files, read through an API.

A forge answers 404 for what we may not see as well as for what isn't there. So a file counts as
absent only if the listing of its folder, which did succeed, leaves it out.
"""

import posixpath
import re
from abc import abstractmethod
from collections.abc import Iterator, Mapping
from datetime import datetime
from typing import NamedTuple

from desclint.document.origin import Origin
from desclint.errors import DesclintError, ForgeError, UnreadableError
from desclint.forges.client import Client
from desclint.policy.conventions import Conventions
from desclint.sources.repository import PROJECT_SEGMENT, Hosted
from desclint.text.phrasing import quote


class NamingError(DesclintError):
    """No project can have this name."""


def checked_name(project: str, nested: bool = False) -> str:
    """A project's name goes into URLs, where it must not lead elsewhere."""
    pattern = rf"{PROJECT_SEGMENT}(?:/{PROJECT_SEGMENT}){'+' if nested else ''}"
    if re.fullmatch(pattern, project, re.ASCII):
        return project
    raise NamingError(f"{quote(project)} names no repository. Give it as OWNER/NAME or a URL.")


class Commit(NamedTuple):
    parent: str | None
    time: datetime | None


class RemoteFolder(Hosted):
    """A project at `ref`, or else on its default branch."""

    blind_spot: str | None = None  # why it may hold a template that was not found

    def __init__(
        self, client: Client, conventions: Conventions, project: str, ref: str | None = None
    ) -> None:
        self.project = project
        self.wanted: set[str] = set()  # the paths that were read or looked for
        self._client = client
        self.conventions = conventions
        self._ref = ref
        self._listings: dict[str, dict[str, bool]] = {}

    def entries(self, folder: str) -> Mapping[str, bool]:
        if folder not in self._listings:
            exists = not folder or (folder.strip("/.") != "" and self.kind(folder))
            self._listings[folder] = self._list(folder) if exists else {}
        return self._listings[folder]

    def kind(self, path: str) -> bool | None:
        self.wanted.add(path)
        folder, name = posixpath.split(path)
        return self.entries(folder).get(name)

    def read(self, path: str, limit: int) -> bytes:
        path = posixpath.normpath(path)
        kind = self.kind(path)
        if kind is not False:
            problem = "is a folder, not a file" if kind else "does not exist"
            raise UnreadableError(f"{self.label(path)} {problem}.")
        return self._download(path)[:limit]

    def origin(self, path: str) -> Origin:
        return Origin(self.label(path), path, self.project)

    def label(self, path: str) -> str:
        return f"{self.project}:{path}"

    def _doubting_ref(self, error: ForgeError) -> ForgeError:
        is_doubtful = error.status == 404 and self._ref
        return error.advising(f'Is the ref "{self._ref}" right?') if is_doubtful else error

    @abstractmethod
    def other(self, project: str, ref: str | None = None) -> "RemoteFolder": ...

    @abstractmethod
    def commits(self, path: str) -> Iterator[Commit]:
        """Yield the commits that changed a file, the newest first."""

    @abstractmethod
    def _list(self, folder: str) -> dict[str, bool]: ...

    @abstractmethod
    def _download(self, path: str) -> bytes: ...
