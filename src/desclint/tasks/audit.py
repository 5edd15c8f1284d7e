"""Replays the policy over past pull requests."""

from desclint.audit.tally import Audit
from desclint.config.loading import resolve
from desclint.config.local import discover, policy_file, template_file
from desclint.engine.linting import lint
from desclint.engine.report import Report
from desclint.errors import DesclintError, LimitError
from desclint.policy.model import Policy
from desclint.sources.history import Record
from desclint.tasks.history import History
from desclint.text.phrasing import plural


def policy_to_replay(history: History, policy: str | None, template: str | None) -> Policy:
    if history.forge is None:
        return discover(".", policy, template)
    return resolve(history.forge.repositories(), policy_file(policy), template_file(template))


def replay_one(history: History, number: int, policy: Policy) -> tuple[Record, Report]:
    record = history.find(number, policy)
    if record.problem:
        raise DesclintError(f"#{number} cannot be checked: {record.problem}.")
    try:
        return record, lint(record.body, policy, record.facts)
    except LimitError as error:
        raise error.about(f"#{number}") from None


def meets(audit: Audit, least_rate: float | None) -> bool:
    """Would enough pass? Raises DesclintError if the audit cannot tell."""
    if audit.partial:
        raise DesclintError(f"the audit is partial. {audit.partial}")
    if least_rate is None:
        return True
    if audit.shallow:
        raise DesclintError(f"--fail-under cannot be decided. {audit.shallow}")
    if not audit.judged:
        raise DesclintError("--fail-under has nothing to measure: no pull request was judged.")
    unchecked = audit.unchecked.total()
    due = audit.judged + unchecked
    at_worst, at_best = (100 * (audit.passed + n) / due >= least_rate for n in (0, unchecked))
    if at_worst != at_best or unchecked > audit.judged:
        raise DesclintError(
            f"--fail-under cannot be decided: {unchecked:,} of {plural(due, 'pull request')} could "
            f"not be checked, most often because {audit.unchecked.most_common(1)[0][0]}."
        )
    return at_worst
