"""Takes the facts about a pull request that does not exist yet from git."""

import os
from dataclasses import replace
from typing import NamedTuple

from desclint.policy.model import Policy
from desclint.policy.pull_request import PullRequest
from desclint.sources import branches


class LocalFacts(NamedTuple):
    facts: PullRequest
    gap: str | None = None  # a sentence on why git could not give the changes


def local_facts(policy: Policy, folder: str | os.PathLike[str], given: PullRequest) -> LocalFacts:
    """Complete `given` with what the policy needs, from the repository that holds `folder`.

    The changes are those committed since the merge base with `given.base`, or the default branch.
    """
    wanted = {name for name in policy.needs - {"maintainer"} if getattr(given, name) is None}
    if not wanted:
        return LocalFacts(given)
    found, gap = PullRequest(), None
    if "head" in wanted:
        found = replace(found, head=branches.current_branch(folder))
    if wanted - {"head"}:
        try:
            files, lines = branches.branch_changes(folder, given.base, given.head)
            found = replace(found, changed_files=files, changed_lines=lines)
        except branches.UnknownChangesError as error:
            gap = f"git cannot tell what changed: {error}."
    return LocalFacts(given.completed_by(found), gap)
