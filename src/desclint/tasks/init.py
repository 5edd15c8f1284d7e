"""Sets a repository up: plans the files that it should have, then writes them."""

from collections.abc import Sequence
from typing import NamedTuple

from desclint.audit.comparison import Comparison
from desclint.audit.fitting import BLOCKS_FROM
from desclint.config import scaffolding
from desclint.config.discovery import POLICY_NAMES, find_policies
from desclint.config.local import repository_of
from desclint.errors import DesclintError
from desclint.sources.files import Folder
from desclint.sources.writing import write_atomically
from desclint.tasks.history import History
from desclint.tasks.proposing import Proposer
from desclint.text.phrasing import join


class Planned(NamedTuple):
    path: str  # from the repository's root
    text: str
    replaces: bool = False  # whether a file that is there already gives way
    to_do: str | None = None  # what is left to the user, once it is written


class Setup(NamedTuple):
    files: dict[str, bool]  # each by name: True if it was written, False if it was kept
    to_do: list[str]
    warnings: Sequence[str] = ()
    comparison: Comparison | None = None


def set_up(history: History | None, force: bool, threshold: float = BLOCKS_FROM) -> Setup:
    """Fit the policy to `history`, if that is given."""
    repository = repository_of(".")
    existing = find_policies(repository)
    if history and existing and not force:
        raise DesclintError(f"{existing[0].label} exists already. Add --force to replace it.")
    path = existing[0].path if existing else POLICY_NAMES[0]
    # With --repo, that repository supplies whatever this folder lacks.
    remote = history.forge.repositories() if history and history.forge else []
    proposer = Proposer(repository, remote, path)
    text, comparison = proposer.fitted(history, threshold) if history else (proposer.plain(), None)
    review = f"Read {repository.label(path)}, and change what you disagree with."
    plan = [Planned(path, text, force, review)]
    # Fitting a policy anew is no request for a workflow, least of all for one that was edited.
    if not (history and existing):
        plan.append(_workflow(repository, replaces=force and not history))
    is_kept = bool(existing) and not force
    # A policy that stays may name a template elsewhere, or sections of its own.
    if proposer.needs_template and (proposer.current.is_default or not is_kept):
        plan.append(_template(repository))
    warnings = [] if is_kept else proposer.losses
    return carry_out(repository, plan)._replace(warnings=warnings, comparison=comparison)


def carry_out(repository: Folder, plan: Sequence[Planned]) -> Setup:
    due = [file for file in plan if file.replaces or repository.kind(file.path) is None]
    if not due:
        names = join(repository.label(file.path) for file in plan)
        raise DesclintError(f"nothing to write: you have {names} already. --force starts afresh.")
    # The policy is planned first and written last, so that no other failure costs the old one.
    for file in reversed(due):
        write_atomically(repository.label(file.path), file.text.encode())
    return Setup(
        {repository.label(file.path): file in due for file in plan},
        [file.to_do for file in due if file.to_do],
    )


def _workflow(repository: Folder, replaces: bool) -> Planned:
    to_do = (
        f"In {repository.label(scaffolding.WORKFLOW_PATH)}, change OWNER/desclint@v1 to your copy "
        "of desclint and one of its commits."
    )
    return Planned(scaffolding.WORKFLOW_PATH, scaffolding.WORKFLOW, replaces, to_do)


def _template(repository: Folder) -> Planned:
    to_do = f"Make {repository.label(scaffolding.TEMPLATE_PATH)} ask what your reviewers need."
    return Planned(scaffolding.TEMPLATE_PATH, scaffolding.TEMPLATE, to_do=to_do)
