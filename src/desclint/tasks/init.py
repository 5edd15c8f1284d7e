"""Sets a repository up: plans the files that it should have, then writes them."""

from collections.abc import Sequence
from contextlib import suppress
from typing import NamedTuple

from desclint.audit.comparison import Comparison
from desclint.config.policy_files import POLICY_NAMES, find_policies
from desclint.errors import DesclintError, PolicyError
from desclint.forges.ci_files import Planned, ci_files
from desclint.forges.clone import Clone
from desclint.policy.conventions import Conventions
from desclint.policy.model import Policy
from desclint.sources.encoding import encode
from desclint.sources.files import Folder
from desclint.sources.writing import replace_keeping_copy
from desclint.tasks.history import History
from desclint.tasks.proposing import Proposer
from desclint.text.phrasing import join


class Setup(NamedTuple):
    files: dict[str, bool]  # each by name: True if it was written, False if it was kept
    to_do: list[str]
    warnings: Sequence[str]
    comparison: Comparison | None
    conventions: Conventions
    needs_forge_flag: bool  # without --forge, later commands would follow another forge
    why_only_job: str | None  # why no policy and no template were written


def set_up(history: History | None, force: bool, threshold: float, forge: str | None) -> Setup:
    """Fit the policy to `history`, if that is given."""
    clone = Clone(".", forge)
    repository = clone.files
    existing = find_policies(repository)
    if history and existing and not force:
        raise DesclintError(f"{existing[0].label} exists already. Add --force to replace it.")
    path = existing[0].path if existing else POLICY_NAMES[0]
    with suppress(PolicyError):  # The proposer reports a broken one.
        clone.best_guess()
    # With --repo, that repository supplies whatever this folder lacks.
    remote = history.forge.repositories() if history and history.forge else clone.owner
    proposer = Proposer(repository, remote, path, forge)
    inherited = _inherited(proposer.current)
    why_only_job = None
    if clone.doubt and not (force or history):
        why_only_job = f"{clone.doubt} To write both anyway, add --force."
    elif inherited and not (existing or history):
        why_only_job = f"this repository follows {join(inherited)}. Its own would replace that."
    text, comparison = proposer.fitted(history, threshold) if history else (proposer.plain(), None)
    review = f"Read {repository.label(path)}, and change what you disagree with."
    plan = [] if why_only_job else [Planned(path, text, review, replaces=force)]
    # Fitting a policy anew is no request for a workflow, least of all for one that was edited.
    steps: list[str] = []
    if not (history and existing):
        files, steps = ci_files(proposer.conventions, repository)
        plan += [file._replace(replaces=force and not history) for file in files]
    is_kept = bool(existing) and not force
    # A policy that stays may name a template elsewhere, or sections of its own.
    if proposer.needs_template and not (why_only_job or (is_kept and proposer.has_own_sections)):
        plan.append(_template(repository, proposer))
    written, warnings = _carry_out(repository, plan)
    if clone.failure and not (why_only_job or existing):
        warnings.append(f"{path} replaces any policy of the owner's. To keep that, extend it.")
    if (dropped := proposer.dropped_settings) and not is_kept:
        warnings.append(
            f"The old policy's {join(f'`{key}`' for key in dropped)} settings were replaced."
        )
    chosen, presumed = proposer.conventions, Clone().conventions
    if differs := chosen.name != presumed.name:
        warnings.append(
            f"local commands take this clone for {presumed.title}'s, so add --forge "
            f"{chosen.name} to them for the template and the verdict of {chosen.title}'s CI."
        )
    names = {repository.label(file.path): file in written for file in plan}
    to_do = [*(file.to_do for file in written if file.to_do), *steps]
    return Setup(names, to_do, warnings, comparison, chosen, differs, why_only_job)


def _inherited(policy: Policy) -> list[str]:
    origins = [*(layout.template.origin for layout in policy.layouts), *policy.origins[-1:]]
    return [origin.label for origin in origins if origin and origin.project]


def _carry_out(repository: Folder, plan: Sequence[Planned]) -> tuple[list[Planned], list[str]]:
    """Return the files that were written, and where those that they replace are kept."""
    due = [file for file in plan if file.replaces or repository.kind(file.path) is None]
    if not due:
        names = join(repository.label(file.path) for file in plan)
        raise DesclintError(f"nothing to write: you have {names} already. --force starts afresh.")
    warnings = []
    # The policy is planned first and written last, so that no other failure costs the old one.
    for file in reversed(due):
        name = repository.label(file.path)
        if copy := replace_keeping_copy(name, encode(file.text)):
            warnings.append(f"The old {name} is kept as {copy}. Take over what you need from it.")
    return due, warnings


def _template(repository: Folder, proposer: Proposer) -> Planned:
    forge = proposer.conventions
    name = repository.label(forge.new_template)
    to_do = f"Make {name} ask what your reviewers need."
    if stray := proposer.stray:
        to_do = f"{name} is a copy of {stray.label}, which {forge.title} does not read. Keep one."
    return Planned(forge.new_template, proposer.first_template, to_do)
