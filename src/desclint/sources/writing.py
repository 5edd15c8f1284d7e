"""Writes a file whole, or not at all."""

import os
import stat
from contextlib import suppress
from itertools import count
from pathlib import Path

from desclint.errors import DesclintError


def write_atomically(path: str | os.PathLike[str], data: bytes) -> None:
    """Create or replace a file, with any folders that it needs. Raises DesclintError.

    A file that exists keeps its mode, and a symbolic link stays a link to it.
    """
    target = Path(os.path.realpath(path))
    try:
        old = target.stat() if os.path.lexists(target) else None
        # A rename would succeed on both of these, where a plain write would not.
        if old and not stat.S_ISREG(old.st_mode):
            raise _unwritable(path, "it is not a regular file")
        if old and not os.access(target, os.W_OK):
            raise _unwritable(path, "it is read-only")
        target.parent.mkdir(parents=True, exist_ok=True)
        _replace(target, data, old)
    except FileExistsError as error:
        raise _unwritable(path, f"{error.filename} is not a folder") from None
    except OSError as error:
        raise _unwritable(path, error.strerror or str(error)) from None


def replace_keeping_copy(path: str, data: bytes) -> str | None:
    """Write a file. If that replaces other text, keep the text beside it, and return where."""
    old = Path(path).read_bytes() if Path(path).is_file() else data
    if old == data:
        write_atomically(path, data)
        return None
    names = (f"{path}.bak{number or ''}" for number in count())
    copy = next(name for name in names if not os.path.lexists(name))
    write_atomically(copy, old)
    try:
        write_atomically(path, data)
    except DesclintError:
        Path(copy).unlink()
        raise
    return copy


def _replace(target: Path, data: bytes, old: os.stat_result | None) -> None:
    # Not tempfile's, whose files are private: a new file should get the mode that umask gives.
    temporary = target.with_name(f".desclint-{os.urandom(8).hex()}.tmp")
    file = temporary.open("xb")
    try:
        with file:
            if old:
                with suppress(OSError, AttributeError):  # Only root may, and Windows has no chown.
                    os.chown(temporary, old.st_uid, old.st_gid)
                temporary.chmod(stat.S_IMODE(old.st_mode))
            file.write(data)
            file.flush()
            os.fsync(file.fileno())
        temporary.replace(target)
    finally:
        temporary.unlink(missing_ok=True)


def _unwritable(path: str | os.PathLike[str], cause: str) -> DesclintError:
    return DesclintError(f"{os.fspath(path)} cannot be written, and is left as it was: {cause}.")
