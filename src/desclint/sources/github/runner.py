"""The files and variables through which an Actions runner talks to a step."""

import json
import os
import re
from pathlib import Path
from typing import Any, NamedTuple

from desclint.errors import DesclintError
from desclint.sources.github.locating import REPOSITORY


class Event(NamedTuple):
    repository: str
    number: int
    pull_request: dict[str, Any]  # as it was when the run was first started


def event_name() -> str:
    return _variable("GITHUB_EVENT_NAME")


def read_event() -> Event:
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
    return Event(repository, number, {**pull_request, "number": number})


def set_outputs(**outputs: str) -> None:
    """Each value must be a single line."""
    _append("GITHUB_OUTPUT", "".join(f"{name}={value}\n" for name, value in outputs.items()))


def add_summary(markdown: str) -> None:
    _append("GITHUB_STEP_SUMMARY", markdown + "\n")


def _append(variable: str, text: str) -> None:
    if path := os.environ.get(variable):
        with Path(path).open("ab") as file:
            file.write(text.encode(errors="replace"))


def _variable(name: str) -> str:
    if value := os.environ.get(name):
        return value
    raise DesclintError(f"{name} is not set. Outside GitHub Actions, use `desclint check --pr`.")
