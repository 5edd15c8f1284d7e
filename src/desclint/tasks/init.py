"""Writes a policy, a workflow and, if there is none, a template."""

from collections.abc import Sequence
from pathlib import Path
from typing import NamedTuple

from desclint.audit.fitting import fit
from desclint.audit.tally import Audit
from desclint.config import scaffolding
from desclint.config.discovery import POLICY_NAMES, find_policies
from desclint.config.loading import resolve, without_policy_file
from desclint.config.local import repository_of
from desclint.config.writing import Proposal, entries_for, policy_text
from desclint.errors import DesclintError, PolicyError
from desclint.policy.model import Policy
from desclint.sources.files import Folder
from desclint.sources.history import Record
from desclint.sources.repository import Repository
from desclint.tasks.history import History


class Setup(NamedTuple):
    files: dict[str, bool]  # each by name: True if it was written, False if it was kept
    audits: tuple[Audit, Audit] | None = None  # of the history, before and after


def set_up(history: History | None, force: bool) -> Setup:
    """Fit the policy to `history`, if that is given."""
    repository = repository_of(".")
    existing = find_policies(repository)
    if history and existing and not force:
        raise DesclintError(f"{existing[0].label} exists already. Add --force to replace it.")
    # With --repo, that repository supplies whatever this folder lacks.
    remote = history.forge.repositories() if history and history.forge else []
    places: list[Repository] = [repository, *remote]
    implied = without_policy_file(places)
    current = _policy_in_force(places) or implied
    policy_path = existing[0].path if existing else POLICY_NAMES[0]
    files = {scaffolding.WORKFLOW_PATH: scaffolding.WORKFLOW}
    # A policy that stays may name a template elsewhere, or sections of its own.
    if (current if existing and not force else implied).is_default:
        files[scaffolding.TEMPLATE_PATH] = scaffolding.TEMPLATE
    if history is None:
        listed = Policy.from_template(scaffolding.TEMPLATE) if implied.is_default else implied
        text = policy_text(Proposal(entries_for(listed)))
        return Setup(_write(repository, {policy_path: text, **files}, force))
    records: list[Record] = []
    before = history.audit(current, keep=records)
    if not before.judged:
        raise DesclintError("every pull request was skipped, so there is nothing to fit to.")
    written = _write(repository, {policy_path: policy_text(fit(implied, records)), **files}, force)
    return Setup(written, (before, Audit(resolve(places)).extend(records)))


def _policy_in_force(places: Sequence[Repository]) -> Policy | None:
    """Return None if no policy file adds to what the template implies."""
    if not any(map(find_policies, places)):
        return None
    try:
        return resolve(places)
    except PolicyError:  # Replacing a broken policy is a reason to run this command.
        return None


def _write(repository: Folder, files: dict[str, str], force: bool) -> dict[str, bool]:
    kept = [path for path in files if repository.kind(path) is not None and not force]
    if len(kept) == len(files):
        names = " and ".join(map(repository.label, kept))
        raise DesclintError(f"{names} exist already. Add --force to replace them.")
    for path, text in files.items():
        if path not in kept:
            file = Path(repository.root, path)
            file.parent.mkdir(parents=True, exist_ok=True)
            file.write_bytes(text.encode())
    return {repository.label(path): path not in kept for path in files}
