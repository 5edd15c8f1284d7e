"""The pull request of a CI job: from an Actions runner's event, or from GitLab's variables."""

import json
import os
from pathlib import Path

from desclint.errors import DesclintError
from desclint.forges.base import Run
from desclint.forges.client import Client
from desclint.forges.gitea import Gitea, dialect_for
from desclint.forges.github.forge import DEFAULT_API, DIALECT, GitHub
from desclint.forges.gitlab import pipeline
from desclint.policy.conventions import FORGEJO, GITEA, GITHUB, GITLAB, Conventions, overruled


def forge_of_job(forge: str | None = None) -> Conventions:
    is_gitlab = "GITHUB_EVENT_NAME" not in os.environ and "CI_API_V4_URL" in os.environ
    return overruled(GITLAB if is_gitlab else forge_behind_actions(), forge) or GITHUB


def forge_behind_actions() -> Conventions:
    if os.environ.get("FORGEJO_ACTIONS"):
        return FORGEJO
    is_gitea = os.environ.get("GITHUB_API_URL", "").rstrip("/").endswith("/api/v1")
    return GITEA if is_gitea or os.environ.get("GITEA_ACTIONS") else GITHUB


def is_under_actions() -> bool:
    """Is a runner there to read annotations?"""
    return any(map(os.environ.get, ("GITHUB_ACTIONS", "GITHUB_EVENT_NAME")))


def current_run(conventions: Conventions) -> Run | None:
    """Return None in a merge queue, which has no description to check."""
    if not is_under_actions() and not os.environ.get("CI_API_V4_URL"):
        raise DesclintError(
            "no CI job was detected: GITHUB_EVENT_NAME is not set, as under Actions, and nor is "
            "GitLab's CI_API_V4_URL. Outside a CI job, use `desclint check --pr`."
        )
    return _actions_run(conventions) if conventions.has_actions else pipeline.current_run()


def _actions_run(conventions: Conventions) -> Run | None:
    event_name = _variable("GITHUB_EVENT_NAME")
    if event_name == "merge_group":
        return None
    if event_name not in ("pull_request", "pull_request_target"):
        queue = " and merge_group" if conventions is GITHUB else ""
        raise DesclintError(
            f"the workflow ran on the {event_name} event, which has no description to check. "
            f"Under `on:`, use pull_request (or pull_request_target){queue}."
        )
    path = _variable("GITHUB_EVENT_PATH")
    try:
        payload = json.loads(Path(path).read_bytes())
        pull_request = payload["pull_request"]
        number = int(pull_request.get("number") or payload["number"])
        named = (payload.get("repository") or {}).get("full_name")
    except OSError as error:
        raise DesclintError(f"the event file {path} cannot be read: {error.strerror}.") from None
    except (ValueError, KeyError, TypeError, AttributeError):
        raise DesclintError(f"the event file {path} does not hold a pull request.") from None
    forge = _connect(conventions, str(named or _variable("GITHUB_REPOSITORY")))
    # A re-run replays its first event. Other runners may call any attempt the first.
    if conventions is not GITHUB or os.environ.get("GITHUB_RUN_ATTEMPT", "1") != "1":
        why = "The event's copy of the description is not used, as on a re-run it is out of date."
        return Run(forge, number, None, why)
    return Run(forge, number, forge.read_pull({**pull_request, "number": number}))


def _connect(conventions: Conventions, project: str) -> GitHub:
    api, token = os.environ.get("GITHUB_API_URL"), os.environ.get("GITHUB_TOKEN")
    if conventions is GITHUB:
        return GitHub(Client(api or DEFAULT_API, token, DIALECT), project)
    api = api or f"{_variable('GITHUB_SERVER_URL').rstrip('/')}/api/v1"
    token = token or os.environ.get("GITEA_TOKEN")
    return Gitea(Client(api, token, dialect_for(conventions, api)), project, conventions)


def _variable(name: str) -> str:
    if value := os.environ.get(name):
        return value
    raise DesclintError(f"{name} is not set. Outside a CI job, use `desclint check --pr`.")
