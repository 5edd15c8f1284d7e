"""Judges a pull request on GitHub by its repository's policy, for the Action and `check --pr`."""

from typing import NamedTuple

from desclint.engine import lint
from desclint.errors import LimitError, PolicyError
from desclint.policy.conditions import skip_reason
from desclint.policy.discovery import bundled, existing_policy
from desclint.policy.loading import resolve, without_policy_file
from desclint.policy.model import Policy
from desclint.reporters.result import Result
from desclint.sources.github.client import Client
from desclint.sources.github.contents import RemoteFolder, homes
from desclint.sources.github.pulls import MAX_LISTED_FILES, Pull, changed_files
from desclint.sources.repository import File


class Files(NamedTuple):
    """Overrides for what would be discovered: a file from anywhere, or a path in the repository."""

    policy: File | str | None = None
    template: File | str | None = None
    ref: str | None = None  # where to read them; by default, the default branch


def judge(client: Client, pull: Pull, files: Files) -> tuple[Result, list[str]]:
    """Return the verdict, and warnings for the maintainer."""
    policy, warnings = _policy_for(client, pull, files)
    facts = pull.facts
    if (
        policy.needs_changed_files
        and facts.changed_files is None
        and not skip_reason(policy.skip, facts)
    ):
        paths = changed_files(client, pull.repository, pull.number, pull.file_count)
        facts = facts._replace(changed_files=paths)
        if paths is None:
            warnings.append(f"GitHub lists only {MAX_LISTED_FILES:,} of the changed files.")
    try:
        return Result(pull.name, pull.body, lint(pull.body, policy, facts)), warnings
    except LimitError as error:
        raise LimitError(f"{pull.name}: {error}") from None


def _load_policy(places: list[RemoteFolder], files: Files) -> Policy:
    policy = files.policy
    if isinstance(policy, str):
        policy = bundled(policy) or existing_policy(_find(places, policy), policy)
    return resolve(places, policy, _template(places, files))


def _template(places: list[RemoteFolder], files: Files) -> File | None:
    return _find(places, files.template) if isinstance(files.template, str) else files.template


def _find(places: list[RemoteFolder], path: str) -> File:
    candidates = [File(place, "").beside(path) for place in places]
    return next((file for file in candidates if file.exists()), candidates[0])


def _policy_for(client: Client, pull: Pull, files: Files) -> tuple[Policy, list[str]]:
    places = homes(client, pull.repository, files.ref)
    try:
        policy = _load_policy(places, files)
    except PolicyError as error:
        changed = changed_files(client, pull.repository, pull.number, pull.file_count) or ()
        if pull.head is None or places[0].wanted.isdisjoint(changed):
            raise
        return _during_repair(client, pull, files, places, error)
    return policy, list(policy.warnings)


def _during_repair(
    client: Client, pull: Pull, files: Files, places: list[RemoteFolder], broken: PolicyError
) -> tuple[Policy, list[str]]:
    """Let through the pull request that mends a broken policy, without letting it pick its own."""
    repaired = homes(client, pull.repository, pull.head)
    try:
        _load_policy(repaired, files)
    except PolicyError as error:
        raise PolicyError(f"{broken}\nThis pull request's version fails too:\n{error}") from None
    warning = (
        f"The policy in force is broken, and this pull request repairs it, so it is checked "
        f"against the template alone.\n{broken}"
    )
    try:
        policy = without_policy_file(places, _template(places, files))
    except PolicyError:  # The template is what was broken.
        policy = without_policy_file(repaired, _template(repaired, files))
    # The broken policy may have named the sections, and the default ones are no stand-in for them.
    return (Policy.from_template("") if policy.is_default else policy), [warning]
