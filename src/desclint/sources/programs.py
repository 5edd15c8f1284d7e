"""Asks other programs for what they know."""

import os
from collections.abc import Mapping


def output_of(
    *command: str,
    folder: str | os.PathLike[str] = ".",
    environment: Mapping[str, str] | None = None,
    timeout: float | None = 5,
) -> str | None:
    """Return None if the program is absent, or has no answer."""
    import subprocess  # Slow to import, and many checks run no program.

    try:
        output = subprocess.check_output(
            command,
            cwd=folder,
            env=environment,
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
            timeout=timeout,
        )
    except (OSError, ValueError, subprocess.SubprocessError):
        return None
    return output.decode(errors="surrogateescape").removesuffix("\n")
