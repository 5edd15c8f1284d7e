"""Opens a file in the user's editor."""

import os
import shlex
import signal
import subprocess
import sys
from pathlib import Path

from desclint.errors import DesclintError
from desclint.sources import git

_CANNOT_RUN = (126, 127)  # the shell's statuses


def chosen_editor() -> str:
    """Return the command line that git would use, which also heeds VISUAL and EDITOR."""
    editor = git.ask("var", "GIT_EDITOR") or os.environ.get("VISUAL") or os.environ.get("EDITOR")
    if not editor:
        raise DesclintError("no editor is set. Set EDITOR, or git's core.editor.")
    return editor


def edit(editor: str, file: Path) -> bool:
    """Return False if the editor was quit with an error, as by vim's :cq."""
    name = f'"{file.absolute()}"' if os.name == "nt" else shlex.quote(str(file.absolute()))
    # Standard output may be a pipe that waits for the description.
    screen = None if sys.stdout.isatty() else 2
    # Ctrl-C is the editor's to handle. An interrupt here would kill it, with the unsaved text.
    previous = signal.signal(signal.SIGINT, lambda *_: None)
    try:
        status = subprocess.run(f"{editor} {name}", shell=True, stdout=screen).returncode
    finally:
        signal.signal(signal.SIGINT, previous)
    if status in _CANNOT_RUN:
        raise DesclintError(f"the editor ({editor}) could not be started.")
    return status == 0
