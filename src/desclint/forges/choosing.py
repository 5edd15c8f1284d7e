"""Chooses the forge for a name, a link or a clone. Nothing outside this package names one.

Wherever `forge` is given, it overrides what a URL, a remote or the CI's variables say.
"""

import os
import re
from collections.abc import Callable
from pathlib import Path

from desclint.errors import DesclintError, ForgeError
from desclint.forges import gitea
from desclint.forges.base import Forge
from desclint.forges.client import Account, Client, Dialect, field
from desclint.forges.files import NamingError
from desclint.forges.github import connecting as github
from desclint.forges.gitlab import connecting as gitlab
from desclint.forges.jobs import forge_behind_actions
from desclint.forges.remote_projects import pull_of_current_branch, remote_projects
from desclint.policy.conventions import FORGES, GITEA, GITHUB, GITLAB, Conventions, overruled
from desclint.sources.addresses import Address, forge_at, with_host
from desclint.sources.repository import Hosted
from desclint.text.phrasing import quote

LOCAL_DEADLINE = 4.0  # seconds, for all that a local command reads of a project
_LINK = r"(https?://[^?#]+?)(?:/-)?/(pull|pulls|merge_requests)/([0-9]{1,10})(?:[/?#].*)?"
_SHORT = r"(?:((?:\w[\w.:-]*/)(?:[\w.-]+/)*(?!\.\.?[#!])[\w.-]+)?([#!]))?([0-9]{1,10})"
_LINK_WORDS = {"pull": "github", "pulls": "gitea", "merge_requests": "gitlab"}


def pull_request_named(reference: str, forge: str | None = None) -> tuple[Forge, int]:
    """`reference` is a URL, PROJECT#N, PROJECT!N, a number, or empty for the current branch's."""
    if link := re.fullmatch(_LINK, reference):
        return project_named(link[1], forge or _LINK_WORDS[link[2]]), int(link[3])
    short = re.fullmatch(_SHORT, reference, re.ASCII)
    if reference and not short:
        raise DesclintError(
            f"{quote(reference)} names no pull request. "
            "Give a URL, OWNER/NAME#N, GROUP/NAME!N or a number."
        )
    forge = forge or ("gitlab" if short and short[2] == "!" else None)
    if short and short[1]:
        return project_named(short[1], forge), int(short[3])
    remotes = remote_projects(".", forge)
    if not remotes:
        raise DesclintError(
            f"this folder has no git remote on {FORGES[forge].title if forge else 'a forge'}. "
            "Give a URL or OWNER/NAME#N after --pr."
        )
    project = _connect_remote(remotes[0], forge)
    return project, int(short[3]) if short else pull_of_current_branch(project, remotes)


def project_named(name: str, forge: str | None = None) -> Forge:
    """`name` is a URL, HOST/OWNER/NAME or OWNER/NAME."""
    if address := with_host(name):
        return _connect(address, forge)
    # A bare name is on the clone's host if it has the same owner, or can't be on GitHub.
    owner = name.partition("/")[0]
    forge = forge or ("gitlab" if name.count("/") > 1 else None)
    remotes = remote_projects(".", forge)
    for remote in remotes:
        if owner in (parents := remote.path.split("/")[:-1]):
            path = "/".join([*parents[: parents.index(owner)], name])
            return _connect_remote(remote._replace(path=path), forge)
    if remotes and forge not in (None, "github"):
        return _connect_remote(remotes[0]._replace(path=name), forge)
    return _connect(Address("https", "", name), forge)


def connector(forge: str | None = None) -> Callable[[str], Forge]:
    """Return a `project_named` for many projects, each of which may have its own thread.

    They wait for a rate limit together, and read the files that they share once.
    """
    accounts: dict[tuple[str, str], Account] = {}

    def connect(name: str) -> Forge:
        project = project_named(name, forge)
        project.client.join(accounts)
        return project

    return connect


def projects_of(owner: str, forge: str | None = None) -> list[str]:
    """Return the active projects of an owner or a group, each as `owner` and then its name."""
    owner = re.sub(r"(://[^/]+)/(?:orgs|groups)(?=/)", r"\1", owner.partition("/-/")[0].rstrip("/"))
    try:
        any_project = project_named(f"{owner}/_", forge)
    except NamingError:
        raise DesclintError(f"{quote(owner)} names no owner. Give its name or its URL.") from None
    depth = any_project.project.count("/")
    return sorted({f"{owner}/{p.split('/', depth)[-1]}" for p in any_project.owners_projects()})


def beside_clone(root: Path, project: str | None, ref: str | None, forge: str | None) -> Hosted:
    """Return another project's files on a clone's forge or, with no `project`, its owner's."""
    base = next(iter(remote_projects(root, forge)), Address("https", "", project or ""))
    try:
        home = _connect_remote(base, forge)
    except DesclintError as error:  # Such as a remote that names no project.
        raise ForgeError(str(error)) from None
    home.client.hurry(LOCAL_DEADLINE)
    places = home.repositories()
    return places[0].other(project, ref) if project else places[-1]


def _connect_remote(remote: Address, forge: str | None) -> Forge:
    if os.environ.get("GITHUB_API_URL") and not forge and not forge_at(remote):
        remote = remote._replace(host="")  # That variable says where an unknown host's API is.
    return _connect(remote, forge)


def _connect(address: Address, forge: str | None) -> Forge:
    found = overruled(forge_at(address) if address.host else forge_behind_actions(), forge)
    found = found or _forge_answering_at(address)
    if found is GITHUB:
        return github.connect(address)
    return gitlab.connect(address) if found is GITLAB else gitea.connect(address, found)


def _forge_answering_at(address: Address) -> Conventions:
    """Go by the logins of tea and glab, or else ask the host for its version, with no token."""
    for forge, logins in ((GITEA, gitea.logins), (GITLAB, gitlab.logins)):
        if any(login.serves(address) for login in logins()):
            return forge
    client = Client(address._replace(path="api").url, None, Dialect(address.host))
    client.hurry(LOCAL_DEADLINE)
    # Each is known by its answer, or by its own words for a visitor who is not signed in.
    for forge, path, refusal in ((GITEA, "v1", "Only signed in"), (GITLAB, "v4", "401 Unauth")):
        try:
            if field(client.request("GET", f"/{path}/version"), "version"):
                return forge
        except ForgeError as error:
            if error.said.startswith(refusal):
                return forge
    return GITHUB
