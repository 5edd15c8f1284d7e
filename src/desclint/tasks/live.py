"""Judges a pull request on a forge by its repository's policy, for the Action and `check --pr`."""

from collections.abc import Sequence
from typing import NamedTuple

from desclint.config.discovery import bundled, existing_policy
from desclint.config.loading import resolve, without_policy_file
from desclint.config.local import policy_file, template_file
from desclint.engine.linting import lint
from desclint.errors import LimitError, PolicyError
from desclint.forges.choosing import pull_request_named
from desclint.forges.protocol import Forge, Pull, RemoteRepository
from desclint.policy.conditions import skip_reason
from desclint.policy.model import Policy
from desclint.policy.pull_request import PullRequest
from desclint.reporters.result import Result
from desclint.sources.repository import File


class Files(NamedTuple):
    """Overrides for what would be discovered: a file from anywhere, or a path in the repository."""

    policy: File | str | None = None
    template: File | str | None = None
    ref: str | None = None  # where to read them; by default, the default branch


def check_pull_request(
    reference: str, given: PullRequest, policy: str | None, template: str | None
) -> tuple[Result, list[str]]:
    """The facts that are `given`, and the local `policy` and `template`, replace the forge's."""
    forge, number = pull_request_named(reference)
    pull = forge.pull(number)
    pull = pull._replace(facts=given.completed_by(pull.facts))
    return judge(forge, pull, Files(policy_file(policy), template_file(template)))


def judge(forge: Forge, pull: Pull, files: Files) -> tuple[Result, list[str]]:
    """Return the verdict, and warnings for the maintainer."""
    policy, warnings = _policy_for(forge, pull, files)
    facts = pull.facts
    if (
        "changed_files" in policy.needs
        and facts.changed_files is None
        and not skip_reason(policy.skip, facts)
    ):
        paths = forge.changed_files(pull)
        facts = facts._replace(changed_files=paths)
        if paths is None:
            warnings.append("GitHub lists only 3,000 of the changed files.")
    try:
        return Result(pull.name, pull.body, lint(pull.body, policy, facts)), warnings
    except LimitError as error:
        raise error.about(pull.name) from None


def _load_policy(places: Sequence[RemoteRepository], files: Files) -> Policy:
    policy = files.policy
    if isinstance(policy, str):
        policy = bundled(policy) or existing_policy(_find(places, policy), policy)
    return resolve(places, policy, _template(places, files))


def _template(places: Sequence[RemoteRepository], files: Files) -> File | None:
    return _find(places, files.template) if isinstance(files.template, str) else files.template


def _find(places: Sequence[RemoteRepository], path: str) -> File:
    candidates = [File(place, "").beside(path) for place in places]
    return next((file for file in candidates if file.exists()), candidates[0])


def _policy_for(forge: Forge, pull: Pull, files: Files) -> tuple[Policy, list[str]]:
    places = forge.repositories(files.ref)
    try:
        policy = _load_policy(places, files)
    except PolicyError as error:
        changed = forge.changed_files(pull) or ()
        if pull.head_commit is None or places[0].wanted.isdisjoint(changed):
            raise
        return _during_repair(forge, pull, files, places, error)
    return policy, list(policy.warnings)


def _during_repair(
    forge: Forge, pull: Pull, files: Files, places: Sequence[RemoteRepository], broken: PolicyError
) -> tuple[Policy, list[str]]:
    """Let through the pull request that mends a broken policy, without letting it pick its own."""
    repaired = forge.repositories(pull.head_commit)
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
