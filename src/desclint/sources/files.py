"""Files on disk, and standard input."""

import os
import sys
from collections.abc import Iterator, Mapping
from contextlib import contextmanager, nullcontext
from pathlib import Path
from typing import BinaryIO

from desclint.document.origin import Origin
from desclint.document.reader import MAX_CHARACTERS
from desclint.errors import UnreadableError
from desclint.sources.encoding import bytes_to_read, decode


class Folder:
    """A Repository on disk."""

    def __init__(self, root: Path) -> None:
        self.root = root

    def entries(self, folder: str) -> Mapping[str, bool]:
        try:
            with os.scandir(self.root / folder) as found:
                return {entry.name: entry.is_dir() for entry in found}
        except (FileNotFoundError, NotADirectoryError, ValueError):
            return {}
        except OSError as error:
            raise _unreadable(self.label(folder), error) from None

    def kind(self, path: str) -> bool | None:
        return (self.root / path).is_dir() if os.path.lexists(self.root / path) else None

    def read(self, path: str, limit: int) -> bytes:
        with opened(self.root / path, self.label(path)) as file:
            return file.read(limit)

    def origin(self, path: str) -> Origin:
        return Origin(self.label(path), str(self.root / path))

    def label(self, path: str) -> str:
        """Name the file from the current folder, unless the two are unrelated."""
        file, here = Path(os.path.normpath(self.root / path)), Path.cwd()
        related = here.is_relative_to(self.root) or file.is_relative_to(here)
        return os.path.relpath(file, here) if related and file.drive == here.drive else str(file)


def read_text(path: str, limit: int = MAX_CHARACTERS) -> str:
    """Read a file, or standard input if `path` is "-". `limit` is in characters."""
    return read_with_bytes(path, limit)[0]


def read_with_bytes(path: str, limit: int) -> tuple[str, bytes]:
    """Like `read_text`, with the bytes that the text was saved as."""
    with opened(path) as file:
        data = file.read(bytes_to_read(limit))
    return decode(data, name_of(path), limit), data


def name_of(path: str) -> str:
    return "<stdin>" if path == "-" else path


@contextmanager
def opened(path: str | Path, name: str | None = None) -> Iterator[BinaryIO]:
    """The text "-" is standard input. Errors call the file by `name`, if that is given."""
    if path == "-" and sys.stdin is None:
        raise UnreadableError("standard input is closed.")
    try:
        with nullcontext(sys.stdin.buffer) if path == "-" else Path(path).open("rb") as file:
            yield file
    except OSError as error:
        raise _unreadable(name or name_of(str(path)), error) from None


def _unreadable(name: str, error: OSError) -> UnreadableError:
    if isinstance(error, FileNotFoundError):
        return UnreadableError(f"{name} does not exist.")
    if isinstance(error, IsADirectoryError):
        return UnreadableError(f"{name} is a folder, not a file.")
    return UnreadableError(f"{name} cannot be read: {error.strerror}.")
