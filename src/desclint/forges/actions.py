"""The event that an Actions runner hands to a step, on GitHub, Gitea and Forgejo."""

import json
import os
from pathlib import Path

from desclint.errors import DesclintError
from desclint.forges.client import Client
from desclint.forges.github.forge import DEFAULT_API, DIALECT, GitHub
from desclint.forges.protocol import Run
from desclint.forges.pulls import pull_from_json
from desclint.policy.conventions import GITHUB, Conventions


def current_run(conventions: Conventions) -> Run | None:
    """Return None in a merge queue, which has no description to check."""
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
    return Run(forge, number, pull_from_json(forge, {**pull_request, "number": number}))


def _connect(conventions: Conventions, project: str) -> GitHub:
    api, token = os.environ.get("GITHUB_API_URL"), os.environ.get("GITHUB_TOKEN")
    if conventions is GITHUB:
        return GitHub(Client(api or DEFAULT_API, token, DIALECT), project)
    from desclint.forges.gitea.forge import Gitea, dialect_for  # Keeps GitHub's start short.

    api = api or f"{_variable('GITHUB_SERVER_URL').rstrip('/')}/api/v1"
    token = token or os.environ.get("GITEA_TOKEN")
    return Gitea(Client(api, token, dialect_for(conventions, api)), project, conventions)


def _variable(name: str) -> str:
    if value := os.environ.get(name):
        return value
    raise DesclintError(f"{name} is not set. Outside a CI job, use `desclint check --pr`.")
