"""The templates that a git history's descriptions were written in."""

import posixpath
from collections.abc import Iterator
from contextlib import suppress
from functools import cache, lru_cache
from pathlib import Path

from desclint.config.local import repository_of
from desclint.errors import DesclintError
from desclint.forges.clone import Clone
from desclint.policy.conventions import GITLAB
from desclint.policy.model import Policy
from desclint.sources import git_history
from desclint.sources.edited import Edited
from desclint.sources.history import Record

# A pull request may have been opened before the template's last changes.
_VERSIONS_TO_TRY = 3


class PastTemplates:
    """Gives today's policy, laid over the template of an earlier day."""

    def __init__(
        self, today: Policy, revisions: str, policy: str | None, forge: str | None
    ) -> None:
        """`policy` and `forge` are as `today` was found with."""
        self._today, self._policy, self._forge = today, policy, forge
        self._clone = repository_of(".")
        origins = (layout.template.origin for layout in today.layouts)
        paths = (Path(origin.path) for origin in origins if origin and not origin.project)
        root, folders = self._clone.root, today.conventions.template_folders
        self._current = [p.relative_to(root).as_posix() for p in paths if p.is_relative_to(root)]
        name = "*.md" if today.conventions is GITLAB else "pull[_-]request[_-]template*"
        self._pathspecs = [
            *(f":(top,literal){path}" for path in self._current),
            *(f":(top,icase){posixpath.join(folder, name)}" for folder in folders),
        ]
        self.changes = git_history.changes_to(self._pathspecs, revisions)  # the newest first
        self._after = cache(self._policy_after)

    def __iter__(self) -> Iterator[Policy]:
        return map(self._after, self.changes)

    def policy_for(self, record: Record) -> Policy:
        """Take the template of the record's commit, unless it shows more of an earlier one."""
        versions = map(self._after, self.changes[record.age :][:_VERSIONS_TO_TRY])
        body = " ".join(record.body.split())  # A squash wraps the lines.
        return max(versions, key=lambda each: _lines_kept(each, body), default=self._today)

    def _policy_after(self, commit: str) -> Policy:
        if files := git_history.files_at(commit, self._pathspecs):
            with suppress(DesclintError):  # Today's policy may not suit it.
                folder = Edited(self._clone, {**dict.fromkeys(self._current), **files})
                then = Clone(folder, self._forge).best_guess(self._policy)
                return self._today if then.is_default else then
        return self._today


def _lines_kept(policy: Policy, body: str) -> int:
    return sum(line in body for line in _lines_of(policy))


@lru_cache(maxsize=_VERSIONS_TO_TRY)
def _lines_of(policy: Policy) -> set[str]:
    texts = (layout.template.text for layout in policy.layouts)
    return {" ".join(line.split()) for text in texts for line in text.splitlines()} - {""}
