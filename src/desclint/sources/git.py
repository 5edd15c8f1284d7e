"""Asks git about the repository in the current folder."""

import subprocess
from collections.abc import Sequence
from datetime import datetime, timezone


def ask(*arguments: str) -> str | None:
    """Return git's output, or None if it has no answer: no such setting, no repository, no git."""
    try:
        finished = subprocess.run(
            ["git", *arguments], stdin=subprocess.DEVNULL, capture_output=True, check=True
        )
    except (OSError, subprocess.CalledProcessError):
        return None
    return finished.stdout.decode("utf-8", "surrogateescape").removesuffix("\n")


def staged_files() -> list[str] | None:
    """Return None if nothing is staged, as when a message is reworded."""
    names = ask("diff", "--cached", "--name-only", "--no-renames", "--no-relative", "-z")
    return names.split("\0")[:-1] if names else None


def last_change(paths: Sequence[str]) -> datetime | None:
    literal = (f":(literal){path}" for path in paths)
    stamp = ask(
        "log", "-1", "--first-parent", "--no-show-signature", "--format=%ct", "--", *literal
    )
    return datetime.fromtimestamp(int(stamp), timezone.utc) if stamp else None
