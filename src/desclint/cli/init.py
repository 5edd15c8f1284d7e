"""Write a commented policy, a workflow and, if there is none, a template."""

import argparse
import sys
from collections.abc import Sequence
from pathlib import Path

from desclint import scaffolding
from desclint.audit.fitting import fit
from desclint.audit.tally import Audit
from desclint.cli import console, history
from desclint.errors import DesclintError, PolicyError
from desclint.policy.discovery import POLICY_NAMES, find_policies
from desclint.policy.loading import resolve, without_policy_file
from desclint.policy.local import repository_of
from desclint.policy.model import Policy
from desclint.policy.writing import Proposal, entries_for, policy_text
from desclint.sources.files import Folder
from desclint.sources.github.contents import homes
from desclint.sources.history import Record
from desclint.sources.repository import Repository
from desclint.wording import percent


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="replace the policy and the workflow")
    parser.add_argument(
        "--from-history", action="store_true", help="fit the policy to past pull requests"
    )
    history.add_options(parser)


def run(arguments: argparse.Namespace) -> int:
    if not arguments.from_history and history.has_options(arguments):
        arguments.parser.error("--git, --repo, --input, --limit and --since need --from-history")
    repository = repository_of(".")
    existing = find_policies(repository)
    if arguments.from_history and existing and not arguments.force:
        raise DesclintError(f"{existing[0].label} exists already. Add --force to replace it.")
    source = history.History(arguments)
    # With --repo, that repository supplies whatever this folder lacks.
    places: list[Repository] = [repository, *(homes(*source.remote) if source.remote else [])]
    implied = without_policy_file(places)
    current = _policy_in_force(places) or implied
    policy_path = existing[0].path if existing else POLICY_NAMES[0]
    files = {scaffolding.WORKFLOW_PATH: scaffolding.WORKFLOW}
    # A policy that stays may name a template elsewhere, or sections of its own.
    if (current if existing and not arguments.force else implied).is_default:
        files[scaffolding.TEMPLATE_PATH] = scaffolding.TEMPLATE
    if arguments.from_history:
        records: list[Record] = []
        before = source.audit(current, keep=records)
        if not before.judged:
            raise DesclintError("every pull request was skipped, so there is nothing to fit to.")
        text = policy_text(fit(implied, records))
        _write(repository, {policy_path: text, **files}, arguments.force)
        _compare(before, Audit(resolve(places)).extend(records))
    else:
        listed = Policy.from_template(scaffolding.TEMPLATE) if implied.is_default else implied
        text = policy_text(Proposal(entries_for(listed)))
        _write(repository, {policy_path: text, **files}, arguments.force)
    print("\nNext: correct the roles in the policy, and in the workflow replace OWNER and v1 with")
    print("the owner of your copy of desclint and a commit. `desclint audit` shows the effect.")
    return 0


def _policy_in_force(places: Sequence[Repository]) -> Policy | None:
    """Return None if no policy file adds to what the template implies."""
    if not any(map(find_policies, places)):
        return None
    try:
        return resolve(places)
    except PolicyError:  # Replacing a broken policy is a reason to run this command.
        return None


def _write(repository: Folder, files: dict[str, str], force: bool) -> None:
    style = console.style_for(sys.stdout)
    kept = [path for path in files if repository.kind(path) is not None and not force]
    if len(kept) == len(files):
        names = " and ".join(map(repository.label, kept))
        raise DesclintError(f"{names} exist already. Add --force to replace them.")
    for path, text in files.items():
        if path in kept:
            print(
                style(f"Kept {repository.label(path)}, which exists already (--force replaces it).")
            )
            continue
        file = Path(repository.root, path)
        file.parent.mkdir(parents=True, exist_ok=True)
        file.write_bytes(text.encode())
        print(style(f"Wrote {repository.label(path)}"))


def _compare(before: Audit, after: Audit) -> None:
    print("\nPast pull requests that would pass:")
    for name, audit in (("before", before), ("after", after)):
        rate = percent(audit.passed, audit.judged)
        print(f"  {name:7}{rate:>4}  ({audit.passed} of {audit.judged})")
    sys.stdout.flush()
    if before.partial:
        console.warn([f"The history is partial. {before.partial}"])
    console.note(before.notes)
    if not any(tally.required for tally in after.sections.values()):
        console.note(["No section is nearly always answered, so only an empty description fails."])
