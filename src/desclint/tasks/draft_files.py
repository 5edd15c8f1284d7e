"""Finds the drafts that pre-commit does not pass to its hook: those that git does not track."""

import io
import os
import stat
import sys
from collections.abc import Iterator, Sequence
from contextlib import suppress
from pathlib import Path

from desclint.config.pre_commit import Selection, is_own_entry, selections
from desclint.sources import git


def untracked_drafts(given: Sequence[str], command_line: Sequence[str]) -> list[str]:
    wanted = selections(command_line)
    found = {path for path in _untracked(wanted) if any(one.takes(path) for one in wanted)}
    found -= {Path(path).as_posix() for path in given}
    return sorted(path for path in found if Path(path).is_file())


def is_run_with_no_draft(command_line: Sequence[str]) -> bool:
    """Under pre-commit, with no file named: is standard input pre-commit's, and not the user's?

    It gives a hook the null device when it shows colour. Otherwise it gives an empty pipe, which
    only the configuration can tell from a user's pipe that holds an empty description.
    """
    stream = sys.stdin and sys.stdin.buffer
    if not isinstance(stream, io.BufferedReader) or stream.isatty() or stream.peek(1):
        return False
    with suppress(OSError):  # A stream in memory has no descriptor.
        if stat.S_ISCHR(os.fstat(stream.fileno()).st_mode):
            return True
    return is_own_entry(command_line)


def _untracked(wanted: list[Selection]) -> Iterator[str]:
    yield from _others("--exclude-standard")
    for path in _others("--exclude-standard", "--ignored", "--directory"):
        if not path.endswith("/"):
            yield path
        elif any(selection.names(path) for selection in wanted):
            yield from _others("--", f":(literal){path}")
        else:  # Deeper in an ignored folder lie other projects' files, as in node_modules.
            yield from (path + name for name in next(os.walk(path), ("", [], []))[2])


def _others(*options: str) -> list[str]:
    return (git.ask("ls-files", "-z", "--others", *options) or "").split("\0")[:-1]
