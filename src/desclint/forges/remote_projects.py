"""The project and the pull request that a clone's remotes and branch name."""

import os
import re
from pathlib import Path

from desclint.errors import DesclintError
from desclint.forges.base import Forge
from desclint.policy.conventions import GITHUB
from desclint.sources import git
from desclint.sources.addresses import Address, forge_at, with_host
from desclint.sources.branches import current_branch
from desclint.sources.remotes import remotes_of, without_alias


def remote_projects(folder: Path | str, forge: str | None) -> list[Address]:
    """Return the remotes that may be on `forge`. The first is where pull requests go."""
    chosen, others = [], []
    if (name := os.environ.get("GH_REPO")) and forge in (None, "github"):
        chosen.append(with_host(name) or Address("https", "", name))
    for name, remote in remotes_of(folder):
        address = without_alias(remote)
        # Without ssh's word for it, a name such as "work" is taken for GitHub's.
        is_alias = remote.scheme == "ssh" and re.fullmatch(r"(?!localhost$)[\w-]+", address.host)
        if is_alias and address == remote and forge_at(address) in (None, GITHUB):
            address = address._replace(host="github.com")
        if forge and (known := forge_at(address)) and known.name != forge:
            continue
        others.append(address)
        # `gh repo set-default` and glab mark a remote: "base", or a project on its host.
        key = rf"^remote\.{re.escape(name)}\.(gh-resolved|glab-resolved(-base)?)$"
        mark = (git.ask("config", "--get-regexp", key, folder=folder) or "").split()[1:2]
        if mark and not re.match("head(:|$)", mark[0]):
            chosen.append(address._replace(path=re.sub("^base(:|$)", "", mark[0]) or address.path))
    return chosen + others


def pull_of_current_branch(forge: Forge, remotes: list[Address]) -> int:
    noun = forge.conventions.noun
    branch = current_branch()
    if not branch:
        raise DesclintError(f"no branch is checked out. Give the {noun}'s number after --pr.")
    tracked = git.ask("config", f"branch.{branch}.merge") or ""
    if checked_out := re.fullmatch(r"refs/(?:pull|merge-requests)/(\d+)/head", tracked):
        return int(checked_out[1])
    # A branch often tracks the one that it will be merged into, which is not its name on the forge.
    pushed = tracked.removeprefix("refs/heads/")
    sources = [remote.path for remote in remotes]
    for name in [branch] if pushed in ("", "main", "master", branch) else [branch, pushed]:
        if number := forge.open_pull(name, sources):
            return number
    raise DesclintError(f"{forge.project} has no open {noun} from the branch {branch}.")
