"""What a branch, or the commit being made, changes."""

import os
from typing import NamedTuple

from desclint.errors import DesclintError
from desclint.sources.git import DIFF_OPTIONS, ask
from desclint.sources.remotes import BASE_REMOTES

_USUAL_DEFAULTS = ("main", "master", "trunk", "develop")


class Changes(NamedTuple):
    files: list[str]  # a renamed file has both its names
    lines: int  # additions plus deletions


class UnknownChangesError(DesclintError):
    """Its message is a clause that names the cause."""


def current_branch(folder: str = ".") -> str | None:
    ref = ask("symbolic-ref", "--quiet", "HEAD", folder=folder)
    return ref and ref.removeprefix("refs/heads/")


def staged_changes() -> Changes:
    if changes := diff("--cached"):
        return changes
    raise UnknownChangesError("nothing is staged")


def may_be_amending() -> bool:
    """A hook sees no flags, but with --amend git gives it the last commit's date."""
    date = ask("log", "-1", "--format=@%ad", "--date=raw")
    return date is not None and date == os.environ.get("GIT_AUTHOR_DATE")


def branch_changes(base: str | None, head: str | None) -> Changes:
    """Compare as a forge will. `head` is the current branch, unless it names another local one."""
    tip = (head and _commit(f"refs/heads/{head}")) or _commit("HEAD")
    if not tip:
        raise UnknownChangesError("there is no repository with a commit here")
    name, target = _base(base)
    fork = ask("merge-base", target, tip)
    if not fork:
        raise UnknownChangesError(
            f"this branch shares no commit with {name}; a shallow clone needs git fetch --unshallow"
        )
    if changes := diff(fork, tip):
        return changes
    raise UnknownChangesError(f"this branch has no committed change that {name} lacks")


def _base(given: str | None) -> tuple[str, str]:
    """Return the base's name and commit. A remote's copy goes first, as the forge has that one."""
    known = (ask("remote") or "").split()
    remotes = [remote for remote in BASE_REMOTES if remote in known] or known
    for name in [given] if given else _default_names(remotes):
        copies = (f"refs/remotes/{remote}/{name}" for remote in remotes)
        for ref in (*copies, f"refs/heads/{name}", *([given] if given else [])):
            if commit := _commit(ref):
                return name, commit
    if given:
        raise UnknownChangesError(f"there is no branch {given} here; fetch it")
    raise UnknownChangesError("the default branch is not known; name the base with --base")


def _default_names(remotes: list[str]) -> list[str]:
    for prefix in (f"refs/remotes/{remote}/" for remote in remotes):
        if ref := ask("symbolic-ref", "--quiet", f"{prefix}HEAD"):
            return [ref.removeprefix(prefix), *_USUAL_DEFAULTS]
    return [*_USUAL_DEFAULTS]


def _commit(ref: str) -> str | None:
    revision = f"{ref}^{{commit}}"
    return ask("rev-parse", "--quiet", "--verify", "--end-of-options", revision)


def diff(*what: str) -> Changes | None:
    """Return None if nothing differs, or git cannot tell."""
    options = ("--numstat", "-z", "--find-renames", *DIFF_OPTIONS)
    fields = iter((ask("diff", *options, *what, "--") or "").split("\0")[:-1])
    files, lines = [], 0
    for field in fields:
        added, deleted, path = field.split("\t", 2)
        files += [path] if path else [next(fields), next(fields)]
        lines += 0 if added == "-" else int(added) + int(deleted)  # "-" is a binary file's
    return Changes(files, lines) if files else None
