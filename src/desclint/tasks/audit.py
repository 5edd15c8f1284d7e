"""Replays the policy over past pull requests."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from datetime import datetime

from desclint.audit.tally import Audit, verdict_on
from desclint.engine.report import Report
from desclint.errors import DesclintError, ForgeError
from desclint.forges.base import Forge
from desclint.forges.choosing import connector
from desclint.policy.model import Policy
from desclint.sources import git_history
from desclint.sources.history import Record
from desclint.tasks.history import LONG_RUN, OTHER_SOURCES, History, Selection

# GitHub asks that a client make few requests at once.
_AT_A_TIME = 4


def replay(history: History, policy: Policy, records: Iterable[Record] | None = None) -> Audit:
    """Judge the pull requests by `policy`: all of them, or these that `history.read` gave."""
    audit = _tallied(history, policy, records)
    history.require_any(policy)
    bare = history.left_out + history.bare
    is_mostly_bare = history.bare * 2 > audit.judged
    is_too_little = is_mostly_bare or audit.judged - history.bare < LONG_RUN
    has_gaps = history.left_out or history.bare >= LONG_RUN
    if (has_gaps and is_too_little) or (is_mostly_bare and not audit.with_heading):
        raise DesclintError(
            f"this git history does not keep descriptions: {bare:,} of "
            f"{audit.forge.pulls(history.count)} left only a title or a list of commits. "
            f"{OTHER_SOURCES} If it once did, add --until. {history.shallow or ''}".rstrip()
        )
    if len(audit.unchecked) == audit.total:
        first = next(iter(audit.unchecked))
        raise DesclintError(f"no {audit.forge.noun} could be read. {first.name}: {first.reason}.")
    return audit


def replay_many(
    names: Sequence[str],
    forge: str | None,
    selection: Selection,
    policy_of: Callable[[Forge], Policy],
) -> Iterator[tuple[str, Audit | str]]:
    """Yield each repository's audit, or why there is none. One that is idle has an empty one."""
    connect = connector(forge)

    def attempt(name: str) -> tuple[str, Audit | str]:
        try:
            project = connect(name)
            return name, _tallied(History(selection, project), policy_of(project))
        except DesclintError as error:
            return name, str(error)

    with ThreadPoolExecutor(_AT_A_TIME) as pool:
        yield from pool.map(attempt, names)


def replay_one(history: History, number: int, policy: Policy) -> tuple[Record, Report]:
    record = history.find(number, policy)
    report = verdict_on(record, replace(policy, mode="block"))
    if isinstance(report, str):
        raise DesclintError(f"{policy.conventions.sigil}{number} cannot be checked: {report}.")
    return record, report


def meets(audit: Audit, least_rate: float | None) -> bool:
    """Would enough pass? Raises DesclintError if the audit cannot tell."""
    if audit.partial:
        raise DesclintError(f"the audit is partial. {audit.partial}")
    if least_rate is None:
        return True
    if audit.shallow:
        raise DesclintError(f"--fail-under cannot be decided. {audit.shallow}")
    if not audit.judged:
        raise DesclintError(
            f"--fail-under has nothing to measure: no {audit.forge.noun} was judged."
        )
    unchecked = len(audit.unchecked)
    due = audit.judged + unchecked
    at_worst, at_best = (100 * (audit.passed + n) / due >= least_rate for n in (0, unchecked))
    if at_worst != at_best or unchecked > audit.judged:
        raise DesclintError(
            f"--fail-under cannot be decided: {unchecked:,} of {audit.forge.pulls(due)} could "
            f"not be checked, most often because {audit.unchecked_reasons.most_common(1)[0][0]}."
        )
    return at_worst


def _tallied(history: History, policy: Policy, records: Iterable[Record] | None = None) -> Audit:
    changed, doubts = _template_change(history.forge, policy)
    audit = Audit(policy, changed).extend(history.read(policy) if records is None else records)
    audit.project = history.forge.project if history.forge else None
    audit.partial, audit.shallow = history.failure, history.shallow
    audit.left_out = history.left_out
    audit.gaps, audit.remarks = [*history.warnings(policy)], [*doubts, *history.notes(policy)]
    return audit


def _template_change(forge: Forge | None, policy: Policy) -> tuple[datetime | None, list[str]]:
    files = [layout.template.origin for layout in policy.layouts if layout.template.origin]
    local = [file.path for file in files if file.project is None]
    if local or not forge:
        return (git_history.last_change(local) if local else None), []
    try:
        return max(filter(None, map(forge.last_change, files)), default=None), []
    except ForgeError as error:
        return None, [f"Could not tell whether the template changed in this period: {error}"]
