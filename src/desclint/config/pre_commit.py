"""Finds the untracked drafts that the pre-commit hook `desclint` is set to check.

pre-commit passes a hook only tracked files and none of its settings, so they are read again here.
"""

import os
import re
from collections.abc import Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from desclint.errors import DesclintError
from desclint.sources import git
from desclint.sources.files import read_text

CONFIG = ".pre-commit-config.yaml"
# As in .pre-commit-hooks.yaml, which is not installed. A test holds the two equal.
DEFAULTS = {
    "files": r"(?i)(^|/)\.?(pr|pull[-_]request)([-_]?(description|body|draft)([-_.][^/]*)?)?"
    r"\.(md|markdown|txt)$",
    "exclude": r"(?i)(^|/)pull[-_]request[-_]template/|[-_.]template\.[^/]*$",
}


class Selection(NamedTuple):
    files: tuple[re.Pattern[str], ...]  # the hook's own, and the one for all hooks
    exclude: tuple[re.Pattern[str], ...]

    def takes(self, path: str) -> bool:
        is_excluded = any(pattern.search(path) for pattern in self.exclude)
        return all(pattern.search(path) for pattern in self.files) and not is_excluded

    def names(self, folder: str) -> bool:
        return any(folder in pattern.pattern.replace("\\", "") for pattern in self.files)


def untracked_drafts(given: Sequence[str], command_line: Sequence[str]) -> list[str]:
    try:
        config = yaml.safe_load(read_text(CONFIG)) if Path(CONFIG).exists() else {"repos": []}
        wanted = _selections(config, command_line)
    except (yaml.YAMLError, re.error, LookupError, TypeError):
        raise DesclintError(f"{CONFIG} is not valid. See `pre-commit validate-config`.") from None
    found = {path for path in _untracked(wanted) if any(one.takes(path) for one in wanted)}
    found -= {Path(path).as_posix() for path in given}
    return sorted(path for path in found if Path(path).is_file())


def _selections(config: Any, command_line: Sequence[str]) -> list[Selection]:
    """The hook may be listed several times. Its `args` tell which of them is running."""
    listed = [hook for repo in config["repos"] for hook in repo["hooks"]]
    hooks = [hook for hook in listed if hook["id"] == "desclint"] or [{}]
    fitting = [hook for hook in hooks if _holds(command_line, hook.get("args", []))]
    longest = max((len(hook.get("args", [])) for hook in fitting), default=0)
    return [
        _selection({**DEFAULTS, **hook}, config)
        for hook in fitting
        if len(hook.get("args", [])) == longest
        and hook.get("always_run", True)
        and hook.get("pass_filenames", True)
    ]


def _selection(*levels: Mapping[str, Any]) -> Selection:
    return Selection(
        tuple(re.compile(level.get("files", "")) for level in levels),
        tuple(re.compile(level.get("exclude", "^$")) for level in levels),
    )


def _holds(words: Sequence[str], run: list[str]) -> bool:
    return any(list(words[start : start + len(run)]) == run for start in range(len(words) + 1))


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
