"""Runs git, so that no setting of the user's changes what it answers."""

import os
import subprocess
import tempfile
from collections.abc import Iterator, Sequence
from datetime import datetime, timezone

from desclint.errors import DesclintError

# The command line goes before every file of settings, and before GIT_CONFIG_*.
_SETTINGS = (
    "color.ui=never",
    "color.diff=never",
    "core.attributesFile=/dev/null",
    "core.bigFileThreshold=512m",
    "core.quotePath=false",
    "core.useReplaceRefs=false",
    "diff.algorithm=myers",
    "diff.orderFile=/dev/null",
    "diff.relative=false",
    "diff.renameLimit=1000",
    "i18n.logOutputEncoding=UTF-8",
    "log.diffMerges=separate",
    "log.follow=false",
    "log.showRoot=true",
    "log.showSignature=false",
)
_GIT = ("git", *(word for setting in _SETTINGS for word in ("-c", setting)))
_UNWANTED_VARIABLES = ("_PATHSPECS", "GIT_ATTR_SOURCE")
# These overrule settings whose names hold a driver's or a submodule's.
DIFF_OPTIONS = ("--no-ext-diff", "--no-textconv", "--ignore-submodules=none")


def ask(*arguments: str, folder: str | os.PathLike[str] = ".") -> str | None:
    """Return git's output, or None if it has no answer: no such setting, no repository, no git."""
    try:
        output = subprocess.check_output(
            [*_GIT, *arguments],
            cwd=folder,
            env=_environment(),
            stdin=subprocess.DEVNULL,
            stderr=subprocess.DEVNULL,
        )
    except (OSError, ValueError, subprocess.CalledProcessError):
        return None
    return output.decode(errors="surrogateescape").removesuffix("\n")


def log(*arguments: str) -> Iterator[bytes]:
    """Yield the output of `git log` in chunks, as it comes."""
    with tempfile.TemporaryFile() as errors:
        command = [*_GIT, "log", *arguments]
        try:
            git = subprocess.Popen(
                command, env=_environment(), stdout=subprocess.PIPE, stderr=errors
            )
        except FileNotFoundError:
            raise DesclintError("git is not installed, or not on the PATH.") from None
        with git:
            while chunk := git.stdout and git.stdout.read(1 << 16):
                yield chunk
        if git.returncode:
            errors.seek(0)
            said = errors.read().decode(errors="surrogateescape").split("fatal: ")[-1]
            said = said.partition("\n")[0]
            said = "there are no commits yet." if said == "bad revision 'HEAD'" else said
            raise DesclintError(f"git cannot list the history: {said}")


def last_change(paths: Sequence[str]) -> datetime | None:
    literal = (f":(literal){path}" for path in paths)
    stamp = ask("log", "-1", "--first-parent", "--format=%ct", "--", *literal)
    return datetime.fromtimestamp(int(stamp), timezone.utc) if stamp else None


def _environment() -> dict[str, str]:
    """GIT_DIR and GIT_INDEX_FILE stay, since they tell a hook which commit is being made."""
    kept = {k: v for k, v in os.environ.items() if not k.endswith(_UNWANTED_VARIABLES)}
    return {**kept, "LC_ALL": "C", "GIT_ATTR_NOSYSTEM": "1"}
