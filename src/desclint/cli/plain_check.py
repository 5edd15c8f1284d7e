"""`desclint check FILE...` with no options, which is the commonest run."""

import sys
from collections.abc import Sequence

from desclint.api import Policy
from desclint.cli import console
from desclint.policy.pull_request import PullRequest
from desclint.reporters import text
from desclint.tasks.check import check_files


def check(paths: Sequence[str]) -> int:
    policy = Policy.discover()
    console.warn(policy.warnings)
    results = check_files(paths, policy, PullRequest())
    print(text.render(results, console.style_for(sys.stdout)))
    return 0 if all(result.ok for result in results) else 1
