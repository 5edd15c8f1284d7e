"""Judges a pull request on a forge by its repository's policy, for CI and `check --pr`."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import replace
from typing import NamedTuple

from desclint.config.loading import resolve, without_policy_file
from desclint.config.local import policy_file, template_file
from desclint.config.policy_files import bundled, existing_policy
from desclint.engine.linting import lint
from desclint.errors import ForgeError, PolicyError
from desclint.forges.base import Forge, Pull
from desclint.forges.files import RemoteFolder
from desclint.policy.conditions import candidate_layouts, skip_reason
from desclint.policy.model import Policy, Requirement
from desclint.policy.pull_request import PullRequest, Written
from desclint.policy.reverts import reverted_by
from desclint.reporters.result import Result
from desclint.sources.repository import File
from desclint.tasks.check import about
from desclint.tasks.fix import with_repair
from desclint.tasks.older_template import excuse_unseen

_WITHHELD = {
    "changed_files": "list all the changed files (there may be too many)",
    "changed_lines": "count the changed lines",
    "maintainer": "tell this token whether the author is a maintainer",
}


class Files(NamedTuple):
    """Overrides for what would be discovered: a file from anywhere, or a path in the repository."""

    policy: File | str | None = None
    template: File | str | None = None
    ref: str | None = None  # where to read them; by default, the default branch

    @classmethod
    def local(cls, policy: str | None, template: str | None) -> "Files":
        return cls(policy_file(policy), template_file(template))


def policy_of(project: Forge, policy: str | None = None, template: str | None = None) -> Policy:
    """Return the policy that a project's CI applies. The local `policy` and `template` win."""
    return _load_policy(project.repositories(), Files.local(policy, template))


def judge(
    forge: Forge, pull: Pull, files: Files, is_gate: bool = False
) -> tuple[Result, list[str]]:
    """Return warnings for the maintainer too. With `is_gate`, the verdict can allow a merge."""
    name = forge.name_of(pull)
    places = forge.repositories(files.ref)
    policy, warnings = _policy_for(forge, pull, files, places)
    with about(name):
        if doubt := _doubt_about_revert(forge, pull, policy):
            policy = replace(policy, skip=policy.skip._replace(reverts=False))
        is_skipped = skip_reason(policy, pull.facts, Written(pull.body))
        facts = pull.facts if is_skipped else forge.with_costly_facts(pull, policy.needs)
        if is_gate and not is_skipped and "maintainer" in policy.needs and facts.maintainer is None:
            facts = replace(facts, maintainer=False)
            warnings += _about_presuming_no_maintainer(forge, pull.body, policy, facts)
        report = lint(pull.body, policy, facts)
    if report.skipped:
        return Result(name, pull.body, report), warnings
    warnings += _about_unknown_facts(forge, pull.body, policy, facts)
    if report.wants_changed_files and "changed_files" not in policy.needs:
        with suppress(ForgeError):  # Without them, a claim is simply not questioned.
            facts = replace(facts, changed_files=forge.changed_files(pull))
    policy, excuses = excuse_unseen(report, pull, policy, places)
    if excuses or report.wants_changed_files:
        report = lint(pull.body, policy, facts)
    report = report._replace(notes=[*report.notes, *filter(None, [doubt, *excuses])])
    result = Result(name, pull.body, report, message=policy.message)
    return with_repair(result, policy, facts), warnings


def _doubt_about_revert(forge: Forge, pull: Pull, policy: Policy) -> str | None:
    """Anyone can type a revert's words, so what they name must exist."""
    title, project = pull.facts.title, forge.project.lower()
    undone = policy.skip.reverts and title and reverted_by(title, pull.body, policy.conventions)
    if not undone:
        return None
    is_ours = (undone.project or project).lower() == project and undone.change != pull.number
    if is_ours and forge.has(undone.change):
        return None
    return f"It is not skipped as a revert: what it reverts was not found in {forge.project}."


