"""Asks git about the repository in a folder, by default the current one."""

import os
import subprocess
from collections.abc import Sequence
from datetime import datetime, timezone


def ask(*arguments: str, folder: str | os.PathLike[str] = ".") -> str | None:
    """Return git's output, or None if it has no answer: no such setting, no repository, no git."""
    try:
        finished = subprocess.run(
            ["git", *arguments],
            cwd=folder,
            stdin=subprocess.DEVNULL,
            capture_output=True,
            check=True,
        )
    except (OSError, ValueError, subprocess.CalledProcessError):
        return None
    return finished.stdout.decode("utf-8", "surrogateescape").removesuffix("\n")


def last_change(paths: Sequence[str]) -> datetime | None:
    literal = (f":(literal){path}" for path in paths)
    stamp = ask(
        "log", "-1", "--first-parent", "--no-show-signature", "--format=%ct", "--", *literal
    )
    return datetime.fromtimestamp(int(stamp), timezone.utc) if stamp else None
