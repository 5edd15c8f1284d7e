"""Works out which host, repository and pull request a user means, and which token goes there."""

import os
import re
import subprocess
from typing import NamedTuple
from urllib.parse import urlencode

from desclint.errors import DesclintError
from desclint.forges.github.client import DEFAULT_API, Client
from desclint.forges.github.forge import GitHub
from desclint.sources import git
from desclint.text.phrasing import quote

_PUBLIC_HOST = "github.com"
REPOSITORY = r"[A-Za-z0-9][\w.-]*/(?!\.\.?(?![\w.-]))[\w.-]+"
_URL = re.compile(rf"https?://([\w.:-]+)/({REPOSITORY})/pull/(\d{{1,10}})(?:[/?#].*)?", re.ASCII)
_SHORT = re.compile(rf"(?:({REPOSITORY})#|#)?(\d{{1,10}})", re.ASCII)
_REMOTE = re.compile(
    rf"(?:[a-z+]+://)?(?:[^@/]+@)?([\w.-]+)(?::\d+)?[:/]({REPOSITORY}?)(?:\.git)?/?", re.ASCII
)


class _Remote(NamedTuple):
    host: str
    repository: str


def locate_pull_request(reference: str) -> tuple[GitHub, int]:
    """`reference` is a URL, OWNER/NAME#N, a number, or empty for the current branch's."""
    if url := _URL.fullmatch(reference):
        return GitHub(connect(url[1]), url[2]), int(url[3])
    short = _SHORT.fullmatch(reference)
    if short and short[1]:
        return GitHub(connect(), short[1]), int(short[2])
    if reference and not short:
        raise DesclintError(
            f"{quote(reference)} names no pull request. Give a URL, OWNER/NAME#N or a number."
        )
    remotes = _remotes()
    # In a fork's clone, pull requests live in the repository that it was forked from.
    base = next(
        remotes[name] for name in ("upstream", "github", "origin", *remotes) if name in remotes
    )
    client = connect(base.host)
    number = int(short[2]) if short else _of_current_branch(client, base, remotes)
    return GitHub(client, base.repository), number


def locate_repository(name: str) -> GitHub:
    if not re.fullmatch(REPOSITORY, name, re.ASCII):
        raise DesclintError(f"{quote(name)} names no repository. Give it as OWNER/NAME.")
    return GitHub(connect(), name)


def connect(host: str = _PUBLIC_HOST) -> Client:
    host = host.lower().removeprefix("www.")
    configured = os.environ.get("GITHUB_API_URL")
    if configured:
        api, host = configured, re.sub(r"^\w+://(?:api\.)?|/.*", "", configured)
    elif host == _PUBLIC_HOST:
        api = DEFAULT_API
    else:
        api = f"https://api.{host}" if host.endswith(".ghe.com") else f"https://{host}/api/v3"
    # A link from a stranger can name any host, and that must not earn it the user's token.
    trusted = configured or host == _PUBLIC_HOST
    token = trusted and (os.environ.get("GH_TOKEN") or os.environ.get("GITHUB_TOKEN"))
    return Client(api, token or _stored_token(host))


def _stored_token(host: str) -> str | None:
    # gh offers the token in these variables for whichever host it is asked about.
    environment = {name: value for name, value in os.environ.items() if not name.endswith("_TOKEN")}
    try:
        return subprocess.run(
            ["gh", "auth", "token", "--hostname", host],
            stdin=subprocess.DEVNULL,
            capture_output=True,
            text=True,
            timeout=10,
            check=True,
            env=environment,
        ).stdout
    except (OSError, subprocess.SubprocessError):
        return None


def _remotes() -> dict[str, _Remote]:
    remotes = {}
    for name in (git.ask("remote") or "").split():
        if match := _REMOTE.fullmatch(git.ask("remote", "get-url", name) or ""):
            # A host without a dot is an alias from the user's SSH configuration.
            is_public = "." not in match[1] or match[1].startswith(
                (_PUBLIC_HOST + "-", "ssh.github.")
            )
            remotes[name] = _Remote(_PUBLIC_HOST if is_public else match[1], match[2])
    if not remotes:
        raise DesclintError(
            "this folder has no git remote on GitHub. Give a URL or OWNER/NAME#N after --pr."
        )
    return remotes


def _of_current_branch(client: Client, base: _Remote, remotes: dict[str, _Remote]) -> int:
    branch = git.ask("symbolic-ref", "--short", "HEAD")
    if not branch:
        raise DesclintError("no branch is checked out. Give the pull request's number after --pr.")
    tracked = git.ask("config", f"branch.{branch}.merge") or ""
    if checked_out := re.fullmatch(r"refs/pull/(\d+)/head", tracked):
        return int(checked_out[1])
    owners = dict.fromkeys(remote.repository.partition("/")[0] for remote in remotes.values())
    # A branch often tracks the one that it will be merged into, which is not its name on GitHub.
    pushed = tracked.removeprefix("refs/heads/")
    for name in dict.fromkeys(
        [branch, *([pushed] if pushed not in ("", "main", "master") else [])]
    ):
        for owner in owners:
            query = urlencode({"state": "open", "head": f"{owner}:{name}"})
            for pull in client.pages(f"/repos/{base.repository}/pulls?{query}"):
                if (pull.get("head") or {}).get("ref") == name:
                    return int(pull["number"])
    raise DesclintError(f"{base.repository} has no open pull request from the branch {branch}.")
