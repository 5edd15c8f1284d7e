"""The description that `--fill` makes from a branch's commits."""

from textwrap import indent
from typing import NamedTuple

from desclint.errors import UnreadableError
from desclint.sources import git
from desclint.sources.branches import current_branch


class Commit(NamedTuple):
    subject: str
    body: str


def commits_to_submit(folder: str, base: str | None, head: str | None) -> tuple[Commit, ...]:
    """Oldest first. Which remote the tool picks is not known, so all of them must agree."""
    branch = head or current_branch(folder) or "HEAD"
    base = base or git.ask("-C", folder, "config", f"branch.{branch}.gh-merge-base")
    remotes = (git.ask("-C", folder, "remote") or "").split()
    bases = [_base_in(f"refs/remotes/{remote}/", folder, base, branch) for remote in remotes]
    candidates = {_commits(folder, ref, branch) for ref in bases if ref}
    if len(candidates) != 1 or not all(candidates):
        raise UnreadableError("it comes from commits, and git here does not show which.")
    return candidates.pop()


def filled_body(commits: tuple[Commit, ...], is_verbose: bool) -> str:
    if len(commits) == 1:
        return commits[0].body
    return "".join(
        f"- **{subject}**\n" + (f"{indent(body, '  ')}\n\n" if is_verbose and body else "")
        for subject, body in commits
    )


def _base_in(prefix: str, folder: str, base: str | None, branch: str) -> str | None:
    refs = (git.ask("-C", folder, "for-each-ref", "--format=%(refname)", prefix) or "").split()
    if (wanted := prefix + (base or "HEAD")) in refs:
        return wanted
    # Only a clone records the default branch. Elsewhere it is plain if there is no other.
    others = [ref for ref in refs if ref != prefix + branch]
    return others[0] if len(others) == 1 and not base else None


def _commits(folder: str, base: str, branch: str) -> tuple[Commit, ...]:
    options = ("--cherry", "--reverse", "-z", "--format=%s%x00%b")
    fields = (git.ask("-C", folder, "log", *options, f"{base}...{branch}", "--") or "").split("\0")
    return tuple(map(Commit, fields[:-1:2], map(str.strip, fields[1::2])))