def _about_presuming_no_maintainer(
    forge: Forge, body: str, policy: Policy, facts: PullRequest
) -> list[str]:
    """Say nothing where a maintainer would get the same verdict."""
    if lint(body, policy, facts).ok == lint(body, policy, replace(facts, maintainer=True)).ok:
        return []
    return [f"{forge.conventions.title} did not {_WITHHELD['maintainer']}, so they count as none."]


def _about_unknown_facts(forge: Forge, body: str, policy: Policy, facts: PullRequest) -> list[str]:
    """Say nothing of a description that would pass however the conditions came out."""
    unknown = [fact for fact in _WITHHELD if fact in policy.needs and getattr(facts, fact) is None]
    if not unknown or all(lint(body, strict, facts).ok for strict in _strictest(policy, facts)):
        return []
    return [
        f"{forge.conventions.title} did not {_WITHHELD[fact]}, so the conditions on that could "
        "not be tested."
        for fact in unknown
    ]


def _strictest(policy: Policy, facts: PullRequest) -> Iterator[Policy]:
    """Yield the policy with every section enforced, for each choice of template that may apply."""

    def always(requirement: Requirement) -> Requirement:
        return requirement._replace(when=(), unless=())

    candidates = candidate_layouts(policy, facts)
    conditional = [layout for layout in candidates if layout.when]
    is_open = len(conditional) < len(candidates)
    for choice in (candidates, *([layout] for layout in conditional if is_open)):
        layouts = (
            layout._replace(requirements=tuple(map(always, layout.requirements)), when=())
            for layout in choice
        )
        whole = always(policy.description) if policy.description else None
        yield replace(policy, layouts=tuple(layouts), description=whole)


def _load_policy(places: Sequence[RemoteFolder], files: Files) -> Policy:
    policy = files.policy
    if isinstance(policy, str):
        policy = bundled(policy) or existing_policy(_find(places, policy), policy)
    resolved = resolve(places, policy, _template(places, files))
    doubts = [place.blind_spot for place in places if place.blind_spot and resolved.is_default]
    return replace(resolved, warnings=(*resolved.warnings, *doubts))


def _template(places: Sequence[RemoteFolder], files: Files) -> File | None:
    return _find(places, files.template) if isinstance(files.template, str) else files.template


def _find(places: Sequence[RemoteFolder], path: str) -> File:
    candidates = [File(place, "").beside(path) for place in places]
    return next((file for file in candidates if file.exists()), candidates[0])


def _policy_for(
    forge: Forge, pull: Pull, files: Files, places: Sequence[RemoteFolder]
) -> tuple[Policy, list[str]]:
    try:
        policy = _load_policy(places, files)
    except PolicyError as error:
        changed = forge.changed_files(pull) or ()
        if pull.head_commit is None or places[0].wanted.isdisjoint(changed):
            raise
        return _during_repair(forge, pull, files, places, error)
    return policy, list(policy.warnings)


def _during_repair(
    forge: Forge, pull: Pull, files: Files, places: Sequence[RemoteFolder], broken: PolicyError
) -> tuple[Policy, list[str]]:
    """Let through the pull request that mends a broken policy, without letting it pick its own."""
    noun = forge.conventions.noun
    repaired = forge.repositories(pull.head_commit)
    try:
        _load_policy(repaired, files)
    except PolicyError as error:
        raise PolicyError(f"{broken}\nThis {noun}'s version fails too:\n{error}") from None
    warning = (
        f"The policy in force is broken, and this {noun} repairs it, so it is checked "
        f"against the template alone.\n{broken}"
    )
    try:
        policy = without_policy_file(places, places[0].conventions, _template(places, files))
    except PolicyError:  # The template is what was broken.
        policy = without_policy_file(repaired, places[0].conventions, _template(repaired, files))
    # The broken policy may have named the sections, and the default ones are no stand-in for them.
    if policy.is_default:
        policy = replace(Policy.from_template(""), conventions=policy.conventions)
    return policy, [warning]
