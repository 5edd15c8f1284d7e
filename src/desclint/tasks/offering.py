"""Adds the repaired text to a verdict, for reporters to offer."""

from desclint.errors import LimitError
from desclint.policy.model import Policy
from desclint.policy.pull_request import PullRequest
from desclint.reporters.result import Result

# Nobody asked for this repair, so it may add only about a second to the worst check.
_BUDGET = 300_000


def with_repair(result: Result, policy: Policy, facts: PullRequest) -> Result:
    """Fill in `repaired`, if there are findings and a repair would change the text."""
    if not result.report.findings:
        return result
    from desclint.engine.repairing import repair  # Most checks have no use for it.

    try:
        repaired = repair(result.text, policy, facts, _BUDGET)
    except LimitError:  # The verdict stands without the offer.
        return result
    return result._replace(repaired=repaired.text) if repaired.changes else result
