"""What a clone says about the project that it came from."""

import os
import re
from pathlib import Path

from desclint.errors import DesclintError
from desclint.forges.base import Forge
from desclint.forges.logins import output_of
from desclint.policy.conventions import GITHUB
from desclint.sources import git
from desclint.sources.addresses import Address, forge_at, with_host
from desclint.sources.branches import current_branch
from desclint.sources.remotes import remotes_of

# The hosts that take SSH on port 443.
_SSH_ONLY = {"ssh.github.com": "github.com", "altssh.gitlab.com": "gitlab.com"}


def remote_projects(folder: Path | str, forge: str | None) -> list[Address]:
    """Return the remotes that may be on `forge`. The first is where pull requests go."""
    chosen, others = [], []
    if (name := os.environ.get("GH_REPO")) and forge in (None, "github"):
        chosen.append(with_host(name) or Address("https", "", name))
    for name, remote in remotes_of(folder):
        address = _without_alias(remote)
        if forge and (known := forge_at(address)) and known.name != forge:
            continue
        others.append(address)
        # `gh repo set-default` and glab mark a remote: "base", or a project on its host.
        key = rf"^remote\.{re.escape(name)}\.(gh-resolved|glab-resolved(-base)?)$"
        mark = (git.ask("config", "--get-regexp", key, folder=folder) or "").split()[1:2]
        if mark and not re.match("head(:|$)", mark[0]):
            chosen.append(address._replace(path=re.sub("^base(:|$)", "", mark[0]) or address.path))
    return chosen + others


def _without_alias(address: Address) -> Address:
    if address.scheme != "ssh" or not re.fullmatch(r"\w[\w.-]*", address.host):
        return address
    # With -G, ssh prints its settings for the host and connects to nothing.
    settings = output_of("ssh", "-G", address.host) or ""
    real = re.search(r"^hostname (\S+)", settings, re.MULTILINE)
    host = real[1].lower() if real else address.host
    if "." in address.host and re.fullmatch(r"[\d.]+|.*:.*", host):
        return address  # ssh only has its IP address, and the API's certificate is for the name.
    # Without ssh's word for it, a name such as "work" or "github.com-work" is taken for GitHub's.
    is_alias = "." not in host and host != "localhost" and forge_at(address) in (None, GITHUB)
    if (is_alias and host == address.host) or host.startswith("github.com-"):
        host = "github.com"
    return address._replace(host=_SSH_ONLY.get(host, host))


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
