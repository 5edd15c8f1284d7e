"""Chooses the forge. Nothing outside this package names one.

Each is imported on use, because urllib alone takes longer to import than a local check to run.
Wherever `forge` is given, it overrides what a URL, a remote or the CI's variables say.
"""

import os
import re
from collections.abc import Callable
from pathlib import Path

from desclint.errors import DesclintError
from desclint.forges.protocol import Forge, Run
from desclint.policy.conventions import FORGEJO, FORGES, GITEA, GITHUB, GITLAB, Conventions
from desclint.sources.addresses import Address, forge_at, parse_address
from desclint.sources.repository import Hosted
from desclint.text.phrasing import quote

_LINK = r"(https?://[^?#]+?)(?:/-)?/(pull|pulls|merge_requests)/([0-9]{1,10})(?:[/?#].*)?"
_SHORT = r"(?:((?:\w[\w.:-]*/)(?:[\w.-]+/)*(?!\.\.?[#!])[\w.-]+)?([#!]))?([0-9]{1,10})"
_LINK_WORDS = {"pull": "github", "pulls": "gitea", "merge_requests": "gitlab"}


def pull_request_named(reference: str, forge: str | None = None) -> tuple[Forge, int]:
    """`reference` is a URL, PROJECT#N, PROJECT!N, a number, or empty for the current branch's."""
    from desclint.forges.remotes import pull_of_current_branch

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
    remotes = _remotes(".", forge)
    if not remotes:
        raise DesclintError(
            f"this folder has no git remote on {FORGES[forge].title if forge else 'a forge'}. "
            "Give a URL or OWNER/NAME#N after --pr."
        )
    project = _connect_remote(remotes[0], forge)
    return project, int(short[3]) if short else pull_of_current_branch(project, remotes)


def project_named(name: str, forge: str | None = None) -> Forge:
    """`name` is a URL, HOST/OWNER/NAME or OWNER/NAME."""
    if address := _with_host(name):
        return _connect(address, forge)
    # A bare name is on the clone's host if it has the same owner, or can't be on GitHub.
    owner = name.partition("/")[0]
    forge = forge or ("gitlab" if name.count("/") > 1 else None)
    remotes = _remotes(".", forge)
    for remote in remotes:
        if owner in (parents := remote.path.split("/")[:-1]):
            path = "/".join([*parents[: parents.index(owner)], name])
            return _connect_remote(remote._replace(path=path), forge)
    if remotes and forge not in (None, "github"):
        return _connect_remote(remotes[0]._replace(path=name), forge)
    return _connect(Address("https", "", name), forge)


def beside_clone(
    root: Path | str,
    project: str,
    ref: str | None = None,
    forge: str | None = None,
    on_stale: Callable[[str], None] | None = None,
) -> Hosted:
    """Return the files of another project on the forge that the clone at `root` came from.

    With `on_stale`, a copy on this machine stands in while the forge is out of reach.
    """
    from desclint.forges.caching import Cached

    base = next(iter(_remotes(root, forge)), Address("https", "", project))
    files = _connect_remote(base, forge).repositories()[0].other(project, ref)
    return Cached(files, (base.host, project, ref), on_stale) if on_stale else files


def forge_of_job(forge: str | None = None) -> Conventions:
    """Say whose CI this is."""
    environment = os.environ
    if "GITHUB_EVENT_NAME" not in environment and "CI_API_V4_URL" in environment:
        found = GITLAB
    else:
        found = _behind_actions_api()
    return FORGES[forge] if forge and forge != found.name else found


def is_under_actions() -> bool:
    """Is a runner there to read annotations?"""
    return any(map(os.environ.get, ("GITHUB_ACTIONS", "GITHUB_EVENT_NAME")))


def current_run(forge: str | None = None) -> Run | None:
    """Return the pull request of this CI job, or None in a merge queue."""
    if not is_under_actions() and not os.environ.get("CI_API_V4_URL"):
        raise DesclintError(
            "no CI job was detected: GITHUB_EVENT_NAME is not set, as under Actions, and nor is "
            "GitLab's CI_API_V4_URL. Outside a CI job, use `desclint check --pr`."
        )
    conventions = forge_of_job(forge)
    if conventions.has_actions:
        from desclint.forges import actions

        return actions.current_run(conventions)
    from desclint.forges.gitlab import pipeline

    return pipeline.current_run()


def _behind_actions_api() -> Conventions:
    if os.environ.get("FORGEJO_ACTIONS"):
        return FORGEJO
    is_gitea = os.environ.get("GITHUB_API_URL", "").rstrip("/").endswith("/api/v1")
    return GITEA if is_gitea or os.environ.get("GITEA_ACTIONS") else GITHUB


def _with_host(name: str) -> Address | None:
    first, *rest = name.split("/")
    is_bare_host = len(rest) > 1 and re.fullmatch(r"[\w-]+(\.[\w-]+)+(:\d+)?|[\w-]+:\d+", first)
    address = parse_address(f"https://{name}" if is_bare_host else name)
    return address._replace(path=address.path.partition("/-/")[0]) if address else None


def _remotes(root: Path | str, forge: str | None) -> list[Address]:
    from desclint.forges.remotes import remotes_of

    remotes = remotes_of(root, forge)
    if (name := os.environ.get("GH_REPO")) and forge in (None, "github"):
        remotes.insert(0, _with_host(name) or Address("https", "", name))
    return remotes


def _connect_remote(remote: Address, forge: str | None) -> Forge:
    if os.environ.get("GITHUB_API_URL") and not forge and not forge_at(remote):
        remote = remote._replace(host="")  # That variable says where an unknown host's API is.
    return _connect(remote, forge)


def _connect(address: Address, forge: str | None) -> Forge:
    found = forge_at(address) if address.host else _behind_actions_api()
    if forge and not (found and found.name == forge):
        found = FORGES[forge]
    if found is None:
        from desclint.forges.probing import forge_answering_at

        found = forge_answering_at(address)
    if found is GITHUB:
        from desclint.forges.github import connecting as github

        return github.connect(address)
    if found is GITLAB:
        from desclint.forges.gitlab import connecting as gitlab

        return gitlab.connect(address)
    from desclint.forges.gitea import connecting as gitea

    return gitea.connect(address, found)
