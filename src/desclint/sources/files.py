"""Files on disk, and standard input."""

import os
import sys
from collections.abc import Mapping
from pathlib import Path

from desclint.document.origin import Origin
from desclint.errors import UnreadableError
from desclint.sources.encoding import MAX_BYTES, decode

STDIN_NAME = "<stdin>"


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
            raise unreadable(self.label(folder), error) from None

    def kind(self, path: str) -> bool | None:
        return (self.root / path).is_dir() if os.path.lexists(self.root / path) else None

    def read(self, path: str, limit: int) -> bytes:
        return _read(self.root / path, self.label(path), limit)

    def origin(self, path: str) -> Origin:
        return Origin(self.label(path), str(self.root / path))

    def label(self, path: str) -> str:
        """Name the file from the current folder, unless the two are unrelated."""
        file, here = Path(os.path.normpath(self.root / path)), Path.cwd()
        related = here.is_relative_to(self.root) or file.is_relative_to(here)
        return os.path.relpath(file, here) if related and file.drive == here.drive else str(file)


def read_text(path: str) -> str:
    """Read a file, or standard input if `path` is "-"."""
    return read_with_bytes(path)[0]


def read_with_bytes(path: str) -> tuple[str, bytes]:
    """Like `read_text`, with the bytes that the text was saved as."""
    if path != "-":
        data = read_bytes(path, MAX_BYTES)
        return decode(data, path), data
    if sys.stdin is None:
        raise UnreadableError("standard input is closed.")
    data = sys.stdin.buffer.read(MAX_BYTES)
    return decode(data, "standard input"), data


def name_of(path: str) -> str:
    return STDIN_NAME if path == "-" else path


def read_bytes(path: str, limit: int) -> bytes:
    return _read(Path(path), path, limit)


def unreadable(name: str, error: OSError) -> UnreadableError:
    if isinstance(error, FileNotFoundError):
        return UnreadableError(f"{name} does not exist.")
    if isinstance(error, IsADirectoryError):
        return UnreadableError(f"{name} is a folder, not a file.")
    return UnreadableError(f"{name} cannot be read: {error.strerror}.")


def _read(path: Path, name: str, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(limit)
    except OSError as error:
        raise unreadable(name, error) from None
