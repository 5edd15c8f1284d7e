"""Finds the drafts that pre-commit does not pass to its hook: those that git does not track."""

import os
from collections.abc import Iterator, Sequence
from pathlib import Path

from desclint.config.pre_commit import Selection, selections
from desclint.sources import git


def with_untracked_drafts(given: Sequence[str], command_line: Sequence[str]) -> list[str]:
    wanted = selections(command_line)
    found = {path for path in _untracked(wanted) if any(one.takes(path) for one in wanted)}
    found -= {Path(path).as_posix() for path in given}
    return [*given, *sorted(path for path in found if Path(path).is_file())]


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
