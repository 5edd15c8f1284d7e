"""Replays the policy over past pull requests."""

from desclint.audit.tally import Audit
from desclint.config.loading import resolve
from desclint.config.local import discover, policy_file, template_file
from desclint.errors import DesclintError
from desclint.policy.model import Policy
from desclint.tasks.history import History


def policy_to_replay(history: History, policy: str | None, template: str | None) -> Policy:
    if history.forge is None:
        return discover(".", policy, template)
    return resolve(history.forge.repositories(), policy_file(policy), template_file(template))


def meets(audit: Audit, least_rate: float | None) -> bool:
    """Would enough pass? Raises DesclintError if the audit cannot tell."""
    if audit.partial:
        raise DesclintError(f"the audit is partial. {audit.partial}")
    if least_rate is None:
        return True
    if audit.pass_rate is None:
        raise DesclintError("--fail-under has nothing to measure: no pull request was judged.")
    return audit.pass_rate >= least_rate
