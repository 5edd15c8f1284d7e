"""A tree of files, whether it is on disk or behind a forge's API."""

import posixpath
from abc import abstractmethod
from collections.abc import Mapping
from typing import NamedTuple, Protocol

from desclint.document.origin import Origin
from desclint.policy.conventions import Conventions
from desclint.sources.encoding import bytes_to_read, decode

# One part of a project's name, which is neither . nor ..
PROJECT_SEGMENT = r"(?!\.\.?(?:/|$))[\w.][\w.-]*"
# Stands for a path. GitLab puts this template before those in the files.
PRESET = "(the template in the project's settings)"


class Repository(Protocol):
    """Paths are relative to the root, which is "", and use forward slashes."""

    def entries(self, folder: str) -> Mapping[str, bool]:
        """Map each name in the folder to whether it is a folder. Empty if it doesn't exist."""

    def kind(self, path: str) -> bool | None:
        """Return True for a folder, False for a file, and None if there is neither."""

    def read(self, path: str, limit: int) -> bytes:
        """Return at most the first `limit` bytes, or raise UnreadableError."""

    def origin(self, path: str) -> Origin:
        """Say which file this is, for a user and for a later look-up."""


class Site(Protocol):
    """The forge that a repository belongs to."""

    @property
    def conventions(self) -> Conventions: ...

    def other(self, project: str, ref: str | None = None) -> "Hosted":
        """Return another project's files on the same forge, by default on its default branch."""


class Hosted(Repository):
    """A Repository on a forge, and so its own Site."""

    conventions: Conventions

    @abstractmethod
    def other(self, project: str, ref: str | None = None) -> "Hosted": ...


class File(NamedTuple):
    repository: Repository
    path: str

    @property
    def origin(self) -> Origin:
        return self.repository.origin(self.path)

    @property
    def label(self) -> str:
        return self.origin.label

    def beside(self, relative: str) -> "File":
        path = posixpath.normpath(posixpath.join(posixpath.dirname(self.path), relative))
        return File(self.repository, path)

    def exists(self) -> bool:
        return self.repository.kind(posixpath.normpath(self.path)) is not None

    def is_folder(self) -> bool:
        return bool(self.repository.kind(posixpath.normpath(self.path)))

    def text(self) -> str:
        return decode(self.repository.read(self.path, bytes_to_read()), self.label)
