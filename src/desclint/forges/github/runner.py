"""The event that an Actions runner hands to a step."""

import json
import os
import re
from pathlib import Path

from desclint.errors import DesclintError
from desclint.forges.github.client import DEFAULT_API, Client
from desclint.forges.github.forge import GitHub
from desclint.forges.github.locating import REPOSITORY
from desclint.forges.github.pulls import pull_from_json
from desclint.forges.protocol import Run


def current_run() -> Run | None:
    """Return None in a merge queue, which has no description to check."""
    event_name = _variable("GITHUB_EVENT_NAME")
    if event_name == "merge_group":
        return None
    if event_name not in ("pull_request", "pull_request_target"):
        raise DesclintError(
            f"the workflow ran on the {event_name} event, which has no description to check. "
            "Under `on:`, use pull_request (or pull_request_target) and merge_group."
        )
    client = Client(os.environ.get("GITHUB_API_URL") or DEFAULT_API, os.environ.get("GITHUB_TOKEN"))
    return _read_event(client)


def _read_event(client: Client) -> Run:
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
    repository = str(named or _variable("GITHUB_REPOSITORY"))
    if not re.fullmatch(REPOSITORY, repository, re.ASCII):
        raise DesclintError("the event does not name a repository as OWNER/NAME.")
    copy = pull_from_json(repository, {**pull_request, "number": number})
    return Run(GitHub(client, repository), number, copy)


def _variable(name: str) -> str:
    if value := os.environ.get(name):
        return value
    raise DesclintError(f"{name} is not set. Outside GitHub Actions, use `desclint check --pr`.")
