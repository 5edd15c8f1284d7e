"""`check --pre-commit`, which adds the drafts that pre-commit does not pass to its hook."""

import os
import sys
from collections.abc import Callable, Sequence

from desclint.cli import console
from desclint.config.pre_commit import untracked_drafts
from desclint.reporters.result import Result


def check_drafts(given: Sequence[str], check: Callable[[list[str]], list[Result]]) -> list[Result]:
    untracked = untracked_drafts(given, sys.argv)
    paths = [*given, *untracked]
    # The hook runs at every commit, and its `args` may name a draft that is yet to be written.
    if not any(path == "-" or os.path.lexists(path) for path in paths):
        return []
    results = check(paths)
    sys.stdout.flush()  # The notes come last in a log too.
    console.note(
        f"{result.source} is an untracked draft, and no part of this commit. "
        "To finish it later, commit with SKIP=desclint."
        for result in results
        if result.source in untracked and not result.ok
    )
    return results
