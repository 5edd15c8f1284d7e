"""Which files the pre-commit hook `desclint` is set to check.

pre-commit passes a hook only tracked files and none of its settings, so they are read again here.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path
from typing import Any, NamedTuple

import yaml

from desclint.errors import DesclintError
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


def selections(command_line: Sequence[str]) -> list[Selection]:
    """The hook may be listed several times. Its `args` tell which of them is running."""
    with _reading() as config:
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


def is_own_entry(command_line: Sequence[str]) -> bool:
    """Is this the command of an `entry` that replaces the hook's, and feeds it no input?"""
    with _reading() as config:
        commands = [
            " ".join([hook["entry"], *hook.get("args", [])])
            for repo in config["repos"]
            for hook in repo["hooks"]
            if repo["repo"] != "local" and hook["id"] == "desclint" and "entry" in hook
        ]
    running = _options(" ".join(command_line))
    return any(_options(one) == running and not re.search("[|<]", one) for one in commands)


def _options(command: str) -> list[str]:
    """The words after `check`, less those that a wrapper such as `sh -c '... "$@"' --` adds."""
    words = re.findall(r"""[^\s'"]+""", re.split(r"\scheck\b", command, maxsplit=1)[-1])
    return [word for word in words if word not in ("$@", "--")]


@contextmanager
def _reading() -> Iterator[Any]:
    try:
        yield yaml.safe_load(read_text(CONFIG)) if Path(CONFIG).exists() else {"repos": []}
    except (yaml.YAMLError, re.error, LookupError, TypeError):
        raise DesclintError(f"{CONFIG} is not valid. See `pre-commit validate-config`.") from None


def _selection(*levels: Mapping[str, Any]) -> Selection:
    return Selection(
        tuple(re.compile(level.get("files", "")) for level in levels),
        tuple(re.compile(level.get("exclude", "^$")) for level in levels),
    )


def _holds(words: Sequence[str], run: list[str]) -> bool:
    return any(list(words[start : start + len(run)]) == run for start in range(len(words) + 1))
