"""Repairs descriptions that are kept in files."""

from collections.abc import Iterator, Sequence
from typing import NamedTuple

from desclint.engine.repairing import Repair, repair
from desclint.engine.report import Report
from desclint.errors import LimitError
from desclint.policy.model import Policy
from desclint.policy.pull_request import PullRequest
from desclint.reporters.result import Result
from desclint.sources.encoding import encode
from desclint.sources.files import name_of, read_with_bytes
from desclint.sources.writing import write_atomically
from desclint.tasks.check import check_file, facts_here, with_gap


class Fixed(NamedTuple):
    result: Result  # on the repaired text
    changes: tuple[str, ...]
    data: bytes  # that text, encoded as the original was


def preview_files(paths: Sequence[str], policy: Policy, given: PullRequest) -> list[Result]:
    """Return the verdict on each file as it is, with `repaired` filled in. Nothing is written."""
    facts, gap = facts_here(policy, given)
    results = []
    for path in paths:
        result = with_gap(check_file(path, policy, facts), gap)
        try:
            repaired = repair(result.text, policy, facts)
        except LimitError as error:
            raise error.about(result.source) from None
        result = result._replace(report=_with_obstacle(result.report, repaired))
        results.append(result._replace(repaired=repaired.text if repaired.changes else None))
    return results


def fix_files(paths: Sequence[str], policy: Policy, given: PullRequest) -> Iterator[Fixed]:
    """Yield each as it is written. If any cannot be read, none is. "-" is never written."""
    facts, gap = facts_here(policy, given)
    planned = [(path, _fixed(path, policy, facts)) for path in paths]
    for path, fixed in planned:
        if fixed.changes and path != "-":
            write_atomically(path, fixed.data)
        yield fixed._replace(result=with_gap(fixed.result, gap))


def _fixed(path: str, policy: Policy, facts: PullRequest) -> Fixed:
    try:
        body, data = read_with_bytes(path, policy.conventions.max_characters)
        repaired = repair(body, policy, facts)
    except LimitError as error:
        raise error.about(name_of(path)) from None
    report = _with_obstacle(repaired.report, repaired)
    result = Result(name_of(path), repaired.text, report, message=policy.message)
    return Fixed(result, repaired.changes, encode(repaired.text, like=data))


def _with_obstacle(report: Report, repaired: Repair) -> Report:
    if repaired.obstacle is None:
        return report
    return report._replace(notes=[*report.notes, repaired.obstacle], basis=repaired.report.basis)
